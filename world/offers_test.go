package world_test

import (
	"testing"
	"time"

	"kniferunner/weapon"
	"kniferunner/world"
)

// hall has two offers, and the player below the first.
func hall() *world.Level {
	return plain(world.Thing{Class: world.Offer, Area: area(6, 5.5, 14, 15)}, world.Thing{Class: world.Offer, Area: area(15, 5.5, 23, 15)})
}

func (g *game) wantLeftBy(index int) {
	g.t.Helper()
	for i := range g.Level().Things {
		if g.thing(i).Reached != (i == index) || (g.Outcome() == world.Won) != (index >= 0) {
			g.t.Fatalf("the level is %s, and thing %d has Reached = %t; want it left by %d", g.Outcome(), i, g.thing(i).Reached, index)
		}
	}
}

func TestAnOfferIsTakenByAJumpOrByAThrowFromBelow(t *testing.T) {
	g := begin(t, hall(), world.Settings{}).hold(0, 30)
	if !g.thing(0).Reading || g.thing(1).Reading {
		t.Error("the offer overhead is not the one that is being read")
	}
	g.hold(world.Jump, 30).wantLeftBy(0)

	g = begin(t, hall(), world.Settings{})
	g.until(world.Right, g.past(18))
	g.do(world.Fire.Aiming(90), 30).wantLeftBy(1)
}

func TestNoOfferIsTakenByAccident(t *testing.T) {
	ring := knife(func(w *weapon.Weapon) {
		w.Count = 36
		w.Spread = 360
		w.Blast = 3
	})
	g := begin(t, hall(), world.Settings{Weapons: []weapon.Weapon{ring}})
	g.hold(world.Fire|world.Right, 120).wantLeftBy(-1)

	g = begin(t, hall(), world.Settings{})
	g.do(world.Fire.Aiming(30), 120).wantLeftBy(-1) // That hits the second from the side.

	g = begin(t, hall(), world.Settings{Resume: new(v(10, 12))})
	g.hold(world.Jump, 120).wantLeftBy(-1)
}

func TestAnExitIsShutUntilItsSignalsHold(t *testing.T) {
	exit, target := standing(world.Exit, 10), dummy(14, 1, 10)
	exit.When = "targets"
	target.Group = "targets"
	g := begin(t, plain(exit, target), world.Settings{})
	g.hold(0, 10).wantLeftBy(-1)
	if !g.thing(0).Idle {
		t.Error("it does not look shut")
	}
	g.hold(world.Fire, 60).wantLeftBy(-1) // It has opened, and leaves a second to step away in.
	g.hold(0, 20).wantLeftBy(0)
}

func TestAnEnemysCoinsSinkToTheGroundAndFade(t *testing.T) {
	turret := world.Thing{Class: world.Turret, Area: area(16, 6, 16, 6), Health: 1, Coins: 2}
	dropped := func() *game {
		g := begin(t, plain(turret), world.Settings{})
		g.do(world.Fire.Aiming(31), 1).until(0, func() bool { return g.Score().Kills == 1 })
		return g.hold(0, 60)
	}
	g := dropped()
	if coin := g.thing(0); coin.Class != world.Coin || !coin.Dropped || coin.Windup || !near(coin.Position.Y, floor+0.7, pixel) {
		t.Fatalf("it has left %+v", coin)
	}
	if g.hold(world.Right, 60).Score().Coins != 2 {
		t.Errorf("the player has picked up %d", g.Score().Coins)
	}
	if g = dropped().hold(0, 6*60); !g.thing(0).Windup {
		t.Error("it gives no warning")
	}
	if g.hold(0, 65).hold(world.Right, 60).Score().Coins != 0 {
		t.Error("it has not faded")
	}
}

func TestALateEnemyWaitsUntilThePlayerIsClearOfItsPlace(t *testing.T) {
	late := standing(world.Turret, 11)
	late.Group = "wave"
	late.Delay = time.Second / 2
	g := begin(t, plain(late, world.Thing{Class: world.Wave, Area: area(0, 0, 40, 20), Group: "wave"}), world.Settings{})
	if g.hold(0, 120).count(world.Appeared) > 0 {
		t.Fatal("it has come in on top of the player")
	}
	g.until(world.Left, func() bool { return g.count(world.Appeared) == 1 })
	if !near(g.feet().X, 8, 0.3) { // Its side is at 10.5, and it needs 2.5 m.
		t.Errorf("it came with the player at %v", g.feet())
	}
	if g.hold(world.Restart, 1).hold(0, 30+180+5).count(world.Appeared) != 2 {
		t.Error("a player who stays there stops the wave")
	}
}

func TestWoundsAreCarriedInAndAFallCostsHealthUntilThereIsNone(t *testing.T) {
	g := begin(t, cliffTop(), world.Settings{Stakes: world.Stakes{Wounds: 30, FallDamage: 25}})
	for falls, want := range []float64{70, 45, 20} {
		g.until(world.Right, func() bool { return g.rescues() == falls })
		if g.hold(0, 10).Player().Health != want || !g.grounded() {
			t.Fatalf("after %d falls the player has %g health, at %v", falls, g.Player().Health, g.feet())
		}
	}
	g.until(world.Right, func() bool { return g.Outcome() == world.Died })
	if g.rescues() != 2 {
		t.Errorf("there were %d rescues", g.rescues())
	}
}

func TestARescueThatGoesBackToTheStartHealsNothing(t *testing.T) {
	air := &world.Level{Size: v(80, 30), Start: v(3, 2)}
	g := begin(t, air, world.Settings{Stakes: world.Stakes{FallDamage: 30}})
	g.until(0, func() bool { return g.Outcome() == world.Died })
	if g.count(world.Hurt) != 3 {
		t.Errorf("the player survived %d falls", g.count(world.Hurt))
	}
}

func TestWoundsLeaveOnePointAndCannotBeNegative(t *testing.T) {
	if g := begin(t, plain(), world.Settings{Stakes: world.Stakes{Wounds: 500}}); g.Player().Health != 1 {
		t.Errorf("the player has %g health", g.Player().Health)
	}
	if _, err := world.New(plain(), world.Settings{Stakes: world.Stakes{Wounds: -1}}); err == nil {
		t.Error("negative wounds are accepted")
	}
}

func TestTheScoreHasTheMostOfThePlayersBulletsThatFlewAtOnce(t *testing.T) {
	fan := knife(func(w *weapon.Weapon) {
		w.Count = 7
		w.Lifetime = 500 * time.Millisecond // Three throws are in the air at once.
	})
	storm := weapon.Weapon{Name: "storm", Kind: "ball", Delay: time.Second, Count: 60, Spread: 360, Speed: 1, Lifetime: 5 * time.Second}
	turret := standing(world.Turret, 30)
	turret.Weapon = storm.Name
	g := begin(t, plain(turret), world.Settings{Weapons: []weapon.Weapon{fan, storm}}).hold(world.Fire, 180)
	if g.Score().InTheAir != 21 || g.Bullets().Counts().Peak < 60 {
		t.Errorf("%d were the player's, of %d", g.Score().InTheAir, g.Bullets().Counts().Peak)
	}
}

func TestOnlyTheFirstHundredBulletsThatClingAreLedges(t *testing.T) {
	burrs := knife(func(w *weapon.Weapon) {
		w.Count = 60
		w.Spread = 5
		w.Cling = time.Minute
	})
	g := begin(t, with(plain(), block(16, 0, 20, 20)), world.Settings{Weapons: []weapon.Weapon{burrs}}).hold(world.Fire, 60)
	stuck, ledges := 0, 0
	for b := range g.Bullets().AllStuck {
		stuck++
		if b.Body().IsLedge() {
			ledges++
		}
	}
	if stuck < 200 || ledges != 100 {
		t.Errorf("%d of %d are ledges", ledges, stuck)
	}
}

func TestAScrollStopsAtAnExit(t *testing.T) {
	piece := world.Thing{Class: world.Piece, Area: area(0, 0, 600, 40)}
	high := world.Thing{Class: world.Exit, Area: area(60, 10, 60, 10)}
	g := begin(t, plain(piece, high), world.Settings{}).hold(world.Right, 20*60)
	if !near(g.View().Max.X, 68, 0.2) || g.Outcome() != world.Playing {
		t.Errorf("the view is %v, and the level is %s", g.View(), g.Outcome())
	}
}

func TestAWeightTakesNoMoreThanAFallDoes(t *testing.T) {
	weight := world.Thing{Class: world.Crate, Area: area(9.5, 12, 10.5, 13), Mass: 19}
	for fall, want := range map[float64]func(float64) bool{0: func(d float64) bool { return d > 50 }, 20: func(d float64) bool { return d == 20 }} {
		g := begin(t, plain(weight), world.Settings{Stakes: world.Stakes{FallDamage: fall}})
		g.until(0, func() bool { return g.count(world.Hurt) > 0 })
		if damage := g.last(world.Hurt).Amount; !want(damage) {
			t.Errorf("with a fall damage of %g it takes %g", fall, damage)
		}
	}
}

func TestTheViewFollowsAPlayerWhoDropsOutOfALockedArena(t *testing.T) {
	l := plain(world.Thing{Class: world.Wave, Area: area(0, 24, 40, 40), Group: "top", Lock: true}, world.Thing{Class: world.Dummy, Area: area(30, 25, 31, 27), Group: "top"})
	l.Ledges = append(l.Ledges, ledge(0, 40, 25))
	l.Start = v(10, 25)
	g := begin(t, l, world.Settings{}).hold(0, 30).hold(world.Down|world.Jump, 10).hold(0, 120)
	if _, locked := g.Arena(); !locked || g.feet().Y != floor || !g.View().Contains(g.feet()) {
		t.Errorf("the player is at %v, and the view is %v", g.feet(), g.View())
	}
}
