package link

import (
	"testing"

	"kniferunner/internal/play/run"
	"kniferunner/world"
)

func TestALinkCarriesTheRangesTarget(t *testing.T) {
	want := run.Target{Class: world.Turret, HoldsFire: true}
	request, err := Parse("level=range" + Target(want))
	if err != nil {
		t.Fatal(err)
	}
	r, err := request.Flags.Start("")
	if err != nil {
		t.Fatal(err)
	}
	if r.Target() != want {
		t.Errorf("the target is %+v, want %+v", r.Target(), want)
	}
}
