package physics_test

import (
	"math"
	"slices"
	"testing"

	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
)

func TestARayFindsTheNearestBodyOfItsLayers(t *testing.T) {
	s := newScene(t, physics.Swept)
	far := s.body(physics.BodyDef{Position: v(8, 0), Shape: physics.Circle(1), Layer: 2})
	nearest := s.body(physics.BodyDef{Position: v(4, 0), Shape: physics.Box(2, 2)})
	s.must(s.knife().Launch(physics.Launch{Position: v(1, 0)}))
	for _, c := range []struct {
		layers physics.Layers
		body   *physics.Body
		x      float64
	}{{physics.AllLayers, nearest, 3}, {2, far, 7}} {
		if hit, _ := s.RayCast(v(0, 0), v(20, 0), c.layers); hit.Body != c.body || !nearVec(hit.Point, v(c.x, 0), 1e-5) || !nearVec(hit.Normal, v(-1, 0), 1e-5) {
			t.Errorf("layers %d: got %+v", c.layers, hit)
		}
	}
}

func TestARayThroughAChainsVertexDoesNotPass(t *testing.T) {
	s := newScene(t, physics.Swept)
	var ridge []physics.Vec
	for i := range 400 {
		ridge = append(ridge, v(float64(i)*0.7, float64(i*i%7)*0.1))
	}
	_, err := s.NewGround(physics.GroundDef{Lines: [][]physics.Vec{ridge}})
	s.must(err)
	for _, vertex := range ridge[1 : len(ridge)-1] {
		for _, way := range []physics.Vec{v(0, 2), v(0.3, 2.1), v(-0.1, 1.7)} {
			if _, met := s.RayCast(vertex.Add(way), vertex.Sub(way), physics.AllLayers); !met {
				t.Fatalf("a ray passed through %v", vertex)
			}
		}
	}
}

func TestQueriesThatMakeNoSenseFindNothing(t *testing.T) {
	s := newScene(t, physics.Swept)
	s.body(physics.BodyDef{Shape: physics.Box(2, 2)})
	for _, to := range []physics.Vec{v(1, 0), v(math.NaN(), 0), v(math.Inf(-1), 0)} {
		if _, met := s.RayCast(v(1, 0), to, physics.AllLayers); met {
			t.Errorf("a ray to %v met something", to)
		}
	}
	if len(s.Near(v(math.NaN(), 0), 5, physics.AllLayers))+len(s.Near(v(0, 0), math.NaN(), physics.AllLayers))+len(s.Near(v(0, 0), -1, physics.AllLayers)) > 0 {
		t.Error("Near found something")
	}
}

func TestNearListsEachBodyOnceByDistanceEvenAsleep(t *testing.T) {
	s := newScene(t, physics.Swept)
	floor := s.ground(rectangle(-9, -1, 9, 0))
	crate := s.crate(v(3, 0.515))
	ball := s.body(physics.BodyDef{Position: v(-3, 1), Shape: physics.Circle(1), HitBox: physics.Circle(0.5)})
	s.body(physics.BodyDef{Position: v(2.9, 3.9), Shape: physics.Box(1, 1)}) // only its box is in reach
	s.run(120)
	got := s.Near(v(0, 1), 3, physics.AllLayers)
	if len(got) != 3 || got[0].Body != floor || got[1].Body != ball || got[2].Body != crate || crate.Box2D().IsAwake() {
		t.Fatalf("got %+v", got)
	}
	if !nearVec(got[1].Point, v(-2, 1), 1e-9) || !near(got[2].Distance, 2.5, 0.02) {
		t.Errorf("got %+v", got)
	}
}

func TestOnlySolidTerrainShelters(t *testing.T) {
	s := newScene(t, physics.Swept)
	s.body(physics.BodyDef{Position: v(2, 0), Shape: physics.Box(1, 1)})
	s.body(physics.BodyDef{Position: v(4, 0), Shape: physics.Box(1, 1), Terrain: true, OneWay: true})
	s.body(physics.BodyDef{Position: v(6, 0), Shape: physics.Box(1, 1), Terrain: true})
	if hit, _ := s.Obstacle(v(0, 0), v(7, 0), physics.AllLayers); !nearVec(hit.Point, v(5.5, 0), 1e-5) {
		t.Errorf("got %+v; only the last block should shelter", hit)
	}
}

func TestTheWireframeShowsActiveShapes(t *testing.T) {
	s := newScene(t, physics.Swept)
	s.ground(rectangle(0, -1, 1, 0), rectangle(1, -1, 2, 0))             // one loop of four edges
	s.body(physics.BodyDef{Position: v(0, 3), Shape: physics.Circle(1)}) // twelve sides
	s.knife()
	s.must(s.knife().Launch(physics.Launch{Position: v(0, 6)}))
	wires, knifeLength := s.AppendWireframe(nil, physics.RectAt(v(0, 0), v(40, 40))), 0.0
	for _, w := range wires {
		if w.Projectile {
			knifeLength += w.To.Sub(w.From).Len()
		}
	}
	if len(wires) != 4+12+4 || !near(knifeLength, 2.5, 1e-9) {
		t.Errorf("got %d wires, with %v m of knife", len(wires), knifeLength)
	}
}

func TestQueriesAndEveryKindOfHitAllocateNothing(t *testing.T) {
	s := newScene(t, physics.Swept)
	s.ground([]physics.Vec{v(8, -9), v(12, -9), v(12, 9), v(10, 9)})
	s.body(physics.BodyDef{Position: v(3, 0), Shape: physics.Circle(1)})
	s.body(physics.BodyDef{Position: v(6, 0), Shape: physics.Box(1, 3)})
	shots, hits := []*physics.Projectile{s.knife(), s.projectile(physics.Circle(0.3))}, 0
	tally := garbage.Count(func() {
		for _, p := range shots {
			s.must(p.Launch(physics.Launch{Velocity: v(40, 0), Gravity: 0.1, Barrel: v(1, 0)}))
		}
		for range 30 {
			s.Step()
			hits += len(s.Hits()) + len(s.Near(v(5, 0), 5, physics.AllLayers))
			s.RayCast(v(0, 0), v(20, 0), physics.AllLayers)
		}
	})
	if tally.Ours != 0 || hits < 3*30+6 {
		t.Errorf("%d finds, with allocations at %v", hits, tally.Where)
	}
}

func TestQueriesFindTheTopAndRightCentimetre(t *testing.T) {
	s := newScene(t, physics.Swept)
	box := s.body(physics.BodyDef{Shape: physics.Box(2, 2)})
	s.must(box.Place(v(0.099, 0.099), 0)) // to the brim of its proxy, as box2d reckons it
	if _, met := s.RayCast(v(1.095, 5), v(1.095, 0), physics.AllLayers); !met || len(s.Near(v(0, 1.095), 0, physics.AllLayers)) != 1 {
		t.Error("a query missed the edge of a box")
	}
}

// In a storm, searches ask each body instead of walking box2d's tree.
func TestQueriesAndCollisionsAreTheSameInAStorm(t *testing.T) {
	var found [2][]physics.Vec
	for i, knives := range []int{0, 100} {
		s := newScene(t, physics.Swept)
		var teeth [][]physics.Vec
		for x := range 20 {
			teeth = append(teeth, rectangle(float64(2*x), 0, float64(2*x+1), float64(1+x%3)))
		}
		s.must(s.ground(teeth...).Place(v(-7, -3), 0))
		crate := s.crate(v(1.5, 5))
		for range knives {
			s.must(s.knife().Launch(physics.Launch{Position: v(1.5, 2)}))
		}
		s.run(60)
		for x := -7.5; x < 30; x += 0.25 {
			hit, _ := s.RayCast(v(x+0.1, 9), v(x+0.1, -9), physics.AllLayers)
			found[i] = append(found[i], hit.Point, v(float64(len(s.Near(v(x, 0), 1.1, physics.AllLayers))), 0))
		}
		if !near(crate.Position().Y, -0.5, 0.03) {
			t.Errorf("among %d knives the crate came to %v", knives, crate.Position())
		}
	}
	if !slices.EqualFunc(found[0], found[1], func(a, b physics.Vec) bool { return nearVec(a, b, 1e-9) }) {
		t.Errorf("got\n%v in the calm, and\n%v", found[0], found[1])
	}
}
