package link

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/content/tuning"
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
		if line := r.Flags.Tuning.CommandLineOf(tuning.Loadout{Weapons: weapons, InHand: inHand}); !strings.Contains(line, want) {
			t.Errorf("the tuning is %q, without %q", line, want)
		}
	}
	if r.Flags.Level != "range" || r.Flags.Seed != 9 || !r.Flags.Given("seed") || !r.Mute || r.Overlay || len(r.Warnings) != 1 {
		t.Errorf("got %+v with flags %+v", r, r.Flags)
	}
}

func TestALinkOpensThePhysicsTests(t *testing.T) {
	for query, scene := range map[string]string{"?physics": "", "?Physics=tower&engine=pooled": "tower"} {
		if r, err := Parse(query); err != nil || !r.Physics || r.Scene != scene || len(r.Warnings) > 0 {
			t.Errorf("%s gives %+v, %v", query, r, err)
		}
	}
	if _, err := Parse("?phyiscs"); err == nil || !strings.Contains(err.Error(), "did you mean physics?") {
		t.Errorf("a typo gives %v", err)
	}
}

func TestAMistakeIsNamedWithItsFix(t *testing.T) {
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

func TestALinkWithMistakesIsCorrectedAndKeepsTheRest(t *testing.T) {
	for query, want := range map[string]string{
		"sped=30":                               "speed=30",
		"sped=30#top":                           "speed=30#top",
		"seeed=30":                              "seed=30",
		"--speed=30":                            "speed=30",
		"level=range&sped=30&mute&utm_source=a": "level=range&speed=30&mute&utm_source=a",
		"levle=Medow&wepon=spaer&autopliot":     "level=meadow&weapon=spear&autopilot",
		"engine=poled&impact=shrad":             "engine=pooled&impact=shard",
		"set=spaer.sped%3D30&set=knife.count=3": "set=spear.speed=30&set=knife.count=3",
		"strat=12.5,4&mute=ture":                "start=12.5,4&mute=true",
		"weapon=spear&speed=300&count=3":        "weapon=spear&count=3",
		"when_full=recyle&set=bolt.kind=bal":    "when-full=recycle&set=bolt.kind=ball",
		"sped=fast&seed=2":                      "seed=2",
		"sped=30%26level%3Drange":               "",
		"record=run&&ticks=5":                   "",
		strings.Repeat("sped=30&", 10_000):      "",
	} {
		_, err := Parse(query)
		if mistake, ok := errors.AsType[*Error](err); !ok || mistake.Corrected != want {
			t.Errorf("?%.50s gives %#v, want it corrected to %q", query, err, want)
		} else if _, err := Parse(mistake.Corrected); err != nil {
			t.Errorf("?%s is itself refused: %v", want, err)
		}
	}
}

func TestEveryMistakeIsToldInALinksOwnWords(t *testing.T) {
	_, err := Parse("?sped=30&damage=lots&weapon=teapot&set=knife&impact=teapot")
	if err == nil {
		t.Fatal("the link was taken")
	}
	lines := strings.Split(err.Error(), "\n")
	want := []string{`there is no setting "sped"; did you mean speed?`, "damage is", "weapon: ", "set is", "impact: "}
	if !slices.EqualFunc(lines, want, strings.HasPrefix) || strings.Contains(err.Error(), "flag") {
		t.Errorf("got:\n%v\nwant lines that begin %q", err, want)
	}
}

func TestARepeatedFlagIsWarnedOf(t *testing.T) {
	for query, want := range map[string]string{
		"level=range&Level=meadow":            `level is given again, so "meadow" takes the place of "range"`,
		"mute&mute=false":                     "mute",
		"speed=1&speed=2":                     "speed",
		"set=knife.speed=1&set=Knife.Speed=2": "set",
		"set=knife.speed=1&set=spear.speed=2": "",
		"seed=1&seed=1":                       "",
	} {
		r, err := Parse(query)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(r.Warnings, "\n"); !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("?%s warns %q, want %q", query, got, want)
		}
	}
}

func TestAnUnknownWeaponGetsTheNearestNamesAndHowToAddIt(t *testing.T) {
	for query, want := range map[string]string{
		"weapon=spaer":         `did you mean "spear"? To add it, put new-weapon=spaer in the link`,
		"set=big+gun.speed=30": "To add it, put new-weapon=big+gun in the link",
		"impact=grapnel":       "the nearest names are grenade, ",
	} {
		_, err := Parse(query)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "boss-whorl") {
			t.Errorf("?%s gives %v, want %q and no list of all", query, err, want)
		}
	}
}

func TestAnUnrelatedNameNeverStopsPlayOrChangesIt(t *testing.T) {
	names := strings.Fields(`site feed need side sid sig src source mode lang page id key kid pin tick last see star stat piece
		change country counter preload label lever seek sent settings setup starts_at engineer levels_seen sizes angel spite weapons_page`)
	for _, name := range names {
		for _, value := range []string{"", "=x", "=1"} {
			r, err := Parse("?level=range&" + name + value)
			if err != nil || r.Flags.Level != "range" || r.Flags.Given("seed") || r.Flags.Tuning.Given() {
				t.Errorf("?%s%s gives %v", name, value, err)
			}
		}
	}
}

func TestANameThatIsOnlyLikeALongOneIsIgnoredWithAHint(t *testing.T) {
	for query, want := range map[string]string{
		"gravety=1": `"gravety" in the address is not a setting, and was ignored; did you mean gravity?`,
		"site=x":    `"site" in the address is not a setting, and was ignored`,
	} {
		if r, err := Parse(query); err != nil || !slices.Equal(r.Warnings, []string{want}) {
			t.Errorf("?%s gives %+v, %v", query, r, err)
		}
	}
}

func TestALinkCanAskForTheGauntlet(t *testing.T) {
	r, err := Parse("?level=Gauntlet&seed=7&tier=2&autopilot&pick=random")
	if err != nil {
		t.Fatal(err)
	}
	if setup := r.Flags.Setup(); setup.Seed != 7 || setup.Tier != 2 || r.Flags.Gauntlet.Picker.Pick != "random" {
		t.Errorf("the link asks for %+v, picked by %q", setup, r.Flags.Gauntlet.Picker.Pick)
	}
	if r, err := Parse("?daily"); err != nil || !r.Flags.Setup().Daily || r.Flags.Level != "gauntlet" {
		t.Errorf("the daily run's link gives %+v, %v", r, err)
	}
	for address, want := range map[string]string{
		"level=gauntlte": "gauntlet", "level=gauntlet&tier=9": "from 0 to", "daily&seed=3": "same for everyone", "level=gauntlet&rooms=mine": "downloaded game",
	} {
		if _, err := Parse(address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", address, err, want)
		}
	}
}
