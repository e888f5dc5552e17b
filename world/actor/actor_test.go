package actor

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"kniferunner/assets"
)

func apply(types []Type, text string) ([]Type, error) {
	known := Known{Classes: []string{"crate"}}
	types, mistakes := Apply(types, Parse("f.toml", []byte(text)), known)
	return types, errors.Join(mistakes...)
}

func mustApply(t *testing.T, types []Type, text string) []Type {
	t.Helper()
	types, err := apply(types, text)
	if err != nil {
		t.Fatal(err)
	}
	return types
}

func TestEveryWayToWriteAnActorGivesTheSame(t *testing.T) {
	want := New("imp")
	want.ContactDamage = 1000
	want.Defence = "armour"
	want.States = []State{{Name: "a", Time: 1500 * time.Millisecond, Do: []string{"patrol", "shoot 2"}, Next: []string{"a"}}}
	const clean = "[actor.imp]\ncontact-damage = 1000\ndefence = \"armour\"\n[actor.imp.a]\ntime = \"1.5s\"\ndo = [\"patrol\", \"shoot 2\"]\nnext = \"a\"\n"
	for _, text := range []string{
		clean,
		strings.ReplaceAll(clean, "\n", " \r\n\r\n"),
		strings.ToUpper(clean),
		"[knife]\nspeed = 3\n" + clean + "[spear]\nspeed = 3\n",
		"[actor.imp]\ncontact_damage = 1_000\ndefense = 'armour'\na = { time = 1.5, do = 'patrol,shoot   2,', next = ['a'] }",
		"[actor]\nimp.contact-damage = '1e3'\nimp.defence = 'armour'\nimp.a.time = '1500 ms'\nimp.a.do = ['patrol, shoot 2']\nimp.a.next = 'a'",
		"actor = { imp = { contact-damage = 1000, defence = 'armour', a = { time = '1.5', do = 'patrol, shoot 2', next = 'a' } } }",
	} {
		if got := mustApply(t, nil, text); !reflect.DeepEqual(got, []Type{want}) {
			t.Errorf("%q gives\n%+v", text, got)
		}
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	const imp = "[actor.imp]\n"
	for text, want := range map[string]string{
		imp + "do = [\n'patrol',\n'shot']":                                 `f.toml:4: actor.imp.do: there is no action "shot"`,
		imp + "a = { do = 'patrol' }\nb = { do = 'patrol' }":               "f.toml:3: nothing leads to the state b of imp",
		imp + "a = { next = 'b' }\nb = { next = 'a if hurt' }":             "f.toml:2: actor.imp.a.next: the loop a -> b -> a never waits",
		imp + "a = { when = 'a' }":                                         "f.toml:2: actor.imp.a.when: with no condition it never waits",
		imp + "a = { when = 'a if hungry' }":                               `f.toml:2: actor.imp.a.when: there is no condition "hungry"`,
		imp + "a = { when = 'b if hurt' }":                                 `f.toml:2: actor.imp.a.when: there is no state "b"`,
		imp + "\na = { time = 1 }":                                         "f.toml:3: actor.imp.a.time is set, but the state has no next",
		imp + "helth = 3":                                                  `f.toml:2: actor.imp: there is no key "helth"`,
		imp + "speed = nan":                                                "f.toml:2: actor.imp.speed is NaN; it must be from 0 to 60 m/s",
		imp + "speed = [1]":                                                "f.toml:2: actor.imp.speed holds something that is not in quotes",
		imp + "speed = 1\nSpeed = 2":                                       "f.toml:3: actor.imp.speed is already set on line 2",
		imp + "height = 0.3":                                               "f.toml:2: actor.imp.height is 0.3; the least for one that walks",
		imp + "title = \"\\u001b[2J\"":                                     "f.toml:2: actor.imp.title is \"\\x1b[2J\", which has a character that cannot be seen",
		imp + "do = 'bob'":                                                 "f.toml:2: actor.imp.do: bob needs a body that",
		imp + "do = 'hop x'":                                               `f.toml:2: actor.imp.do: hop is given "x" for REST-SECONDS`,
		imp + "do = 'spawn imp'":                                           "f.toml:2: actor.imp.do: what it spawns",
		imp + "do = 'spawn gel 33'":                                        "passes the limit of 128 actors",
		imp + "do = 'spawn player'":                                        "the player cannot be spawned",
		imp + "sprite = 'imp.png'":                                         `f.toml:2: actor.imp.sprite: the picture "imp.png" is not here`,
		imp + "base = 'wlaker'":                                            `f.toml:2: actor.imp.base: there is no actor "wlaker"`,
		imp + "base = 'elf'\n[actor.elf]\nbase = 'imp'":                    "f.toml:4: actor.elf.base: the bases go round in a loop",
		imp + "do = '" + strings.Repeat("count,", 33) + "'":                "has 33 items; the limit is 32",
		imp + "do = 'count if hurt" + strings.Repeat(" and hurt", 8) + "'": "more than the limit of 8 conditions",
		imp + "do = 'count if hurt or grounded'":                           `f.toml:2: actor.imp.do: there is no "or"`,
		imp + "do = 'spawn gel 1.5'":                                       "must be a whole number",
		"[actor.player]\nweapon = 'none'":                                  "f.toml:2: actor.player.weapon: the player must hold one",
		"[actor.crate]":                                                    "f.toml:1: crate is a class of things that are not actors",
		"[actor.'a b']":                                                    `f.toml:1: "a b" cannot be the name of an actor`,
		"[[actor.imp]]":                                                    "f.toml:1: actor.imp has double brackets",
		"[actor.player]\ndo = 'patrol'":                                    "f.toml:2: actor.player.do means nothing for the player",
		"[actor.player.dozing]":                                            "f.toml:1: the player has no states",
		"[actor.walker]\nbody = 'player'":                                  "f.toml:2: actor.walker.body: the body player is the player's",
		numbered("[actor.a%d]\n", 200):                                     "there are too many actors; the most is 200",
		numbered("[actor.imp.s%d]\n", 65):                                  "imp has too many states; the most is 64",
	} {
		if _, err := apply(Builtin(), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives %.300v; want %s", text, err, want)
		}
	}
}

func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestABaseIsCopiedAsTunedAndBeforeTheRest(t *testing.T) {
	types := mustApply(t, Builtin(), "[actor.bull]\nhealth = 5\nbase = 'charger'\npawing.time = 2\n[actor.charger]\nspeed = 20")
	bull, charger := Find(types, "bull"), Find(types, "charger")
	if bull.Health != 5 || bull.Speed != 20 || bull.State("pawing").Time != 2*time.Second || charger.State("pawing").Time != 800*time.Millisecond {
		t.Errorf("the copy is %+v, and its base %+v", bull, charger)
	}
	if speed := Find(Builtin(), "charger").Speed; speed != 13 {
		t.Errorf("the built-in one now has a speed of %g", speed)
	}
}

func TestAFlagCannotAddAnActorByASlipOfTheFinger(t *testing.T) {
	s, _ := ParseSetting("actor.plyer.speed=14")
	if _, mistakes := Apply(Builtin(), []Setting{s}, Known{}); len(mistakes) != 1 || !strings.Contains(mistakes[0].Error(), `"player"`) {
		t.Errorf("it gave %v", mistakes)
	}
}

func TestAnObjectOverridesOnlyNumbers(t *testing.T) {
	walker := Find(Builtin(), "walker")
	if got, err := walker.Override("speed=0, Contact_Damage = 5"); err != nil || got.Speed != 0 || got.ContactDamage != 5 || walker.Speed == 0 {
		t.Errorf("it gave %+v, %v", got, err)
	}
	for _, text := range []string{"body=flies", "speed=-1", "height=0.3", "speed"} {
		if _, err := walker.Override(text); err == nil {
			t.Errorf("%s was taken", text)
		}
	}
}

// Replays and links store actors as their keys, so a field with none would be lost.
func TestEveryFieldHasAKey(t *testing.T) {
	const unkeyed = 3 // Name, Pictures and States
	if fields, keys := reflect.TypeFor[Type]().NumField(), len(Keys()); fields != keys+unkeyed {
		t.Errorf("a type has %d fields, and %d keys", fields, keys)
	}
	if fields, keys := reflect.TypeFor[State]().NumField(), len(StateKeys()); fields != keys+1 {
		t.Errorf("a state has %d fields, and %d keys", fields, keys)
	}
}

func TestWhatIsWrittenOutReadsBackTheSame(t *testing.T) {
	if got := mustApply(t, nil, TOML(Differences(nil, Builtin()))); !reflect.DeepEqual(got, Builtin()) {
		t.Errorf("the built-in actors came back with %v", Differences(Builtin(), got))
	}
	tuned := mustApply(t, Builtin(), "[actor.bull]\nbase = 'charger'\ntitle = 'é \"a\" \\'\n[actor.weaver]\nweapon = 'none'\nstart = 'weaving'")
	if got := mustApply(t, Builtin(), TOML(Differences(Builtin(), tuned))); len(Differences(got, tuned)) > 0 {
		t.Errorf("they came back lacking %v", Differences(got, tuned))
	}
}

func FuzzApply(f *testing.F) {
	for table := range strings.SplitSeq(string(assets.Actors()), "\n\n") {
		f.Add(table)
	}
	f.Fuzz(func(t *testing.T, text string) {
		types, err := apply(Builtin(), text)
		if err != nil {
			return
		}
		if err := Check(types); err != nil {
			t.Fatalf("it was taken, and cannot be played: %v", err)
		}
		if again := mustApply(t, nil, TOML(Differences(nil, types))); len(Differences(again, types)) > 0 {
			t.Fatalf("written out, it lacks %v", Differences(again, types))
		}
	})
}
