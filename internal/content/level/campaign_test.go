package level

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEveryLevelOfTheCampaignHasAWholeCardThatNamesTheNext(t *testing.T) {
	list, _ := readBuiltIn(campaignFile)
	order := append(strings.Fields(string(list)), "")
	cards, err := Campaign()
	if err != nil || len(cards) < 3 {
		t.Fatalf("%d cards, %v", len(cards), err)
	}
	for _, c := range cards {
		if want := order[slices.Index(order, c.Name)+1]; c.next.Value != want {
			t.Errorf("the next of %s is %q, but %s has %q", c.Name, c.next.Value, campaignFile, want)
		}
		if c.Title == c.Name || c.Blurb == "" || min(c.Gold, c.Silver, c.Bronze) == 0 || !slices.Contains([]string{"Meadow", "Caverns", "Citadel"}, c.World) {
			t.Errorf("a title, blurb, world or medal time is missing from %+v", c)
		}
	}
}

func TestATimeEarnsTheBestMedalThatItIsShownToMeet(t *testing.T) {
	c := Card{Expert: 5 * time.Second, Gold: 10 * time.Second, Bronze: 30 * time.Second}
	for took, want := range map[int]Medal{5004: Expert, 5017: Gold, 10004: Gold, 10017: Bronze, 30000: Bronze, 30017: NoMedal} {
		if got := c.Medal(time.Duration(took) * time.Millisecond); got != want {
			t.Errorf("%d ms earns %d, want %d", took, got, want)
		}
	}
}

func TestAMapPropertyThatMakesNoSenseIsWarnedOfAndLeftOut(t *testing.T) {
	for _, given := range []string{"gold=NaN", "gold=-1", "silver=1e99", "bronze=#cd7f32", "throws=2.5", "throws=many", "music=gael", "gold=9 silver=8", "expert=9 bronze=8", "blurb=" + strings.Repeat("x", 1001)} {
		text := `<map width="9" height="9" tilewidth="16" tileheight="16"><properties>`
		for pair := range strings.FieldsSeq(given) {
			name, value, _ := strings.Cut(pair, "=")
			text += `<property name="` + name + `" value="` + value + `"/>`
		}
		l, _, err := load("map", func(string) ([]byte, error) { return []byte(text + "</properties></map>"), nil }, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if w := l.Report.Warnings; l.Card != (Card{Name: "map", Title: "map"}) || len(w) != 1 || !strings.HasPrefix(w[0], "map:1: "+given[:4]) {
			t.Errorf("%.20s: %+v, with the warnings %q", given, l.Card, w)
		}
	}
}

func BenchmarkListingTheCampaign(b *testing.B) {
	for b.Loop() {
		if _, err := Campaign(); err != nil {
			b.Fatal(err)
		}
	}
}

func mustLoadBuiltIn(t *testing.T, name string) *Level {
	t.Helper()
	l, err := Load(name, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestAWeaponIsFoundOnceAndKeptForTheRestOfTheCampaign(t *testing.T) {
	owned := []string{"knife"}
	for _, name := range namesListedIn(campaignFile) {
		l := mustLoadBuiltIn(t, name)
		if !slices.Equal(l.Rules.Arsenal, owned) {
			t.Errorf("%s begins with %q, but %q have been found", name, l.Rules.Arsenal, owned)
		}
		for _, thing := range l.Rules.Things {
			if !thing.Class.Traits().Arms {
				continue
			}
			if slices.Contains(owned, thing.Weapon) {
				t.Errorf("%s offers the %s again", name, thing.Weapon)
			}
			owned = append(owned, thing.Weapon)
		}
	}
}

func TestNoLevelHasMoreThanThreeSignsOrRepeatsOne(t *testing.T) {
	var texts []string
	for _, name := range slices.Concat(namesListedIn(campaignFile), namesListedIn(trialsFile)) {
		l := mustLoadBuiltIn(t, name)
		earlier := len(texts)
		for _, thing := range l.Rules.Things {
			if !thing.Class.Traits().Readable {
				continue
			}
			if slices.Contains(texts, thing.Text) {
				t.Errorf("%s repeats the sign %q", name, thing.Text)
			}
			texts = append(texts, thing.Text)
		}
		if signs := len(texts) - earlier; signs > 3 {
			t.Errorf("%s has %d signs", name, signs)
		}
	}
}
