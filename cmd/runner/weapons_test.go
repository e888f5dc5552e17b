package main

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"kniferunner/internal/test/manual"
	"kniferunner/internal/test/testenv"
)

// A role is what one of the player's weapons is for.
type role struct {
	weapon, target string
	distance       int
	rival          string // It comes nearest to that weapon there.
}

var roles = []role{
	{"knife", "boss", 10, "star"},
	{"spear", "turret", 10, "star"},
	{"darts", "gel", 3, "star"},
	{"bolt", "walker", 20, "spear"},
	{"star", "warden", 10, "darts"},
	{"grenade", "batter", 10, "cluster"},
	{"wasp", "guard", 10, "cluster"},
	{"cluster", "crowd", 10, "bolt"},
}

func TestEachWeaponClearlyBeatsItsNearestRivalInItsRole(t *testing.T) {
	testenv.Slow(t)
	for _, r := range roles {
		t.Run(r.weapon, func(t *testing.T) {
			t.Parallel()
			var rows []struct{ TTK *float64 }
			runJSON(t, "", &rows, fmt.Sprintf("weapons -json -aim best -only %s,%s -target %s -distance %d", r.weapon, r.rival, r.target, r.distance))
			seconds := []float64{math.Inf(1), math.Inf(1)}
			for i, row := range rows {
				if row.TTK != nil {
					seconds[i] = *row.TTK
				}
			}
			const margin = 1.1
			if seconds[0]*margin >= seconds[1] {
				t.Errorf("it kills a %s in %v s, and the %s in %v s", r.target, seconds[0], r.rival, seconds[1])
			}
		})
	}
}

func TestWeaponsManualHasAMatrixInWhichEachWinsItsRole(t *testing.T) {
	if !*manual.Update {
		testenv.Thorough(t)
	}
	matrix := example(t, "weapons -aim best -target walker,flyer,turret,gel,warden,guard,batter,crowd,boss -distance 3,10,20")
	manual.WantParts(t, "docs/measuring.md", map[string]string{"matrix": matrix})

	// cell returns a weapon's entry in the line that has a heading.
	cell := func(heading string, weapon int) string {
		_, rest, _ := strings.Cut(matrix, "\n"+heading+" ")
		return strings.Fields(rest)[weapon]
	}
	for i, r := range roles {
		if name := cell("ttk (s)", i); name != r.weapon {
			t.Fatalf("column %d is the %s's, and not the %s's", i, name, r.weapon)
		}
		if ttk := cell(fmt.Sprintf("%s at %d m", r.target, r.distance), i); !strings.HasPrefix(ttk, "*") {
			t.Errorf("the %s's %s s is not the soonest kill of a %s", r.weapon, ttk, r.target)
		}
		if wins, by := cell("wins", i), cell("beaten by", i); wins == "0" || wins == "1" || by != "-" {
			t.Errorf("the %s has %s wins, and is beaten by %s", r.weapon, wins, by)
		}
	}
}
