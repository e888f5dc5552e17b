package world_test

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/bullet"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

func sticky(change func(*weapon.Weapon)) weapon.Weapon {
	return knife(func(w *weapon.Weapon) {
		w.Stick = 3
		if change != nil {
			change(w)
		}
	})
}

// of adds ground of a material.
func of(m physics.Material, l *world.Level, ground ...[]physics.Vec) *world.Level {
	for _, polygon := range ground {
		l.Patches = append(l.Patches, physics.Patch{Material: m, Points: polygon})
	}
	return with(l, ground...)
}

// walled has a wooden wall from x = 20, up to y = 14.
func walled(things ...world.Thing) *world.Level {
	return of(physics.Wood, plain(things...), block(20, floor, 30, 14))
}

func wooden(class world.Class, a physics.Rect) world.Thing {
	return world.Thing{Class: class, Area: a, Material: physics.Wood}
}

// throw throws one knife, and waits until it has arrived.
func (g *game) throw(degrees float64) *game { return g.do(world.Fire.Aiming(degrees), 1).hold(0, 50) }

func (g *game) stuck() (knives []*bullet.Bullet) {
	for b := range g.Bullets().All {
		if b.State() == bullet.Stuck {
			knives = append(knives, b)
		}
	}
	return knives
}

// mount throws a knife at the wall ahead from a jump, and lands on it.
func (g *game) mount() *game {
	g.hold(world.Right|world.Jump, 8).hold(world.Right|world.Jump|world.Fire, 1).hold(world.Right|world.Jump, 15)
	g.until(world.Right, g.grounded)
	return g.hold(world.Right, 1)
}

func TestAKnifeGoesWhereItIsAimedAndLevelWithNoAim(t *testing.T) {
	for degrees, want := range map[float64]physics.Vec{0: v(25, 0), 90: v(0, 25), 180: v(-25, 0), -180: v(-25, 0), 135: v(-25, 25).Scale(math.Sqrt(0.5))} {
		g := begin(t, plain(), world.Settings{}).do(world.Fire.Aiming(degrees), 1)
		for b := range g.Bullets().All {
			if b.Velocity().Sub(want).Len() > 1e-9 || want.X*g.Player().Facing < 0 {
				t.Errorf("aimed at %v it flies at %v, and the player faces %v", degrees, b.Velocity(), g.Player().Facing)
			}
		}
		if p := g.hold(0, 90).hold(world.Fire, 1).Player(); p.Aim != v(p.Facing, 0) || p.Aiming || g.Score().Shots != 2 {
			t.Errorf("with no aim the player aims at %v", p.Aim)
		}
	}
	if p := begin(t, plain(), world.Settings{}).do(world.Fire.Aiming(math.Inf(1)), 2).Player(); p.Aim != v(1, 0) {
		t.Errorf("an aim that is no number gives %v", p.Aim)
	}
}

func TestAThrowThatWaitsForTheGunKeepsItsAim(t *testing.T) {
	g := begin(t, plain(), world.Settings{}).hold(world.Fire, 1).hold(0, 8).do(world.Fire.Aiming(90), 1).hold(0, 6)
	if last := g.last(world.Fired); g.count(world.Fired) != 2 || last.Direction != v(0, 1) {
		t.Errorf("the throw went along %v", last.Direction)
	}
}

func TestRecoilFollowsTheAim(t *testing.T) {
	g := begin(t, plain(), world.Settings{Weapons: []weapon.Weapon{knife(func(w *weapon.Weapon) { w.Recoil = 10 })}})
	if got := g.do(world.Fire.Aiming(-90), 1).Player().Velocity; got != v(0, 10) {
		t.Errorf("a throw straight down gives the player %v", got)
	}
}

func TestWoodHoldsMetalTurnsAndStoneTakes(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		l := of(physics.Metal, of(physics.Wood, with(plain(), block(20, floor, 21, 4)), block(20, 4, 21, 8)), block(20, 8, 21, 14))
		g := start(l, sticky(nil)).throw(0)
		if c := g.Bullets().Counts(); c.Collision != 1 {
			t.Errorf("at stone: %+v", c)
		}
		body := g.throw(20).last(world.Fired).Body
		if k := g.hold(0, 600).stuck(); len(k) != 1 || k[0].Identity().Body != body || !k[0].Body().Box2D().IsActive() || g.count(world.Stuck) != 1 {
			t.Fatalf("at wood: %+v", g.Bullets().Counts())
		}
		g.do(world.Fire.Aiming(40), 1).until(0, func() bool { return g.count(world.Rebounded) > 0 })
		for b := range g.hold(0, 3).Bullets().All {
			want := physics.Heading(140 * math.Pi / 180)
			if b.State() == bullet.Flying && (b.Velocity().Sub(want.Scale(25)).Len() > 1e-6 || !near(b.Angle(), want.Angle(), 1e-6)) {
				t.Errorf("off metal it flies at %v, pointing at %v", b.Velocity(), b.Angle())
			}
		}
		if c := start(l, knife(nil)).throw(20).Bullets().Counts(); c.Collision != 1 {
			t.Errorf("with stick 0, at wood: %+v", c)
		}
	})
}

func TestAWoodenWallIsClimbedOnThreeKnives(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(walled(), sticky(nil)).hold(world.Right, 70)
		for range 3 {
			from := g.feet().Y
			g.mount()
			if g.feet().Y < from+2.9 {
				t.Fatalf("from %v the player reached %v", from, g.feet())
			}
			if at := g.feet(); g.hold(0, 120).feet().Sub(at).Len() > 1e-3 || !g.grounded() {
				t.Fatalf("the player slipped from %v to %v", at, g.feet())
			}
		}
		g.jump(world.Right, 60)
		if g.feet().Y != 14 || len(g.stuck()) != 3 {
			t.Errorf("the player ended at %v, with %d knives stuck", g.feet(), len(g.stuck()))
		}
	})
}

func TestAKnifeThrownAtAnyMomentOfAJumpIsLandedOn(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		l := walled()
		l.Start.X = 19.58
		for _, pressed := range []int{6, 60} { // ticks: a hop, and the highest jump
			for moment := 0; moment < min(4*pressed, 38); moment += 2 {
				g := start(l, sticky(nil))
				for tick := range 90 {
					in := world.Right
					if tick < pressed {
						in |= world.Jump
					}
					if tick == moment {
						in |= world.Fire
					}
					g.hold(in, 1)
				}
				if k := g.stuck(); len(k) != 1 || !g.grounded() || !near(g.feet().Y, k[0].Position().Y+0.125, 1e-6) {
					t.Errorf("with a throw in tick %d of a jump held for %d, the player ends at %v", moment, pressed, g.feet())
				}
			}
		}
	})
}

func TestAJumpHasOnePullUpAndHoldingDownForgoesIt(t *testing.T) {
	atTheTop := func() *game {
		return begin(t, walled(), world.Settings{}).hold(world.Right, 70).hold(world.Right|world.Jump, 20)
	}
	if g := atTheTop().hold(world.Right|world.Fire, 1).hold(world.Right|world.Down, 60); g.feet().Y != floor {
		t.Errorf("holding down, the player ends at %v", g.feet())
	}
	// Each knife of a held throw sticks at chest height, and would be one more rung.
	if g := atTheTop().hold(world.Right|world.Fire, 120); g.count(world.Jumped) != 2 {
		t.Errorf("there were %d jumps and pulls", g.count(world.Jumped))
	}
}

func TestAKnifeIsALedgeWithinThirtyDegreesOfLevel(t *testing.T) {
	for degrees, holds := range map[float64]bool{15: true, 30: true, 32: false} {
		l := walled()
		l.Start.X = 17
		g := begin(t, l, world.Settings{}).throw(degrees).hold(world.Right, 30)
		if g.feet().Y != floor {
			t.Fatalf("walking under it, the player is at %v", g.feet())
		}
		g.jump(world.Right, 60)
		if g.feet().Y > floor+1 != holds {
			t.Errorf("at %v° the player came down at %v", degrees, g.feet())
		}
		g.hold(0, 1).hold(world.Down|world.Jump, 1).hold(0, 90)
		if g.feet().Y != floor {
			t.Errorf("at %v° the player dropped to %v", degrees, g.feet())
		}
	}
}

func TestAKnifeInAMovingPlatformIsRidden(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		lift := wooden(world.Platform, area(12, 2.2, 14, 8))
		lift.Travel, lift.Period = v(12, 9), 8*time.Second
		l := plain(lift)
		l.Start.X = 11.58
		g := start(l, sticky(nil)).mount()
		offset := g.hold(0, 10).feet().Sub(g.thing(0).Position)
		for range 2 * 8 * 60 {
			if now := g.hold(0, 1).feet().Sub(g.thing(0).Position); !g.grounded() || now.Sub(offset).Len() > pixel || g.feet().Y < 4 {
				t.Fatalf("tick %d: the player is at %v from the platform, and began at %v", g.Tick(), now, offset)
			}
		}
	})
}

func TestAKnifePushesItsHostAndPassesOnWhatItBears(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(plain(wooden(world.Crate, area(14, floor, 16, floor+1))), sticky(nil)).throw(0)
		crate, k := g.thing(0), g.stuck()
		const speed, braking = 2.0, 0.6 * 30 // m/s that a knife gives a light thing; m/s² of friction
		if !near(crate.Position.X, 15+speed*speed/(2*braking), 0.02) || len(k) != 1 || !near(k[0].Position().Sub(crate.Position).X, -1.25, 0.05) {
			t.Fatalf("the crate is at %v, with %d knives", crate.Position, len(k))
		}
		g.hold(world.Recall, 1).hold(0, 60)
		if g.thing(0).Position.X > crate.Position.X-0.03 {
			t.Errorf("the recall moved the crate from %v to %v", crate.Position, g.thing(0).Position)
		}

		// A knife in the end of a seesaw is a handle by which to weigh it down.
		g = start(plain(wooden(world.Seesaw, area(12, floor, 20, floor+1))), sticky(nil)).throw(0).hold(0, 120)
		before := g.stuck()[0].Position()
		g.until(world.Right, g.past(10.7))
		g.hold(0, 10).jump(0, 8)
		if after := g.hold(0, 12).stuck()[0].Position(); g.feet().X > 11.55 || after.Y > before.Y-0.2 {
			t.Errorf("with the player at %v, the knife went from %v to %v", g.feet(), before, after)
		}
	})
}

func TestRecallHurtsEachEnemyOnTheWayOnceThroughAnyGround(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		var row []world.Thing
		for i := range 20 { // more than a bullet can pierce, and overlapping
			row = append(row, dummy(7+float64(i)/10, 2.5, 100))
		}
		l := of(physics.Wood, with(plain(row...), block(4, floor, 5, 4)), block(20, floor, 30, 14))
		l.Start.X = 15
		g := start(l, sticky(nil)).throw(0).throw(0)
		g.until(world.Left, func() bool { return g.feet().X < 6 })
		g.jump(world.Left, 60)
		g.hold(world.Left, 8).hold(0, 40).hold(world.Recall, 1)
		if g.feet().X > 3.7 || g.count(world.Recalled) != 2 {
			t.Fatalf("the player is at %v, and %d were recalled", g.feet(), g.count(world.Recalled))
		}
		if c := g.hold(0, 45).Bullets().Counts(); c.Caught != 2 || c.Live != 0 || g.last(world.Reclaimed).Reason.String() != "caught" {
			t.Errorf("got %+v", c)
		}
		for i := range row {
			if health := g.thing(i).Health; health != 80 {
				t.Errorf("dummy %d has %v health", i, health)
			}
		}
	})
}

func TestAKnifeGoesWithItsHost(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		block := wooden(world.Breakable, area(15, floor, 16, floor+2))
		block.Health = 20
		g := start(plain(block), sticky(nil)).throw(0)
		if len(g.stuck()) != 1 || g.throw(0).Bullets().Counts().Collision != 2 {
			t.Errorf("with the host destroyed: %+v", g.Bullets().Counts())
		}

		// The one entity serves the far block once the near one is left behind.
		block.Health = 1000
		far := block
		far.Area = area(100, floor, 101, floor+2)
		l := plain(block, far)
		l.Start.X = 20
		g = start(l, sticky(nil)).throw(180)
		g.until(world.Right, g.past(95))
		if c := g.hold(world.Recall, 60).Bullets().Counts(); c.Offscreen != 1 || c.Live != 0 || g.count(world.Recalled) != 0 {
			t.Errorf("with the host recycled: %+v", c)
		}

		for _, button := range []world.Input{world.Restart, world.Respawn} {
			g = start(plain(block), sticky(nil)).throw(0).throw(0).hold(world.Recall, 2).hold(world.Fire, 14).hold(button, 1)
			if c := g.Bullets().Counts(); c.Live != 0 || len(g.throw(0).stuck()) != 1 {
				t.Errorf("with the host loaded again: %+v", c)
			}
		}

		g = start(plain(block), sticky(nil)).throw(0)
		if err := g.Retune([]weapon.Weapon{sticky(func(w *weapon.Weapon) { w.Size = 2 })}); err != nil {
			t.Fatal(err)
		}
		if c := g.hold(world.Recall, 1).Bullets().Counts(); c.Recycled != 1 || len(g.throw(0).stuck()) != 1 {
			t.Errorf("with the pool built anew: %+v", c)
		}
	})
}

func TestThePlayerFallsWhenTheKnifeUnderThemIsTaken(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for name, take := range map[string]func(*game){
			"recalled": func(g *game) { g.hold(world.Recall, 1) },
			"recycled": func(g *game) { g.throw(70).throw(70).throw(70) },
		} {
			g := start(walled(), sticky(nil)).hold(world.Right, 70).mount()
			take(g)
			if g.hold(0, 60).feet().Y != floor || g.Bullets().Counts().Caught+g.Bullets().Counts().Recycled != 1 {
				t.Errorf("%s: the player is at %v; %+v", name, g.feet(), g.Bullets().Counts())
			}
		}
	})
}

func TestDeathAndRetryWithKnivesOut(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		l := of(physics.Wood, &world.Level{Size: v(40, 40), Start: v(10, floor), Ground: [][]physics.Vec{block(0, 0, 12, floor)}}, block(20, 0, 22, 14))
		g := start(l, sticky(nil)).throw(30).throw(35).throw(40)
		g.until(world.Right, func() bool { return g.feet().Y < 0 })
		g.hold(world.Recall, 1).until(0, func() bool { return g.Outcome() == world.Died })
		if c := g.hold(world.Recall, 90).hold(world.Retry, 1).Bullets().Counts(); c.Live != 0 {
			t.Errorf("after a retry: %+v", c)
		}
		g.throw(30).hold(world.Recall, 1).hold(0, 60)
		if g.last(world.Reclaimed).Reason != bullet.Caught {
			t.Errorf("after that: %+v", g.Bullets().Counts())
		}
	})
}

func TestAFullPoolOfStuckKnives(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for rule, want := range map[string]bullet.Counts{
			"refuse":  {Built: 2, Fired: 2, Live: 2, Stuck: 2, Peak: 2, Refused: 2},
			"recycle": {Built: 2, Fired: 4, Live: 2, Stuck: 2, Peak: 2, Recycled: 2},
			"grow":    {Built: 4, Late: 2, Fired: 4, Live: 3, Stuck: 3, Peak: 4, Recycled: 1},
		} {
			g := start(walled(), sticky(func(w *weapon.Weapon) { w.Pool, w.WhenFull = 2, rule })).throw(0).throw(10).throw(20).throw(30)
			if got := g.Bullets().Counts(); got != want {
				t.Errorf("%s: got %+v, want %+v", rule, got, want)
			}
			g.hold(world.Recall, 60).throw(0)
			if len(g.stuck()) != 1 {
				t.Errorf("%s, after a recall: %+v", rule, g.Bullets().Counts())
			}
		}
	})
}

// wantSeated checks that a knife's point is in the ground, and all its handle in the open.
func wantSeated(t rapid.TB, g *game, k *bullet.Bullet) {
	t.Helper()
	for _, side := range []float64{-0.11, 0.11} {
		part := func(along float64) physics.Vec { return k.Position().Add(v(along, side).Rotate(k.Angle())) }
		_, bites := g.Physics().Obstacle(part(0), part(0.5), world.Footing)
		_, fouls := g.Physics().Obstacle(part(0), part(-0.48), world.Footing)
		if !bites || fouls || g.Physics().Buried(part(0), world.Footing) {
			t.Fatalf("the knife at %v, pointing at %.0f°, bites: %v, fouls: %v", k.Position(), k.Angle()*180/math.Pi, bites, fouls)
		}
	}
}

func TestNoKnifeIsHalfInsideACorner(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		l := of(physics.Wood, &world.Level{Size: v(40, 40), Start: v(pick("x", 12, 19.6), floor)},
			block(0, 0, 40, floor), block(20, floor, 30, 4), block(22, 4, 30, 9), block(16, 6, 18, 6.5), block(0, 9, 30, 10))
		corner := rapid.SampledFrom([]physics.Vec{v(20, floor), v(20, 4), v(16, 6), v(18, 6), v(22, 9)}).Draw(r, "corner")
		goal := corner.Add(v(pick("dx", -0.3, 0.3), pick("dy", -0.3, 0.3)))
		for _, engine := range []physics.Engine{physics.Swept, physics.Pooled} {
			g := begin(t, l, world.Settings{Engine: engine})
			g.throw(goal.Sub(g.Player().Position).Angle()*180/math.Pi).hold(0, 30)
			if len(g.stuck()) == 1 {
				wantSeated(r, g, g.stuck()[0])
			} else if g.count(world.Hit) > 0 {
				r.Fatalf("it hit, and did not stick: %+v", g.Bullets().Counts())
			}
		}
	})
}

func TestAKnifeSticksAtPointBlankAndAfterARebound(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for gap := 0.0; gap < 1; gap += 0.07 {
			for _, degrees := range []float64{0, 25, -25, 60} {
				l := of(physics.Wood, plain(), block(10.415+gap, floor, 10.415+gap+0.3, 9))
				g := start(l, sticky(nil)).throw(degrees)
				if len(g.stuck()) != 1 {
					t.Fatalf("from %.2f m at %v°: %+v", gap, degrees, g.Bullets().Counts())
				}
				wantSeated(t, g, g.stuck()[0])
			}
			g := start(of(physics.Metal, of(physics.Wood, plain(), block(4, floor, 5, 9)), block(10.415+gap, floor, 12, 9)), sticky(nil)).throw(0)
			if k := g.stuck(); len(k) != 1 || !near(k[0].Position().X, 5.25, 0.02) || g.count(world.Rebounded) != 1 {
				t.Fatalf("off metal %.2f m away: %d rebounds, %+v", gap, g.count(world.Rebounded), g.Bullets().Counts())
			}
		}
	})
}

func TestMetalThingsAreNotHurt(t *testing.T) {
	armoured := dummy(15, 1, 100)
	armoured.Material = physics.Metal
	g := begin(t, walled(armoured), world.Settings{}).throw(0).throw(25).hold(world.Recall, 60)
	if g.thing(0).Health != 100 || g.last(world.Rebounded).Class != world.Dummy || g.Bullets().Counts().Caught != 1 {
		t.Errorf("it has %v health; %+v", g.thing(0).Health, g.Bullets().Counts())
	}
}

func TestTenThousandThrowsAtOneWallBuildNothingAndMakeNoGarbage(t *testing.T) {
	testenv.Slow(t)
	l := of(physics.Metal, walled(standing(world.Turret, 3)), block(0, 12, 20, 13))
	l.Things[0].Health = 1e9
	glass := knife(func(w *weapon.Weapon) { w.Name, w.Fragile, w.Damage, w.Speed = "cannon", true, 0, 8 })
	g := begin(t, l, world.Settings{Weapons: []weapon.Weapon{sticky(func(w *weapon.Weapon) { w.Delay = 0 }), glass}})
	bodies, cuts := g.Physics().Box2D().GetBodyCount(), 0
	tally := garbage.Count(func() {
		for tick := range 10_000 {
			c := world.Fire.Aiming(float64(tick * 37 % 70))
			if tick%7 == 0 {
				c.Aim = 180
			}
			if tick%50 > 40 {
				c.Buttons |= world.Recall
			}
			g.Do(c)
			for _, e := range g.Events() {
				if e.Kind == world.Cut {
					cuts++
				}
			}
			if n := g.Bullets().Counts(); n.Stuck > 3 || n.Fired != n.Live+n.Collision+n.Offscreen+n.Expired+n.Recycled+n.Caught {
				t.Fatalf("tick %d: %+v", tick, n)
			}
		}
	})
	c := g.Bullets().Counts()
	if tally.Ours > 0 || g.Err() != nil || c.Late > 0 || g.Physics().Box2D().GetBodyCount() != bodies || g.Physics().Box2D().GetJointCount() > 0 {
		t.Errorf("allocations at %v; %v; %+v", tally.Where, g.Err(), c)
	}
	if g.Score().Shots != 10_000 || c.Caught < 500 || c.Recycled < 500 || cuts < 100 {
		t.Errorf("too little happened: %d cuts, %+v", cuts, c)
	}
}

func TestNoAimBuildsABody(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		gun := knife(func(w *weapon.Weapon) {
			w.Speed, w.Gravity = pick("speed", 12, 60), math.Floor(pick("gravity", 0, 1.9))
		})
		g := begin(t, plain(), world.Settings{Weapons: []weapon.Weapon{gun}})
		g.do((world.Right | world.Fire).Aiming(pick("aim", 0, 180)), 420)
		if g.Bullets().Counts().Late > 0 {
			r.Fatalf("%+v", g.Bullets().Counts())
		}
	})
}
