package playtest

import (
	"os"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/test/testenv"
)

func TestTheRangeIsTunedByKeyAndMouseAndItsFileAndCommandLineGiveTheSameWeapon(t *testing.T) {
	xdotool, d := testenv.Program(t, "xdotool"), newDesk(t, testenv.Display(t))
	runner := d.build()
	var printed strings.Builder
	game := d.command(runner, "-mute", "-level", "range", "-speed", "20")
	game.Stdout = &printed
	check(t, game.Start())
	window := d.run(xdotool, "search", "--sync", "--onlyvisible", "--name", "Knife Runner")
	d.run(xdotool, "windowfocus", "--sync", window)

	// Each save shows that the game has heard what came before it.
	saveUntil := func(text string) {
		t.Helper()
		for began := time.Now(); time.Since(began) < patience/4; time.Sleep(100 * time.Millisecond) {
			d.run(xdotool, "key", "F2")
			if file, err := os.ReadFile(d.path("tuned-weapons.toml")); err == nil && strings.Contains(string(file), text) {
				return
			}
		}
		t.Fatalf("%q was never saved", text)
	}
	saveUntil("speed = 20")
	d.run(xdotool, "key", "k", "l")
	saveUntil("speed = 21")
	d.run(xdotool, "mousemove", "--window", window, "275", "130", "click", "1") // the right end of damage
	saveUntil("damage = 100")
	check(t, game.Process.Signal(os.Interrupt))
	check(t, game.Wait())

	flags, ok := strings.CutPrefix(printed.String(), "runner -level range ")
	if !ok {
		t.Fatalf("the game printed %q", &printed)
	}
	measure := func(flags string) string {
		return d.run(runner, strings.Fields("weapons -json -only knife "+flags)...)
	}
	want := measure("-weapon knife -speed 21 -damage 100")
	for _, given := range []string{flags, "-weapon knife -config tuned-weapons.toml"} {
		if got := measure(given); got != want {
			t.Errorf("%s measures %s, want %s", given, got, want)
		}
	}
}
