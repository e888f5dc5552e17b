package playtest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/test/testenv"
)

// patience bounds each program that a test starts, so that none hangs for ever.
const patience = 2 * time.Minute

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A desk is a folder with a display, in which programs run.
type desk struct {
	t            *testing.T
	dir, display string
}

func newDesk(t *testing.T, display string) desk { return desk{t, t.TempDir(), display} }

func (d desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d desk) build(flags ...string) string {
	// go build does not link again what an earlier test has left there.
	program := filepath.Join(os.Getenv(programsVariable), "runner"+strings.Join(flags, ""))
	build := exec.Command(testenv.Program(d.t, "go"), append(append([]string{"build", "-buildvcs=false", "-o", program}, flags...), "./cmd/runner")...)
	build.Dir = testenv.Root(d.t)
	if out, err := build.CombinedOutput(); err != nil {
		d.t.Fatalf("%v\n%s", err, out)
	}
	return program
}

func (d desk) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(d.t.Context(), patience)
	d.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = d.dir, append(os.Environ(), "DISPLAY="+d.display, "WAYLAND_DISPLAY=", "KNIFERUNNER_HOME="+d.dir)
	return cmd
}

func (d desk) run(program string, args ...string) string {
	d.t.Helper()
	out, err := d.command(program, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (d desk) write(name, text string) { check(d.t, os.WriteFile(d.path(name), []byte(text), 0o600)) }

// hall is a floor 2 m high and 30 m long, on a blue background. The player is at x = 5.
const hall = `<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16" backgroundcolor="#102080">
<objectgroup><object type="player" x="80" y="336"/><object type="solid" x="0" y="336" width="480" height="32"/></objectgroup></map>`

func TestRealKeysInARealWindowRunAndThrow(t *testing.T) {
	xdotool, d := testenv.Program(t, "xdotool"), newDesk(t, testenv.Display(t))
	d.write("hall.tmx", hall)
	game := d.command(d.build(), "-mute", "-level", "hall.tmx", "-trace", "trace.jsonl", "-delay", "10ms", "-speed", "100")
	check(t, game.Start())
	window := d.run(xdotool, "search", "--sync", "--onlyvisible", "--name", "Knife Runner")
	d.run(xdotool, "windowfocus", "--sync", window)

	// The trace reaches the disk a buffer at a time, which shows that ticks have passed.
	fireAWhile := func() {
		size := func() int64 {
			info, err := os.Stat(d.path("trace.jsonl"))
			check(t, err)
			return info.Size()
		}
		for began, before := time.Now(), size(); size() == before; time.Sleep(20 * time.Millisecond) {
			if time.Since(began) > patience/2 {
				t.Fatal("holding Space added nothing to the trace")
			}
		}
	}
	d.run(xdotool, "keydown", "space")
	fireAWhile()
	d.run(xdotool, "keydown", "Left")
	fireAWhile()
	fireAWhile()
	check(t, game.Process.Signal(os.Interrupt))
	check(t, game.Wait())

	trace, err := os.ReadFile(d.path("trace.jsonl"))
	check(t, err)
	var thrownAt []float64
	bodies := map[int]bool{}
	for line := range bytes.Lines(trace) {
		var e struct {
			Event string
			Body  int
			X     float64
		}
		check(t, json.Unmarshal(line, &e)) // also the last: Ctrl-C finished the file
		if e.Event == "fire" {
			thrownAt, bodies[e.Body] = append(thrownAt, e.X), true
		}
	}
	if first, last := thrownAt[0], thrownAt[len(thrownAt)-1]; first < 5.4 || first > 5.6 || last > 4 {
		t.Errorf("knives left from x = %v to %v; want from just right of the start to well left of it", first, last)
	}
	if len(bodies) >= len(thrownAt) {
		t.Errorf("%d shots used %d bodies", len(thrownAt), len(bodies))
	}
}

func TestAScreenshotShowsTheLevelWhereItIs(t *testing.T) {
	d := newDesk(t, testenv.Display(t))
	d.write("hall.tmx", hall)
	d.run(d.build(), "-level", "hall.tmx", "-ticks", "36000", "-screenshot", "shot.png") // ten minutes, at once
	d.wantTheHallIn("shot.png")
}

func (d desk) wantTheHallIn(screenshot string) {
	t := d.t
	file, err := os.ReadFile(d.path(screenshot))
	check(t, err)
	shot, err := png.Decode(bytes.NewReader(file))
	check(t, err)
	const pixelsPerMetre, height = 32, 720
	sky := color.RGBA{R: 0x10, G: 0x20, B: 0x80, A: 0xFF}
	for _, spot := range []struct {
		name string
		x, y float64
		sky  bool
	}{{"player", 5, 2.8, false}, {"floor", 29.9, 1.9, false}, {"air", 29.9, 2.1, true}, {"pit", 30.1, 1.9, true}} {
		got := color.RGBAModel.Convert(shot.At(int(spot.x*pixelsPerMetre), height-int(spot.y*pixelsPerMetre)))
		if (got == sky) != spot.sky {
			t.Errorf("the %s is %v, and the sky %v", spot.name, got, sky)
		}
	}
}

func TestWithNoDisplayPlayPointsToSimAndReplacesNoFile(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux can a program be denied its display")
	}
	d := newDesk(t, "")
	d.write("old.replay", "precious")
	out, err := d.command(d.build(), "-level", "meadow", "-record", "old.replay").CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 ||
		!bytes.Contains(out, []byte("runner sim")) || bytes.Count(out, []byte("\n")) != 1 {
		t.Errorf("%v: %s", err, out)
	}
	if old, _ := os.ReadFile(d.path("old.replay")); string(old) != "precious" {
		t.Errorf("the old recording is now %q", old)
	}
}
