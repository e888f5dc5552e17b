package physics_test

import (
	"slices"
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

func TestABodyFallsOnceBox2DIsToldThatItIsNoLongerStatic(t *testing.T) {
	s := newScene(t, physics.Swept)
	def := box2d.MakeB2BodyDef()
	shapeless := s.Box2D().CreateBody(&def)
	block := s.body(physics.BodyDef{Position: v(5, 0), Shape: physics.Box(1, 1), Density: 1}).Box2D()
	for _, b := range []*box2d.B2Body{shapeless, block} {
		s.run(2)
		b.SetType(box2d.B2BodyType.B2_dynamicBody)
		s.run(10)
		if y := b.GetPosition().Y; y > -0.1 {
			t.Errorf("a body is still at a height of %v", y)
		}
	}
}

func TestAGuestIsAnObstacleOnceItIsMadeStatic(t *testing.T) {
	s := newScene(t, physics.Swept)
	def, shape := box2d.MakeB2BodyDef(), box2d.NewB2PolygonShape()
	def.Type = box2d.B2BodyType.B2_kinematicBody
	shape.SetAsBox(0.5, 0.5)
	guest := s.Box2D().CreateBody(&def)
	guest.CreateFixture(shape, 1)
	s.must(s.knife().Launch(physics.Launch{Position: v(0, 2)})) // The shapes round it are indexed.
	s.run(2)
	guest.SetType(box2d.B2BodyType.B2_staticBody)
	if _, met := s.Obstacle(v(-1, 0), v(1, 0), physics.AllLayers); !met {
		t.Error("the ray passed")
	}
}

func TestForcesOnAnInactiveGuestDoNotAddUp(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		guest := s.guest(v(0, 0), false)
		guest.SetType(box2d.B2BodyType.B2_dynamicBody)
		guest.SetActive(false)
		for range 10 {
			guest.ApplyForceToCenter(box2d.B2Vec2{X: 60}, true)
			s.Step()
		}
		guest.SetActive(true)
		s.Step()
		if speed := guest.GetLinearVelocity().X; speed != 0 {
			t.Errorf("it came back at %v m/s", speed)
		}
	})
}

func TestGuestsOfOneGroupCollideThoughTheyNameNoLayer(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		floor, ball := s.guest(v(0, 0), false), s.guest(v(0, 3), false)
		ball.SetType(box2d.B2BodyType.B2_dynamicBody)
		for _, b := range []*box2d.B2Body{floor, ball} {
			b.GetFixtureList().SetFilterData(box2d.B2Filter{MaskBits: 0xFFFF, GroupIndex: 1})
		}
		s.run(30)
		if y := ball.GetPosition().Y; !near(y, 2, 0.02) {
			t.Errorf("the ball is at a height of %v", y)
		}
	})
}

func TestGuestsThatAreAsNearComeOldestFirstWithOrWithoutAnIndex(t *testing.T) {
	b2 := box2d.MakeB2World(box2d.B2Vec2{})
	w, err := physics.Adopt(&b2, 8, 3)
	s := scene{w, t}
	s.must(err)
	var guests []*box2d.B2Body
	for _, at := range []physics.Vec{v(3, 4), v(-3, -4), v(4, 3), v(-4, -3), v(-3, 4), v(3, -4), v(-4, 3), v(4, -3)} {
		guests = append(guests, s.guest(at, false))
	}
	s.must(s.knife().Launch(physics.Launch{})) // The shapes round it are indexed.
	s.Step()
	var saved physics.Snapshot
	s.Save(&saved)
	for range 2 {
		var order []int
		for _, n := range s.Near(v(0, 0), 5, physics.AllLayers) {
			order = append(order, slices.Index(guests, n.Body.Box2D()))
		}
		if len(order) != len(guests) || !slices.IsSorted(order) {
			t.Errorf("the order is %v", order)
		}
		s.must(s.Restore(&saved)) // The index is gone.
	}
}
