package tuning

import (
	"fmt"
	"math"
	"strings"

	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

const maxSweepRows = 200

// A Sweep is a row of values to try for one parameter.
type Sweep struct {
	Subject
	values []weapon.Weapon // Each has one value in the parameter's field, and nothing else.
}

// ParseSweep reads the -sweep flag: a [Subject], "=", and either first:last:step or a list
// with commas, such as "delay=100ms:1s:100ms" or "shard.kind=ball,spear". Steps count down
// if last is below first. There are at most 200 values. Its error is a [*FlagError].
func ParseSweep(text string) (Sweep, error) {
	key, values, _ := strings.Cut(text, "=")
	if values == "" {
		return Sweep{}, badSweep(text)
	}
	subject, err := parseSubject(key)
	if err != nil {
		return Sweep{}, sweepError(": %v", err)
	}
	s := Sweep{Subject: subject}
	switch parts := strings.Split(values, ":"); {
	case len(parts) == 1 || s.Param.takes == aPattern: // A path may have a colon.
		err = s.addList(strings.Split(values, ","))
	case len(parts) == 3:
		err = s.addSteps(parts[0], parts[1], parts[2])
	default:
		err = badSweep(text)
	}
	return s, err
}

func sweepError(format string, args ...any) error {
	return flagError("-"+sweepFlag, fmt.Sprintf(format, args...))
}

func badSweep(text string) error {
	return sweepError(" is %s; write param=first:last:step or a list, such as speed=10:60:10 or speed=10,25,60", suggest.Quote(text))
}

func (s *Sweep) addList(texts []string) error {
	if len(texts) > maxSweepRows {
		return sweepError(" lists %d values; the most is %d", len(texts), maxSweepRows)
	}
	files := arsenal{from: fileio.Disk}
	for i, text := range texts {
		if strings.TrimSpace(text) == "" {
			return sweepError(": value %d of %s is empty; remove a comma", i+1, s.Name())
		}
		var w weapon.Weapon
		if err := s.Param.set(&w, text); err != nil {
			return sweepError(": value %d of %s %v", i+1, s.Name(), err)
		}
		if s.Param.takes == aPattern {
			if err := files.readPattern(&w, change{flag: "-" + sweepFlag}); err != nil {
				return err
			}
		}
		s.values = append(s.values, w)
	}
	return nil
}

func (s *Sweep) addSteps(firstText, lastText, stepText string) error {
	p := s.Param
	if !p.numeric() {
		return sweepError(": %s is not a number, so it has no steps; list its values, with commas between them", p.Name)
	}
	first, err := p.parseAllowed(firstText)
	if err != nil {
		return sweepError(": the first %s %v", p.Name, err)
	}
	last, err := p.parseAllowed(lastText)
	if err != nil {
		return sweepError(": the last %s %v", p.Name, err)
	}
	step, err := p.parse(stepText)
	if err != nil {
		return sweepError(": the step %v", err)
	}
	if step == 0 || step < 0 && last > first {
		return sweepError(": the step is %s, which never reaches %s; give one above 0", p.format(step), p.format(last))
	}
	step = math.Copysign(step, last-first)
	rows := math.Floor(tidy((last-first)/step)) + 1
	if rows > maxSweepRows {
		return sweepError(" makes %.6g rows; the most is %d, so take a larger step", rows, maxSweepRows)
	}
	s.values = make([]weapon.Weapon, int(rows))
	for i := range s.values {
		p.setAmount(&s.values[i], p.Game.Clamp(tidy(first+float64(i)*step)))
	}
	return nil
}

// Weapons returns a copy of w for each value; s.Param.Text shows the value. A
// value can make a pool too large, so [Validate] each among the other weapons.
func (s Sweep) Weapons(w weapon.Weapon) []weapon.Weapon {
	rows := make([]weapon.Weapon, len(s.values))
	for i := range rows {
		rows[i] = w
		s.Param.In(&rows[i]).Set(s.Param.In(&s.values[i]))
	}
	return rows
}
