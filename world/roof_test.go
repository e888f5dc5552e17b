package world_test

import (
	"testing"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

func TestAFlyingCrateDoesNotCarryThePlayerIntoTheRoof(t *testing.T) {
	const roof = floor + 4.5
	for speed := 10.0; speed <= 30; speed += 2 {
		l := with(plain(standing(world.Crate, 10)), block(0, roof, 30, roof+4))
		l.Start = v(10, floor+1.1)
		g := begin(t, l, world.Settings{Weapons: []weapon.Weapon{knife(nil)}}).hold(0, 30)
		crate, _ := g.Physics().RayCast(v(8, floor+0.5), v(12, floor+0.5), ^physics.Layers(0))
		if err := crate.Body.SetVelocity(v(0, speed)); err != nil {
			t.Fatal(err)
		}
		if feet := g.hold(0, 120).feet(); feet.Y >= roof {
			t.Errorf("at %g m/s the player ended at %v, inside the roof", speed, feet)
		}
	}
}
