package run

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/test/garbage"
	"kniferunner/weapon"
	"kniferunner/world"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// workshop moves to a new folder with flat.tmx in it.
func workshop(t *testing.T) {
	t.Chdir(t.TempDir())
	saveLevel(t, 100)
}

func saveLevel(t *testing.T, width int) {
	t.Helper()
	save(t, "flat.tmx", fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="23" tilewidth="16" tileheight="16">
<properties><property name="arsenal" value="all"/></properties><objectgroup>
<object class="solid" x="0" y="336" width="%d" height="32"/><object class="player" x="48" y="336"><point/></object>
</objectgroup></map>`, width, 16*width))
}

func save(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

func parseFlags(t testing.TB, args string) *Flags {
	t.Helper()
	set := flag.NewFlagSet("", flag.ContinueOnError)
	f := NewFlags(set)
	must(t, set.Parse(strings.Fields(args)))
	return f
}

func start(t *testing.T, args string) *Run {
	t.Helper()
	r, err := parseFlags(t, args).Start("")
	must(t, err)
	t.Cleanup(func() { must(t, r.Close()) })
	return r
}

func hold(r *Run, in world.Input, ticks int) {
	for range ticks {
		r.Do(world.Command{Buttons: in})
	}
}

func playOut(r *Run) *Run {
	for !r.Ended() {
		r.Do(world.Command{Buttons: world.Left}) // which a driven run must not hear
	}
	return r
}

// wantSameReplay closes a run and plays its recording.
func wantSameReplay(t *testing.T, r *Run, ticks int) {
	t.Helper()
	must(t, r.Close())
	again, want := playOut(start(t, "-replay run.replay")), r.Summary()
	want.Ticks, want.Seconds = ticks, math.Round(float64(ticks)/60*1e6)/1e6
	if got := again.Summary(); got != want || again.Err() != nil || again.Warnings() != nil {
		t.Errorf("the replay gives %+v, %v, %q; want %+v", got, again.Err(), again.Warnings(), want)
	}
	if verified, err := again.Verify(); !verified {
		t.Errorf("it is not verified: %v", err)
	}
}

func withSpeed(r *Run, speed float64) []weapon.Weapon {
	w := r.World().InHand()
	w.Speed = speed
	return []weapon.Weapon{w}
}

func TestRetunesAndReloadsAreReplayed(t *testing.T) {
	workshop(t)
	save(t, "w.toml", "[knife]\nspeed = 10\n")
	r := start(t, "-level flat.tmx -config w.toml -record run.replay")
	if want := []string{"w.toml", "flat.tmx"}; !slices.Equal(slices.Concat(r.ConfigFiles(), r.LevelFiles()), want) {
		t.Errorf("it watches %q and %q, want %q", r.ConfigFiles(), r.LevelFiles(), want)
	}
	hold(r, world.Right|world.Fire, 70)
	must(t, r.Retune(withSpeed(r, 40)))
	hold(r, world.Fire, 50)
	save(t, "w.toml", "[knife]\ncount = 3\n[lance]\nbase = 'spear'\n")
	must(t, r.ReloadConfig())
	if w := r.World().InHand(); w.Count != 3 || w.Speed != 25 {
		t.Errorf("after the reload the knife is %+v", w)
	}
	hold(r, world.Fire|world.Jump, 30)
	saveLevel(t, 80)
	must(t, r.ReloadLevel())
	hold(r, world.Left|world.Fire, 45)
	must(t, r.Retune(withSpeed(r, 5)))
	wantSameReplay(t, r, 195)
}

func TestAReloadKeepsThePlayerAndTheWeapon(t *testing.T) {
	workshop(t)
	r := start(t, "-level flat.tmx")
	hold(r, world.Right|world.Next, 90)
	must(t, r.Retune(withSpeed(r, 11)))
	before := r.Summary()
	saveLevel(t, 60)
	must(t, r.ReloadLevel())
	after := r.Summary()
	if after.Player.X != before.Player.X || after.Weapon != "spear" || r.World().InHand().Speed != 11 || r.Level().Rules.Size.X != 60 {
		t.Errorf("before: %+v\nafter: %+v", before, after)
	}
}

func TestABadChangeKeepsWhatWasThere(t *testing.T) {
	workshop(t)
	save(t, "w.toml", "[knife]\nspeed = 10\n")
	r := start(t, "-level flat.tmx -config w.toml -record run.replay")
	hold(r, world.Fire, 20)
	old, oldLevel := r.World(), r.Level()
	save(t, "w.toml", "[knife]\nspeed = 1000\n")
	save(t, "flat.tmx", "<map")
	for i, err := range []error{r.ReloadConfig(), r.ReloadLevel(), r.Retune(withSpeed(r, -1))} {
		if err == nil {
			t.Errorf("change %d gave no error", i)
		}
	}
	if r.World() != old || r.Level() != oldLevel || old.InHand().Speed != 10 {
		t.Error("a refused change took effect")
	}
	hold(r, world.Fire, 20)
	wantSameReplay(t, r, 40)
}

func TestFilesCarryOnFromOneRunToTheNext(t *testing.T) {
	for _, closeFirst := range []bool{true, false} {
		workshop(t)
		f := parseFlags(t, "-level flat.tmx -start 20,2 -record run.replay -trace trace.jsonl")
		first, err := f.Start("")
		must(t, err)
		hold(first, world.Fire, 10)
		if closeFirst {
			must(t, first.Close())
		}
		second, err := f.Start("range")
		must(t, err)
		must(t, first.Close())
		hold(first, world.Fire, 99) // no longer recorded
		hold(second, world.Fire, 5)
		wantSameReplay(t, second, 15)

		lines, err := os.ReadFile("trace.jsonl")
		must(t, err)
		for _, want := range []string{`"tick": 1, "event": "fire"`, `"tick": 11, "event": "fire"`} {
			if !bytes.Contains(lines, []byte(want)) {
				t.Errorf("no %s in\n%s", want, lines)
			}
		}
	}
}

func TestSteppingAllocatesNothing(t *testing.T) {
	workshop(t)
	save(t, "moves.txt", strings.Repeat("7 right fire\n7 left jump fire\n", 50))
	for _, args := range []string{"-level flat.tmx -script moves.txt -record run.replay", "-replay run.replay -record copy.replay"} {
		r := start(t, args+" -trace trace.jsonl")
		hold(r, 0, 100)
		if tally := garbage.Count(func() { playOut(r) }); tally.Ours != 0 {
			t.Errorf("%s: %d allocations, at %q", args, tally.Ours, tally.Where)
		}
		must(t, errors.Join(r.Close(), r.Err()))
	}
}

func TestADemoPlaysItself(t *testing.T) {
	r, err := Demo(DefaultLevel, 1)
	must(t, err)
	hold(r, world.Left, 120)
	if distance := r.World().Score().Distance; !r.Driven() || r.Ended() || distance < 5 || r.ConfigFiles() != nil {
		t.Errorf("it went %v m", distance)
	}
	must(t, r.Close())
}

func TestAnEmptyScriptIsWarnedOf(t *testing.T) {
	workshop(t)
	save(t, "moves.txt", "# to do\n")
	r := start(t, "-level flat.tmx -script moves.txt")
	if want := []string{"the script has nothing in it to play"}; !r.Ended() || !slices.Equal(r.Warnings(), want) {
		t.Errorf("ended %t, with the warnings %q", r.Ended(), r.Warnings())
	}
}

func TestSeveralConfigFilesAreWatchedAndTheLastIsSaved(t *testing.T) {
	workshop(t)
	const first = "[mine]\nbase = \"spear\"\nspeed = 30\n"
	save(t, "a.toml", first)
	save(t, "b.toml", "[mine]\ndamage = 1\n")
	r, err := parseFlags(t, "-level flat.tmx -config a.toml -config b.toml -weapon mine -count 3").Start("")
	must(t, err)
	if files := r.ConfigFiles(); !slices.Contains(files, "a.toml") || !slices.Contains(files, "b.toml") {
		t.Errorf("it watches %v", files)
	}
	if got, want := r.CommandLine(), "-config a.toml -config b.toml -weapon mine -count 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	_, err = r.SaveWeapons()
	must(t, err)
	for path, want := range map[string]string{"a.toml": first, "b.toml": "[mine]\ndamage = 1\ncount = 3\n"} {
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("%s is %q (%v), want %q", path, got, err, want)
		}
	}
}
