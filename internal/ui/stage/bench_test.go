package stage

import (
	"flag"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/play/run"
	"kniferunner/internal/test/testenv"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/progress"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	timedTicks    = 2 * physics.TicksPerSecond
	longestPlay   = 240 * physics.TicksPerSecond
	longestFiring = 10 * physics.TicksPerSecond

	bigBuild = "-card starburst -card frenzy -card fan -card fork -card seeker -card brand -card lightning -card magnet"
)

func TestMain(m *testing.M) { testenv.ServeWindow(m, timeFrames) }

// BenchmarkFrame times whole frames in a real window, in the two seconds of a run that have the most
// bullets. A frame is the session's tick, its drawing, and a tick of sound. Each part is a median
// by the clock, which leaves out the frames that other programs broke into. The graphics card's own
// work is not included.
func BenchmarkFrame(b *testing.B) {
	for _, scene := range []struct{ name, flags string }{
		{"meadow", "-level meadow"},
		{"tempest", "-level tempest"},
		{"build-in-range", "-level range " + bigBuild},
		{"build-in-tempest", "-level tempest " + bigBuild},
	} {
		b.Run(scene.name, func(b *testing.B) { testenv.InWindow(b, scene.flags) })
	}
}

func parseFlags(args string) (*run.Flags, error) {
	set := flag.NewFlagSet("frame", flag.ContinueOnError)
	flags := run.NewFlags(set)
	flags.Taped = true
	return flags, set.Parse(strings.Fields(args))
}

func startRun(args string) (*run.Run, error) {
	flags, err := parseFlags(args)
	if err != nil {
		return nil, err
	}
	return flags.Start("")
}

// planRun returns the commands of a run up to the end of its densest seconds. They are found
// ahead, so that the autopilot's thinking is not timed. In the range the player stands and fires.
func planRun(args string) (commands []world.Command, bullets int, err error) {
	r, err := startRun(args)
	if err != nil {
		return nil, 0, err
	}
	w, pilot, densest := r.World(), autopilot.New(), 0
	for w.Outcome() == world.Playing && w.Tick() < longestPlay && (!isRange(r) || w.Tick() < longestFiring) {
		c := world.Command{Buttons: world.Fire}
		if !isRange(r) {
			c = pilot.Command(w)
		}
		commands = append(commands, c)
		r.Do(c)
		if live := w.Bullets().Counts().Live; live > bullets {
			bullets = live
			densest = len(commands)
		}
	}
	return commands[:min(max(densest+timedTicks/2, timedTicks), len(commands))], bullets, r.Close()
}

func startSession(args string, speaker *sound.Speaker) (*Session, error) {
	r, err := startRun(args)
	if err != nil {
		return nil, err
	}
	return sessionOf(r, speaker)
}

func sessionOf(r *run.Run, speaker *sound.Speaker) (*Session, error) {
	canvas, err := draw.NewCanvas()
	if err != nil {
		return nil, err
	}
	ui, notices, store := gui.NewContext(canvas, controls.New()), notice.NewBoard(func(...string) {}, nil), save.InMemory()
	ui.Speaker = speaker
	ui.Window = draw.Bounds().Size()
	ui.Density = 1
	view := NewView(ui, notices, new(store.Options()), math.MaxInt)
	view.Unwatched = true // Every tick is then a step.
	levels, err := progress.NewLevels(store, notices, "", level.Bundle{})
	if err != nil {
		return nil, err
	}
	session := NewSession(view, r, levels.Follow(r, ""), "")
	session.Resume()
	return session, nil
}

// A frameTimer plays the rest of a run, at a tick to a frame.
type frameTimer struct {
	session  *Session
	commands []world.Command
	stream   io.Reader
	samples  []byte

	ticks, draws, mixes []time.Duration
}

func timeFrames(args string) (figures map[string]float64, err error) {
	commands, bullets, err := planRun(args)
	if err != nil {
		return nil, err
	}
	speaker, stream := sound.Offline()
	t := &frameTimer{commands: commands, stream: stream, samples: make([]byte, sound.BytesPerSecond/physics.TicksPerSecond)}
	if t.session, err = startSession(args, speaker); err != nil {
		return nil, err
	}
	for len(t.commands) > timedTicks {
		t.tick()
		t.mix()
	}
	if err := ebiten.RunGame(t); err != nil {
		return nil, err
	}
	tick, drawing, mixing := median(t.ticks), median(t.draws), median(t.mixes)
	return map[string]float64{
		"ns/op": tick + drawing + mixing, "tick-ns": tick, "draw-ns": drawing, "sound-ns": mixing, "bullets": float64(bullets),
	}, t.session.Close()
}

func median(times []time.Duration) float64 {
	return float64(slices.Sorted(slices.Values(times))[len(times)/2])
}

func timed(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

func (t *frameTimer) tick() {
	t.session.view.BeginTick()
	t.session.Step(t.commands[0])
	t.session.view.EndTick()
	t.commands = t.commands[1:]
}

func (t *frameTimer) mix() {
	_, _ = io.ReadFull(t.stream, t.samples) // The stream never ends or fails.
}

func (t *frameTimer) Update() error {
	if len(t.commands) == 0 {
		return ebiten.Termination
	}
	return nil
}

func (t *frameTimer) Draw(screen *ebiten.Image) {
	if len(t.commands) == 0 {
		return
	}
	t.ticks = append(t.ticks, timed(t.tick))
	t.draws = append(t.draws, timed(func() {
		t.session.view.Canvas.ClearPanes()
		t.session.Draw(0.5)
		t.session.view.Canvas.Present(screen)
	}))
	t.mixes = append(t.mixes, timed(t.mix))
}

func (*frameTimer) Layout(int, int) (int, int) { return draw.Width, draw.Height }
