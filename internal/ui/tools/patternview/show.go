package patternview

import (
	"cmp"
	"errors"
	"math"

	"kniferunner/bullet/pattern"
	"kniferunner/internal/lab/field"
	"kniferunner/physics"
)

const (
	rankSteps = 10                         // from 0 to 1
	restTicks = physics.TicksPerSecond / 2 // between the end of a pattern and its next start
)

// A Config says what to show.
type Config struct {
	Name    string // a path, or the name of a built-in pattern
	Load    func(name string) (*pattern.Pattern, error)
	Options field.Options
	Warn    func(...string)
}

// A show plays the last version of a pattern that could be read, over and over.
type show struct {
	Config
	pattern *pattern.Pattern // nil until a version can be read
	field   *field.Field
	rested  int   // ticks since the field was over
	unread  error // why the file as it stands cannot be read
	fault   error // that stopped the pattern, until the file or the rank changes
}

func (s *show) reload() error {
	p, err := s.Load(s.Name)
	s.unread = err
	if err != nil {
		s.Warn(err.Error())
		return nil
	}
	s.pattern = p
	s.fault = nil
	return s.restart()
}

func (s *show) restart() (err error) {
	s.rested = 0
	if s.pattern != nil {
		s.field, err = field.New(s.pattern, s.Options)
	}
	return err
}

func (s *show) changeRank(steps float64) error {
	s.Options.Rank = min(max(math.Round(s.Options.Rank*rankSteps)+steps, 0), rankSteps) / rankSteps
	s.fault = nil
	return s.restart()
}

func (s *show) step() error {
	switch {
	case s.field == nil:
	case !s.field.Over():
		s.note(s.field.Step())
	case s.rested < restTicks:
		s.rested++
	case !s.failed():
		return s.restart()
	}
	return nil
}

// failed reports whether the pattern has stopped by a fault, as it would again.
func (s *show) failed() bool { return s.fault != nil }

// note keeps the first fault in play.
func (s *show) note(fault error) {
	if fault != nil && !s.failed() {
		s.fault = errors.New(fault.Error()) // the runner reuses its own
		s.Warn(fault.Error())
	}
}

// mistake returns what is wrong with the file, or nil.
func (s *show) mistake() error { return cmp.Or(s.unread, s.fault) }
