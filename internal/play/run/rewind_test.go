package run

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/track"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

const aSecond = physics.TicksPerSecond

func rewindable(t testing.TB, args string) *Run {
	t.Helper()
	f := parseFlags(t, args)
	f.Taped = true
	r, err := f.Start("")
	must(t, err)
	t.Cleanup(func() { must(t, r.Close()) })
	r.KeepHistory(true)
	return r
}

// goBack rewinds by some ticks, or as far as it can, a step at a time.
func goBack(t testing.TB, r *Run, ticks int) {
	t.Helper()
	rewind := r.Rewind()
	if rewind == nil {
		t.Fatalf("there is nothing to go back to from tick %d", r.Ticks())
	}
	rewind.Back(ticks)
	seen := rewind.Frame().Player.Position
	for done := false; !done; {
		var err error
		done, err = rewind.Land(0)
		must(t, err)
	}
	if at := r.World().Player().Position; at.Sub(seen).Len() > 2*track.Accuracy {
		t.Fatalf("the picture showed the player at %v, but the world has them at %v", seen, at)
	}
}

func TestTheReplayAndTheTraceHoldWhatWasFinallyPlayed(t *testing.T) {
	workshop(t)
	r, rng := rewindable(t, "-level quarry -record run.replay -trace run.trace"), rand.New(rand.NewPCG(1, 1))
	var played []world.Command
	for round := range 25 {
		for range 2 + rng.IntN(150) {
			played = append(played, restless(len(played)+1000*round))
			r.Do(played[len(played)-1])
		}
		if round == 12 {
			_, err := r.Tape()
			must(t, err)
		}
		goBack(t, r, rng.IntN(100))
		played = played[:r.Ticks()]
	}
	straight := start(t, "-level quarry -trace straight.trace")
	for _, c := range played {
		straight.Do(c)
	}
	must(t, straight.Close())
	if got, want := r.Summary(), straight.Summary(); got != want || len(played) < 5*aSecond {
		t.Errorf("with rewinds the run ends in %+v, and without in %+v", got, want)
	}
	tape, err := r.Tape()
	must(t, err)
	wantSameReplay(t, r, len(played))
	must(t, os.WriteFile("run.replay", tape, 0o644))
	wantSameReplay(t, r, len(played))

	got, _ := os.ReadFile("run.trace")
	want, _ := os.ReadFile("straight.trace")
	if !bytes.Equal(got, want) || len(want) == 0 {
		t.Errorf("the trace has %d bytes, and that of the straight run %d", len(got), len(want))
	}
}

func TestARewindGoesBackThirtySecondsAndOutOfADeath(t *testing.T) {
	workshop(t)
	saveLevel(t, 20)
	r := rewindable(t, "-level flat.tmx")
	hold(r, 0, 70*aSecond)
	goBack(t, r, math.MaxInt32)
	if r.Ticks() != 40*aSecond {
		t.Errorf("it went back from 70 s to tick %d", r.Ticks())
	}

	r = rewindable(t, "-level endless")
	for r.World().Outcome() == world.Playing {
		hold(r, world.Right, 1)
	}
	hold(r, 0, 20)
	goBack(t, r, 21)
	if w := r.World(); w.Outcome() != world.Playing || w.Score().Deaths != 0 {
		t.Errorf("a tick before the death it is %s, with %+v", w.Outcome(), w.Score())
	}
}

func TestARewindStopsAtARetuneAReloadOrARestart(t *testing.T) {
	workshop(t)
	for name, change := range map[string]func(*Run){
		"retune":  func(r *Run) { must(t, r.Retune(withSpeed(r, 40))) },
		"reload":  func(r *Run) { must(t, r.ReloadLevel()) },
		"restart": func(r *Run) { hold(r, world.Restart, 1) },
	} {
		r := rewindable(t, "-level flat.tmx -record run.replay")
		hold(r, world.Right|world.Fire, 100)
		change(r)
		if r.Rewind() != nil {
			t.Errorf("%s: it can be gone back through", name)
		}
		changed := r.Ticks()
		hold(r, world.Fire, 100)
		if got := r.Rewind().StopsAtRetune(); got != (name == "retune") {
			t.Errorf("%s: StopsAtRetune is %t", name, got)
		}
		goBack(t, r, 1000)
		if r.Ticks() != changed+1 {
			t.Errorf("%s at tick %d: the rewind ended at %d", name, changed, r.Ticks())
		}
		hold(r, world.Left, 10)
		wantSameReplay(t, r, changed+11)
	}
}

func TestARecordingThatCannotBeCutBackRefusesTheRewind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux is it known that the null device cannot be cut back")
	}
	r := rewindable(t, "-level range -record "+os.DevNull)
	hold(r, world.Right, 100)
	hash, rewind := r.World().Hash(), r.Rewind()
	rewind.Back(50)
	if done, err := rewind.Land(0); !done || err == nil || !strings.Contains(err.Error(), "plain file") || r.World().Hash() != hash {
		t.Errorf("got %t, %v", done, err)
	}
}

func heapBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestHistoryStaysUnder64MBInTheTempest(t *testing.T) {
	testenv.Slow(t)
	r := rewindable(t, inTheStormsEye)
	hold(r, world.NoDamage, 35*aSecond)
	live, with := r.World().Bullets().Counts().Live, heapBytes()
	goBack(t, r, 29*aSecond)
	r.KeepHistory(false)
	if used := with - heapBytes(); used > 64e6 || live < 2000 || r.Ticks() != 6*aSecond {
		t.Errorf("with %d bullets in the air, history takes %d bytes, and went back to tick %d", live, used, r.Ticks())
	}
}

func takeOverAt(t *testing.T, v *Viewer, tick int) (r *Run, err error) {
	t.Helper()
	for v.Tick() != tick {
		v.Seek(tick, 0)
	}
	handover, err := v.HandOver()
	for r == nil && err == nil {
		r, err = handover.Continue(0)
	}
	return r, err
}

func TestAReplayIsTakenOverAtAnyTickAndItsTapeHasBothParts(t *testing.T) {
	xs := recordTwoLevels(t)
	for _, tick := range []int{0, 37, 100, 120, 150} {
		r, err := takeOverAt(t, watch(t, "-replay run.replay"), tick)
		must(t, err)
		if tick != 100 && r.World().Player().Position.X != xs[tick] || r.Driven() || r.Ended() {
			t.Errorf("at tick %d the player is at %v, not %v", tick, r.World().Player().Position.X, xs[tick])
		}
		hold(r, world.Left, 70)
		tape, err := r.Tape()
		must(t, err)
		file, err := replay.Parse(tape)
		must(t, err)
		again, err := NewRecording("tape", file).Play()
		must(t, err)
		if verified, err := playOut(again).Verify(); !verified || again.Summary() != r.Summary() || r.Ticks() != tick+70 {
			t.Errorf("from tick %d: verified is %t, %v; %+v", tick, verified, err, again.Summary())
		}
	}
}

// Each round plays on, shows 3.5 s backwards at two ticks a frame, and lands.
func BenchmarkRewind(b *testing.B) {
	const frames = 105
	for name, args := range map[string]string{"orchard": "-level orchard", "storm": inTheStormsEye} {
		b.Run(name, func(b *testing.B) {
			r := rewindable(b, args)
			hold(r, world.NoDamage, 40*aSecond)
			var showing, landing time.Duration
			for b.Loop() {
				hold(r, world.NoDamage, 10*aSecond+7)
				began, rewind := time.Now(), r.Rewind()
				for range frames {
					rewind.Back(2)
				}
				shown := time.Now()
				_, err := rewind.Land(math.MaxInt64)
				must(b, err)
				showing += shown.Sub(began) / frames
				landing += time.Since(shown)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(showing.Seconds()*1e3/float64(b.N), "frame-ms")
			b.ReportMetric(landing.Seconds()*1e3/float64(b.N), "landing-ms")
			b.ReportMetric(float64(r.history.size()+cap(r.history.film.data))/1e6, "MB")
			b.ReportMetric(float64(len(r.history.keyframes)), "keyframes")
		})
	}
}
