package playtest

import (
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// Ebitengine lists the cross of an unknown pad after its buttons: up, right, down, left.
func TestTheCrossOfAPadWithNoStandardLayoutRuns(t *testing.T) {
	if !hosted(t) {
		return
	}
	d := newDesk(t, os.Getenv("DISPLAY"))
	d.write("hall.tmx", hall)
	program := d.build("-tags", "ebitenginevmguest")
	for _, buttons := range []int{6, 8, 12} { // with the first two, right is where Start often is
		const ticks, start = 60, 5.0
		g := d.startGuest(program, 640, 360, "-mute", "-level", "hall.tmx", "-record", "run.replay")
		for _, right := range []bool{false, true} {
			pad := vmhost.GamepadState{Name: "unknown", Axes: make([]float64, 2), Buttons: make([]bool, buttons+4)}
			pad.Buttons[buttons+1] = right
			g.UpdateGamepads([]vmhost.GamepadState{pad})
			g.AdvanceTicks(ticks + 1) // a recording reaches the disk once a second
			g.look()
		}
		out, err := exec.Command(d.build(), "sim", "-json", "-replay", d.path("run.replay")).Output()
		check(t, err)
		var summary struct{ Player struct{ X float64 } }
		check(t, json.Unmarshal(out, &summary))
		if summary.Player.X < start+5 {
			t.Errorf("with %d buttons, a second of right led to x = %v", buttons, summary.Player.X)
		}
		check(t, g.Close())
	}
}
