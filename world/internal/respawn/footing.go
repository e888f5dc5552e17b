package respawn

import (
	"iter"
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/terrain"
)

// footingReach is how far from a checkpoint the player may come back, in metres.
const footingReach = 12

// footingNear returns a safe place for the player's feet: the one given, if they would
// land safely from there, or else the nearest. Only what is always there counts as
// footing, so the answer is the same whatever is in play.
func (s *System) footingNear(checkpoint physics.Vec) (best physics.Vec, found bool) {
	const (
		step   = 0.25 // The places tried are this many metres apart.
		hidden = 8.0  // One behind a wall counts as this many metres farther.
	)
	if landing, ok := s.groundBelow(checkpoint.Add(physics.Vec{Y: walk.StepHeight}), 0); ok && s.roomFor(checkpoint) && s.safeToLand(checkpoint, landing) {
		return checkpoint, true
	}
	nearest := math.Inf(1)
	for out := 0.0; out <= min(footingReach, nearest); out += step {
		for _, x := range [...]float64{checkpoint.X - out, checkpoint.X + out} {
			from := physics.Vec{X: x, Y: checkpoint.Y + footingReach}
			for {
				feet, ok := s.groundBelow(from, checkpoint.Y-footingReach)
				if !ok {
					break
				}
				from.Y = feet.Y - walk.StepHeight
				distance := feet.Sub(checkpoint).Len()
				if distance >= nearest || !s.firm(feet) || !s.roomFor(feet) || !s.safeToLand(feet, feet) || s.doorBetween(checkpoint, feet) {
					continue
				}
				if s.walledOff(checkpoint, feet) {
					distance += hidden
				}
				if distance < nearest {
					best = feet
					nearest = distance
					found = true
				}
			}
		}
	}
	return best, found
}

// walledOff reports whether ground lies on the way up, across and down from a checkpoint to
// a place. The way up out of the ground does not count.
func (s *System) walledOff(checkpoint, feet physics.Vec) bool {
	top := max(checkpoint.Y, feet.Y) + s.player.Size().Y
	way := []physics.Vec{{X: checkpoint.X, Y: checkpoint.Y + walk.StepHeight}, {X: checkpoint.X, Y: top}, {X: feet.X, Y: top}, {X: feet.X, Y: feet.Y + walk.StepHeight}}
	if s.sim.Space.Buried(way[0], def.GroundLayer) {
		way = way[1:]
	}
	for i := range way[1:] {
		if _, met := terrain.Between(s.sim.Space, way[i], way[i+1], def.GroundLayer); met {
			return true
		}
	}
	return false
}

// groundBelow returns the first surface under a point, down to a height. The deck
// of a bridge is one.
func (s *System) groundBelow(from physics.Vec, lowest float64) (feet physics.Vec, found bool) {
	to := physics.Vec{X: from.X, Y: max(lowest, 0)}
	if to.Y >= from.Y {
		return feet, false
	}
	if hit, met := terrain.Between(s.sim.Space, from, to, def.GroundLayer|def.LedgeLayer); met {
		to = hit.Point
		found = true
	}
	for d := range s.thingsIn(physics.Rect{Min: to, Max: from}) {
		if d.Is().Jointed && d.StartArea.Max.Y <= from.Y && d.StartArea.Max.Y > to.Y {
			to.Y = d.StartArea.Max.Y
			found = true
		}
	}
	return to, found
}

// firm reports whether there is ground to walk on under both feet, and a little beyond.
func (s *System) firm(feet physics.Vec) bool {
	out := s.player.Size().X
	for _, x := range [...]float64{feet.X - out, feet.X + out} {
		if _, ok := s.groundBelow(physics.Vec{X: x, Y: feet.Y + out*walk.SteepestRise}, feet.Y-out*walk.SteepestRise); !ok {
			return false
		}
	}
	return true
}

// roomFor reports whether the player's body would be in the open, inside the level.
func (s *System) roomFor(feet physics.Vec) bool {
	const sunk = 0.05 // A checkpoint may stand this many metres in the ground.
	half := s.player.Size().X / 2
	middle := feet.Add(physics.Vec{Y: s.player.Size().Y / 2})
	for _, to := range [...]physics.Vec{{Y: sunk}, {X: -half, Y: walk.StepHeight}, {X: half, Y: walk.StepHeight}, {X: -half, Y: s.player.Size().Y}, {X: half, Y: s.player.Size().Y}} {
		if _, met := terrain.Between(s.sim.Space, middle, feet.Add(to), def.GroundLayer); met {
			return false
		}
	}
	return feet.X >= half && (feet.X <= s.sim.Level.Size.X-half || s.sim.Endless) && !s.sim.Space.Buried(middle, def.GroundLayer)
}

// safeToLand reports whether a fall ends on a slope that holds, with nothing on the
// way that would hurt or trap.
func (s *System) safeToLand(from, landing physics.Vec) bool {
	const slack = 0.05 // m
	up := physics.Vec{Y: slack}
	if hit, met := terrain.Between(s.sim.Space, landing.Add(up), landing.Sub(up), def.GroundLayer|def.LedgeLayer); met && hit.Normal.Y < walk.Steepest {
		return false
	}
	fall := physics.Rect{Min: landing.Add(physics.Vec{X: -s.player.Size().X / 2, Y: slack}), Max: from.Add(physics.Vec{X: s.player.Size().X / 2, Y: s.player.Size().Y})}
	for d := range s.thingsIn(fall) {
		is := d.Is()
		traps := is.Solid && !is.Loose && !is.Jointed && !d.Carried && d.StartArea.Max.Y > from.Y+slack
		if traps || is.Harmful && !is.Walks && !is.Flies {
			return false
		}
	}
	return true
}

func (s *System) doorBetween(a, b physics.Vec) bool {
	way := physics.Rect{Min: a, Max: a}.Union(physics.Rect{Min: b, Max: b.Add(physics.Vec{Y: s.player.Size().Y})})
	for d := range s.thingsIn(way) {
		if d.Is().Door {
			return true
		}
	}
	return false
}

// thingsIn yields the things that the level places in an area.
func (s *System) thingsIn(area physics.Rect) iter.Seq[*entity.Definition] {
	return func(yield func(*entity.Definition) bool) {
		for _, section := range s.entities.Sections {
			if !section.Bounds.Overlaps(area) {
				continue
			}
			for i := range section.Entities {
				if d := section.Entities[i].Definition; d.StartArea.Shift(section.Shift).Overlaps(area) && !yield(d) {
					return
				}
			}
		}
	}
}
