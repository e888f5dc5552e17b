package world_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// backed has a wall of some material from x = 22, behind an enemy at x = 19.
func backed(m physics.Material, class world.Class) *world.Level {
	return of(m, plain(standing(class, 19)), block(22, floor, 24, 20))
}

// throwOver throws a level knife from a hop that just clears a tall enemy, and lands.
func (g *game) throwOver() *game {
	g.until(world.Jump, func() bool { return g.feet().Y+0.5 > floor+g.thing(0).Size.Y })
	return g.hold(world.Fire, 1).hold(0, 50)
}

// unhurt reports whether the first of the things has all its health.
func (g *game) unhurt() bool {
	a := g.thing(0)
	return a.Health > 0 && a.Health == a.FullHealth
}

func (g *game) clangs(class world.Class) (n int) {
	for _, e := range g.events {
		if e.Kind == world.Rebounded && e.Class == class && e.Material == physics.Metal {
			n++
		}
	}
	return n
}

func (g *game) take(name string) *game {
	for g.InHand().Name != name {
		g.hold(world.Next, 1).hold(0, 1)
	}
	return g
}

func armoury(l *world.Level) *world.Level {
	l.Arsenal = []string{world.AllWeapons}
	return l
}

func TestFireFromTheFrontOnlyClangs(t *testing.T) {
	weapons := tuning.Builtin()
	onBothEngines(t, func(t *testing.T, start starter) {
		for _, class := range []world.Class{world.Guard, world.Beetle, world.Charger, world.Batter} {
			for _, name := range []string{"knife", "darts", "bolt"} {
				g := start(armoury(plain(standing(class, 18))), weapons...).take(name).hold(world.Fire, 180)
				if !g.unhurt() || g.clangs(class) < 2 {
					t.Errorf("the %s left a %s with %v health, after %d clangs", name, class, g.thing(0).Health, g.clangs(class))
				}
			}
		}
	})
}

func TestAGuardFallsToARecallOrAReboundFromBehind(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(backed(physics.Wood, world.Guard), sticky(nil)).throwOver()
		if !g.unhurt() || g.hold(world.Recall, 40).Score().Kills != 1 {
			t.Errorf("after a recall: %+v", g.thing(0))
		}
		// Thrown down from the top of a jump, a knife passes over it and comes back lower.
		g = start(backed(physics.Metal, world.Guard), sticky(nil)).hold(world.Jump, 22)
		if g.throw(g.aimAt(v(22, floor+2))).Score().Kills != 1 {
			t.Errorf("after a rebound: %+v", g.thing(0))
		}
	})
}

func TestAGuardTurnsToAPlayerWhoJumpsOverIt(t *testing.T) {
	g := begin(t, plain(standing(world.Guard, 19)), world.Settings{})
	g.until(world.Right, g.past(14.5))
	g.jump(world.Right, 60)
	g.do(world.Fire.Aiming(180), 60)
	if !g.unhurt() || g.clangs(world.Guard) == 0 || g.count(world.Hurt) > 0 {
		t.Errorf("from %v: %+v", g.feet(), g.thing(0))
	}
}

func TestABeetleFallsOnlyToWeight(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(backed(physics.Wood, world.Beetle), sticky(nil)).throwOver().hold(0, 150).hold(world.Recall, 40)
		if !g.unhurt() || g.clangs(world.Beetle) != 1 || g.Bullets().Counts().Caught != 1 {
			t.Errorf("after a recall: %+v", g.thing(0))
		}
		g = start(armoury(plain(standing(world.Beetle, 24))), tuning.Builtin()...).take("grenade").hold(world.Fire, 300)
		if !g.unhurt() {
			t.Errorf("after grenades: %+v", g.thing(0))
		}
		ball := weight(60, area(23, floor+4, 25, floor+6))
		ball.Form = &world.Form{Size: v(2, 2), Round: true}
		for how, l := range map[string]*world.Level{
			"dropped": plain(standing(world.Beetle, 19), weight(40, area(17, floor+4, 19, floor+5))),
			"swung":   plain(standing(world.Beetle, 20), weight(40, area(24, floor+6, 25, floor+7)), rope(v(18, floor+7.3), v(24.5, floor+6.5))),
			"rolled":  with(plain(standing(world.Beetle, 18), ball), []physics.Vec{v(20, floor), v(26, floor), v(26, floor+4)}),
		} {
			if g := start(l).hold(0, 180); g.Score().Kills != 1 {
				t.Errorf("after a weight was %s on it: %+v", how, g.thing(0))
			}
		}
	})
}

func TestAChargerWarnsAndThenRunsDownAPlayerWhoStays(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(plain(standing(world.Charger, 20)))
		g.until(0, func() bool { return g.count(world.Alarmed) == 1 })
		if warning := g.until(0, func() bool { return !g.thing(0).Windup }); warning < 45 || g.thing(0).Position.X < 19.9 {
			t.Errorf("after a warning of %d ticks it is at %v", warning, g.thing(0).Position)
		}
		g.hold(world.Fire, 70)
		if g.count(world.Hurt) != 1 || !g.unhurt() {
			t.Errorf("the player was hurt %d times, and it has %v health", g.count(world.Hurt), g.thing(0).Health)
		}
	})
}

func TestAChargerPassesUnderAKnifeAndIsStunnedByTheWall(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		l := of(physics.Wood, plain(standing(world.Charger, 8)), block(20, floor, 30, 14))
		l.Start.X = 19.5
		g := start(l, sticky(nil)).mount()
		g.until(0, func() bool { return g.thing(0).Stunned })
		g.do(world.Fire.Aiming(g.aimAt(g.thing(0).Position)), 60)
		if g.Score().Kills != 1 || g.count(world.Hurt) > 0 || g.count(world.Crashed) != 1 {
			t.Errorf("from %v, hurt %d times: %+v", g.feet(), g.count(world.Hurt), g.thing(0))
		}
		g = start(l, sticky(nil)).mount()
		g.until(0, func() bool { return g.thing(0).Stunned })
		g.hold(0, 181).do(world.Fire.Aiming(g.aimAt(g.thing(0).Position)), 20)
		if !g.unhurt() {
			t.Error("it never came round")
		}
	})
}

func TestAChargerSetsOffABarrelAndBreaksABlock(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for class, kills := range map[world.Class]int{world.Barrel: 1, world.Breakable: 0} {
			g := start(plain(standing(world.Charger, 20), standing(class, 7)))
			g.until(0, func() bool { return g.thing(0).Striking && g.thing(0).Position.X < 14.5 })
			g.hold(world.Jump, 90)
			if g.Score().Kills != kills || g.thing(1).Class != "" || g.count(world.Hurt) > 0 {
				t.Errorf("with a %s: %+v, %+v", class, g.Score(), g.thing(1))
			}
		}
	})
}

func TestABatterReturnsOneKnifeButNotTwoFromTwoSides(t *testing.T) {
	weapons := tuning.Builtin()
	onBothEngines(t, func(t *testing.T, start starter) {
		l := of(physics.Wood, plain(standing(world.Batter, 16)), block(22, floor, 24, 20))
		g := start(l, weapons...).throw(0).hold(0, 20)
		if back := g.last(world.Fired); !back.Hostile || g.count(world.Hurt) != 1 || !g.unhurt() {
			t.Errorf("a throw came back as %+v, and hurt %d times", back, g.count(world.Hurt))
		}
		g = start(l, weapons...).throwOver().hold(world.Recall, 60)
		if !g.unhurt() || g.clangs(world.Batter) != 1 {
			t.Errorf("after a recall alone, %d clangs: %+v", g.clangs(world.Batter), g.thing(0))
		}
		for _, order := range [][2]world.Input{{world.Fire, world.Recall}, {world.Recall, world.Fire}} {
			for _, gap := range []int{1, 12, 30} {
				g = start(l, weapons...).throwOver().hold(order[0], 1).hold(0, gap).hold(order[1], 1).hold(0, 60)
				if g.Score().Kills != 1 {
					t.Errorf("it survived %v, %d ticks apart", order, gap)
				}
			}
		}
	})
}

func weaver(x, y float64, weapon string) world.Thing {
	return world.Thing{Class: world.Weaver, Area: area(x, y, x, y), Weapon: weapon, Health: 1e6}
}

func TestAWeaverIsAnsweredByCarvingOrShelter(t *testing.T) {
	weapons := tuning.Builtin()
	onBothEngines(t, func(t *testing.T, start starter) {
		const ticks = 330
		above := weaver(10, floor+9, "")
		if g := start(plain(above), weapons...).hold(world.Fire, ticks); g.count(world.Hurt) == 0 || g.count(world.Alarmed) != 1 {
			t.Errorf("level fire: hurt %d times, after %d warnings", g.count(world.Hurt), g.count(world.Alarmed))
		}
		g := start(plain(above), weapons...).hold(0, 1)
		g.do(world.Fire.Aiming(g.aimAt(g.thing(0).Position)), ticks)
		byGlass := slices.ContainsFunc(g.events, func(e world.Event) bool { return e.Class == world.Player && e.Weapon == "weave-petals" })
		if byGlass || g.count(world.Cut) == 0 {
			t.Errorf("carving: hit by glass: %v, with %d cut", byGlass, g.count(world.Cut))
		}
		g = start(plain(weaver(16, floor+1, ""), weight(50, area(11, floor, 12, floor+3))), weapons...)
		g.hold(0, ticks)
		if g.count(world.Hurt) > 0 || !slices.ContainsFunc(g.events, func(e world.Event) bool { return e.Class == world.Crate }) {
			t.Errorf("behind a crate: hurt %d times by %d bullets", g.count(world.Hurt), g.count(world.Fired))
		}
	})
}

func TestWeaversKeepTheirNumbersInTheAirFromFilledPools(t *testing.T) {
	testenv.Slow(t)
	for _, c := range []struct {
		weapon  string
		weavers []float64
		mean    int
	}{
		{"weave-petals", []float64{20}, 120}, {"weave-lace", []float64{20}, 500},
		{"weave-rain", []float64{20}, 800}, {"weave-storm", []float64{12, 20, 28}, 5000},
	} {
		l := plain()
		for _, x := range c.weavers {
			l.Things = append(l.Things, weaver(x, floor+14, c.weapon))
		}
		l.Start.X = 18
		weapons := tuning.Builtin()
		for i := range weapons {
			weapons[i].Damage = 0
		}
		w, live := begin(t, l, world.Settings{Weapons: weapons}).World, []int{}
		for tick := range 14 * physics.TicksPerSecond {
			w.Step(0)
			if tick > 10*physics.TicksPerSecond {
				live = append(live, w.Bullets().Counts().Live)
			}
		}
		slices.Sort(live)
		counts := w.Bullets().Counts()
		t.Logf("%s: %d to %d, median %d, of %d built", c.weapon, live[0], live[len(live)-1], live[len(live)/2], counts.Built)
		if live[len(live)/2] < c.mean || counts.Late > 0 {
			t.Errorf("%s: want %d in the air and none built late: %+v", c.weapon, c.mean, counts)
		}
	}
}

func TestEnemiesWeaponsAreNotThePlayersAndHaveNoPoolUnlessUsed(t *testing.T) {
	if err := (world.Settings{Weapons: tuning.Builtin()}).CheckWeapons(); err != nil {
		t.Error(err)
	}
	g := begin(t, armoury(plain()), world.Settings{Weapons: tuning.Builtin()})
	for _, p := range g.Pools() {
		if arm, _ := g.Weapon(p.Name()); arm.Fragile || arm.Name == "batted" {
			t.Errorf("%s has a pool", arm.Name)
		}
	}
}

func TestFightingTheseEnemiesAllocatesNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		l := of(physics.Wood, plain(standing(world.Guard, 18), standing(world.Beetle, 22), standing(world.Charger, 23), standing(world.Batter, 15),
			weaver(20, floor+10, "")), block(26, floor, 28, 20), block(4, floor, 6, 20))
		g := start(l, tuning.Builtin()...)
		tally := garbage.Count(func() {
			for tick := range 150 {
				g.Do((world.Fire | world.Recall*world.Input(tick/50%2)).Aiming(float64(tick % 25)))
			}
		})
		if tally.Ours != 0 {
			t.Errorf("%d allocations, at %v", tally.Ours, tally.Where)
		}
	})
}

func TestNoThrowFromInsideADefenderHurtsIt(t *testing.T) {
	for _, class := range []world.Class{world.Guard, world.Batter} {
		t.Run(string(class), func(t *testing.T) {
			each(t, func(r *rapid.T, pick pick) {
				l := plain(standing(class, 100), standing(world.Beetle, 103), standing(world.Beetle, 97))
				l.Things[1].When, l.Things[2].When = "never", "never" // They stand still, and send back what gets out.
				l.Start.X = 100 + pick("x", -0.45, 0.45)
				g := begin(t, l, world.Settings{Weapons: only(knife(func(w *weapon.Weapon) { w.Speed = pick("speed", 5, 60) }))})
				for range 4 {
					g.do((world.Fire|world.NoDamage).Aiming(pick("aim", -180, 180)), 1).hold(world.NoDamage, 12)
				}
				if !g.unhurt() {
					r.Fatalf("from %v it was left as %+v", g.feet(), g.thing(0))
				}
			})
		})
	}
}

func TestAKnifeRecalledFromTheWallThatAGuardLeansOnHurtsIt(t *testing.T) {
	l := of(physics.Wood, plain(when(standing(world.Guard, 21.4), "never")), block(22, floor, 24, 20))
	l.Things = append(l.Things, shuttle(area(20, floor-0.5, 21.99, floor), v(0, 4), 4))
	g := begin(t, l, world.Settings{Weapons: only(sticky(nil))}).hold(0, 90).throw(0).hold(0, 99)
	if len(g.stuck()) != 1 || g.hold(world.Recall, 20).Score().Kills != 1 {
		t.Errorf("after a recall: %+v", g.thing(0))
	}
}
