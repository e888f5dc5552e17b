package tuning

import (
	"reflect"
	"strings"
	"testing"
)

func TestAFilesCardsAreThoseOfTheFlags(t *testing.T) {
	const file = `in-hand = "spear"
cards = ["fan", "Fork", # a comment
  "wasp.frost"]
after-cards = ["spear-fork.count=5"]
[spear]
speed = 30
`
	got, err := withCards(file, "-card seeker")
	if err != nil {
		t.Fatal(err)
	}
	want := mustBuild(t, "-weapon spear -speed 30 -card fan -card fork -card wasp.frost -set spear-fork.count=5 -card seeker")
	if !reflect.DeepEqual(got.Weapons, want.Weapons) || !reflect.DeepEqual(got.Builds, want.Builds) {
		t.Errorf("the file builds %+v, want %+v", got.Builds, want.Builds)
	}
}

func TestAWeaponFileKeepsTheCardsButThoseOfAnotherFileOnlyAsValues(t *testing.T) {
	for flags, cards := range map[string]int{
		"-speed 30 -card fan -card fork -card seeker -damage 3 -set knife-fork.count=7": 3,
		"-weapon cluster -card frost -card knife.banana":                                1,
		"-card fan -card double": 0,
	} {
		l := mustBuild(t, flags)
		again, err := withCards(string(l.WeaponFile()), "")
		if err != nil || !reflect.DeepEqual(again.Weapons, l.Weapons) || len(again.BuildOf(l.InHand).Cards) != cards {
			t.Errorf("%s: %v, from\n%s", flags, err, l.WeaponFile())
		}
	}
}

func TestMistakesInAFilesCardsHaveTheirLines(t *testing.T) {
	for file, want := range map[string]string{
		`cards = "fan"`:                                          `cards.toml:1: cards is a list`,
		`cards = [1]`:                                            `cards.toml:1: cards is a list`,
		"cards = [\n'fan',\n'fen']":                              `cards.toml:3: there is no card "fen"; did you mean "fan"?`,
		`cards = ["speer.fan"]`:                                  `did you mean "spear"?`,
		"cards = []\ncards = []":                                 `cards.toml:2: cards is already set on line 1`,
		`after-cards = ["speed"]`:                                `write weapon.param=value`,
		`after-cards = ["knife.sped=1"]`:                         `did you mean "speed"?`,
		`after-cards = ["knife.speed=1e9"]`:                      `cards.toml:1: knife.speed is`,
		"[knife]\ncards = ['fan']":                               `cards.toml:2: cards goes above every table`,
		"cards = [" + strings.Repeat("'fan',", MaxStack+1) + "]": `which is the most`,
	} {
		if _, err := withCards(file, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", file, err, want)
		}
	}
}
