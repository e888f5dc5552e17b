package tuning

import (
	"flag"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/fileio"
	"kniferunner/weapon"
)

// withCards returns what some flags make of the built-in weapons, after a file that may be empty.
func withCards(file, flags string) (Loadout, error) {
	set := flag.NewFlagSet("", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	f := NewFlags(set)
	f.From = fileio.Memory{"cards.toml": []byte(file)}
	f.Configs = Paths{"cards.toml"}
	if err := set.Parse(strings.Fields(flags)); err != nil {
		return Loadout{}, err
	}
	return f.Over(Stock())
}

const testCards = `
[card.double]
multiply = { damage = 2, delay = 2, reach = 2 }
[card.plus]
add.damage = 5
[card.split]
impact.add.count = 2
[card.burst]
impact = "shard"
`

func mustBuild(t *testing.T, flags string) Loadout {
	t.Helper()
	l, err := withCards(testCards, flags)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func (l Loadout) named(name string) weapon.Weapon { return l.Weapons[indexOf(l.Weapons, name)] }

func TestCardsAndFlagsApplyInTheirOrder(t *testing.T) {
	for flags, want := range map[string]float64{
		"-card double -card plus": 25, "-card plus -card double": 30, "-card double -card DOUBLE": 40,
		"-damage 1 -card double": 2, "-card double -damage 1": 1, "-damage 1000000 -card double": 1e6,
	} {
		if got := mustBuild(t, flags).named("knife").Damage; got != want {
			t.Errorf("%s: damage is %v, want %v", flags, got, want)
		}
	}
	if got := mustBuild(t, "-card double").named("knife").Reach; got != 16 {
		t.Errorf("twice the usual reach of 8 m is %v", got)
	}
}

func TestAChangeAfterASocketGoesToThePayloadUnlessOnlyAGunHasIt(t *testing.T) {
	l := mustBuild(t, "-card plus -card split -card double")
	knife := l.named("knife")
	payload := l.named(knife.Impact)
	if knife.Damage != 15 || knife.Delay != 400*time.Millisecond || payload.Damage != 30 || payload.Count != 3 || payload.HasPayload() {
		t.Errorf("the knife is %+v, and its payload %+v", knife, payload)
	}
}

func TestCardsChangeNoOtherWeaponAndATakenSocketPassesDown(t *testing.T) {
	l := mustBuild(t, "-weapon cluster -card burst -card double")
	for _, w := range Builtin() {
		if w.Name != "cluster" && l.named(w.Name) != w {
			t.Errorf("%s has changed", w.Name)
		}
	}
	if got, want := namesOf(weapon.Chain(l.named("cluster"), l.Weapons)), []string{"cluster", "cluster-shard", "cluster-burst"}; !slices.Equal(got, want) {
		t.Errorf("the chain is %v", got)
	}
}

func TestRearrangingCardsGivesWhatTheirFlagsWould(t *testing.T) {
	for _, c := range []struct{ from, cards, want string }{
		{"-card split -card double", "double split", "-card double -card split"},
		{"-weapon cluster -card burst -card split", "", "-weapon cluster"},
		{"-card double -speed 40", "plus", "-speed 40 -card plus"},
		{"-card plus -card split -damage 7", "plus", "-card plus -damage 7"},
		{"-card plus -damage 7", "double", "-card double"},
		{"-card split -set knife-split.speed=9", "plus split", "-card plus -card split -set knife-split.speed=9"},
	} {
		got, err := mustBuild(t, c.from).WithCards(strings.Fields(c.cards))
		if want := mustBuild(t, c.want); err != nil || !slices.Equal(got.Weapons, want.Weapons) {
			t.Errorf("%+v: %v, with %v", c, err, got.Tuned())
		}
	}
}

func TestACardIsTheSameHoweverItIsWritten(t *testing.T) {
	var first Loadout
	for i, file := range []string{
		"[card.x]\nspeed = 9\nadd.count = 2\nmultiply.count = 2\n[card.x.trail]\nbase = 'wasp'\nadd.delay = '1s'",
		"[Card.X]\r\nMultiply = {Count = 2.0}\r\n\r\nSET.speed = '9 m/s'\r\ntrail = {base = 'Wasp', add = {delay = '1000 ms'}}\r\n[card.x.add]\r\ncount = 2",
		"card.x = {speed = 9, add.count = 2, multiply.count = 2, trail.base = 'wasp', trail.add.delay = '1s'}",
		"\uFEFF[card]\nx.speed = 9\nx.add.count = 2\nx.multiply.count = 2\nx.trail = {base = 'wasp', add.delay = '1s'}",
	} {
		l, err := withCards(file, "-card x")
		if i == 0 {
			first = l
		}
		if err != nil || l.named("knife").Count != 6 || !reflect.DeepEqual(l.Weapons, first.Weapons) {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func TestAMistakeInACardIsNamedWithItsLine(t *testing.T) {
	for body, want := range map[string]string{
		"sped = 3":                          `card.x.sped is unknown: there is no parameter "sped"; did you mean "speed"?`,
		"speed = 300":                       "card.x.speed is 300 m/s; the most is 120",
		"add.sprite = 'star'":               "card.x.add.sprite is not a number",
		"multiply.damage = 'lots'":          "give a number from -1000 to 1000",
		"multiply.damage = nan":             "give a number from -1000 to 1000",
		"add.delay = 5":                     "with no unit",
		"base = 'fan'":                      "card.x.base belongs in a socket",
		"impact.title = 'Y'":                "card.x.impact.title belongs at the top of the card",
		"add.multiply.speed = 2":            "has two operations",
		"add = 5":                           "needs a parameter",
		"count = [1, 2]":                    "give it one value",
		"speed.add = 1":                     "write speed, add.speed or multiply.speed",
		"impact = 'sherd'":                  `there is no weapon "sherd"`,
		"impact.trail = 'shard'":            "fill that with a later card",
		"impact = {}\ntrail = 'shard'":      "a second socket",
		"speed = 1\nset.speed = 2":          "is already set on line 2",
		"pattern = 'nowhere.xml'":           "nowhere.xml",
		`title = "a\u001b[31m"`:             "cannot be seen",
		"add.delay = 100ms":                 "is not TOML",
		"add.a.b.c.d = {e = {f = {g = 1}}}": "give it one value",
	} {
		_, err := withCards("[card.x]\n"+body, "")
		line := "cards.toml:" + []string{"2", "3"}[strings.Count(body, "\n")] + ":"
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), line) {
			t.Errorf("%q: got %v", body, err)
		}
	}
}

func TestAnUnknownCardOrTooManyIsABadFlag(t *testing.T) {
	for flags, want := range map[string]string{
		"-card lightening":                        `-card: there is no card "lightening"; did you mean "lightning"?`,
		"-card fan,fork":                          `-card: "fan,fork" is a list; name each card by itself`,
		"-card fork -card knife-fork.fan":         "-card: knife-fork is a payload that the cards of knife have made; put the card on knife, after a socket card",
		"-set knife-fork.count=5 -card fork":      "-set: knife-fork is the payload of the card fork on knife; it can be tuned after that card, and cannot be held",
		"-card fork -weapon knife-fork":           "-weapon: knife-fork is the payload of the card fork on knife; it can be tuned after that card, and cannot be held",
		strings.Repeat("-card fork ", MaxStack+1): "-card: knife has 32 cards, which is the most",
	} {
		if _, err := withCards("", flags); err == nil || err.Error() != want {
			t.Errorf("got %v", err)
		}
	}
}

func TestTheBuiltInCardsAreDescribedAndUseEveryParameter(t *testing.T) {
	used := map[string]bool{}
	for _, c := range BuiltinDeck() {
		if c.Title == c.Name || !strings.HasSuffix(c.Text, ".") {
			t.Errorf("%s has the title %q and the text %q", c.Name, c.Title, c.Text)
		}
		changes := c.changes
		if c.socket != nil {
			used[c.Socket()] = true
			changes = slices.Concat(changes, c.socket.changes)
		}
		for _, change := range changes {
			used[change.param.Name] = true
		}
	}
	for _, p := range Params() {
		if !used[p.Name] {
			t.Errorf("no card uses %s", p.Name)
		}
	}
	if n := len(BuiltinDeck()); n < 48 {
		t.Errorf("there are %d cards", n)
	}
}

func TestTheFullFileKeepsTheWeaponInHand(t *testing.T) {
	want := mustBuild(t, "-weapon wasp -card split")
	got, err := withCards(string(want.FullFile()), "")
	if err != nil || got.InHand != "wasp" || !slices.Equal(got.Weapons, want.Weapons) {
		t.Errorf("%s is in hand, with the error %v", got.InHand, err)
	}
}

func TestACardsTextMayHaveAnySortOfSpace(t *testing.T) {
	l, err := withCards("[card.x]\ntitle = ' '\ntext = '''\nIt flies\n10\u00A0m.\n'''", "")
	if err != nil {
		t.Fatal(err)
	}
	if c := l.OwnCards[0]; c.Title != "x" || c.Text != "It flies 10 m." {
		t.Errorf("the title is %q, and the text %q", c.Title, c.Text)
	}
}
