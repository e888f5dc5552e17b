package world_test

import (
	"slices"
	"testing"

	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

// glassAround counts the enemy bullets that are within some metres of a point, and those beyond.
func (g *game) glassAround(point physics.Vec, radius float64) (within, beyond int) {
	for b := range g.Bullets().All {
		switch {
		case !world.Hostile(b.Identity()):
		case b.Position().Sub(point).Len() < radius:
			within++
		default:
			beyond++
		}
	}
	return within, beyond
}

func TestADashToAThunderheadOpensAnEyeInItsStorm(t *testing.T) {
	const eye = 7 // m
	g := armed(t, plain(world.Thing{Class: "thunderhead", Area: area(18, floor+8, 18, floor+8)}))
	head := g.thing(0).Position
	for range 4 * physics.TicksPerSecond {
		g.Do(spared(world.Fire.Aiming(g.aimAt(head))))
	}
	if within, _ := g.glassAround(head, eye); within == 0 || g.thing(0).Health < g.thing(0).FullHealth {
		t.Fatalf("after throws alone it has %d bullets round it, and %g health", within, g.thing(0).Health)
	}
	g.until(world.Dash, func() bool { return g.thing(0).Stunned })
	within, beyond := g.glassAround(head, eye)
	if p := g.Player(); within != 0 || beyond == 0 || p.Health < p.FullHealth {
		t.Errorf("%d bullets are in the eye and %d beyond it, and the player has %g health", within, beyond, p.Health)
	}
	g.hold(world.Recall, 1).hold(world.NoDamage, physics.TicksPerSecond)
	if g.Score().Kills != 1 {
		t.Error("the gathered glass did not break it")
	}
}

func TestStandingInTheTempestsEyeKills(t *testing.T) {
	testenv.Slow(t)
	const stride = 17
	l := builtIn(t, "tempest")
	ring := l.Things[slices.IndexFunc(l.Things, func(t world.Thing) bool { return t.Class == world.Wave && t.Group == "eye" })].Area
	i := 0
	for _, across := range []float64{4, 12, 20, 28, 36} {
		for _, s := range stillnesses() {
			i++
			if !sampled(i, stride) {
				continue
			}
			spot := ring.Min.Add(v(across, 3))
			g := begin(t, l, world.Settings{Weapons: steadyWeapons(), Weapon: s.weapon, Resume: &spot})
			overhead := func() world.Actor { return world.Actor{Pose: world.Pose{Position: ring.Centre()}} }
			g.standStill(s, overhead)
			if g.Outcome() != world.Died {
				t.Errorf("at %v, with %v, the player has %g health", spot, s, g.Player().Health)
			}
		}
	}
}
