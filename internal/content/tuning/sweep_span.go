package tuning

import (
	"fmt"
	"strings"

	"kniferunner/internal/core/param"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

// A Span is a numeric parameter, and the range in which to look for its value.
type Span struct {
	Subject
	param.Range
}

// ParseSpan reads the -vary flag: a [Subject], which may be followed by =least:most, such as
// "delay" or "shard.speed=5:30". Its error is a [*FlagError].
func ParseSpan(text string) (Span, error) {
	fail := func(format string, args ...any) (Span, error) {
		return Span{}, flagError("-vary", fmt.Sprintf(format, args...))
	}
	key, ends, limited := strings.Cut(text, "=")
	subject, err := parseSubject(key)
	if err != nil {
		return fail(": %v", err)
	}
	p := subject.Param
	if !p.numeric() {
		return fail(": %s is not a number; try its values with -sweep", p.Name)
	}
	if !limited {
		return Span{subject, p.Game}, nil
	}
	parts := strings.Split(ends, ":")
	if len(parts) != 2 {
		return fail(" is %s; write param or param=least:most, such as speed=10:60", suggest.Quote(text))
	}
	first, err := p.parseAllowed(parts[0])
	if err != nil {
		return fail(": the first %s %v", p.Name, err)
	}
	last, err := p.parseAllowed(parts[1])
	if err != nil {
		return fail(": the last %s %v", p.Name, err)
	}
	return Span{subject, param.Range{Min: min(first, last), Max: max(first, last)}}, nil
}

// Grain returns the least difference between two values that is worth trying.
func (s Span) Grain() float64 {
	if s.Param.takes == aCount {
		return 1
	}
	return 1e-5
}

// Set gives w a value. A duration is in seconds.
func (s Span) Set(w *weapon.Weapon, value float64) { s.Param.setAmount(w, value) }

// Limits says what the range is, such as "0 to 120 m/s".
func (s Span) Limits() string {
	return s.Param.withUnit(s.Param.format(s.Min) + " to " + s.Param.format(s.Max))
}
