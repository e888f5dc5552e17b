package patternview

import (
	"strings"
	"testing"

	"kniferunner/bullet/pattern"
)

func TestTheLastGoodVersionPlaysOverAndOver(t *testing.T) {
	var commands string
	var warnings []string
	s := show{Config: Config{
		Name: "p.xml", Warn: func(w ...string) { warnings = append(warnings, w...) },
		Load: func(name string) (*pattern.Pattern, error) {
			return pattern.Parse(name, "<bulletml><action label='top'>"+commands+"</action></bulletml>")
		},
	}}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	play := func(ticks int) {
		for range ticks {
			must(s.step())
		}
	}
	save := func(text string) {
		commands = text
		must(s.reload())
	}
	want := func(what string, tick, fired int, mistake string) {
		t.Helper()
		got := ""
		if err := s.mistake(); err != nil {
			got = err.Error()
		}
		if s.field.Ticks() != tick || s.field.Pool().Counts().Fired != fired || !strings.HasSuffix(got, mistake) || mistake == "" && got != "" {
			t.Errorf("%s: tick %d, %+v, %q", what, s.field.Ticks(), s.field.Pool().Counts(), got)
		}
	}

	save("<fier/>")
	play(5)
	save("<repeat><times>1 + 10 * $rank</times><action><fire><speed>30</speed><bullet/></fire></action></repeat>")
	play(11) // by which it has crossed the edge
	want("once fixed", 11, 1, "")
	play(restTicks + 1 + 2)
	want("after a rest", 2, 1, "")
	save("<fier/>")
	play(1)
	want("after a bad save", 3, 1, "no <fier>")
	must(s.changeRank(3))
	play(1)
	want("at rank 0.3", 1, 4, "no <fier>")
	save("<wait>1 / ($rank - 0.3)</wait>")
	play(100)
	want("after a fault", 1, 0, "division by zero")
	if len(warnings) != 3 {
		t.Errorf("it warned %q", warnings)
	}
}
