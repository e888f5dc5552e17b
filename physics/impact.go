package physics

import "github.com/ByteArena/box2d"

// impact finds where a projectile touches a target. Its memory is reused, so that nothing allocates.
type impact struct {
	encounter
	input    box2d.B2TOIInput
	manifold box2d.B2Manifold
	edge     box2d.B2EdgeShape
	ray      box2d.B2RayCastOutput
}

// A target is one shape, or one edge of a chain, and its way through the last step.
type target struct {
	leaf  *box2d.B2FixtureProxy
	start box2d.B2Transform
	path  box2d.B2Sweep
}

// find asks what box2d's step would ask: do the two touch at the start of the tick, and if not,
// do they at their time of impact? It returns the touch, and where the projectile then was.
// box2d's collider has the last word on every touch.
func (im *impact) find(t *target, p *Projectile, from, to Vec) (at Vec, met touch, ok bool) {
	shotAt := box2d.B2Transform{P: box2d.B2Vec2(from), Q: box2d.B2Rot{S: p.heading.Y, C: p.heading.X}}
	im.first.set(shapeOf(t.leaf.Fixture), t.leaf.ChildIndex, &t.start)
	im.second.set(p.model.b2, 0, &shotAt)
	im.begin(to.Sub(from).Sub(travelOf(&t.path)), slackOf(&im.first, Vec(t.path.C0), &t.path))

	// box2d's colliders give corners square radii, which reach farther than round ones.
	if !im.difference.behindAFace(Vec{}, im.difference.radius+tolerance) {
		if met, ok = im.touching(t.leaf, t.start, p.model.b2, shotAt); ok {
			return from, met, true
		}
	}
	outcome, share := im.outcome()
	if outcome == misses {
		return at, met, false
	}
	if outcome == unsure {
		share = im.askBox2D(t, p, from, to)
	}
	if share < 1 {
		targetAt := t.at(share)
		at = from.Lerp(to, share)
		shotAt.P = box2d.B2Vec2(at)
		if met, ok = im.touching(t.leaf, targetAt, p.model.b2, shotAt); ok {
			return at, met, true
		}
	}
	return im.crossing(t.leaf, p, from, to)
}

// at returns where the target was after a share of the step.
func (t *target) at(share float64) (pose box2d.B2Transform) {
	if t.path.A == t.path.A0 {
		return box2d.B2Transform{P: box2d.B2Vec2(Vec(t.start.P).Add(travelOf(&t.path).Scale(share))), Q: t.start.Q}
	}
	t.path.GetTransform(&pose, share)
	return pose
}

// askBox2D returns the share of the step at which the two meet, or 1.
func (im *impact) askBox2D(t *target, p *Projectile, from, to Vec) (share float64) {
	setProxy(&im.input.ProxyA, t.leaf)
	setProxy(&im.input.ProxyB, firstLeaf(p.fixture))
	im.input.SweepA = t.path
	im.input.SweepB = box2d.B2Sweep{C0: box2d.B2Vec2(from), C: box2d.B2Vec2(to), A0: p.angle, A: p.angle}
	im.input.TMax = 1
	if out := timeOfImpact(&im.input); out.State == box2d.B2TOIOutput_State.E_touching {
		return out.T
	}
	return 1
}

// crossing is for chains. Now and then one reports a time of impact and then no manifold there,
// and box2d's step lets the projectile through. Its centre's path still tells.
func (im *impact) crossing(leaf *box2d.B2FixtureProxy, p *Projectile, from, to Vec) (at Vec, met touch, ok bool) {
	if _, isChain := shapeOf(leaf.Fixture).(*box2d.B2ChainShape); !isChain {
		return at, met, false
	}
	met.point, met.normal, ok = castAt(leaf, from, to, &im.ray)
	return from.Add(to.Sub(from).Limit(max(0, met.point.Sub(from).Len()-p.model.reach))), met, ok
}

// touching picks the collider that box2d's contact for the two shapes would use.
// The normal points out of the target.
func (im *impact) touching(target *box2d.B2FixtureProxy, targetAt box2d.B2Transform, shot box2d.B2ShapeInterface, shotAt box2d.B2Transform) (touch, bool) {
	m, shape := &im.manifold, shapeOf(target.Fixture)
	if chain, ok := shape.(*box2d.B2ChainShape); ok {
		chain.GetChildEdge(&im.edge, target.ChildIndex)
		shape = &im.edge
	}
	ball, round := shot.(*box2d.B2CircleShape)
	polygon, _ := shot.(*box2d.B2PolygonShape)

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
			return touchOf(m, im.second.radius, shotAt, im.first.radius, targetAt).reversed(), true
		}
	}
	if m.PointCount == 0 {
		return touch{}, false
	}
	return touchOf(m, im.first.radius, targetAt, im.second.radius, shotAt), true
}
