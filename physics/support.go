package physics

import "github.com/ByteArena/box2d"

// Touches yields each body whose solid shape this one is touching, with the normal
// that points from it to this one.
func (b *Body) Touches(yield func(other *Body, normal Vec) bool) {
	for other, t := range b.touches {
		if !yield(other, t.normal) {
			return
		}
	}
}

// Sunk returns how far, in metres, the body overlaps the bodies that it cannot push. A
// blow never drives it into those, so more than a few centimetres means that it is being pressed.
func (b *Body) Sunk() (depth float64) {
	for other, t := range b.touches {
		if other.Mass() == 0 {
			depth = max(depth, t.depth)
		}
	}
	return depth
}

func (b *Body) touches(yield func(*Body, touch) bool) {
	for edge := b.b2.GetContactList(); edge != nil; edge = edge.Next {
		c := edge.Contact
		first, second := c.GetFixtureA(), c.GetFixtureB()
		if !c.IsTouching() || !c.IsEnabled() || c.GetManifold().PointCount == 0 {
			continue
		}
		t := touchOfFixtures(c.GetManifold(), first, second)
		if first.GetBody() == b.b2 {
			t = t.reversed()
		}
		if !yield(b.world.BodyOf(edge.Other), t) {
			return
		}
	}
}

// Buried reports whether a point lies inside the polygons of ground of the given
// layers, which a ray cannot tell: ground is only its outline.
func (w *World) Buried(point Vec, layers Layers) (buried bool) {
	if !inWorld(point) {
		return false
	}
	sky := point.Add(Vec{Y: 2 * maxExtent})
	w.visitShapes(span(point, sky), sieve{layers: layers}, func(leaf *box2d.B2FixtureProxy) {
		chain, ok := leaf.Fixture.GetShape().(*box2d.B2ChainShape)
		if !ok || !isLoop(chain) {
			return
		}
		if _, _, crossed := castAt(leaf, point, sky, &w.search.ray); crossed {
			buried = !buried
		}
	})
	return buried
}
