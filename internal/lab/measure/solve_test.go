package measure

import (
	"errors"
	"math"
	"testing"
)

func solved(t *testing.T, goal, within float64, figure func(float64) float64) Solution {
	t.Helper()
	s, err := Solve(Problem{Min: 0, Max: 100, Start: 10, Grain: 1e-5, Goal: goal, Within: within, Figure: func(v float64) (float64, error) {
		if v < 0 || v > 100 {
			t.Errorf("it tried %v", v)
		}
		return figure(v), nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestSolveFindsARoundValueNearTheStart(t *testing.T) {
	only := func(from, to, otherwise float64) func(float64) float64 {
		return func(v float64) float64 {
			if v < from || v > to {
				return otherwise
			}
			return v
		}
	}
	for name, c := range map[string]struct {
		figure             func(float64) float64
		goal, within, want float64
	}{
		"the start":           {math.Sqrt, 3, 1, 10},
		"a rise":              {math.Sqrt, 7, 0.01, 49},
		"a fall":              {func(v float64) float64 { return 1 / v }, 4, 0.01, 0.25},
		"an end":              {math.Sqrt, 10, 0, 100},
		"the nearer of two":   {func(v float64) float64 { return math.Abs(v - 40) }, 13, 0.01, 27},
		"a narrow peak":       {func(v float64) float64 { return -math.Abs(v - 71.3) }, 0, 0.02, 71.3},
		"a window of kills":   {only(81, 84, math.Inf(1)), 83.5, 0.01, 83.5},
		"unplayable up to 50": {only(50, 100, math.NaN()), 77, 0.01, 77},
	} {
		if s := solved(t, c.goal, c.within, c.figure); !s.Met || s.Value != c.want {
			t.Errorf("%s: got %+v, want %v", name, s, c.want)
		}
	}
}

func TestSolveGivesTheNearestMissOfAGoalThatNoValueMeets(t *testing.T) {
	if s := solved(t, 11, 0.01, math.Sqrt); s.Met || s.Value != 100 {
		t.Errorf("past the range: %+v", s)
	}
	if s := solved(t, 20.4, 0.01, math.Floor); s.Met || s.Figure != 20 {
		t.Errorf("between two steps: %+v", s)
	}
	flickers := func(v float64) float64 { return math.Copysign(1, math.Sin(1000*v)) }
	if s := solved(t, 0, 0.01, flickers); s.Met || s.Tries > mostTries {
		t.Errorf("a figure that jumps to and fro: %+v", s)
	}
}

func TestSolveStopsAtAnError(t *testing.T) {
	fault := errors.New("fault")
	s, err := Solve(Problem{Max: 1, Grain: 0.1, Goal: 1, Figure: func(float64) (float64, error) { return 0, fault }})
	if !errors.Is(err, fault) || s.Tries != 1 {
		t.Errorf("got %+v, %v", s, err)
	}
}
