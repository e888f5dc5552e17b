package tuning

import (
	"slices"

	"kniferunner/weapon"
)

const maxGridRows = 2500

// A Grid is sweeps of different parameters, to be tried in every combination.
type Grid []Sweep

// ParseGrid reads each -sweep flag with [ParseSweep]. Of two that name one parameter,
// the later wins. A grid has at most 2,500 rows. Its error is a [*FlagError].
func ParseGrid(texts []string) (Grid, error) {
	var grid Grid
	for _, text := range texts {
		s, err := ParseSweep(text)
		if err != nil {
			return nil, err
		}
		grid = append(slices.DeleteFunc(grid, func(earlier Sweep) bool { return earlier.Name() == s.Name() }), s)
	}
	if rows := grid.Rows(); rows > maxGridRows {
		return nil, sweepError(" makes a grid of %.7g rows; the most is %d, so take larger steps or fewer sweeps", rows, maxGridRows)
	}
	return grid, nil
}

// Rows returns the number of combinations, which could overflow an int.
func (g Grid) Rows() float64 {
	rows := 1.0
	for _, s := range g {
		rows *= float64(len(s.values))
	}
	return rows
}

// A Point is one combination of a grid. Its slices are reused for the next.
type Point struct {
	Weapons []weapon.Weapon  // These are all that are in force.
	Swept   []*weapon.Weapon // For each sweep, this is the one of them that it changes.
}

// Visit calls f with each combination, until that fails. The last sweep changes fastest.
func (g Grid) Visit(weapons []weapon.Weapon, inHand string, f func(Point) error) error {
	at := Point{Weapons: slices.Clone(weapons)}
	for n, s := range g {
		i, err := s.Index("-"+sweepFlag, weapons, inHand)
		if err != nil {
			return err
		}
		for earlier := range n {
			if at.Swept[earlier] == &at.Weapons[i] && g[earlier].Param.Name == s.Param.Name {
				return sweepError(": %s and %s are the same parameter; remove one", g[earlier].Name(), s.Name())
			}
		}
		if err := s.checkNames(weapons); err != nil {
			return err
		}
		at.Swept = append(at.Swept, &at.Weapons[i])
	}
	return g.visitFrom(0, at, f)
}

func (g Grid) visitFrom(n int, at Point, f func(Point) error) error {
	if n == len(g) {
		return f(at)
	}
	for _, w := range g[n].Weapons(*at.Swept[n]) {
		*at.Swept[n] = w
		if err := g.visitFrom(n+1, at, f); err != nil {
			return err
		}
	}
	return nil
}

// checkNames refuses a value that should name one of the weapons, and does not.
func (s Sweep) checkNames(weapons []weapon.Weapon) error {
	if !s.Param.namesWeapon() {
		return nil
	}
	for i := range s.values {
		if name := s.Param.word(&s.values[i]); name != "" && indexOf(weapons, name) < 0 {
			return sweepError(": value %d of %s: %s", i+1, s.Name(), unknownWeapon(name, namesOf(weapons)))
		}
	}
	return nil
}
