package playtest

import (
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/test/testenv"
)

func TestARealKeyAndARealMouseDashThereAndBack(t *testing.T) {
	// The faces of the walls are at x = 2 and x = 14.
	const wood = `y="16" width="16" height="320"><properties><property name="material" value="wood"/></properties></object>`
	const walls = `<object type="solid" x="16" ` + wood + `<object type="solid" x="224" ` + wood
	xdotool, d := testenv.Program(t, "xdotool"), newDesk(t, testenv.Display(t))
	d.write("hall.tmx", strings.Replace(hall, "</objectgroup>", walls+"</objectgroup>", 1))
	runner := d.build()
	game := d.command(runner, "-mute", "-level", "hall.tmx", "-record", "run.replay")
	check(t, game.Start())
	window := d.run(xdotool, "search", "--sync", "--onlyvisible", "--name", "Knife Runner")
	d.run(xdotool, "windowfocus", "--sync", window)

	// The recording reaches the disk once a second, and shows where the player has come to.
	until := func(x, y float64) {
		t.Helper()
		var now struct{ Player struct{ X, Y float64 } }
		for began := time.Now(); time.Since(began) < patience/4; time.Sleep(200 * time.Millisecond) {
			out, _ := d.command(runner, "sim", "-json", "-replay", "run.replay").Output() // At first there is nothing to play.
			if json.Unmarshal(out, &now) == nil && math.Hypot(now.Player.X-x, now.Player.Y-y) < 1 {
				return
			}
		}
		t.Fatalf("the player is at %+v, want (%v, %v)", now.Player, x, y)
	}
	until(5, 2)
	d.run(xdotool, "keydown", "v", "key", "x") // A dash that is held waits for the knife.
	until(13.6, 3)
	d.run(xdotool, "keyup", "v", "mousemove", "--window", window, "64", "496", "mousedown", "3", "click", "1") // That is 7 m up the other wall.
	until(2.4, 7)
	d.run(xdotool, "mouseup", "3")
	check(t, game.Process.Signal(os.Interrupt))
	check(t, game.Wait())
}
