package world_test

import (
	"testing"
	"time"

	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

func (g *game) rescues() (n int) {
	for _, e := range g.events {
		if e.Kind == world.Appeared && e.Class == world.Player {
			n++
		}
	}
	return n
}

func (g *game) wantUnharmed() {
	g.t.Helper()
	if p := g.Player(); p.Health != p.FullHealth || g.Score().Deaths != 0 || !g.Score().Spared {
		g.t.Errorf("%g health, and the score is %+v", p.Health, g.Score())
	}
}

func cliffTop(things ...world.Thing) *world.Level {
	return &world.Level{Size: v(80, 30), Start: v(3, 2), Ground: [][]physics.Vec{block(0, 0, 30, 2)}, Things: things}
}

func TestNoDamageSparesThePlayerOnlyWhileItIsHeld(t *testing.T) {
	g := begin(t, cliffTop(world.Thing{Class: world.Spikes, Area: area(5, 2, 25, 2.5)}), world.Settings{})
	g.hold(world.Right|world.NoDamage, 60).wantUnharmed()
	if p := g.hold(0, 1).Player(); p.Health == p.FullHealth || !g.Score().Spared {
		t.Errorf("without it, %g health is left and the score is %+v", p.Health, g.Score())
	}
	if g.hold(world.Restart, 1).Score().Spared {
		t.Error("the mark outlasts a restart")
	}
}

func TestAFallEndsBackFromTheBrinkEvenIfTheAssistComesLate(t *testing.T) {
	g := begin(t, cliffTop(), world.Settings{})
	g.until(world.Right, func() bool { return g.feet().Y < 1 })
	g.until(world.NoDamage, func() bool { return g.rescues() == 1 })
	g.hold(world.NoDamage, 30).wantUnharmed()
	if !g.grounded() || !near(g.feet().X, 28, 1) {
		t.Errorf("the player is at %v", g.feet())
	}
	if tally := garbage.Count(func() {
		for range 300 {
			g.Step(world.Right | world.NoDamage)
		}
	}); tally.Ours != 0 || g.feet().X < 25 {
		t.Errorf("after more falls the player is at %v, with allocations at %v", g.feet(), tally.Where)
	}
}

func TestACrushedPlayerIsSetDownAndCanWalkAway(t *testing.T) {
	press := world.Thing{Class: world.Platform, Area: area(2, 6, 4, 7), Travel: v(0, -4), Period: 4 * time.Second}
	g := begin(t, cliffTop(press), world.Settings{})
	g.until(world.NoDamage, func() bool { return g.rescues() == 1 })
	g.until(world.Right|world.NoDamage, func() bool { return g.feet().X > 20 })
	g.wantUnharmed()
}

func TestAnEndlessLevelCarriesAlongAPlayerWhoCannotDie(t *testing.T) {
	g := begin(t, endless(), world.Settings{}).hold(world.NoDamage, 60*physics.TicksPerSecond)
	g.wantUnharmed()
	if g.rescues() < 10 || g.feet().X < g.View().Min.X-1 || g.feet().X < g.Level().Size.X {
		t.Errorf("after %d rescues the player is at %v, and the view at %v", g.rescues(), g.feet(), g.View())
	}
}

func TestARescueDoesNotHurryTheGun(t *testing.T) {
	slow := knife(func(w *weapon.Weapon) { w.Delay = 10 * time.Second })
	g := begin(t, cliffTop(), world.Settings{Weapons: []weapon.Weapon{slow}}).hold(world.Right|world.Fire|world.NoDamage, 9*physics.TicksPerSecond)
	if g.rescues() == 0 || g.Score().Shots != 1 {
		t.Errorf("%d shots, with %d rescues", g.Score().Shots, g.rescues())
	}
}
