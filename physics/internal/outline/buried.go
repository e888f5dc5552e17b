package outline

import (
	"cmp"
	"slices"
)

const (
	// A region with no more shapes than this, or no wider than this many units, keeps them all.
	fewShapes, narrowest = 2, 32
	// margin is more units than rounding can move an outline.
	margin = 4
)

// A box is an upright rectangle, edges included.
type box struct{ min, max point }

func span(p, q point) box {
	return box{point{min(p.x, q.x), min(p.y, q.y)}, point{max(p.x, q.x), max(p.y, q.y)}}
}

func (b box) union(c box) box {
	return box{span(b.min, c.min).min, span(b.max, c.max).max}
}

func (b box) grown(by int64) box {
	return box{point{b.min.x - by, b.min.y - by}, point{b.max.x + by, b.max.y + by}}
}

func (b box) overlaps(c box) bool {
	return b.min.x <= c.max.x && c.min.x <= b.max.x && b.min.y <= c.max.y && c.min.y <= b.max.y
}

// halves cuts a box across its longer side.
func (b box) halves() [2]box {
	first, second := b, b
	if size := b.max.sub(b.min); size.x > size.y {
		first.max.x = b.min.x + size.x/2
		second.min.x = b.min.x + size.x/2
	} else {
		first.max.y = b.min.y + size.y/2
		second.min.y = b.min.y + size.y/2
	}
	return [2]box{first, second}
}

// A shape is a polygon that may prove to be needed.
type shape struct {
	path
	bounds  box
	twisted bool // it crosses itself, so that a part of it may cut a hole in others
	needed  bool
}

// unburied leaves out polygons that others cover with room to spare. The union is the
// same without them, and in a heap nearly all crossings of edges are theirs.
func unburied(polygons []path, left effort) []path {
	if len(polygons) == 0 {
		return nil
	}
	shapes, whole := make([]*shape, len(polygons)), polygons[0].bounds()
	for i, p := range polygons {
		shapes[i] = &shape{path: p, bounds: p.bounds(), twisted: p.turns() != 1}
		whole = whole.union(shapes[i].bounds)
	}
	markNeeded(whole, shapes, &left)

	var kept []path
	for _, s := range shapes {
		if s.needed {
			kept = append(kept, s.path)
		}
	}
	return kept
}

// markNeeded halves a region until one shape covers it, and then needs no other there.
func markNeeded(region box, shapes []*shape, left *effort) {
	var present []*shape
	var cover *shape
	twisted, settled, wider := false, true, region.grown(margin)
	for _, s := range shapes {
		touches, covers := s.meets(wider, left)
		if !touches {
			continue
		}
		present = append(present, s)
		twisted = twisted || s.twisted
		settled = settled && s.needed
		if covers && (cover == nil || s.needed) {
			cover = s
		}
	}
	switch size := region.max.sub(region.min); {
	case settled:
	case cover != nil && !twisted:
		cover.needed = true
	case len(present) <= fewShapes || max(size.x, size.y) <= narrowest || *left < 0:
		for _, s := range present {
			s.needed = true
		}
	default:
		for _, half := range region.halves() {
			markNeeded(half, present, left)
		}
	}
}

// meets reports whether a shape may reach into a region, and whether it surely covers it.
func (s *shape) meets(region box, left *effort) (touches, covers bool) {
	if overlaps := s.bounds.overlaps(region); !overlaps || s.twisted || !left.spend(int64(len(s.points))) {
		return overlaps, false
	}
	inside, corner := false, region.min
	a := s.points[len(s.points)-1]
	for _, b := range s.points {
		if span(a, b).overlaps(region) && straddles(region, a, b) {
			return true, false
		}
		if (a.x <= corner.x) != (b.x <= corner.x) && (b.sub(a).cross(corner.sub(a)) < 0) == (a.x < b.x) {
			inside = !inside // the edge passes over the corner
		}
		a = b
	}
	return inside, inside
}

// straddles reports whether the line through a and b meets a box.
func straddles(region box, a, b point) bool {
	along, size := b.sub(a), region.max.sub(region.min)
	corner, across, up := along.cross(region.min.sub(a)), -along.y*size.x, along.x*size.y
	return corner+min(across, 0)+min(up, 0) <= 0 && corner+max(across, 0)+max(up, 0) >= 0
}

func (p path) bounds() box {
	b := box{p.points[0], p.points[0]}
	for _, q := range p.points {
		b = b.union(box{q, q})
	}
	return b
}

// turns counts the anticlockwise turns made in going once round a polygon, as the times
// that its direction swings through the horizontal.
func (p path) turns() int {
	points := slices.Compact(slices.Concat(p.points, p.points[:1]))
	halfTurns, before := 0, points[0].sub(points[len(points)-2])
	for i := 1; i < len(points); i++ {
		after := points[i].sub(points[i-1])
		if rises(before) != rises(after) {
			halfTurns += cmp.Compare(before.cross(after), 0)
		}
		before = after
	}
	return halfTurns / 2
}

func rises(way point) bool { return way.y > 0 || way.y == 0 && way.x > 0 }
