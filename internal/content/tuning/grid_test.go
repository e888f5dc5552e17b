package tuning

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestAGridHasEveryCombinationAndTheLaterOfTwoSweepsWins(t *testing.T) {
	grid, err := ParseGrid([]string{"speed=1:9:1", "count=1:2:1", "Speed=10:30:10"})
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	err = grid.Visit(Builtin(), "knife", func(at Point) error {
		rows = append(rows, fmt.Sprint(at.Weapons[0].Count, "×", at.Weapons[0].Speed))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := strings.Join(rows, " "), "1×10 1×20 1×30 2×10 2×20 2×30"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAGridPastTheLimitIsRefused(t *testing.T) {
	if _, err := ParseGrid([]string{"speed=1:50:1", "damage=1:50:1"}); err != nil {
		t.Error("at the limit:", err)
	}
	var all []string // far more rows than an int holds
	for _, p := range Params() {
		if p.numeric() && p.Game.Max >= 100 {
			all = append(all, p.Name+"=1:100:1")
		}
	}
	for _, texts := range [][]string{{"speed=1:50:1", "damage=1:51:1"}, all} {
		_, err := ParseGrid(texts)
		if _, ok := errors.AsType[*FlagError](err); !ok || !strings.Contains(err.Error(), "the most is 2500") {
			t.Errorf("%s: got %v", texts, err)
		}
	}
}
