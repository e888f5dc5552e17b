package physics

import "github.com/ByteArena/box2d"

// impact puts the swept engine's questions to box2d's geometry, with reused
// inputs so that none allocates.
type impact struct {
	input    box2d.B2TOIInput
	manifold box2d.B2Manifold
	edge     box2d.B2EdgeShape
}

// find returns the first touch between a target and a projectile that follows
// path, and where the projectile then was. Unless they begin close, they do not begin touching.
func (im *impact) find(w *World, t *target, shot *box2d.B2FixtureProxy, path box2d.B2Sweep, beginClose bool) (at Vec, met touch, ok bool) {
	shotAt := transformOf(shot.Fixture.GetBody())
	shotAt.P = path.C0
	if beginClose {
		met, ok = im.touching(t.leaf, t.start, shot.Fixture, shotAt)
		if ok {
			return Vec(shotAt.P), met, true
		}
	}

	setHull(&im.input.ProxyA, t.leaf)
	setHull(&im.input.ProxyB, shot)
	im.input.SweepA = t.path
	im.input.SweepB = path
	im.input.TMax = 1
	out := w.timeOfImpact(&im.input)
	if out.State != box2d.B2TOIOutput_State.E_touching || out.T >= 1 {
		return at, met, false
	}

	var targetAt box2d.B2Transform
	t.path.GetTransform(&targetAt, out.T)
	at = Vec(path.C0).Lerp(Vec(path.C), out.T)
	shotAt.P = box2d.B2Vec2(at)
	met, ok = im.touching(t.leaf, targetAt, shot.Fixture, shotAt)
	return at, met, ok
}

// touching picks the collider that box2d's contact for the two shapes would use.
// The normal points out of the target.
func (im *impact) touching(target *box2d.B2FixtureProxy, targetAt box2d.B2Transform, shot *box2d.B2Fixture, shotAt box2d.B2Transform) (touch, bool) {
	m, shape := &im.manifold, target.Fixture.GetShape()
	if chain, ok := shape.(*box2d.B2ChainShape); ok {
		chain.GetChildEdge(&im.edge, target.ChildIndex)
		shape = &im.edge
	}
	ball, round := shot.GetShape().(*box2d.B2CircleShape)
	polygon, _ := shot.GetShape().(*box2d.B2PolygonShape)

	m.PointCount = 0
	switch shape := shape.(type) {
	case *box2d.B2EdgeShape:
		if round {
			box2d.B2CollideEdgeAndCircle(m, shape, targetAt, ball, shotAt)
		} else {
			box2d.B2CollideEdgeAndPolygon(m, shape, targetAt, polygon, shotAt)
		}
	case *box2d.B2PolygonShape:
		if round {
			box2d.B2CollidePolygonAndCircle(m, shape, targetAt, ball, shotAt)
		} else {
			box2d.B2CollidePolygons(m, shape, targetAt, polygon, shotAt)
		}
	case *box2d.B2CircleShape:
		if round {
			box2d.B2CollideCircles(m, shape, targetAt, ball, shotAt)
			break
		}
		box2d.B2CollidePolygonAndCircle(m, polygon, shotAt, shape, targetAt)
		if m.PointCount > 0 {
			return touchOf(m, shot, shotAt, target.Fixture, targetAt).reversed(), true
		}
	}
	if m.PointCount == 0 {
		return touch{}, false
	}
	return touchOf(m, target.Fixture, targetAt, shot, shotAt), true
}
