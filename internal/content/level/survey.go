package level

import (
	"iter"
	"math"
	"slices"

	"kniferunner/internal/limit"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	clearance  = 0.02 // metres above the feet at which a point counts as in the open
	unevenBy   = 0.25 // metres that a floor may rise or fall and still be flat
	searchStep = 0.5  // metres between the places that are tried

	// mostWork bounds the edges that one survey looks at, so that a map with no
	// place to stand is not searched for minutes.
	mostWork = 20_000_000
	// lookupWork is about what a search of the index costs, in edges. It lets the
	// longest level be searched from end to end.
	lookupWork = 64
)

// A survey answers where the player can stand, with no physics world.
type survey struct {
	rules  *world.Level
	shapes [][]physics.Vec // ground, then walls, then ledges
	index  boxTree
	things boxTree
	work   int
}

func newSurvey(rules *world.Level) *survey {
	s := &survey{rules: rules, shapes: slices.Concat(rules.Ground, rules.Walls, rules.Ledges)}
	s.index = newBoxTree(len(s.shapes), func(i int) physics.Rect { return boundsOf(s.shapes[i]) })
	s.things = newBoxTree(len(rules.Things), func(i int) physics.Rect {
		t := &rules.Things[i]
		return t.Area.Union(t.Area.Shift(travelOf(t)))
	})
	return s
}

// eachShape visits the shapes whose bounds overlap an area.
func (s *survey) eachShape(area physics.Rect, visit func(shape int)) {
	s.work += lookupWork
	s.index.each(area, visit)
}

func (s *survey) isGround(shape int) bool { return shape < len(s.rules.Ground) }

func (s *survey) isLedge(shape int) bool { return shape >= len(s.shapes)-len(s.rules.Ledges) }

// edges lists the ends of each edge of a shape.
func (s *survey) edges(shape int) iter.Seq2[physics.Vec, physics.Vec] {
	return func(yield func(a, b physics.Vec) bool) {
		points := s.shapes[shape]
		s.work += len(points)
		for i, a := range points {
			if i == len(points)-1 && !s.isGround(shape) || !yield(a, points[(i+1)%len(points)]) {
				return
			}
		}
	}
}

// crossings calls visit for each edge of a shape that the vertical at x crosses.
func (s *survey) crossings(shape int, x float64, visit func(y float64)) {
	for a, b := range s.edges(shape) {
		if (a.X <= x) != (b.X <= x) {
			visit(heightAt(a, b, x))
		}
	}
}

// heights returns where edges cross the vertical at x between two heights, rising.
func (s *survey) heights(x, low, high float64) []float64 {
	var ys []float64
	s.eachShape(physics.Rect{Min: physics.Vec{X: x, Y: low}, Max: physics.Vec{X: x, Y: high}}, func(shape int) {
		s.crossings(shape, x, func(y float64) {
			if y >= low && y <= high {
				ys = append(ys, y)
			}
		})
	})
	slices.Sort(ys)
	return slices.Compact(ys)
}

func (s *survey) buried(feet physics.Vec) (buried bool) {
	p := physics.Vec{X: feet.X, Y: feet.Y + clearance}
	s.eachShape(physics.Rect{Min: p, Max: p}, func(shape int) {
		inside := false
		s.crossings(shape, p.X, func(y float64) { inside = inside != (y > p.Y) })
		buried = buried || inside && s.isGround(shape)
	})
	return buried
}

// unbury lifts feet that are inside the ground to its surface.
func (s *survey) unbury(feet physics.Vec) physics.Vec {
	for _, y := range s.heights(feet.X, feet.Y, limit.Extent) {
		if s.work > mostWork || !s.buried(feet) {
			break
		}
		feet.Y = y
	}
	return feet
}

// fit moves feet up or down until no ground is between them and the head. A head in a
// ceiling is lowered if there is room below. Otherwise the player goes up, past any gap
// that is too low to stand in.
func (s *survey) fit(feet physics.Vec) physics.Vec {
	feet = s.unbury(feet)
	ceiling, cramped := s.ceilingOver(feet)
	if lowered := (physics.Vec{X: feet.X, Y: ceiling - PlayerHeight}); cramped && s.canDrop(feet, lowered.Y) {
		return lowered
	}
	for cramped && s.work < mostWork {
		feet = s.unbury(physics.Vec{X: feet.X, Y: ceiling})
		ceiling, cramped = s.ceilingOver(feet)
	}
	return feet
}

// ceilingOver returns the underside of any ground that the player's head would be in.
func (s *survey) ceilingOver(feet physics.Vec) (y float64, found bool) {
	for _, y := range s.heights(feet.X, feet.Y+clearance, feet.Y+PlayerHeight-clearance) {
		if s.buried(physics.Vec{X: feet.X, Y: y}) {
			return y, true
		}
	}
	return 0, false
}

// canDrop reports whether feet can go down to a height without passing any surface.
func (s *survey) canDrop(feet physics.Vec, y float64) bool {
	return y >= 0 && len(s.heights(feet.X, y+clearance, feet.Y+clearance)) == 0
}

// below returns where feet would land.
func (s *survey) below(feet physics.Vec) (physics.Vec, bool) {
	const reach = PlayerWidth/2 - 0.1 // metres; a foot on the very edge slips off
	for _, x := range []float64{feet.X, feet.X - reach, feet.X + reach} {
		if ys := s.heights(x, 0, feet.Y+clearance); len(ys) > 0 {
			return physics.Vec{X: x, Y: ys[len(ys)-1]}, true
		}
	}
	return feet, false
}

// A need is the room that a start should have, in metres.
type need struct {
	run, height, fromHarm float64
	inside                bool // the player's head is below the level's top
}

// places lists those at x that meet a need, from the lowest.
func (s *survey) places(x float64, n need) iter.Seq[physics.Vec] {
	return func(yield func(physics.Vec) bool) {
		for _, y := range s.heights(x, 0, s.rules.Size.Y) {
			if feet := (physics.Vec{X: x, Y: y}); s.work < mostWork && s.suits(feet, n) && !yield(feet) {
				return
			}
		}
	}
}

func (s *survey) suits(feet physics.Vec, n need) bool {
	if n.inside && feet.Y+n.height > s.rules.Size.Y || s.buried(feet) {
		return false
	}
	const probes = 8
	left, right := feet.X-PlayerWidth/2-clearance, feet.X+PlayerWidth/2+clearance+n.run
	for i := range probes + 1 {
		x := left + (right-left)*float64(i)/probes
		if n.inside && len(s.heights(x, feet.Y-unevenBy, feet.Y+unevenBy)) == 0 {
			return false
		}
	}
	floor := unevenBy
	if !n.inside {
		floor = PlayerWidth / 2 * math.Sqrt2 // a slope will do
	}
	room := physics.Rect{Min: physics.Vec{X: left, Y: feet.Y + floor}, Max: physics.Vec{X: right, Y: feet.Y + n.height}}
	return s.isOpen(room) && (n.fromHarm == 0 || s.isSafe(feet, n.fromHarm))
}

// isOpen reports whether no solid edge enters an area.
func (s *survey) isOpen(area physics.Rect) bool {
	open := true
	half := area.Size().Scale(0.5)
	s.eachShape(area, func(shape int) {
		if s.isLedge(shape) {
			return
		}
		for a, b := range s.edges(shape) {
			along := b.Sub(a)
			straddles := math.Abs(cross(along, area.Centre().Sub(a))) <= half.X*math.Abs(along.Y)+half.Y*math.Abs(along.X)
			if straddles && boundsOf([]physics.Vec{a, b}).Overlaps(area) {
				open = false
			}
		}
	})
	return open
}

// isClear reports whether no solid edge crosses the line between two points.
func (s *survey) isClear(from, to physics.Vec) bool {
	crossed := false
	parts := func(a, b, p, q physics.Vec) bool {
		return (cross(b.Sub(a), p.Sub(a)) > 0) != (cross(b.Sub(a), q.Sub(a)) > 0)
	}
	s.eachShape(boundsOf([]physics.Vec{from, to}), func(shape int) {
		if crossed || s.isLedge(shape) {
			return
		}
		for a, b := range s.edges(shape) {
			crossed = crossed || parts(a, b, from, to) && parts(from, to, a, b)
		}
	})
	return !crossed
}

// isSafe reports whether nothing that hurts, blocks or ends the level is near.
func (s *survey) isSafe(feet physics.Vec, distance float64) bool {
	near := physics.Rect{Min: physics.Vec{X: feet.X - distance, Y: feet.Y}, Max: physics.Vec{X: feet.X + distance, Y: feet.Y + PlayerHeight}}
	safe := true
	s.things.each(near, func(i int) {
		s.work++
		is := s.rules.Things[i].Class.Traits()
		safe = safe && !is.Solid && !is.Harmful && !is.Goal
	})
	return safe
}
