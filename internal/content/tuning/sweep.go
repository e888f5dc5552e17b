package tuning

import (
	"fmt"
	"math"
	"strings"

	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

const maxSweepRows = 200

// A Sweep is a row of values to try for one parameter.
type Sweep struct {
	Param  Param
	values []float64
}

// ParseSweep reads the -sweep flag, param=first:last:step, such as
// "speed=10:60:10" or "delay=100ms:1s:100ms". It counts down if last is below
// first, and has at most 200 values. Its error is a [*FlagError].
func ParseSweep(text string) (Sweep, error) {
	fail := func(format string, args ...any) (Sweep, error) {
		return Sweep{}, flagError("-sweep", fmt.Sprintf(format, args...))
	}
	key, values, _ := strings.Cut(text, "=")
	parts := strings.Split(values, ":")
	if len(parts) != 3 {
		return fail(" is %s; write param=first:last:step, such as speed=10:60:10", suggest.Quote(text))
	}
	p, err := findParam(Params(), key)
	if err != nil {
		return fail(": %v", err)
	}
	if !p.numeric() {
		return fail(": %s is not a number; sweep one that is, such as speed=10:60:10", p.Name)
	}
	first, err := p.parseAllowed(parts[0])
	if err != nil {
		return fail(": the first %s %v", p.Name, err)
	}
	last, err := p.parseAllowed(parts[1])
	if err != nil {
		return fail(": the last %s %v", p.Name, err)
	}
	step, err := p.parse(parts[2])
	if err != nil {
		return fail(": the step %v", err)
	}
	if step == 0 || step < 0 && last > first {
		return fail(": the step is %s, which never reaches %s; give one above 0", p.format(step), p.format(last))
	}
	step = math.Copysign(step, last-first)
	rows := math.Floor(tidy((last-first)/step)) + 1
	if rows > maxSweepRows {
		return fail(" makes %.6g rows; the most is %d, so take a larger step", rows, maxSweepRows)
	}
	s := Sweep{Param: p}
	for i := range int(rows) {
		s.values = append(s.values, p.Game.Clamp(tidy(first+float64(i)*step)))
	}
	return s, nil
}

// Amount returns w's value of the swept parameter as a number. A duration is in seconds.
func (s Sweep) Amount(w *weapon.Weapon) float64 { return s.Param.amount(w) }

// Weapons returns a copy of w for each value; s.Param.Text shows the value. A
// value can make a pool too large, so [Validate] each among the other weapons.
func (s Sweep) Weapons(w weapon.Weapon) []weapon.Weapon {
	rows := make([]weapon.Weapon, len(s.values))
	for i, v := range s.values {
		rows[i] = w
		s.Param.setAmount(&rows[i], v)
	}
	return rows
}
