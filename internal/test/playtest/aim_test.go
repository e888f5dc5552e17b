package playtest

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/test/testenv"
)

func TestARealMouseAndRealKeysAimAndRecall(t *testing.T) {
	// The face of the wall is 5 m from the player, whose middle is 2.8 m up.
	const wall = `<object type="solid" x="160" y="16" width="16" height="320"><properties><property name="material" value="wood"/></properties></object>`
	xdotool, d := testenv.Program(t, "xdotool"), newDesk(t, testenv.Display(t))
	d.write("hall.tmx", strings.Replace(hall, "</objectgroup>", wall+"</objectgroup>", 1))
	runner := d.build()
	game := d.command(runner, "-mute", "-level", "hall.tmx", "-record", "run.replay", "-trace", "trace.jsonl")
	check(t, game.Start())
	window := d.run(xdotool, "search", "--sync", "--onlyvisible", "--name", "Knife Runner")
	d.run(xdotool, "windowfocus", "--sync", window)

	// The recording reaches the disk once a second, and shows what the game has heard.
	until := func(stuck, caught int) {
		t.Helper()
		var now struct {
			Bullets struct {
				Stuck     int
				Reclaimed struct{ Caught int }
			}
		}
		for began := time.Now(); time.Since(began) < patience/4; time.Sleep(200 * time.Millisecond) {
			out, _ := d.command(runner, "sim", "-json", "-replay", "run.replay").Output() // at first there is nothing to play
			if json.Unmarshal(out, &now) == nil && now.Bullets.Stuck == stuck && now.Bullets.Reclaimed.Caught == caught {
				return
			}
		}
		t.Fatalf("%+v, want %d stuck and %d caught", now, stuck, caught)
	}
	until(0, 0)
	d.run(xdotool, "mousemove", "--window", window, "320", "310", "click", "1") // 12.8 m up the wall
	until(1, 0)
	d.run(xdotool, "click", "2", "keydown", "Shift_L", "keydown", "Up", "keydown", "Right", "key", "x")
	until(1, 1)
	d.run(xdotool, "keyup", "Right", "keyup", "Up", "keyup", "Shift_L", "key", "c")
	until(0, 2)
	d.run(xdotool, "mousemove", "--window", window, "300", "100", "key", "x")
	until(1, 2)
	check(t, game.Process.Signal(os.Interrupt))
	check(t, game.Wait())

	trace, err := os.ReadFile(d.path("trace.jsonl"))
	check(t, err)
	heights := []float64{12.8, 2.8 + 5, 2.8} // at the mouse, at 45°, and level
	for line := range strings.Lines(string(trace)) {
		var e struct {
			Event string
			Y     float64
		}
		check(t, json.Unmarshal([]byte(line), &e))
		if e.Event != "stick" {
			continue
		}
		if len(heights) == 0 || e.Y < heights[0]-0.5 || e.Y > heights[0]+0.5 {
			t.Fatalf("a knife stuck %v m up, with %v to come", e.Y, heights)
		}
		heights = heights[1:]
	}
	if len(heights) > 0 {
		t.Errorf("no knife stuck at %v", heights)
	}
}
