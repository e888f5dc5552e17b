package physics_test

import (
	"testing"

	"github.com/ByteArena/box2d"
	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
)

// comb makes a body of some teeth, each 0.1 m from the last.
func (s scene) comb(motion physics.Motion, at physics.Vec, teeth int) *physics.Body {
	b := s.body(physics.BodyDef{Motion: motion, Position: at, Shape: physics.Box(0.1, 1), Density: 1})
	for i := 1; i < teeth; i++ {
		x := float64(i) / 10
		s.must(b.AddShape(physics.Polygon(rectangle(x-0.05, -0.5, x+0.05, 0.5)...)))
	}
	return b
}

func TestTenTimesThePlatformsInOnePlaceTakeTenTimesTheWorkToPair(t *testing.T) {
	for _, engine := range []physics.Engine{physics.Pooled, physics.Swept} {
		work := func(platforms int) int {
			s := newScene(t, engine)
			for range platforms {
				s.must(s.comb(physics.Kinematic, v(0, 0), 1).SetVelocity(v(3, 0)))
			}
			s.crate(v(0, 1))
			s.run(20)
			return s.PairingWork()
		}
		if few, many := work(100), work(1000); many > 12*few {
			t.Errorf("%s: the work grew from %d to %d", engine, few, many)
		}
	}
}

func TestPairingBodiesOfManyShapesTakesWorkInProportionToTheirContacts(t *testing.T) {
	s := newScene(t, physics.Swept)
	var combs []*physics.Body
	for range 4 {
		combs = append(combs, s.comb(physics.Dynamic, v(0, 0), 50))
	}
	s.PairMoved()
	for _, b := range combs {
		s.must(b.Place(v(0, 5), 0))
	}
	s.PairMoved()
	if contacts := s.Box2D().GetContactCount(); s.PairingWork() > 10*contacts {
		t.Errorf("%d contacts took %d work", contacts, s.PairingWork())
	}
}

// contactsByPair counts the contacts in the bodies' own lists, from each side.
func contactsByPair(t *rapid.T, bodies []*physics.Body) map[[2]*box2d.B2Fixture]int {
	counts := map[[2]*box2d.B2Fixture]int{}
	for _, b := range bodies {
		var last *box2d.B2ContactEdge
		for edge := b.Box2D().GetContactList(); edge != nil; edge = edge.Next {
			if edge.Prev != last {
				t.Fatal("a list of contacts is broken")
			}
			last = edge
			own, other := edge.Contact.GetFixtureA(), edge.Contact.GetFixtureB()
			if own.GetBody() != b.Box2D() {
				own, other = other, own
			}
			counts[[2]*box2d.B2Fixture{own, other}]++
		}
	}
	return counts
}

func TestEveryPairOfShapesThatOverlapsHasOneContactHoweverItWasFound(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(rt *rapid.T) {
		s := newScene(t, rapid.SampledFrom([]physics.Engine{physics.Pooled, physics.Swept}).Draw(rt, "engine"))
		place := func() physics.Vec {
			return v(rapid.Float64Range(0, 2).Draw(rt, "x"), rapid.Float64Range(0, 2).Draw(rt, "y"))
		}
		var bodies []*physics.Body
		for range rapid.IntRange(2, 16).Draw(rt, "bodies") {
			motion := physics.Motion(rapid.IntRange(0, 2).Draw(rt, "motion"))
			bodies = append(bodies, s.comb(motion, place(), rapid.IntRange(1, 12).Draw(rt, "teeth")))
		}
		s.PairMoved()
		for _, b := range bodies {
			if rapid.Bool().Draw(rt, "moves") {
				s.must(b.Place(place(), 0))
			}
		}
		s.PairMoved()
		counts := contactsByPair(rt, bodies)
		var shapes []*box2d.B2Fixture
		for _, b := range bodies {
			for f := b.Box2D().GetFixtureList(); f != nil; f = f.GetNext() {
				shapes = append(shapes, f)
			}
		}
		for _, a := range shapes {
			for _, b := range shapes {
				needed := a.GetBody() != b.GetBody() && a.GetBody().ShouldCollide(b.GetBody()) &&
					box2d.B2TestOverlapBoundingBoxes(a.GetAABB(0), b.GetAABB(0))
				if n := counts[[2]*box2d.B2Fixture{a, b}]; n > 1 || needed && n == 0 {
					rt.Fatalf("a pair has %d contacts", n)
				}
			}
		}
	})
}
