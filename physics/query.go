package physics

import "github.com/ByteArena/box2d"

// vertexDodge shifts rays sideways, in metres. One that runs exactly through a
// chain's vertex can miss both edges by rounding.
const vertexDodge = 1e-6

// A RayHit is where a ray met a body.
type RayHit struct {
	Body   *Body
	Point  Vec
	Normal Vec // out of the surface
	OneWay bool
}

// RayCast returns the first body of the given layers on the line between two
// points. It does not see a shape that it starts inside, nor projectiles, unless they
// are stuck and make a ledge; see [Projectile.Stick]. A ray that has no length, or is
// not a number, meets nothing.
func (w *World) RayCast(from, to Vec, layers Layers) (hit RayHit, met bool) {
	hit, met = w.cast(from, to, sieve{layers: layers}, func(*Body, *box2d.B2Fixture) bool { return true })
	if met {
		to = hit.Point
	}
	for _, p := range w.ledges {
		if ledge, ok := p.castAtLedge(from, to, layers); ok {
			hit = ledge
			met = true
			to = ledge.Point
		}
	}
	return hit, met
}

// Obstacle is a [World.RayCast] that sees only solid terrain: what shelters from
// a blast, or blocks a line of sight.
func (w *World) Obstacle(from, to Vec, layers Layers) (hit RayHit, met bool) {
	return w.cast(from, to, sieve{layers, true}, isSolidTerrain)
}

// cast returns the first shape on a line that counts.
func (w *World) cast(from, to Vec, s sieve, counts func(*Body, *box2d.B2Fixture) bool) (hit RayHit, met bool) {
	if !inWorld(from) || !inWorld(to) {
		return hit, false
	}
	first := firstMet{world: w}
	w.visitShapes(span(from, to), s, func(leaf *box2d.B2FixtureProxy) {
		if point, normal, ok := castAt(leaf, from, to, &w.search.ray); ok {
			if body := w.BodyOf(bodyOfLeaf(leaf)); counts(body, leaf.Fixture) {
				first.offer(leaf, RayHit{body, point, normal, roleOf(leaf.Fixture) == oneWay}, w.search.ray.Fraction)
			}
		}
	})
	return first.hit, first.leaf != nil
}

// firstMet keeps the earliest of the hits along a ray, in whatever order they are offered.
// Of two at once it keeps that of the later shape.
type firstMet struct {
	world *World
	hit   RayHit
	leaf  *box2d.B2FixtureProxy
	share float64 // of the ray
}

func (f *firstMet) offer(leaf *box2d.B2FixtureProxy, hit RayHit, share float64) {
	if f.leaf == nil || share < f.share || share == f.share && f.world.precedes(f.leaf, leaf) {
		f.hit = hit
		f.leaf = leaf
		f.share = share
	}
}

func isSolidTerrain(body *Body, f *box2d.B2Fixture) bool { return body.Terrain() && roleOf(f) == solid }

// Crossed returns the terrain that a point went through, if it was at from before
// the last step and is at to now. Unlike [World.Obstacle] it allows for the terrain's
// own motion: it finds a wall that swept over the point, or the top of a one-way
// lift that rose through it, and not one that has since reached where the point
// was. The hit is where that part of the terrain is now.
func (w *World) Crossed(from, to Vec, layers Layers) (hit RayHit, met bool) {
	if !inWorld(from) || !inWorld(to) {
		return hit, false
	}
	const leeway = 0.1 // m, for terrain that turns
	first := firstMet{world: w}
	// A moving body's box still covers where it was before the step.
	w.visitShapes(span(from, to).Grow(leeway), sieve{layers, true}, func(leaf *box2d.B2FixtureProxy) {
		role, start := roleOf(leaf.Fixture), carry(bodyOfLeaf(leaf), from)
		point, normal, ok := castAt(leaf, start, to, &w.search.ray)
		if !ok || role == hitBox || role == oneWay && (start.Y <= from.Y || normal.Y < fromAbove) {
			return
		}
		if body := w.BodyOf(bodyOfLeaf(leaf)); body.Terrain() {
			first.offer(leaf, RayHit{body, point, normal, role == oneWay}, w.search.ray.Fraction)
		}
	})
	return first.hit, first.leaf != nil
}

// carry returns where a point would be, had it been fixed to the body during the
// last step.
func carry(b *box2d.B2Body, point Vec) Vec {
	point = point.Add(velocityOf(b).Scale(Tick))
	if spinOf(b) == 0 {
		return point
	}
	return centreOf(b).Add(point.Sub(centreOf(b)).Rotate(spinOf(b) * Tick))
}

// castAt casts a ray at one shape, or one edge of a chain. It leaves box2d's answer in out.
func castAt(leaf *box2d.B2FixtureProxy, from, to Vec, out *box2d.B2RayCastOutput) (point, normal Vec, met bool) {
	along := to.Sub(from).Unit()
	if along == (Vec{}) {
		return point, normal, false
	}
	aside := Vec{-along.Y, along.X}.Scale(vertexDodge)
	ray := box2d.B2RayCastInput{P1: box2d.B2Vec2(from.Add(aside)), P2: box2d.B2Vec2(to.Add(aside)), MaxFraction: 1}
	if !shapeOf(leaf.Fixture).RayCast(out, ray, transformOf(leaf.Fixture.GetBody()), leaf.ChildIndex) {
		return point, normal, false
	}
	return from.Lerp(to, out.Fraction), Vec(out.Normal), true
}
