package tuning

import (
	"fmt"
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
		grid = append(slices.DeleteFunc(grid, func(earlier Sweep) bool { return earlier.Param.Name == s.Param.Name }), s)
	}
	rows := 1.0 // an int could overflow
	for _, s := range grid {
		rows *= float64(len(s.values))
	}
	if rows > maxGridRows {
		return nil, flagError("-sweep", fmt.Sprintf(" makes a grid of %.7g rows; the most is %d, so take larger steps or fewer sweeps", rows, maxGridRows))
	}
	return grid, nil
}

// Weapons returns a copy of w for each combination. The last sweep changes fastest.
func (g Grid) Weapons(w weapon.Weapon) []weapon.Weapon {
	rows := []weapon.Weapon{w}
	for _, s := range g {
		var finer []weapon.Weapon
		for _, row := range rows {
			finer = append(finer, s.Weapons(row)...)
		}
		rows = finer
	}
	return rows
}
