package physics_test

import (
	"math"
	"testing"

	"github.com/ByteArena/box2d"

	"kniferunner/physics"
)

// box2d adds gravity to the velocity before it moves a body, so after n ticks the
// fall is g·t²/2 plus g·t·Tick/2.
func TestFlightFollowsBallistics(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		for _, share := range []float64{0, 0.5, 1, -1} {
			p, start, speed := s.knife(), v(1, 2), v(20, 15)
			s.must(p.Launch(physics.Launch{Position: start, Velocity: speed, Gravity: share}))
			for tick := 1; tick <= 120; tick++ {
				s.Step()
				time, g := float64(tick)*physics.Tick, gravity*share
				want := start.Add(speed.Scale(time)).Sub(v(0, g*time*(time+physics.Tick)/2))
				if !nearVec(p.Position(), want, 1e-9) || !nearVec(p.Velocity(), speed.Sub(v(0, g*time)), 1e-9) {
					t.Fatalf("gravity %v, tick %d: at %v, want %v", share, tick, p.Position(), want)
				}
			}
		}
	})
}

func TestAHitTellsPointNormalAndIncomingVelocity(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		wall := s.body(physics.BodyDef{Position: v(10.5, 0), Shape: physics.Box(1, 10)})
		hit, tick := s.firstHit(s.knife(), physics.Launch{Position: v(0, 1), Velocity: v(25, 0)}, 60)
		if wantTick := int(math.Ceil(9.5 / 25 / physics.Tick)); hit.Body != wall || tick != wantTick {
			t.Fatalf("hit in tick %d, want the wall in %d", tick, wantTick)
		}
		if !nearVec(hit.Point, v(10, 1), 0.01) || hit.Normal != v(-1, 0) || hit.Velocity != v(25, 0) || !nearVec(hit.Position, v(9.5, 1), 0.01) {
			t.Errorf("got %+v", hit)
		}
	})
}

func TestAReusedProjectileScoresPointBlankShots(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		s.body(physics.BodyDef{Position: v(0.05, 0), Shape: physics.Box(0.1, 4)})
		p := s.knife()
		s.Step() // spends the request for contacts that building it made
		for depth := 0.01; depth < 1; depth += 0.01 {
			if _, tick := s.firstHit(p, physics.Launch{Position: v(depth-0.5, 0), Velocity: v(60, 0)}, 3); tick != 1 {
				t.Fatalf("with its tip %.2f m into the wall it hit in tick %d", depth, tick)
			}
		}
	})
}

func TestAReusedProjectileKeepsNothingOfItsLastFlight(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		p := s.knife()
		s.must(p.Launch(physics.Launch{Velocity: v(5, 20), Angle: 1, Gravity: 1}))
		s.run(30)
		p.Park()
		s.must(p.Launch(physics.Launch{Position: v(3, 3)}))
		s.run(120) // long enough for a still body to fall asleep
		s.must(p.SetVelocity(v(-6, 0)))
		s.run(10)
		if !nearVec(p.Position(), v(2, 3), 1e-9) || p.Angle() != 0 {
			t.Errorf("at %v, angle %v; want (2, 3), 0", p.Position(), p.Angle())
		}
	})
}

func TestProjectilesNeitherTunnelNorShove(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		light := s.body(physics.BodyDef{Motion: physics.Dynamic, Position: v(10, 0), Shape: physics.Box(0.1, 2), Density: 1, Weightless: true})
		p := s.knife()
		for i := range 100 {
			if hit, _ := s.firstHit(p, physics.Launch{Position: v(float64(i)*0.02, 0), Velocity: v(physics.MaxSpeed, 0)}, 10); hit.Body != light {
				t.Fatalf("shot %d missed", i)
			}
		}
		if light.Velocity() != v(0, 0) || light.Position() != v(10, 0) {
			t.Errorf("the target moved to %v at %v", light.Position(), light.Velocity())
		}
	})
}

func TestHitsOfOneTickComeEarliestFirst(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		far := s.body(physics.BodyDef{Position: v(2, 0), Shape: physics.Box(0.1, 2)})
		nearest := s.body(physics.BodyDef{Position: v(1, 0), Shape: physics.Box(0.1, 2)})
		middle := s.body(physics.BodyDef{Position: v(1.5, 0), Shape: physics.Circle(0.1)})
		s.must(s.knife().Launch(physics.Launch{Velocity: v(physics.MaxSpeed, 0)}))
		s.Step()
		if h := s.Hits(); len(h) != 3 || h[0].Body != nearest || h[1].Body != middle || h[2].Body != far {
			t.Errorf("got %+v", h)
		}
	})
}

func TestWhatStandsInTheBarrelIsHitFirst(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		hill := s.ground(rectangle(0, -5, 20, 5))
		s.body(physics.BodyDef{Position: v(1.2, 0), Shape: physics.Box(0.2, 2)})
		// The knife starts wholly inside the hill's loop, and touches only the post.
		hit, tick := s.firstHit(s.knife(), physics.Launch{Position: v(1, 0), Velocity: v(25, 0), Barrel: v(1.4, 0)}, 5)
		if hit.Body != hill || tick != 1 || !nearVec(hit.Point, v(0, 0), 1e-5) {
			t.Errorf("got %+v in tick %d; want the hill's face at once", hit, tick)
		}
	})
}

func TestALongTailDoesNotHitWhatIsBehindTheShooter(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		s.ground(rectangle(-5, -5, -0.4, 5))
		shooter := s.body(physics.BodyDef{Shape: physics.Box(0.7, 1.6)})
		l := physics.Launch{Position: v(0.5, 0), Velocity: v(5, 0), Barrel: v(0.5, 0), Shooter: shooter}
		if hit, tick := s.firstHit(s.projectile(physics.Box(4, 0.2)), l, 60); tick != 0 {
			t.Errorf("it hit at %v", hit.Point)
		}
	})
}

func TestProjectilesHitOneWayPlatformsOnlyFromAbove(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		_, err := s.NewGround(physics.GroundDef{Lines: [][]physics.Vec{{v(-5, 0), v(5, 0)}}, OneWay: true})
		s.must(err)
		for _, c := range []struct {
			from, velocity physics.Vec
			hits           bool
		}{{v(0, 2), v(3, -10), true}, {v(0, -2), v(3, 10), false}, {v(-8, 0.05), v(25, 0), false}} {
			if _, tick := s.firstHit(s.knife(), physics.Launch{Position: c.from, Velocity: c.velocity}, 40); (tick > 0) != c.hits {
				t.Errorf("%+v: hit in tick %d", c, tick)
			}
		}
	})
}

func TestProjectilesPassEachOtherAndIgnoredLayers(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		const friends, foes, shots physics.Layers = 2, 4, 8
		s.body(physics.BodyDef{Position: v(3, 0), Shape: physics.Box(1, 1), Layer: friends})
		s.body(physics.BodyDef{Position: v(5, 0), Shape: physics.Box(1, 1), Layer: foes, Ignores: shots})
		foe := s.body(physics.BodyDef{Position: v(9, 0), HitBox: physics.Box(1, 1), Layer: foes})
		s.must(s.knife().Launch(physics.Launch{Position: v(7, 0)}))
		if hit, _ := s.firstHit(s.knife(), physics.Launch{Velocity: v(25, 0), Layer: shots, Ignores: friends}, 60); hit.Body != foe {
			t.Errorf("it hit at %v", hit.Point)
		}
	})
}

func foundByBox2D(s scene, p *physics.Projectile) (found bool) {
	at := box2d.B2Vec2(p.Position())
	s.Box2D().QueryAABB(func(f *box2d.B2Fixture) bool {
		found = found || f.GetBody() == p.Box2D() && f.TestPoint(at)
		return true
	}, box2d.B2AABB{LowerBound: at, UpperBound: at})
	return found
}

func listedByBox2D(s scene) (n int) {
	for b := s.Box2D().GetBodyList(); b != nil; b = b.GetNext() {
		n++
	}
	return n
}

func TestProjectilesAreRealBodiesOfTheOneWorld(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		s.crate(v(0, -50))
		var flying []*physics.Projectile
		for i := range 40 {
			p := s.knife()
			s.must(p.Launch(physics.Launch{Velocity: physics.Heading(float64(i)).Scale(float64(3 * i)), Gravity: float64(i % 2)}))
			flying = append(flying, p)
		}
		for tick := range 240 {
			s.Step()
			for i, p := range flying {
				if i%3 == 0 {
					s.must(p.Place(p.Position().Add(v(0, 0.01)), float64(tick)))
				}
				b := p.Box2D()
				if !b.IsActive() || !foundByBox2D(s, p) || physics.Vec(b.GetWorldCenter()) != p.Position() || physics.Vec(b.GetLinearVelocity()) != p.Velocity() {
					t.Fatalf("tick %d: box2d does not have projectile %d at %v", tick, i, p.Position())
				}
			}
		}
		p := flying[0]
		if b := p.Box2D(); !b.IsBullet() || !b.IsFixedRotation() || b.GetType() != box2d.B2BodyType.B2_dynamicBody || !near(b.GetMass(), 0.25, 1e-12) {
			t.Error("it is not a dynamic bullet body of 0.25 kg with fixed rotation")
		}
		p.Park()
		p.Park()
		if p.Box2D().IsActive() || foundByBox2D(s, p) || listedByBox2D(s) != 41 || s.Box2D().GetBodyCount() != 41 {
			t.Error("a parked projectile should be inactive, unseen and still in the world")
		}
		p.Destroy()
		p.Destroy()
		s.Step()
		if listedByBox2D(s) != 40 || p.Launch(physics.Launch{}) == nil {
			t.Error("a destroyed projectile should be gone, and refuse to fly")
		}
	})
}

func TestBodiesMadeDirectlyInBox2DAreHitAndCollide(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		p := s.knife()
		s.ground(rectangle(-20, -1, 20, 0))
		def, shape := box2d.MakeB2BodyDef(), box2d.MakeB2CircleShape()
		def.Type, def.Position, def.UserData = box2d.B2BodyType.B2_dynamicBody, box2d.MakeB2Vec2(5, 3), "mine"
		shape.SetRadius(0.5)
		mine := s.Box2D().CreateBody(&def)
		mine.CreateFixture(&shape, 1) // with box2d's all-zero filter
		s.run(120)

		hit, _ := s.firstHit(p, physics.Launch{Position: v(0, 0.5), Velocity: v(25, 0)}, 30)
		if hit.Body == nil || hit.Body.Box2D() != mine || hit.Body.Terrain() || mine.GetUserData() != "mine" {
			t.Fatalf("got %+v with the ball at %v", hit, mine.GetPosition())
		}
		s.Box2D().DestroyBody(mine)
		if _, tick := s.firstHit(p, physics.Launch{Position: v(0, 0.5), Velocity: v(25, 0)}, 30); tick != 0 {
			t.Error("it hit a destroyed body")
		}
	})
}

// BenchmarkDenseFire launches 100 projectiles a tick from one muzzle, so that
// thousands of proxies overlap the barrel that each must check.
func BenchmarkDenseFire(b *testing.B) {
	s := newScene(b, physics.Swept)
	s.ground(rectangle(-9, -9, 9, -8))
	shots := make([]*physics.Projectile, 10000)
	for i := range shots {
		shots[i] = s.knife()
	}
	for next := 0; b.Loop(); s.Step() {
		for range 100 {
			s.must(shots[next%len(shots)].Launch(physics.Launch{Velocity: v(25, float64(next%100)/20), Barrel: v(0.5, 0)}))
			next++
		}
	}
}

func TestTheBarrelEndsWhereTheTurnedProjectileDoes(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		s.body(physics.BodyDef{Position: v(2, 0), Shape: physics.Box(1, 1)})
		upright := physics.Launch{Position: v(0.5, 0), Angle: math.Pi / 2, Velocity: v(0, 25), Barrel: v(0.5, 0)}
		if hit, tick := s.firstHit(s.projectile(physics.Box(4, 1)), upright, 5); tick != 0 {
			t.Errorf("it hit at %v", hit.Point)
		}
	})
}
