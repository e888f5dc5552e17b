package run

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/play/replay"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

func watch(t *testing.T, args string) *Viewer {
	t.Helper()
	recording, err := parseFlags(t, args).OpenReplay()
	must(t, err)
	v, err := recording.Watch()
	must(t, err)
	t.Cleanup(func() { must(t, errors.Join(v.Err(), v.Close())) })
	return v
}

// recordTwoLevels records 100 ticks of running right in flat.tmx, and then 50 in the range.
func recordTwoLevels(t *testing.T) (xs []float64) {
	workshop(t)
	f := parseFlags(t, "-level flat.tmx -record run.replay")
	for i, ticks := range []int{100, 50} {
		r, err := f.Start([]string{"", "range"}[i])
		must(t, err)
		if i == 0 {
			xs = append(xs, r.World().Player().Position.X)
		}
		for range ticks {
			hold(r, world.Right|world.Fire, 1)
			xs = append(xs, r.World().Player().Position.X)
		}
		must(t, r.Close())
	}
	return xs
}

func wantEveryTickSeen(t *testing.T, v *Viewer, xs []float64) {
	t.Helper()
	for _, tick := range rand.New(rand.NewPCG(1, 1)).Perm(len(xs)) {
		v.Seek(tick, time.Hour)
		name := map[bool]string{true: "flat", false: "range"}[tick <= 100]
		if x := v.Frame().Player.Position.X; v.Tick() != tick || math.Abs(x-xs[tick]) > 0.02 || v.Level().Name != name {
			t.Fatalf("tick %d shows tick %d of %s, at x = %v; want %s, at %v", tick, v.Tick(), v.Level().Name, x, name, xs[tick])
		}
	}
}

func TestAViewerGoesToAnyTickOfAnyLevel(t *testing.T) {
	xs := recordTwoLevels(t)
	for args, caveat := range map[string]string{"": "", "-trace trace.jsonl": "", "-damage 3": "What if"} {
		v := watch(t, "-replay run.replay "+args)
		wantEveryTickSeen(t, v, xs)
		if v.Caveat() != caveat {
			t.Errorf("with %q it says %q", args, v.Caveat())
		}
	}
}

func TestAReplayOfOtherRulesIsWatchedFromItsTrackAndNotPlayed(t *testing.T) {
	xs := recordTwoLevels(t)
	edit(t, `"rules":"`, `"rules":"other `)
	edit(t, `"swept"`, `"warp"`) // No world could be made of it now.
	v := watch(t, "-replay run.replay")
	wantEveryTickSeen(t, v, xs)
	if w, _, err := v.Inspect(time.Hour); w != nil || err == nil || v.Warnings() != nil || v.Recording().Verifiable() {
		t.Errorf("it looks into %v, with %v and the warnings %q", w, err, v.Warnings())
	}
	if _, err := v.HandOver(); err == nil || v.CanHandOver() {
		t.Error("it can be taken over")
	}
}

func TestATrackOrASummaryThatIsNotTheInputsIsNotVerified(t *testing.T) {
	workshop(t)
	var texts [2]string
	for i, in := range []world.Input{world.Right, world.Fire} {
		r := start(t, "-level flat.tmx -record run.replay")
		hold(r, in, 60)
		must(t, r.Close())
		texts[i] = records(t)
	}
	seen := regexp.MustCompile(`(?m)^seen .*$`)
	for want, forged := range map[string]string{
		"at tick 60 (1.0 s) its track shows another run": seen.ReplaceAllLiteralString(texts[1], seen.FindString(texts[0])),
		"its summary is not":                             strings.Replace(texts[1], `"coins":0`, `"coins":9`, 1),
	} {
		save(t, "run.replay", string(pack(t, 3, forged)))
		if verified, err := playOut(start(t, "-replay run.replay")).Verify(); verified || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, %v; want %q", verified, err, want)
		}
	}
}

func TestAReplayHoldsNoFolderAndNoEscapeCode(t *testing.T) {
	workshop(t)
	folder := t.TempDir()
	save(t, filepath.Join(folder, "p.xml"), "<bulletml><action label='top'><fire><bullet/></fire></action></bulletml>")
	save(t, filepath.Join(folder, "w.toml"), "knife.pattern = 'p.xml'")
	must(t, os.Rename("flat.tmx", filepath.Join(folder, "flat.tmx")))
	r := start(t, "-record run.replay -level "+filepath.Join(folder, "flat.tmx")+" -config "+filepath.Join(folder, "w.toml"))
	hold(r, world.Fire, 30)
	wantSameReplay(t, r, 30)
	if text := records(t); strings.Contains(text, t.Name()) || !strings.Contains(text, `"p.xml"`) {
		t.Errorf("it holds %s", regexp.MustCompile(`.*p\.xml.*`).FindString(text))
	}

	save(t, "run.replay", string(pack(t, 3, strings.ReplaceAll(records(t), `"flat"`, `"\u001b[2Jflat"`))))
	v := watch(t, "-replay run.replay")
	first := v.Summary().Level
	v.Seek(30, 0)
	if names := first + v.Summary().Level + start(t, "-replay run.replay").Summary().Level; strings.Contains(names, "\x1b") {
		t.Errorf("the level's names are %q", names)
	}
}

// recordMinute returns the replay of a minute in a built-in level.
func recordMinute(t testing.TB, args string, command func(tick int) world.Command) []byte {
	f := parseFlags(t, args)
	f.Taped = true
	r, err := f.Start("")
	must(t, err)
	for tick := range 60 * physics.TicksPerSecond {
		r.Do(command(tick))
	}
	file, err := r.Tape()
	must(t, err)
	return file
}

// restless runs, jumps and throws without a pause, and moves its aim in every tick.
func restless(tick int) world.Command {
	buttons := world.Fire | world.NoDamage | []world.Input{world.Right, world.Right, world.Right, world.Left}[tick/40%4]
	if tick%45 < 25 {
		buttons |= world.Jump
	}
	return buttons.Aiming(math.Round(60*math.Sin(float64(tick)/17) + 20*math.Sin(float64(tick)/5)))
}

func standStill(int) world.Command { return world.Command{Buttons: world.NoDamage} }

const inTheStormsEye = "-level tempest -start 461,41"

func TestAMinuteTakesLittleRoom(t *testing.T) {
	testenv.Slow(t)
	for _, c := range []struct {
		args    string
		command func(int) world.Command
		most    int
	}{
		{"-level timberline -autopilot", standStill, 60_000}, // It has no storm.
		{"-level orchard", restless, 60_000},
		{"-level tempest -autopilot", standStill, 600_000},
		{inTheStormsEye, standStill, 600_000},
	} {
		size := len(recordMinute(t, c.args, c.command))
		t.Logf("%s: %d kB", c.args, size/1000)
		if size > c.most {
			t.Errorf("%s takes %d bytes, want at most %d", c.args, size, c.most)
		}
	}
}

// The track strays from the truth by as much as cannot be seen, which must not count against it.
func TestARestlessRunIsVerified(t *testing.T) {
	for _, level := range []string{"orchard", "windmills", "ricochet"} {
		file, err := replay.Parse(recordMinute(t, "-level "+level, restless))
		must(t, err)
		r, err := NewRecording(level, file).Play()
		must(t, err)
		if verified, err := playOut(r).Verify(); !verified {
			t.Error(err)
		}
	}
}

// BenchmarkSeek goes back and forth to ticks all over a minute. The worst must take under 100 ms.
func BenchmarkSeek(b *testing.B) {
	for name, args := range map[string]string{"timberline": "-level timberline -autopilot", "quarry": "-level quarry -autopilot", "storm": inTheStormsEye} {
		b.Run(name, func(b *testing.B) {
			file, err := replay.Parse(recordMinute(b, args, standStill))
			must(b, err)
			v, err := NewRecording(name, file).Watch()
			must(b, err)
			rng, worst := rand.New(rand.NewPCG(1, 1)), time.Duration(0)
			for b.Loop() {
				began := time.Now()
				v.Seek(rng.IntN(v.Length()), 0)
				worst = max(worst, time.Since(began))
			}
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
