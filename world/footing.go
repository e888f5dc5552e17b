package world

import (
	"iter"
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

// footingReach is how far from a flag the player may come back, in metres.
const footingReach = 12

// footingNear returns a safe place for the player's feet: the one given, if they would
// land safely from there, or else the nearest. Only what is always there counts as
// footing, so the answer is the same whatever is in play.
func (w *World) footingNear(flag physics.Vec) (best physics.Vec, found bool) {
	const (
		step   = 0.25 // m between the places tried
		hidden = 8.0  // m by which one behind a wall counts as farther
	)
	if landing, ok := w.groundBelow(flag.Add(physics.Vec{Y: walk.StepHeight}), 0); ok && w.roomFor(flag) && w.safeToLand(flag, landing) {
		return flag, true
	}
	nearest := math.Inf(1)
	for out := 0.0; out <= min(footingReach, nearest); out += step {
		for _, x := range [...]float64{flag.X - out, flag.X + out} {
			from := physics.Vec{X: x, Y: flag.Y + footingReach}
			for {
				feet, ok := w.groundBelow(from, flag.Y-footingReach)
				if !ok {
					break
				}
				from.Y = feet.Y - walk.StepHeight
				distance := feet.Sub(flag).Len()
				if distance >= nearest || !w.firm(feet) || !w.roomFor(feet) || !w.safeToLand(feet, feet) || w.doorBetween(flag, feet) {
					continue
				}
				if w.walledOff(flag, feet) {
					distance += hidden
				}
				if distance < nearest {
					best, nearest, found = feet, distance, true
				}
			}
		}
	}
	return best, found
}

// walledOff reports whether ground lies on the way up, across and down from a flag to
// a place. The way up out of the ground does not count.
func (w *World) walledOff(flag, feet physics.Vec) bool {
	top := max(flag.Y, feet.Y) + playerHeight
	way := []physics.Vec{{X: flag.X, Y: flag.Y + walk.StepHeight}, {X: flag.X, Y: top}, {X: feet.X, Y: top}, {X: feet.X, Y: feet.Y + walk.StepHeight}}
	if w.space.Buried(way[0], groundLayer) {
		way = way[1:]
	}
	for i := range way[1:] {
		if _, met := w.terrainBetween(way[i], way[i+1], groundLayer); met {
			return true
		}
	}
	return false
}

// terrainBetween casts a ray that sees the level's ground, and none of its things.
func (w *World) terrainBetween(from, to physics.Vec, layers physics.Layers) (physics.RayHit, bool) {
	const past = 1e-3 // m
	for {
		hit, met := w.space.RayCast(from, to, layers)
		if !met || hit.Body.Tag == 0 && hit.Body.Mass() == 0 {
			return hit, met
		}
		from = hit.Point.Add(to.Sub(hit.Point).Limit(past))
	}
}

// groundBelow returns the first surface under a point, down to a height. The deck
// of a bridge is one.
func (w *World) groundBelow(from physics.Vec, lowest float64) (feet physics.Vec, found bool) {
	to := physics.Vec{X: from.X, Y: max(lowest, 0)}
	if to.Y >= from.Y {
		return feet, false
	}
	if hit, met := w.terrainBetween(from, to, groundLayer|ledgeLayer); met {
		to, found = hit.Point, true
	}
	for b := range w.thingsIn(physics.Rect{Min: to, Max: from}) {
		if b.kind.traits.Jointed && b.area.Max.Y <= from.Y && b.area.Max.Y > to.Y {
			to.Y, found = b.area.Max.Y, true
		}
	}
	return to, found
}

// firm reports whether there is ground to walk on under both feet, and a little beyond.
func (w *World) firm(feet physics.Vec) bool {
	const out = playerWidth
	for _, x := range [...]float64{feet.X - out, feet.X + out} {
		if _, ok := w.groundBelow(physics.Vec{X: x, Y: feet.Y + out*walk.SteepestRise}, feet.Y-out*walk.SteepestRise); !ok {
			return false
		}
	}
	return true
}

// roomFor reports whether the player's body would be in the open, inside the level.
func (w *World) roomFor(feet physics.Vec) bool {
	const sunk = 0.05 // m that a flag may stand in the ground
	const half = playerWidth / 2
	middle := feet.Add(physics.Vec{Y: playerHeight / 2})
	for _, to := range [...]physics.Vec{{Y: sunk}, {X: -half, Y: walk.StepHeight}, {X: half, Y: walk.StepHeight}, {X: -half, Y: playerHeight}, {X: half, Y: playerHeight}} {
		if _, met := w.terrainBetween(middle, feet.Add(to), groundLayer); met {
			return false
		}
	}
	return feet.X >= half && (feet.X <= w.level.Size.X-half || w.road != nil) && !w.space.Buried(middle, groundLayer)
}

// safeToLand reports whether a fall ends on a slope that holds, with nothing on the
// way that would hurt or trap.
func (w *World) safeToLand(from, landing physics.Vec) bool {
	const slack = 0.05 // m
	up := physics.Vec{Y: slack}
	if hit, met := w.terrainBetween(landing.Add(up), landing.Sub(up), groundLayer|ledgeLayer); met && hit.Normal.Y < walk.Steepest {
		return false
	}
	fall := physics.Rect{Min: landing.Add(physics.Vec{X: -playerWidth / 2, Y: slack}), Max: from.Add(physics.Vec{X: playerWidth / 2, Y: playerHeight})}
	for b := range w.thingsIn(fall) {
		is := b.kind.traits
		traps := is.Solid && !is.Loose && !is.Jointed && !b.moves && b.area.Max.Y > from.Y+slack
		if traps || is.Harmful && !is.Walks && !is.Flies {
			return false
		}
	}
	return true
}

func (w *World) doorBetween(a, b physics.Vec) bool {
	way := physics.Rect{Min: a, Max: a}.Union(physics.Rect{Min: b, Max: b.Add(physics.Vec{Y: playerHeight})})
	for b := range w.thingsIn(way) {
		if b.kind.traits.Door {
			return true
		}
	}
	return false
}

// thingsIn yields the things that the level places in an area.
func (w *World) thingsIn(area physics.Rect) iter.Seq[*blueprint] {
	return func(yield func(*blueprint) bool) {
		for _, s := range w.stage.sections {
			for i := 0; s.bounds.Overlaps(area) && i < len(s.spawns); i++ {
				if b := s.spawns[i].blueprint; b.area.Shift(s.shift).Overlaps(area) && !yield(b) {
					return
				}
			}
		}
	}
}
