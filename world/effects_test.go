package world_test

import (
	"math"
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// turretWith returns a level whose turret fires the weapon "cannon", and that weapon.
func turretWith(change func(*weapon.Weapon)) (*world.Level, weapon.Weapon) {
	turret := sturdy(world.Turret, 24)
	turret.Weapon = "cannon"
	cannon := knife(func(w *weapon.Weapon) { w.Name, w.Delay, w.Speed, w.Damage = "cannon", time.Minute, 10, 1 })
	change(&cannon)
	return plain(turret), cannon
}

func TestBurnsDoNotAddUpAndTheStrongestHolds(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		fierce := knife(func(w *weapon.Weapon) { w.Damage, w.Burn, w.Impact, w.Count = 0, 20, "payload", 3 })
		mild := payload(func(w *weapon.Weapon) { w.Damage, w.Burn, w.Duration, w.Speed, w.Size = 0, 5, time.Minute, 0, 2 })
		g := start(plain(dummy(15, 1, 1000)), fierce, mild).tap().hold(0, inTicks(5))
		if g.Score().Hits != 6 || !near(g.Score().Damage, 20*3, 1e-9) {
			t.Errorf("%+v", g.Score())
		}
	})
}

func TestAnEnemysBurnAndChillWorkOnThePlayer(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		l, cannon := turretWith(func(w *weapon.Weapon) { w.Burn, w.Chill, w.Duration = 10, 0.6, time.Second })
		g := start(l, knife(nil), cannon)
		g.until(0, func() bool { return g.Player().Ablaze })
		if speed := -g.hold(world.Left, 20).Player().Velocity.X; !near(speed, 0.4*runSpeed, 1e-6) || !g.Player().Chilled {
			t.Errorf("the player runs at %v m/s", speed)
		}
		if p := g.hold(0, 60).Player(); !near(p.FullHealth-p.Health, 1+10, 1e-9) || p.Ablaze || p.Chilled {
			t.Errorf("afterwards the player is %+v", p)
		}
	})
}

func TestNoBurnHurtsAPlayerWhoIsSpared(t *testing.T) {
	l, cannon := turretWith(func(w *weapon.Weapon) { w.Burn = 1000 })
	g := begin(t, l, world.Settings{Weapons: []weapon.Weapon{knife(nil), cannon}})
	g.until(0, func() bool { return g.Player().Ablaze })
	if p := g.hold(world.NoDamage, 60).Player(); p.FullHealth-p.Health != 1 {
		t.Errorf("the player has %v health", p.Health)
	}
}

func TestChillSlowsAThingOnARoute(t *testing.T) {
	mover := dummy(15, 1, 1000)
	mover.Travel, mover.Period = v(4, 0), 4*time.Second
	frost := knife(func(w *weapon.Weapon) { w.Chill, w.Duration = 1, time.Second })
	g := begin(t, plain(mover), world.Settings{Weapons: []weapon.Weapon{frost}}).tap()
	g.until(0, func() bool { return g.thing(0).Chilled })
	at := g.hold(0, 1).thing(0).Position
	if moved := g.hold(0, 55).thing(0).Position.Sub(at).Len(); moved > 1e-9 {
		t.Errorf("frozen, it moved %v m", moved)
	}
	if speed := g.hold(0, 10).thing(0).Velocity.Len(); speed == 0 || speed > math.Pi {
		t.Errorf("thawed, it moves at %v m/s, though its route's top speed is π", speed)
	}
}

// well returns a weapon whose bullets hang where they are thrown.
func well(pull float64, count int) weapon.Weapon {
	return knife(func(w *weapon.Weapon) {
		w.Pull, w.Count, w.Speed, w.Size, w.Pierce, w.Damage = pull, count, 0, 0.1, 16, 0
	})
}

func TestAPullAcceleratesAHostileBulletByItsOwnFigureHoweverManyPull(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for _, puller := range []weapon.Weapon{well(30, 1), well(30, 20), well(-12, 1)} {
			l, cannon := turretWith(func(*weapon.Weapon) {})
			g := start(l, puller, cannon)
			g.until(0, func() bool { return len(g.flying()) > 0 })
			shot := g.flying()[0]
			g.tap().until(0, func() bool { return shot.Position().X < 17.5 })
			before := shot.Velocity()
			g.hold(0, 1)
			if gain := shot.Velocity().Sub(before).Scale(physics.TicksPerSecond); !near(gain.Len(), math.Abs(puller.Pull), 1e-6) || gain.X*puller.Pull > 0 {
				t.Errorf("%d of pull %v gave %v m/s²", puller.Count, puller.Pull, gain)
			}
		}
	})
}

func TestAPullMovesEnemiesAndLooseThingsWithinItsReachButNotItsShooter(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		things := []world.Thing{standing(world.Crate, 16), sturdy(world.Flyer, 4), standing(world.Crate, 20)}
		g := start(plain(things...), well(60, 1)).hold(0, 1).tap().hold(0, 20)
		if crate, flyer, far := g.thing(0), g.thing(1), g.thing(2); crate.Position.X > 15 || flyer.Position.X < 6 || !flyer.Pulled || !near(far.Position.X, 20, 1e-6) {
			t.Errorf("they are at %v, %v and %v", crate.Position, flyer.Position, far.Position)
		}
		if g.feet().X != 10 {
			t.Errorf("the player is at %v", g.feet())
		}
	})
}

func TestAChainIsStoppedByGroundAndByItsReach(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		bolt := knife(func(w *weapon.Weapon) { w.Chain, w.Reach = 5, 4 })
		for name, l := range map[string]*world.Level{
			"a wall":  with(plain(dummy(15, 1, 100), dummy(18, 1, 100)), block(16.5, floor, 17, 9)),
			"too far": plain(dummy(15, 1, 100), dummy(19.5, 1, 100)),
		} {
			if g := start(l, bolt).tap().hold(0, 30); g.thing(0).Health != 90 || g.thing(1).Health != 100 {
				t.Errorf("%s: the dummies have %v and %v health", name, g.thing(0).Health, g.thing(1).Health)
			}
		}
	})
}

func TestANegativeBlastDrawsThingsIn(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		bomb := knife(func(w *weapon.Weapon) { w.Blast, w.Knockback, w.Damage, w.Lifetime = 5, -20, 0, time.Second/5 })
		g := start(plain(standing(world.Crate, 19)), bomb).tap()
		g.until(0, func() bool { return g.count(world.Blasted) > 0 })
		if way := g.hold(0, 1).thing(0).Velocity; way.X > -3 || way.Y < 1 {
			t.Errorf("the crate goes at %v", way)
		}
	})
}
