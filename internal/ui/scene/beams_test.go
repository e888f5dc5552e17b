package scene

import (
	"testing"
	"time"

	"kniferunner/internal/play/frame"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

func TestHeldFireShowsOneShotsBeamsAndThenTheyFade(t *testing.T) {
	const fan = 3
	ray := weapon.Weapon{Name: "ray", Kind: "ball", Count: fan, Spread: 20, Beam: 10, Lifetime: time.Millisecond}
	w, err := world.New(&world.Level{Size: physics.Vec{X: 100, Y: 100}, Start: physics.Vec{X: 50, Y: 90}}, world.Settings{Weapons: []weapon.Weapon{ray}})
	if err != nil {
		t.Fatal(err)
	}
	var b beams
	live := frame.NewLive(w)
	lit := func(in world.Input, ticks int) (n int) {
		for range ticks {
			w.Step(in)
			b.observe(live.Frame())
		}
		for _, each := range b.ring {
			n += min(each.left, 1)
		}
		return n
	}
	if held, fading, after := lit(world.Fire, 5), lit(0, beamLife-1), lit(0, 1); held != fan || fading != fan || after != 0 {
		t.Errorf("%d beams show under fire, %d as they fade and %d after", held, fading, after)
	}
}
