package physics

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/ByteArena/box2d"
)

// The box round a long slanting line is mostly far from it, so the line is searched in pieces.
const (
	pieceWidth = 4 // m
	mostPieces = 64
)

// AppendProjectiles appends the active projectiles of the given layers whose shapes reach
// within radius of the line between two points, which may be the same. The one whose
// position is nearest to from comes first. A line or radius that is not a number finds nothing.
func (w *World) AppendProjectiles(found []*Projectile, from, to Vec, radius float64, layers Layers) []*Projectile {
	if !inWorld(from) || !inWorld(to) || !(radius >= 0) {
		return found
	}
	w.search.count++
	before, size := len(found), span(from, to).Size()
	pieces := min(1+math.Floor(min(size.X, size.Y)/(pieceWidth+radius)), mostPieces)
	for i := 0.0; i < pieces; i++ {
		piece := span(from.Lerp(to, i/pieces), from.Lerp(to, (i+1)/pieces))
		walk(w.tree(), piece.Grow(radius+skin), func(leaf *box2d.B2FixtureProxy) {
			p := projectileOf(leaf.Fixture.GetBody())
			if p == nil || p.searched == w.search.count {
				return
			}
			p.searched = w.search.count
			if Layers(filterOf(leaf.Fixture).CategoryBits)&layers != 0 && p.reaches(from, to, radius) {
				found = append(found, p)
			}
		})
	}
	slices.SortFunc(found[before:], func(a, b *Projectile) int {
		toA, toB := a.Position().Sub(from), b.Position().Sub(from)
		return cmp.Or(cmp.Compare(toA.Dot(toA), toB.Dot(toB)), cmp.Compare(a.serial, b.serial))
	})
	return found
}

// reaches reports whether the projectile's shape comes within radius of a line.
func (p *Projectile) reaches(from, to Vec, radius float64) bool {
	if p.Position().DistanceTo(from, to) > radius+p.model.reach {
		return false // as for most, since a proxy covers the path ahead
	}
	e := &p.world.search.encounter
	e.first.setLeaf(firstLeaf(p.fixture))
	if from == to {
		e.second.setPoint(from)
	} else {
		e.second.setEdge(from, to)
	}
	e.begin(Vec{}, 0)
	const rounding = 1e-9 // m
	return e.distance() <= radius+p.model.shape.radius+rounding
}

// Strays yields the active projectiles whose positions lie outside area. The loop must
// not launch or park any.
func (w *World) Strays(area Rect) iter.Seq[*Projectile] {
	return func(yield func(*Projectile) bool) {
		if w.swept != nil && area.holds(w.swept.bounds) {
			return
		}
		watched := w.swept != nil && w.swept.watchFor(area)
		for row := range w.flying.busyRows {
			suspects := row.flying
			if watched {
				suspects &= row.outlying
			}
			for strays := row.outside(area, suspects); strays != 0; strays &= strays - 1 {
				if !yield(row.projectiles[lowest(strays)]) {
					return
				}
			}
		}
	}
}
