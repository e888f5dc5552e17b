package physics_test

import (
	"testing"

	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
)

func TestLayersDecideWhatCollides(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		s.ground(rectangle(-9, -1, 9, 0))
		plain := s.crate(v(0, 1))
		ghost := s.body(physics.BodyDef{Motion: physics.Dynamic, Position: v(3, 1), Shape: physics.Box(1, 1), Layer: 2, Ignores: 1})
		hitBox := s.body(physics.BodyDef{Motion: physics.Dynamic, Position: v(6, 1), HitBox: physics.Box(1, 1)})
		s.run(60)
		if !near(plain.Position().Y, 0.5, 0.02) || ghost.Position().Y > -5 || hitBox.Position().Y > -5 {
			t.Errorf("heights are %v, %v and %v; only the first should rest", plain.Position().Y, ghost.Position().Y, hitBox.Position().Y)
		}
	})
}

func TestABoxSlidesOverMergedTilesWithoutSnagging(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		var tiles [][]physics.Vec
		for x := range 500 {
			tiles = append(tiles, rectangle(float64(x), -1, float64(x+1), 0))
		}
		s.ground(tiles...)
		box := s.crate(v(1, 0.515))
		s.must(box.SetVelocity(v(10, 0)))
		for box.Position().X < 498 {
			s.Step()
			if !nearVec(box.Velocity(), v(10, 0), 0.6) || !near(box.Velocity().X, 10, 0.01) {
				t.Fatalf("at %v its velocity is %v", box.Position(), box.Velocity())
			}
		}
	})
}

func TestOneWayPlatformsHoldOnlyWhatComesDownOnThem(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		s.body(physics.BodyDef{Position: v(0, 2.75), Shape: physics.Box(10, 0.5), OneWay: true})
		short, full := s.crate(v(-2, 0)), s.crate(v(2, 0))
		s.must(short.SetVelocity(v(0, 14.2))) // its feet rise to 2.74 m, short of the top at 3
		s.must(full.SetVelocity(v(0, 16)))
		for tick := 1; tick <= 90; tick++ {
			s.Step()
			if !near(short.Velocity().Y, 14.2-gravity*physics.Tick*float64(tick), 1e-9) {
				t.Fatalf("tick %d: the short jump was kicked to %v", tick, short.Velocity())
			}
		}
		if !near(full.Position().Y, 3.5, 0.03) {
			t.Errorf("the full jump ended at %v", full.Position())
		}
	})
}

func TestAMovingPlatformCarriesALoad(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		lift := s.body(physics.BodyDef{Motion: physics.Kinematic, Shape: physics.Box(4, 1), Friction: 1})
		load := s.body(physics.BodyDef{Motion: physics.Dynamic, Position: v(0, 1.015), Shape: physics.Box(1, 1), Density: 1, Friction: 1})
		s.must(lift.SetVelocity(v(1, 2)))
		s.run(600)
		if !nearVec(load.Position().Sub(lift.Position()), v(0, 1.015), 0.05) {
			t.Errorf("the load is at %v and the lift at %v", load.Position(), lift.Position())
		}
	})
}

func TestAContactIsReportedOnceWithItsIncomingVelocity(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		floor := s.ground(rectangle(-9, -1, 9, 0))
		crate := s.crate(v(2, 0.5+2.4)) // falls 2.4 m in 0.4 s, to 12 m/s
		var contacts []physics.Contact
		for range 90 {
			s.Step()
			contacts = append(contacts, s.Contacts()...)
		}
		if len(contacts) != 1 {
			t.Fatalf("got %+v", contacts)
		}
		if c := contacts[0]; c.A != floor || c.B != crate || !nearVec(c.Point, v(2, 0), 0.02) || c.Normal != v(0, 1) || !near(c.Velocity.Y, -12, 0.51) {
			t.Errorf("got %+v", c)
		}
	})
}

func TestABodyComesBackAtRestAndAwake(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		s.knife() // shares the shelf
		crates := []*physics.Body{s.crate(v(0, 0)), s.crate(v(5, 0)), s.crate(v(10, 0))}
		for _, c := range crates {
			s.must(c.Push(v(5, 5), c.Position().Add(v(0, 0.5))))
			c.SetActive(false)
		}
		s.run(10)
		crates[0].Destroy()
		crates[0].Destroy()
		crates[2].SetActive(true)
		s.Step()
		if c := crates[2]; c.Velocity() != v(0, -gravity*physics.Tick) || c.Angle() != 0 || crates[1].Position() != v(5, 0) || listedByBox2D(s) != 3 {
			t.Errorf("velocity %v, angle %v, %d bodies", c.Velocity(), c.Angle(), listedByBox2D(s))
		}
	})
}

func TestRemovingItsSupportWakesAStack(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		block, crate := s.body(physics.BodyDef{Shape: physics.Box(1, 1)}), s.crate(v(0, 1.015))
		s.run(120)
		block.SetActive(false)
		s.run(30)
		if crate.Position().Y > -2 {
			t.Errorf("the crate hangs at %v", crate.Position())
		}
	})
}

func TestAHingedBodySwingsAboutItsPoint(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		bob := s.crate(v(3, 0))
		s.must(s.hinge(s.body(physics.BodyDef{Shape: physics.Box(1, 1)}), bob, v(0, 0)))
		s.run(30)
		if !near(bob.Position().Len(), 3, 0.01) || bob.Position().Y > -2 {
			t.Errorf("the bob is at %v", bob.Position())
		}
	})
}

func TestInactiveBodiesCostAStepNoMemory(t *testing.T) {
	bytesWith := func(parked int) int64 {
		s := newScene(t, physics.Swept)
		s.crate(v(0, 0))
		for range parked {
			s.knife()
			s.crate(v(5, 5)).SetActive(false)
		}
		s.Step()
		return garbage.Count(func() { s.run(10) }).Bytes
	}
	if none, many := bytesWith(0), bytesWith(500); many != none {
		t.Errorf("ten steps take %d bytes with none parked, and %d with a thousand", none, many)
	}
}

func TestMovingItsSupportWakesAStack(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		block, crate := s.body(physics.BodyDef{Shape: physics.Box(1, 1)}), s.crate(v(0, 1.015))
		s.run(120)
		s.must(block.Place(v(9, 0), 0))
		s.run(30)
		if crate.Position().Y > -2 {
			t.Errorf("the crate hangs at %v", crate.Position())
		}
	})
}

// BenchmarkFragmentedGround loads a chequerboard, in which no two tiles merge.
func BenchmarkFragmentedGround(b *testing.B) {
	const side = 400
	var tiles [][]physics.Vec
	for i := range side * side {
		if x, y := float64(i%side), float64(i/side); int(x+y)%2 == 0 {
			tiles = append(tiles, rectangle(x, y, x+1, y+1))
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		newScene(b, physics.Swept).ground(tiles...)
	}
}
