package tuning

import (
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func parseFlags(t *testing.T, args ...string) *Flags {
	t.Helper()
	set := flag.NewFlagSet("runner", flag.ContinueOnError)
	f := NewFlags(set)
	if err := set.Parse(args); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestFlagsWinOverTheFileWhichWinsOverTheBuiltinValues(t *testing.T) {
	path := writeFile(t, "[knife]\nspeed = 50\ndamage = 3\n[mine]\ncount = 2")
	f := parseFlags(t, "-count", "4", "-set", "Knife.speed=25", "-set", "mine.when_full=refuse",
		"-pierce", "1", "-set", "mine.pierce=2", "-weapon", "MINE", "-config", path)
	weapons, inHand, err := f.Resolve()
	if err != nil || inHand != "mine" || !f.Given() {
		t.Fatalf("got %q, %v", inHand, err)
	}
	if knife := weapons[0]; knife.Speed != 25 || knife.Damage != 3 || knife.Count != 1 {
		t.Errorf("the knife is %+v", knife)
	}
	if mine := named(weapons, "mine"); mine.Count != 4 || mine.WhenFull != "refuse" || mine.Pierce != 2 {
		t.Errorf("the weapon in hand is %+v", mine)
	}
}

func TestNoFlagsGiveTheBuiltinWeaponsAndTheKnife(t *testing.T) {
	f := parseFlags(t)
	if weapons, inHand, err := f.Resolve(); err != nil || inHand != "knife" || f.Given() || !slices.Equal(weapons, Builtin()) {
		t.Errorf("got %q, %v", inHand, err)
	}
}

func TestResolveReadsTheFileAgain(t *testing.T) {
	path := writeFile(t, "[knife]\nspeed = 50\ndamage = 3")
	f := parseFlags(t, "-config", path)
	if _, _, err := f.Resolve(); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte("[knife]\ndamage = 4"), 0o644); err != nil {
		t.Fatal(err)
	}
	if weapons, _, err := f.Resolve(); err != nil || weapons[0].Speed != 25 || weapons[0].Damage != 4 {
		t.Errorf("got %+v, %v", weapons, err)
	}
}

func TestApplyTunesACopyOfOtherWeapons(t *testing.T) {
	recorded := Builtin()[:2]
	recorded[1].Damage, recorded[1].Speed = 99, 1
	weapons, inHand, err := parseFlags(t, "-speed", "60").Apply(recorded, "spear")
	if err != nil || inHand != "spear" || len(weapons) != 2 || weapons[1].Damage != 99 || weapons[1].Speed != 60 || recorded[1].Speed != 1 {
		t.Errorf("got %+v, %q, %v", weapons, inHand, err)
	}
}

func TestABadFlagIsNamedWithWhatIsAllowed(t *testing.T) {
	for args, want := range map[string]string{
		"-speed 300":                "-speed is 300 m/s; the most is 120",
		"-speed -1":                 "-speed is -1 m/s; the least is 0 and the most is 120",
		"-speed NaN":                "from 0 to 120 m/s",
		"-damage Inf":               "give a number",
		"-delay 150":                `"150ms"`,
		"-delay 9999999h":           "from 0ms to 60s",
		"-count 1e30":               "the most is 360",
		"-when-full drop":           "grow, refuse, recycle or thin",
		"-weapon spaer -speed 1":    `did you mean "spear"?`,
		"-impact knife":             "loop",
		"-impact nothing":           "there is no weapon",
		"-pool 200000":              "200",
		"-set speed=3":              "weapon.param=value",
		"-set spear.speed":          "weapon.param=value",
		"-set spear.speed=300":      "-set spear.speed is 300 m/s",
		"-set spear.sped=3":         `did you mean "speed"?`,
		"-set spaer.speed=3":        `did you mean "spear"?`,
		"-set shard.impact=cluster": "loop",
	} {
		words := strings.Fields(args)
		_, _, err := parseFlags(t, words...).Resolve()
		bad, ok := errors.AsType[*FlagError](err)
		if !ok || bad.Flag != words[0] || !strings.HasPrefix(err.Error(), words[0]) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a flag error with %q", args, err, want)
		}
	}
}

func TestABadFileIsNoFlagsFault(t *testing.T) {
	loop := writeFile(t, "[shard]\nimpact = 'cluster'")
	for _, path := range []string{writeFile(t, "[knife]\nspeed = 300"), loop, loop + ".missing"} {
		_, _, err := parseFlags(t, "-config", path, "-speed", "30").Resolve()
		_, flagged := errors.AsType[*FlagError](err)
		if bad, ok := errors.AsType[*FileError](err); !ok || flagged || bad.Path != path {
			t.Errorf("got %v, want an error of the file %s", err, path)
		}
	}
}

func TestTheCommandLineGivesTheSameWeapons(t *testing.T) {
	f := parseFlags(t, "-config", writeFile(t, "[knife]\nspeed = 50\n[mine]"), "-damage", "3")
	weapons, _, err := f.Resolve()
	if err != nil {
		t.Fatal(err)
	}
	weapons[0].Speed = 25
	named(weapons, "mine").Delay = 1250 * time.Millisecond
	want := []string{"-config", f.Configs[0], "-weapon", "mine", "-set", "knife.speed=25", "-set", "knife.damage=3", "-delay", "1.25s"}
	if got := f.CommandLineOf(Loadout{Weapons: weapons, InHand: "mine"}); got != "-config "+shellQuote(f.Configs[0])+" "+strings.Join(want[2:], " ") {
		t.Errorf("got %s, want %v", got, want)
	}
	if again, _, err := parseFlags(t, want...).Resolve(); err != nil || !slices.Equal(again, weapons) {
		t.Errorf("the flags give other weapons (%v)", err)
	}
}

func TestAUsersTextStaysOneWordInAShell(t *testing.T) {
	for word, want := range map[string]string{
		"a.speed=-1": "a.speed=-1",
		"my file":    "'my file'",
		"a$(b);c":    "'a$(b);c'",
		"it's":       `'it'\''s'`,
		"":           "''",
	} {
		if got := shellQuote(word); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEveryExampleInTheHelpWorks(t *testing.T) {
	examples := strings.Split(strings.TrimSpace(Examples), "\n")
	for _, p := range Params() {
		examples = append(examples, "runner -"+p.Name+" "+p.Example)
	}
	for _, example := range examples {
		f := parseFlags(t, strings.Fields(example)[1:]...)
		f.Configs = nil
		if _, _, err := f.Resolve(); err != nil {
			t.Errorf("%s: %v", example, err)
		}
	}
}
