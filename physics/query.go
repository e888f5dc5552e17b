package physics

import (
	"cmp"
	"math"
	"slices"

	"github.com/ByteArena/box2d"
)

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
	hit, met = w.cast(from, to, layers, false)
	if met {
		to = hit.Point
	}
	for _, p := range w.stuck {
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
	return w.cast(from, to, layers, true)
}

func (w *World) cast(from, to Vec, layers Layers, solidTerrain bool) (hit RayHit, met bool) {
	if !inWorld(from) || !inWorld(to) {
		return hit, false
	}
	for _, leaf := range w.leavesIn(span(from, to), layers) {
		role := roleOf(leaf.Fixture)
		if solidTerrain && role != solid {
			continue
		}
		if point, normal, ok := w.castAt(leaf, from, to); ok {
			if body := w.BodyOf(leaf.Fixture.GetBody()); !solidTerrain || body.Terrain() {
				hit = RayHit{body, point, normal, role == oneWay}
				met = true
				to = point
			}
		}
	}
	return hit, met
}

// Crossed returns the terrain that a point went through, if it was at from before
// the last step and is at to now. Unlike [World.Obstacle] it allows for the terrain's
// own motion: it finds a wall that swept over the point, or the top of a one-way
// lift that rose through it, and not one that has since reached where the point
// was. The hit is where that part of the terrain is now.
func (w *World) Crossed(from, to Vec, layers Layers) (hit RayHit, met bool) {
	if !inWorld(from) || !inWorld(to) {
		return hit, false
	}
	first := math.Inf(1) // as a share of the way
	// A moving body's proxy still covers where it was before the step.
	for _, leaf := range w.leavesIn(span(from, to), layers) {
		role, body := roleOf(leaf.Fixture), w.BodyOf(leaf.Fixture.GetBody())
		if role == hitBox || !body.Terrain() {
			continue
		}
		start := body.carry(from)
		point, normal, ok := w.castAt(leaf, start, to)
		if !ok || role == oneWay && (start.Y <= from.Y || normal.Y < fromAbove) {
			continue
		}
		if share := point.Sub(start).Len() / to.Sub(start).Len(); share < first {
			hit = RayHit{body, point, normal, role == oneWay}
			met = true
			first = share
		}
	}
	return hit, met
}

// carry returns where a point would be, had it been fixed to the body during the
// last step.
func (b *Body) carry(point Vec) Vec {
	point = point.Add(b.Velocity().Scale(Tick))
	spin := spinOf(b.b2)
	if spin == 0 {
		return point
	}
	centre, turn := centreOf(b.b2), Heading(spin*Tick)
	arm := point.Sub(centre)
	return centre.Add(arm.Scale(turn.X)).Add(Vec{-arm.Y, arm.X}.Scale(turn.Y))
}

// castAt casts a ray at one shape, or one edge of a chain.
func (w *World) castAt(leaf *box2d.B2FixtureProxy, from, to Vec) (point, normal Vec, met bool) {
	along := to.Sub(from).Unit()
	if along == (Vec{}) {
		return point, normal, false
	}
	aside := Vec{-along.Y, along.X}.Scale(vertexDodge)
	ray := box2d.B2RayCastInput{P1: box2d.B2Vec2(from.Add(aside)), P2: box2d.B2Vec2(to.Add(aside)), MaxFraction: 1}
	out := &w.search.ray
	if !leaf.Fixture.GetShape().RayCast(out, ray, transformOf(leaf.Fixture.GetBody()), leaf.ChildIndex) {
		return point, normal, false
	}
	return from.Lerp(to, out.Fraction), Vec(out.Normal), true
}

// A Neighbour is a body near a point.
type Neighbour struct {
	Body     *Body
	Point    Vec // the part of it that is nearest
	Distance float64

	// Of the shape that the point is on.
	Middle  Vec
	Layer   Layers
	Ignores Layers
}

// Near returns the bodies of the given layers that reach within radius of
// centre, asleep or awake, nearest first. It does not see projectiles. The slice
// is reused by the next call.
func (w *World) Near(centre Vec, radius float64, layers Layers) []Neighbour {
	near := w.search.near[:0]
	if !inWorld(centre) || !(radius >= 0) {
		return near
	}
	for _, leaf := range w.leavesIn(Rect{centre, centre}.Grow(radius), layers) {
		point := w.nearestPoint(leaf, centre)
		if distance := point.Sub(centre).Len(); distance <= radius {
			near = append(near, Neighbour{w.BodyOf(leaf.Fixture.GetBody()), point, distance, fromAABB(leaf.Aabb).Centre(), layerOf(leaf.Fixture), ^Layers(filterOf(leaf.Fixture).MaskBits)})
		}
	}
	// Keep each body's nearest shape only.
	slices.SortFunc(near, func(a, b Neighbour) int {
		return cmp.Or(cmp.Compare(a.Body.serial, b.Body.serial), cmp.Compare(a.Distance, b.Distance))
	})
	near = slices.CompactFunc(near, func(a, b Neighbour) bool { return a.Body == b.Body })
	slices.SortStableFunc(near, func(a, b Neighbour) int { return cmp.Compare(a.Distance, b.Distance) })
	w.search.near = near
	return near
}

// Nearest returns the first of [World.Near] that suits. It looks close by first, as measuring the
// way to everything in a crowd takes long. The function may cast rays, but not call Near.
func (w *World) Nearest(centre Vec, radius float64, layers Layers, suits func(Neighbour) bool) (nearest Neighbour, found bool) {
	tried := -1.0 // m
	for _, within := range [...]float64{radius / 4, radius / 2, radius} {
		for _, n := range w.Near(centre, within, layers) {
			if n.Distance > tried && suits(n) {
				return n, true
			}
		}
		tried = within
	}
	return nearest, false
}

// search is the scratch memory of queries. box2d takes these by pointer through
// interfaces, which would move a local variable to the heap on every call.
type search struct {
	leaves   []*box2d.B2FixtureProxy
	ranked   []rankedLeaf
	near     []Neighbour
	nodes    []nodeSet
	ray      box2d.B2RayCastOutput
	distance box2d.B2DistanceInput
	count    int // of searches for projectiles
	wasted   int // proxies that searches have passed over in this edition
}
