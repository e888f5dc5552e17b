package tuning

import (
	"errors"
	"strings"
	"testing"
)

// swept returns the values of a sweep as its subject's weapon has them, with the knife in hand.
func swept(text, name string) (string, error) {
	grid, err := ParseGrid([]string{text})
	if err != nil {
		return "", err
	}
	var values []string
	err = grid.Visit(Builtin(), "knife", func(at Point) error {
		values = append(values, grid[0].Param.Text(&at.Weapons[indexOf(at.Weapons, name)]))
		return nil
	})
	return strings.Join(values, " "), err
}

func TestASweepTakesAListAndAnyWeaponsParameter(t *testing.T) {
	for _, c := range []struct{ text, weapon, want string }{
		{"speed=60, 5,12.5", "knife", "60 5 12.5"},
		{"delay=1s", "knife", "1s"},
		{"kind=ball,Spear", "knife", "ball spear"},
		{"return=true,false", "knife", "true false"},
		{"impact=shard,none", "knife", "shard none"},
		{"pattern=spiral,none", "knife", "spiral none"},
		{"Shard.count=3,15", "shard", "3 15"},
		{"shard.count=1:3:1", "shard", "1 2 3"},
		{"shard.count=3,15", "knife", "1 1"},
	} {
		if got, err := swept(c.text, c.weapon); err != nil || got != c.want {
			t.Errorf("%s gives the %s %q and %v, want %q", c.text, c.weapon, got, err, c.want)
		}
	}
}

func TestABadListSaysWhichValue(t *testing.T) {
	for text, want := range map[string]string{
		"speed=10,300":                        "value 2 of speed is 300 m/s; the most is 120",
		"speed=10,,30":                        "value 2 of speed is empty",
		"speed=1:2":                           "or a list",
		"speed=1,5:3:1":                       "decimal comma",
		"kind=ball,sper":                      `did you mean "spear"?`,
		"impact=shrad":                        `there is no weapon "shrad"`,
		"pattern=spirl":                       "spiral",
		"shrad.count=1,2":                     `there is no weapon "shrad"`,
		"actor.walker.health=1,2":             "only a weapon's parameters",
		"count=1" + strings.Repeat(",1", 200): "201 values; the most is 200",
	} {
		_, err := swept(text, "knife")
		if _, ok := errors.AsType[*FlagError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a flag error with %q", text, err, want)
		}
	}
}
