package script

import (
	"slices"
	"testing"

	"kniferunner/world"
)

func TestAFormattedScriptGivesTheSameCommands(t *testing.T) {
	run, throw := world.Command{Buttons: world.Right}, (world.Fire | world.Dash).Aiming(-100.0/3)
	want := []world.Command{{}, run, run, run, throw, throw, world.Input(0).Aiming(0), run}
	s, err := parse("run.txt", []byte(Format(want)))
	if err != nil {
		t.Fatal(err)
	}
	var got []world.Command
	for c, more := s.Next(); more; c, more = s.Next() {
		got = append(got, c)
	}
	if !slices.Equal(got, want) {
		t.Errorf("%q gives %v", Format(want), got)
	}
}
