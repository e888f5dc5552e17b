package world_test

import (
	"math"
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/world"
)

func tiledFloor(things ...world.Thing) *world.Level {
	l := plain(things...)
	l.Ground = nil
	for x := 0.0; x < 600; x++ {
		l.Ground = append(l.Ground, block(x, floor-1, x+1, floor))
	}
	return l
}

func TestRunningOverTilesNeverSnags(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(tiledFloor())
		for _, in := range []world.Input{world.Right, world.Left} {
			g.hold(in, 12) // to turn round and reach full speed
			for range 3000 {
				before := g.feet()
				g.hold(in, 1)
				if math.Abs(g.feet().X-before.X) < 0.99*runSpeed*physics.Tick || !near(g.feet().Y, floor, 1e-9) || !g.grounded() {
					t.Fatalf("from %v to %v", before, g.feet())
				}
			}
		}
	})
}

func TestFullSpeedComesWithinATenthOfASecond(t *testing.T) {
	if g := begin(t, plain(), world.Settings{}).hold(world.Right, 6); g.Player().Velocity.X != runSpeed || g.hold(0, 6).Player().Velocity.X != 0 {
		t.Errorf("the speed is %v", g.Player().Velocity)
	}
}

func TestAPushedCrateDoesNotSnagOrTip(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(tiledFloor(standing(world.Crate, 12))).hold(world.Right, 120)
		for g.feet().X < 510 {
			if c := g.hold(world.Right, 1).thing(0); c.Velocity.X < 0.8*runSpeed || !near(c.Position.Y, floor+0.5, 0.03) || !near(c.Angle, 0, 0.03) {
				t.Fatalf("the crate is at %v, at %v", c.Pose, c.Velocity)
			}
		}
	})
}

func TestHoldingJumpLongerJumpsHigher(t *testing.T) {
	last := 0.0
	for _, held := range []int{1, 6, 12, 60} {
		height, _ := begin(t, plain(), world.Settings{}).jump(0, held)
		if height < last+0.3 || held == 1 && height > 1.5 || held == 60 && (height < 3.3 || height > 3.7) {
			t.Errorf("%d ticks gave %v m, after %v", held, height, last)
		}
		last = height
	}
}

func TestAJumpStillCountsJustAfterALedge(t *testing.T) {
	for late, want := range map[int]int{0: 1, 5: 1, 7: 0} {
		l := with(plain(), block(0, 0, 15, 12))
		l.Start.Y = 12
		g := begin(t, l, world.Settings{})
		g.until(world.Right, func() bool { return !g.grounded() })
		g.hold(world.Right, late).hold(world.Right|world.Jump, 2)
		if g.count(world.Jumped) != want {
			t.Errorf("%d ticks late gave %d jumps", late, g.count(world.Jumped))
		}
	}
}

func TestAJumpPressedJustBeforeLandingIsRemembered(t *testing.T) {
	_, flight := begin(t, plain(), world.Settings{}).jump(0, 1)
	for early, want := range map[int]int{1: 2, 6: 2, 8: 1} {
		g := begin(t, plain(), world.Settings{}).hold(world.Jump, 1).hold(0, flight-1-early).hold(world.Jump, 1).hold(0, 12)
		if g.count(world.Jumped) != want {
			t.Errorf("%d ticks early gave %d jumps", early, g.count(world.Jumped))
		}
	}
}

func TestAHeadThatClipsACornerIsNudgedPastIt(t *testing.T) {
	free, _ := begin(t, plain(), world.Settings{}).jump(0, 60)
	for overlap, passes := range map[float64]bool{0.05: true, 0.45: true, 0.6: false} {
		for _, roof := range [][]physics.Vec{block(10.4-overlap, 5, 20, 6), block(0, 5, 9.6+overlap, 6)} {
			if height, _ := begin(t, with(plain(), roof), world.Settings{}).jump(0, 60); near(height, free, 1e-6) != passes {
				t.Errorf("with %v m under a roof the jump was %v m", overlap, height)
			}
		}
	}
}

func TestNobodyHangsOnAWall(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		wantHeight, wantTicks := start(plain()).jump(0, 60)
		for _, runUp := range []int{0, 60} {
			g := start(with(plain(), block(11.5, 0, 13, 30))).hold(world.Right, runUp)
			if height, ticks := g.jump(world.Right, 60); !near(height, wantHeight, pixel) || !near(float64(ticks), float64(wantTicks), 1) {
				t.Errorf("%v m in %d ticks; a free jump is %v m in %d", height, ticks, wantHeight, wantTicks)
			}
			g.hold(world.Right, 1).hold(world.Right|world.Jump, 20).hold(world.Right, 1).hold(world.Right|world.Jump, 5)
			if g.count(world.Jumped) != 2 {
				t.Error("the wall gave a second jump")
			}
		}
	})
}

func TestSlopesAreWalkedLikeFloors(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for _, degrees := range []float64{22, 45} {
			// Up from x = 20 to 26, flat to 30, down to 36, and a sharp peak from 40 to 52.
			rise := 6 * math.Tan(degrees*math.Pi/180)
			ground := func(x float64) float64 {
				return floor + rise/6*max(0, min(x-20, 6, 36-x), min(x-40, 52-x))
			}
			g := start(with(plain(),
				[]physics.Vec{v(20, floor), v(26, floor+rise), v(26, floor)}, block(26, floor, 30, floor+rise),
				[]physics.Vec{v(30, floor), v(30, floor+rise), v(36, floor)}, []physics.Vec{v(40, floor), v(46, floor+rise), v(52, floor)},
			))
			for _, in := range []world.Input{world.Right, world.Left} {
				g.hold(in, 12)
				for range 280 {
					before := g.feet()
					at := g.hold(in, 1).feet()
					if !g.grounded() || !near(at.Y, ground(at.X), 0.005) || math.Abs(at.X-before.X) < 0.99*runSpeed*physics.Tick {
						t.Fatalf("%v°: from %v to %v, where the ground is at %v", degrees, before, at, ground(at.X))
					}
				}
			}
			g.until(world.Right, g.past(22))
			rest := g.hold(0, 10).feet()
			g.jump(0, 60)
			if drift := g.hold(0, 600).feet().Sub(rest).Len(); drift >= pixel {
				t.Errorf("%v°: a jump and ten idle seconds drifted %v m", degrees, drift)
			}
		}
	})
}

func TestASteepSlopeCannotBeWalkedUp(t *testing.T) {
	if g := begin(t, with(plain(), []physics.Vec{v(12, floor), v(17, floor+10), v(17, floor)}), world.Settings{}).hold(world.Right, 300); g.feet().Y > floor+1 {
		t.Errorf("the player climbed to %v", g.feet())
	}
}

func TestThePlayerCanStandOnAThinWallAndJumpOutOfAWedge(t *testing.T) {
	l := with(plain(), block(10.13, floor, 10.23, 5), []physics.Vec{v(16, floor), v(16, 8), v(18, floor)}, []physics.Vec{v(18, floor), v(20, 8), v(20, floor)})
	l.Start.Y = 7
	if g := begin(t, l, world.Settings{}).hold(0, 60); !g.grounded() || !near(g.feet().Y, 5, 1e-6) {
		t.Errorf("the player is at %v", g.feet())
	}
	l.Start = v(18.2, 7)
	if g := begin(t, l, world.Settings{}).hold(0, 90).hold(world.Jump, 5); g.count(world.Jumped) != 1 {
		t.Errorf("the player is stuck at %v", g.feet())
	}
}

func TestOneWayPlatforms(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		shelves := func() *game {
			l := plain(world.Thing{Class: world.Crate, Area: area(12, 7, 13, 8)}, world.Thing{Class: world.Platform, OneWay: true, Area: area(5, 6.5, 15, 7)})
			l.Ledges = [][]physics.Vec{ledge(5, 15, 4.5)}
			return start(l)
		}
		wantHeight, wantTicks := start(plain()).jump(0, 6) // just short of the ledge
		if height, ticks := shelves().jump(0, 6); height != wantHeight || ticks != wantTicks || height < 2.1 {
			t.Errorf("a short jump went %v m in %d ticks; with no ledge, %v m in %d", height, ticks, wantHeight, wantTicks)
		}

		g := shelves()
		for _, want := range []float64{4.5, 7} {
			g.hold(0, 1).jump(0, 60)
			if !near(g.feet().Y, want, 1e-6) {
				t.Fatalf("a full jump ended at %v, want %v", g.feet().Y, want)
			}
		}
		g.hold(0, 1).hold(world.Down|world.Jump, 90)
		if !near(g.feet().Y, 4.5, 1e-6) || !near(g.thing(0).Position.Y, 7.5, 0.03) {
			t.Errorf("after a drop the player is at %v and the crate at %v", g.feet(), g.thing(0).Position)
		}
	})
}

func lift(travel physics.Vec, oneWay bool) *world.Level {
	l := plain(world.Thing{Class: world.Platform, Area: area(18, 9.5, 22, 10), Travel: travel, Period: 3 * time.Second, OneWay: oneWay})
	l.Start = v(20, 10)
	return l
}

func TestARiderStaysPutOnAMovingPlatform(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for _, travel := range []physics.Vec{v(8, 0), v(0, 8), v(-6, -6)} {
			for _, oneWay := range []bool{false, true} {
				g := start(lift(travel, oneWay))
				for tick := range 20 * 180 {
					if drift := g.hold(0, 1).feet().Sub(g.thing(0).Position).Sub(v(0, 0.25)); !g.grounded() || drift.Len() >= pixel {
						t.Fatalf("travel %v, tick %d: drift %v", travel, tick, drift)
					}
				}
			}
		}
	})
}

func TestAFallAtTopSpeedLandsOnARisingLift(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for _, oneWay := range []bool{false, true} {
			for height := 24.0; height < 25; height += 0.05 {
				l := lift(v(0, 12), oneWay)
				l.Start.Y = height
				g := start(l)
				g.until(0, g.grounded)
				if p := g.thing(0); !near(g.feet().Y, p.Position.Y+0.25, 1e-6) || p.Velocity.Y < 10 || g.events[len(g.events)-1].Amount != 22 {
					t.Fatalf("from %v the player landed at %v, with %+v; the lift is at %v, at %v", height, g.feet(), g.events[len(g.events)-1], p.Position, p.Velocity)
				}
			}
		}
	})
}

func TestAPlatformCrushesRatherThanPushesThroughGround(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		slab := func(where physics.Rect, travel physics.Vec, period time.Duration) world.Thing {
			return world.Thing{Class: world.Platform, Area: where, Travel: travel, Period: period}
		}
		for _, period := range []time.Duration{time.Second, 6 * time.Second} {
			for name, l := range map[string]*world.Level{
				"a wall":    with(plain(slab(area(5, floor, 7, 5), v(8, 0), period)), block(11, 0, 14, 9)),
				"a ceiling": with(plain(slab(area(8, 1.5, 12, floor), v(0, 9), period)), block(0, 6, 20, 9)),
				"the floor": plain(slab(area(8, 6, 12, 7), v(0, -4.5), period)),
			} {
				g := start(l).hold(0, 400)
				if at := g.feet(); g.Outcome() != world.Died || at.X > 11.5 || at.Y > 6 || at.Y < 0.5 {
					t.Errorf("pressed against %s, the player is %s at %v", name, g.Outcome(), at)
				}
			}
			if g := start(plain(slab(area(5, floor, 7, 5), v(8, 0), period))).hold(0, 400); g.Outcome() != world.Playing || g.feet().X < 15 {
				t.Errorf("pushed in the open, the player is %s at %v", g.Outcome(), g.feet())
			}
		}
	})
}

func TestAJumpThatBarelyClearsAPlatformsCornerIsNoCrush(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for height := 2.5; height < 3.9; height += 0.1 {
			for _, travel := range []float64{-4, 4} {
				l := plain(world.Thing{Class: world.Platform, Area: area(12, floor+0.1, 16, floor+height), Travel: v(travel, 0), Period: 6 * time.Second})
				if g := start(l).hold(world.Right, 25).hold(world.Right|world.Jump, 35); g.Outcome() != world.Playing {
					t.Errorf("jumping on to a platform %.1f m high, the player %s at %v", height, g.Outcome(), g.feet())
				}
			}
		}
	})
}

func TestASeesawTipsAndABridgeHoldsThePlayer(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		l := plain(world.Thing{Class: world.Seesaw, Area: area(9, floor, 17, floor+1.5)})
		l.Start.Y = 4
		g := start(l).hold(0, 120)
		for a := range g.Actors {
			if a.Class == world.Plank && (a.Angle < 0.2 || !g.grounded() || g.feet().Y < floor+0.3) {
				t.Errorf("the plank is at %v and the player at %v", a.Pose, g.feet())
			}
		}

		l = &world.Level{Size: v(60, 30), Start: v(10, 8), Ground: [][]physics.Vec{block(0, 0, 14, 8), block(26, 0, 60, 8)}, Things: []world.Thing{{Class: world.Bridge, Area: area(14, 7, 26, 8)}}}
		g = start(l)
		g.until(world.Right, g.past(19.5))
		for range 3 {
			g.hold(0, 30).jump(0, 60)
		}
		if sag := 8 - g.hold(0, 120).feet().Y; sag < 0.5 || sag > 1.5 || !g.grounded() {
			t.Errorf("the bridge sags %v m under the player", sag)
		}
		if ticks := g.until(world.Right, g.past(30)); ticks > 75 || !near(g.feet().Y, 8, 1e-6) {
			t.Errorf("the far bank took %d ticks, and the player is at %v", ticks, g.feet())
		}
	})
}

func TestTheCameraLooksAheadAndHoldsARunningPlayerStill(t *testing.T) {
	g := begin(t, plain(), world.Settings{})
	g.until(world.Right, g.past(100))
	for _, c := range []struct {
		in   world.Input
		lead float64
	}{{world.Right, 4}, {world.Left, -4}} {
		g.hold(c.in, 90)
		for range 60 {
			if lead := g.hold(c.in, 1).View().Centre().X - g.feet().X; !near(lead, c.lead, 1e-9) || g.View().Min.Y != 0 {
				t.Fatalf("the view is %v with the player at %v", g.View(), g.feet())
			}
		}
	}
}
