package physics_test

import (
	"testing"

	"github.com/ByteArena/box2d"

	"kniferunner/physics"
)

// guest makes a static ball directly in box2d.
func (s scene) guest(at physics.Vec, sensor bool) *box2d.B2Body {
	def, shape := box2d.MakeB2BodyDef(), box2d.MakeB2CircleShape()
	def.Position = box2d.B2Vec2(at)
	shape.SetRadius(1)
	b := s.Box2D().CreateBody(&def)
	b.CreateFixtureFromDef(&box2d.B2FixtureDef{Shape: &shape, IsSensor: sensor})
	return b
}

func TestAGuestCanShootAndUserDataIsTheUsers(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		shooter, p := s.BodyOf(s.guest(v(0, 0), false)), s.knife()
		target := s.body(physics.BodyDef{Position: v(5, 0), Shape: physics.Box(1, 1)})
		target.Box2D().SetUserData("mine")
		if hit, _ := s.firstHit(p, physics.Launch{Velocity: v(25, 0), Shooter: shooter}, 30); hit.Body != target || target.Terrain() {
			t.Errorf("got %+v", hit)
		}
		if s.BodyOf(p.Box2D()) != nil || s.BodyOf(nil) != nil || newScene(t, physics.Swept).BodyOf(target.Box2D()) != nil {
			t.Error("a Body was made for what cannot have one")
		}
	})
}

func TestAGuestDestroyedThroughBox2DIsKnownToBe(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		s.knife()
		for range 50 {
			first, second := s.BodyOf(s.guest(v(0, 0), false)), s.BodyOf(s.guest(v(5, 0), false))
			s.Box2D().DestroyBody(first.Box2D())
			second.Destroy()
			first.Destroy()
			if first.Active() || second.Active() || first.Push(v(1, 0), v(0, 0)) == nil || s.Box2D().GetBodyCount() != 1 {
				t.Fatal("a destroyed body lives on")
			}
			s.Step()
		}
	})
}

func TestASensorReportsWhatEntersItAndStopsNoProjectile(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		sensor, crate, entries := s.BodyOf(s.guest(v(0, 0), true)), s.crate(v(0, 3)), 0
		s.must(s.knife().Launch(physics.Launch{Position: v(-2, -0.5), Velocity: v(60, 0)}))
		for range 60 {
			s.Step()
			for _, c := range s.Contacts() {
				if c.A == sensor && c.B == crate || c.A == crate && c.B == sensor {
					entries++
				}
			}
			entries += 100 * len(s.Hits())
		}
		if entries != 1 {
			t.Errorf("got %d", entries)
		}
	})
}

func TestFixturesAddedToLargeGroundOrTakenFromItCount(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		var posts [][]physics.Vec
		for x := range 20 {
			posts = append(posts, rectangle(float64(2*x+10), -1, float64(2*x+11), 1))
		}
		b2, p, ball := s.ground(posts...).Box2D(), s.knife(), box2d.MakeB2CircleShape()
		ball.SetRadius(1)
		b2.DestroyFixture(b2.GetFixtureList())
		b2.CreateFixture(&ball, 0)
		if hit, _ := s.firstHit(p, physics.Launch{Position: v(-5, 0), Velocity: v(25, 0)}, 30); !nearVec(hit.Point, v(-1, 0), 0.02) {
			t.Errorf("got %+v", hit)
		}
	})
}
