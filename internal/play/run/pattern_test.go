package run

import (
	"os"
	"slices"
	"strings"
	"testing"

	"kniferunner/world"
)

func TestAReplayHoldsEachVersionOfAPatternOnce(t *testing.T) {
	const shot = "<fire><direction>$rand * 20</direction><bullet/></fire><wait>3</wait>"
	savePattern := func(shots int) {
		save(t, "p.xml", "<bulletml><action label='top'>"+strings.Repeat(shot, shots)+"</action></bulletml>")
	}
	workshop(t)
	savePattern(2)
	r := start(t, "-level flat.tmx -pattern p.xml -record run.replay")
	throw := func(what string, want int) {
		t.Helper()
		before := r.World().Score().Shots
		hold(r, world.Fire, 1)
		hold(r, 0, 39)
		if r.World().Score().Shots-before != want {
			t.Errorf("%s, a shot fired %d; want %d", what, r.World().Score().Shots-before, want)
		}
	}
	throw("at first", 2)
	if !slices.Contains(r.ConfigFiles(), "p.xml") {
		t.Errorf("it watches %q", r.ConfigFiles())
	}
	savePattern(3)
	must(t, r.ReloadConfig())
	throw("after a save", 3)
	save(t, "p.xml", "<bulletml>\n<fier/>")
	if err := r.ReloadConfig(); err == nil || !strings.Contains(err.Error(), "p.xml:2: ") {
		t.Errorf("a bad save gives %v", err)
	}
	must(t, r.Retune(withSpeed(r, 40)))
	throw("after a bad save", 3)

	must(t, os.Remove("p.xml"))
	wantSameReplay(t, r, 120)
	if shots := strings.Count(records(t), "$rand * 20"); shots != 2+3 {
		t.Errorf("the replay holds the text of %d shots", shots)
	}
}
