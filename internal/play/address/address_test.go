package address

import (
	"strings"
	"testing"
)

func TestALinkTunesAsTheCommandLineDoes(t *testing.T) {
	r, err := Parse("?Speed=20&weapon=spear&speed=30&set=knife.damage%3D7&set=knife.count=3&level=Range&seed=9&mute&overlay=false&")
	if err != nil {
		t.Fatal(err)
	}
	weapons, inHand, err := r.Flags.Tuning.Resolve()
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"-weapon spear", "-speed 30", "knife.damage=7", "knife.count=3"} {
		if line := r.Flags.Tuning.CommandLine(weapons, inHand); !strings.Contains(line, want) {
			t.Errorf("the tuning is %q, without %q", line, want)
		}
	}
	if r.Flags.Level != "range" || r.Flags.Seed != 9 || !r.Flags.Given("seed") || !r.Mute || r.Overlay || len(r.Warnings) > 0 {
		t.Errorf("got %+v with flags %+v", r, r.Flags)
	}
}

func TestAMistakeIsNamedWithItsMend(t *testing.T) {
	for query, want := range map[string]string{
		"speed=300":      "120",
		"speed=10%":      `"10%"`,
		"speed=":         "speed is empty",
		"speeed=30":      "did you mean speed?",
		"weapon=spaer":   "spear",
		"level=medow":    "meadow",
		"level=my.tmx":   "there is no level",
		"seed=-1":        `seed is "-1"; give a whole number`,
		"mute=loud":      "give true or false",
		"config=my.toml": "not in a browser",
		"record=run":     "not in a browser",
		"ticks=60":       "not in a browser",
	} {
		if _, err := Parse(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("?%s gives %v, want %q in it", query, err, want)
		}
	}
}

func TestWhatOtherSitesAddDoesNotStopPlay(t *testing.T) {
	r, err := Parse("?utm_source=news&fbclid=1&v=2&referrer=club")
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0], "referrer") || r.Flags.Tuning.Given() {
		t.Errorf("warnings %q, tuning %+v", r.Warnings, r.Flags.Tuning)
	}
}
