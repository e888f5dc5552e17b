package scene

import (
	"slices"
	"testing"

	"kniferunner/world"
)

func TestOnlyAGatesOwnGroupWearsItsLock(t *testing.T) {
	got := locksOf([]world.Thing{
		{Class: world.Gate, Group: "Pen"}, {Class: world.Dummy, Group: " pen"},
		{Class: world.Gate}, {Class: world.Walker}, {Class: world.Walker, Group: "ambush"},
		{Class: world.Gate, When: "guards, lever"}, {Class: world.Walker, Group: "guards"},
		{Class: world.Gate, When: "lever"}, {Class: world.Switch, Signal: "lever"}, {Class: world.Gate, When: "!ambush"},
	})
	if want := []bool{true, true, false, false, false, true, true, false, false, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
