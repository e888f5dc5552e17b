package level

import (
	"slices"
	"testing"

	"kniferunner/world"
)

func TestWiresLeadFromWhatSetsASignalToWhatObeysIt(t *testing.T) {
	got := Wires([]world.Thing{
		{Class: world.Gate, When: "A, !b"}, {Class: world.Switch, Signal: "a"}, {Class: world.Plate, Signal: "a"},
		{Class: world.Dummy, Group: "b"}, {Class: world.Pin, When: "a"}, {Class: world.Hint, When: "a"}, {Class: world.Spring, When: "unset"},
	})
	if want := []Wire{{1, 0, "a", true}, {2, 0, "a", true}, {3, 0, "b", false}, {1, 4, "a", true}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWiresStayWithinAPieceOfAnEndlessLevel(t *testing.T) {
	var things []world.Thing
	for _, x := range []float64{0, 30} {
		things = append(things, world.Thing{Class: world.Piece, Area: rect(x, 0, x+30, 20)},
			world.Thing{Class: world.Switch, Area: rect(x+5, 2, x+5, 2), Signal: "a"}, world.Thing{Class: world.Gate, Area: rect(x+9, 2, x+10, 6), When: "a"})
	}
	if got, want := Wires(things), []Wire{{1, 2, "a", true}, {4, 5, "a", true}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
