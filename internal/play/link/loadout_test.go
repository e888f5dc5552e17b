package link

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
	"kniferunner/world/actor"
)

const swirl = `<?xml version="1.0" encoding="shift_jis"?><!-- 渦 & 50% -->
<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>`

func arsenalOf(w *world.World) (names []string) {
	for each := range w.Arsenal {
		names = append(names, each.Name)
	}
	return slices.Sorted(slices.Values(names))
}

// someLoadout adds weapons of awkward names, and moves sliders wherever that can be played.
func someLoadout(t *rapid.T) tuning.Loadout {
	weapons, held := tuning.Builtin(), []string{"knife", "spear", "darts", "cluster"}
	for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"a.b", "r&d #1", "épée", "50% + 1"}), 0, 2, rapid.ID).Draw(t, "new") {
		w := weapons[rapid.IntRange(0, 7).Draw(t, "base")]
		w.Name = name
		weapons, held = append(weapons, w), append(held, name)
	}
	sliders := tuning.Sliders(weapons)
	for range rapid.IntRange(1, 4).Draw(t, "changes") {
		draft, name := slices.Clone(weapons), rapid.SampledFrom(held).Draw(t, "weapon")
		w := &draft[slices.IndexFunc(draft, func(w weapon.Weapon) bool { return w.Name == name })]
		switch rapid.IntRange(0, 3).Draw(t, "sort") {
		case 0:
			w.Impact = rapid.SampledFrom(held).Draw(t, "impact")
		case 1:
			w.Pattern = weapon.Pattern{Name: rapid.SampledFrom([]string{"/home/a/x: y.xml", "b/x: y.xml", "./spiral"}).Draw(t, "file"), Text: swirl}
		default:
			for range 8 {
				sliders[rapid.IntRange(0, len(sliders)-1).Draw(t, "slider")].SetFraction(w, rapid.Float64Range(0, 1).Draw(t, "to"))
			}
		}
		if tuning.Validate(draft) == nil {
			weapons = draft
		}
	}
	return tuning.Loadout{Weapons: weapons, InHand: rapid.SampledFrom(held).Draw(t, "in hand")}.Holding(held)
}

func TestALinkAndAWeaponFileBringBackAnyLoadout(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(t *rapid.T) {
		l := someLoadout(t)
		want, patterns, _ := l.Portable()
		got, err := Decode(Encode(l))
		if err != nil || !slices.Equal(got.Weapons, want.Weapons) || got.InHand != want.InHand || !slices.Equal(got.Owned, want.Owned) {
			t.Fatalf("%s gives %s, %v", Encode(l), Encode(got), err)
		}
		files := fileio.Memory{"w.toml": want.WeaponFile()}
		for _, p := range patterns {
			files[p.Name] = tuning.PatternFile(p.Text)
		}
		if filed, _, err := (&tuning.Flags{From: files, Configs: []string{"w.toml"}}).Resolve(); err != nil || !slices.Equal(filed, want.Weapons) {
			t.Fatalf("the file gives other weapons, or %v:\n%s", err, files["w.toml"])
		}
	})
}

func TestALinkKeepsAWeaponThatAnotherFires(t *testing.T) {
	start := func(query string) (*world.World, func([]weapon.Weapon) tuning.Loadout) {
		request, err := Parse(query)
		if err != nil {
			t.Fatal(err)
		}
		r, err := request.Flags.Start("")
		if err != nil {
			t.Fatal(err)
		}
		return r.World(), func(weapons []weapon.Weapon) tuning.Loadout {
			if err := r.Retune(weapons); err != nil {
				t.Fatal(err)
			}
			return r.Loadout()
		}
	}
	sender, retune := start("level=range")
	knife := sender.InHand()
	knife.Impact = "spear"
	link := Query("range", physics.Swept, retune([]weapon.Weapon{knife}))
	receiver, _ := start(link)
	if got, want := arsenalOf(receiver), arsenalOf(sender); !slices.Equal(got, want) || !slices.Contains(got, "spear") || receiver.InHand() != knife {
		t.Errorf("%s gives %v, want %v", link, got, want)
	}
}

func TestALinksOwnNamesAreChecked(t *testing.T) {
	good := pack([]byte(swirl))
	for query, want := range map[string]string{
		"own=spaer":       `own: there is no weapon "spaer"; did you mean "spear"?`,
		"new-weapon=none": `new-weapon: "none" cannot be a weapon's name`,
		"pattern=x.xml":   "a link cannot name a file",
		"pattern-file=x.xml:" + good[:len(good)/2]:                      `the pattern "x.xml" is cut off`,
		"pattern-file=" + good:                                          "has no name",
		"pattern-file=x.xml:" + pack(make([]byte, mostUnpacked+1)):      "the limit of 4 MiB",
		"pattern=x.xml&pattern-file=x.xml:" + pack([]byte("<bulletml")): "x.xml:1",
	} {
		if _, err := Parse(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %q", query, err, want)
		}
	}
}

func TestOnlyTheLoadoutIsTakenOutOfAnAddress(t *testing.T) {
	if got := WithoutLoadout("?level=range&Weapon=spear&speed=3&mute&set=a.b=c&own=x&utm_source=y"); got != "level=range&mute&utm_source=y" {
		t.Errorf("got %q", got)
	}
}

func TestACopyOfAnyActorSurvivesALink(t *testing.T) {
	for _, original := range actor.Builtin()[1:] {
		l, err := Decode("set=actor.copy.base=" + original.Name)
		must(t, err)
		again, err := Decode(Encode(l))
		must(t, err)
		if changes := actor.Differences(l.Actors, again.Actors); len(changes) > 0 || len(again.TunedActors()) != 1 {
			t.Errorf("a copy of the %s comes back with %v", original.Name, changes)
		}
	}
	_, err := Parse("set=actor.playr.sped=14")
	if mistake, ok := errors.AsType[*Error](err); !ok || mistake.Corrected != "set=actor.player.speed=14" {
		t.Errorf("typos give %v", err)
	}
}
