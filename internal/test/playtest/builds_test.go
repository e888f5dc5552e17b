package playtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/test/testenv"
	"kniferunner/world"
)

// A build is the game and the listener, as some compiler settings make them.
type build struct{ runner, listen string }

func (d desk) buildWith(level string, flags ...string) build {
	dir := d.t.TempDir()
	args := slices.Concat([]string{"build", "-buildvcs=false", "-o", dir}, flags, []string{"./cmd/runner", "./internal/test/playtest/testdata/listen"})
	cmd := exec.Command(testenv.Program(d.t, "go"), args...)
	cmd.Dir, cmd.Env = testenv.Root(d.t), append(os.Environ(), "GOAMD64="+level)
	if out, err := cmd.CombinedOutput(); err != nil {
		d.t.Fatalf("%v\n%s", err, out)
	}
	return build{filepath.Join(dir, "runner"), filepath.Join(dir, "listen")}
}

// quickenTheJump returns the flag that builds the game with a jump that is over sooner.
func (d desk) quickenTheJump() string {
	source := filepath.Join(testenv.Root(d.t), "internal", "core", "walk", "runner.go")
	text, err := os.ReadFile(source)
	check(d.t, err)
	altered := regexp.MustCompile(`(jumpTime +=) 0.36`).ReplaceAllString(string(text), "$1 0.3")
	if altered == string(text) {
		d.t.Fatalf("%s no longer sets jumpTime", source)
	}
	d.write("altered.go", altered)
	d.write("overlay.json", fmt.Sprintf(`{"Replace": {%q: %q}}`, source, d.path("altered.go")))
	return "-overlay=" + d.path("overlay.json")
}

type simResult struct {
	frame.Summary
	Verified bool `json:"verified"`
}

func (d desk) simulate(runner string, args ...string) (result simResult, warnings string) {
	d.t.Helper()
	var complaints strings.Builder
	cmd := d.command(runner, append([]string{"sim", "-json"}, args...)...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		d.t.Fatalf("sim %q: %v\n%s", args, err, &complaints)
	}
	check(d.t, json.Unmarshal(out, &result))
	return result, complaints.String()
}

// hashesIn returns a replay's checkpoints. Two runs that have diverged may still end alike.
func (d desk) hashesIn(name string) (hashes []uint64) {
	file, err := replay.Load(fileio.Disk, d.path(name))
	check(d.t, err)
	cursor := file.Cursor()
	for entry, ok := cursor.Next(); ok; entry, ok = cursor.Next() {
		if entry.Kind == replay.Checkpoint {
			hashes = append(hashes, entry.Hash)
		}
	}
	return hashes
}

func (d desk) screenshot(runner string, args ...string) image.Image {
	d.run(runner, append(args, "-screenshot", "shot.png")...)
	file, err := os.ReadFile(d.path("shot.png"))
	check(d.t, err)
	shot, err := png.Decode(bytes.NewReader(file))
	check(d.t, err)
	return shot
}

// shareThatDiffers compares two pictures of one size, pixel by pixel.
func shareThatDiffers(a, b image.Image) float64 {
	size, differing := a.Bounds().Size(), 0
	for y := range size.Y {
		for x := range size.X {
			if a.At(x, y) != b.At(x, y) {
				differing++
			}
		}
	}
	return float64(differing) / float64(size.X*size.Y)
}

func TestAnotherBuildShowsTheTrueRunWithItsSound(t *testing.T) {
	testenv.Thorough(t)
	if runtime.GOARCH != "amd64" {
		t.Skip("only amd64 can be built both with fused multiply-add and without")
	}
	d := newDesk(t, testenv.Display(t))
	usual := d.buildWith("v1")
	others := map[string]build{"other arithmetic": d.buildWith("v3"), "other rules": d.buildWith("v1", d.quickenTheJump())}
	for _, level := range []string{"quarry", "tempest"} {
		heard := d.run(usual.listen, "-level", level, "-autopilot", "-record", "run.replay")
		want, _ := d.simulate(usual.runner, "-replay", "run.replay")
		if !want.Verified || want.Outcome != world.Won {
			t.Fatalf("%s in its own build: %+v", level, want)
		}
		moment := []string{"-replay", "run.replay", "-ticks", strconv.Itoa(want.Ticks * 4 / 5)}
		seen := d.screenshot(usual.runner, moment...)

		for why, other := range others {
			d.simulate(other.runner, "-replay", "run.replay", "-record", "again.replay")
			if slices.Equal(d.hashesIn("again.replay"), d.hashesIn("run.replay")) {
				t.Errorf("%s: the inputs give the same run under %s, so this proves nothing", level, why)
			}
			got, warnings := d.simulate(other.runner, "-replay", "run.replay")
			if got.Verified || got.Summary != want.Summary || !strings.Contains(warnings, why) || strings.Count(warnings, "\n") != 1 {
				t.Errorf("%s under %s: got %+v\n%swant %+v", level, why, got, warnings, want)
			}
			if d.run(other.listen, "-replay", "run.replay") != heard {
				t.Errorf("%s under %s does not sound as it did in play", level, why)
			}
			const rounding = 1e-4 // The drawing's own arithmetic may move the edge of a turned sprite.
			if share := shareThatDiffers(seen, d.screenshot(other.runner, moment...)); share > rounding {
				t.Errorf("%s under %s: %.3f%% of the picture differs", level, why, 100*share)
			}
		}
	}
}
