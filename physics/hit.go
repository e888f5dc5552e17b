package physics

import (
	"cmp"
	"slices"

	"github.com/ByteArena/box2d"
)

// A Hit is a projectile touching a body during the last step.
type Hit struct {
	Projectile *Projectile
	Body       *Body
	Point      Vec // on the body's surface
	Normal     Vec // out of that surface
	Velocity   Vec // of the projectile, coming in
	Position   Vec // of the projectile at that moment; by now it has flown on

	inBarrel bool
}

// A rawHit is a touch that may become a hit.
type rawHit struct {
	projectile              *Projectile
	target                  *box2d.B2Fixture
	point, normal, position Vec
	inBarrel                bool
}

// A hitKey stands for a raw hit while they are sorted. It is small, and has no pointer for the collector to follow.
type hitKey struct {
	serial int // of the projectile
	raw    int
}

// Hits returns every touch of the last step. Those of one projectile stand
// together, earliest first. A body is listed once for each of its shapes or edges
// that was touched, and again in each step that the touch lasts. The slice is
// reused by the next step.
func (w *World) Hits() []Hit { return w.hits }

// fromAbove is the least y of a unit normal that counts as a top: 60° from upright.
const fromAbove = 0.5

// tailInBarrel reports a touch behind the shooter, made by the tail of a long
// projectile that has only just been fired. A target is spared only by one that is on its
// way out, and not by one that lingers in it or has turned back.
func (p *Projectile) tailInBarrel(hit *Hit) bool {
	const (
		lingering = 0.25 // s in which it would not get clear
		backwards = -0.5 // the cosine of 120° from the barrel
	)
	if hit.Point.Sub(p.breech).Dot(p.barrel) >= 0 || hit.Position.Sub(p.breech).Len() >= p.model.reach {
		return false
	}
	v := p.Velocity()
	leaving := v.Len()*lingering >= p.model.reach && v.Unit().Dot(p.barrel.Unit()) > backwards
	return leaving || hit.Body.Terrain()
}

// checkBarrels finds what lies between each new projectile's shooter and its
// centre. box2d would not: a shape that starts beyond a wall, or wholly inside a
// chain loop, touches nothing.
func (w *World) checkBarrels() {
	for _, p := range w.launched {
		p.queued = false
		if p.flying && p.barrel != (Vec{}) {
			w.checkBarrel(p)
		}
	}
	w.launched = w.launched[:0]
}

// Leap moves a flying projectile along a straight line at once, and turns it that way. It returns
// what stands on that line, nearest first. The slice is reused by the next leap.
func (p *Projectile) Leap(from, way Vec) ([]Hit, error) {
	if err := p.Place(from.Add(way), way.Angle()); err != nil {
		return nil, err
	}
	p.breech = from
	p.barrel = way
	w := p.world
	ofStep := len(w.rawHits) // There are some if a game calls this from inside a step.
	w.checkBarrel(p)
	w.leapHits = w.finishHits(w.leapHits[:0], ofStep)
	return w.leapHits, nil
}

func (w *World) checkBarrel(p *Projectile) {
	along := p.barrel.Unit()
	tip := p.Position().Add(along.Scale(p.model.shape.bounds(Heading(p.Angle() - along.Angle())).Max.X))
	w.visitShapes(span(p.breech, tip), sieve{layers: p.meets}, func(leaf *box2d.B2FixtureProxy) {
		if !layersMeet(filterOf(p.fixture), filterOf(leaf.Fixture)) {
			return
		}
		point, normal, met := p.breech, along.Scale(-1), leaf.Fixture.TestPoint(box2d.B2Vec2(p.breech))
		if !met {
			point, normal, met = castAt(leaf, p.breech, tip, &w.search.ray)
		}
		if met {
			clearOfIt := p.breech.Add(along.Scale(max(0, point.Sub(p.breech).Len()-p.model.reach)))
			w.rawHits = append(w.rawHits, rawHit{p, leaf.Fixture, point, normal, clearOfIt, true})
		}
	})
}

// finishHits appends, in order, the raw hits from some place on that count, and forgets the rest. Both engines
// report through it, so they share the rules on what projectiles pass through.
func (w *World) finishHits(hits []Hit, from int) []Hit {
	keys := w.hitKeys[:0]
	for i := from; i < len(w.rawHits); i++ {
		keys = append(keys, hitKey{w.rawHits[i].projectile.serial, i})
	}
	slices.SortFunc(keys, func(a, b hitKey) int { return cmp.Or(a.serial-b.serial, a.raw-b.raw) })
	first := len(hits) // of the projectile at hand
	for i, key := range keys {
		raw := &w.rawHits[key.raw]
		p := raw.projectile
		// Only now is gravity in its velocity under both engines.
		hit := Hit{p, w.BodyOf(raw.target.GetBody()), raw.point, raw.normal, p.Velocity(), raw.position, raw.inBarrel}
		if hit.Body != p.shooter && !p.stuck && !p.tailInBarrel(&hit) && (roleOf(raw.target) != oneWay || hit.comesDown()) {
			hits = append(hits, hit)
		}
		if i+1 == len(keys) || keys[i+1].serial != key.serial {
			slices.SortFunc(hits[first:], compareHits)
			first = len(hits)
		}
	}
	w.hitKeys = keys
	w.rawHits = w.rawHits[:from]
	return hits
}

// comesDown reports whether the projectile falls on the body's top, or climbs and
// is caught up by it. A level one skims past.
func (h *Hit) comesDown() bool {
	climb := h.Velocity.Y
	closing := climb < 0 || climb > 0 && climb < h.Body.VelocityAt(h.Point).Y
	return closing && h.Normal.Y >= fromAbove && h.Position.Y >= h.Point.Y
}

// compareHits orders the hits of one projectile.
func compareHits(a, b Hit) int {
	along := a.Velocity
	switch {
	case a.inBarrel && b.inBarrel:
		along = a.Projectile.barrel
	case a.inBarrel:
		return -1
	case b.inBarrel:
		return 1
	}
	return cmp.Or(
		cmp.Compare(a.Position.Dot(along), b.Position.Dot(along)),
		cmp.Compare(a.Point.Dot(along), b.Point.Dot(along)),
		cmp.Compare(a.Body.serial, b.Body.serial),
		compareVecs(a.Normal, b.Normal),
		compareVecs(a.Point, b.Point),
	)
}
