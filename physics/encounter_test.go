package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ByteArena/box2d"

	"kniferunner/physics"
)

// anyShape returns a circle, a box, or a polygon of three to eight corners that is off its origin.
func (tr *trial) anyShape() physics.Shape {
	if tr.rng.IntN(2) == 0 {
		return tr.shape(0.2, 2)
	}
	corners := make([]physics.Vec, 3+tr.rng.IntN(6))
	for i := range corners {
		corners[i] = physics.Heading(2 * math.Pi * (float64(i) + tr.between(0, 0.3)) / float64(len(corners)))
	}
	return physics.Polygon(corners...).Scaled(tr.between(0.3, 1)).At(v(tr.between(-0.2, 0.2), 0))
}

// anyAngle is often a right one, where faces are parallel.
func (tr *trial) anyAngle() float64 {
	return []float64{0, math.Pi / 2, math.Pi, tr.between(-3, 3)}[tr.rng.IntN(4)]
}

func emptyTrial(t *testing.T, engine physics.Engine, seed uint64) *trial {
	return &trial{scene: newScene(t, engine), rng: rand.New(rand.NewPCG(seed, 0))}
}

func distanceBetween(a, b *box2d.B2Body, atB physics.Vec) float64 {
	in, out := box2d.B2DistanceInput{TransformA: a.GetTransform(), TransformB: b.GetTransform()}, box2d.B2DistanceOutput{}
	in.TransformB.P = box2d.B2Vec2(atB)
	in.ProxyA.Set(a.GetFixtureList().GetShape(), 0)
	in.ProxyB.Set(b.GetFixtureList().GetShape(), 0)
	box2d.B2Distance(&out, &box2d.B2SimplexCache{}, &in)
	return out.Distance
}

func TestTheClosedFormStopsAnyShapeAsFarFromAnyOtherAsBox2DDoes(t *testing.T) {
	const tolerance = 0.5*box2d.B2_linearSlop + 1e-5 // It is twice box2d's own.
	hits := 0
	for seed := range uint64(1500) {
		var gaps [2]float64
		for i, engine := range []physics.Engine{physics.Pooled, physics.Swept} {
			tr := emptyTrial(t, engine, seed)
			target := tr.body(physics.BodyDef{Shape: tr.anyShape(), Angle: tr.anyAngle()})
			p, way := tr.projectile(tr.anyShape()), physics.Heading(tr.anyAngle())
			from := way.Scale(-4).Add(v(-way.Y, way.X).Scale(tr.between(-1.5, 1.5)))
			tr.must(p.Launch(physics.Launch{Position: from, Angle: tr.anyAngle(), Velocity: way.Scale(tr.between(60, 110))}))
			for tr.Steps() < 8 && len(tr.Hits()) == 0 {
				tr.Step()
			}
			gaps[i] = -1
			if len(tr.Hits()) > 0 {
				gaps[i] = float64(tr.Steps()) + distanceBetween(target.Box2D(), p.Box2D(), tr.Hits()[0].Position)
				hits++
			}
		}
		if math.Abs(gaps[0]-gaps[1]) > tolerance {
			t.Errorf("seed %d: the tick and the gap come to %v under box2d's step, and to %v", seed, gaps[0], gaps[1])
		}
	}
	if hits < 1500 || hits > 2900 {
		t.Errorf("%d of 3,000 shots hit, which proves little", hits)
	}
}

func TestANeighbourIsAsFarAsBox2DMeasures(t *testing.T) {
	for seed := range uint64(500) {
		tr := emptyTrial(t, physics.Swept, seed)
		body := tr.body(physics.BodyDef{Shape: tr.anyShape(), Angle: tr.anyAngle()})
		dot, at := tr.projectile(physics.Circle(0.1)), v(tr.between(-2, 2), tr.between(-2, 2))
		want := max(0, distanceBetween(body.Box2D(), dot.Box2D(), at)-body.Box2D().GetFixtureList().GetShape().GetRadius())
		if near := tr.Near(at, 5, physics.AllLayers); len(near) != 1 || math.Abs(near[0].Distance-want) > 1e-9 {
			t.Errorf("seed %d: found %+v at a distance of %v", seed, near, want)
		}
	}
}
