// Package crush deals the damage that bodies do by running into each other or pressing on a walker.
package crush

import (
	"slices"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// A System has no state.
type System struct {
	Context  *entity.Context
	Entities *entity.Set
}

// Apply deals with what the latest step has done.
func (s *System) Apply() {
	s.reportBumps()
	s.crushTargets()
	s.crushWalkers()
}

// reportBumps tells things what they have run into.
func (s *System) reportBumps() {
	for _, c := range s.Context.Space.Contacts() {
		a, b := s.Entities.OwnerOf(c.A), s.Entities.OwnerOf(c.B)
		speed := -c.Velocity.Dot(c.Normal)
		if a != nil && a.Behaviour.Bumped != nil {
			a.Behaviour.Bumped(s.Context, a, entity.Bump{Body: c.B, Other: b, Point: c.Point, Toward: c.Normal, Speed: speed})
		}
		if b != nil && b.Behaviour.Bumped != nil {
			b.Behaviour.Bumped(s.Context, b, entity.Bump{Body: c.A, Other: a, Point: c.Point, Toward: c.Normal.Scale(-1), Speed: speed})
		}
	}
}

// crushTargets does as much for what has no solid body, such as a dummy. Each is hurt once as a
// heavy thing passes through it.
func (s *System) crushTargets() {
	for _, e := range s.Entities.Active {
		if e.Health == 0 || e.Is().Solid || e.HasMass() {
			continue
		}
		heavy, point := s.weightIn(e)
		switch {
		case heavy == nil:
			e.CrushedBy = 0
		case heavy.ID != e.CrushedBy:
			e.CrushedBy = heavy.ID
			v := heavy.Body.VelocityAt(point)
			s.Context.Crash(heavy, entity.Bump{Body: e.Body, Other: e, Point: point, Toward: v.Unit(), Speed: v.Len()})
		}
	}
}

// weightIn returns the nearest loose thing with a mass that overlaps a target, or nil.
func (s *System) weightIn(target *entity.Entity) (*entity.Entity, physics.Vec) {
	for _, n := range s.Context.Space.Near(target.Position, target.Size.Len()/2, def.PropLayer) {
		if e := s.Entities.OwnerOf(n.Body); e != nil && e.Mass > 0 && e.Is().Loose && e.Overlaps(target.Area()) {
			return e, n.Point
		}
	}
	return nil, physics.Vec{}
}

// crushWalkers kills those who have been pressed flat, the player among them.
func (s *System) crushWalkers() {
	platforms := slices.ContainsFunc(s.Entities.Lively, isPlatform)
	if p := s.Context.Player; p.Body().Active() && s.crushed(p.Legs(), platforms) {
		p.Body().SetActive(false)
		p.Lose()
	}
	for _, e := range s.Entities.Lively {
		if e.Is().Walks && e.Health > 0 && s.crushed(&e.Legs, platforms) {
			s.Context.HurtEntity(e, e.Health)
		}
	}
}

// crushed reports whether a walker has been forced into ground, or something heavy into it. One
// that a level has only drawn in the ground is not. Feeling for the ground takes several rays, so that is
// left out for a walker that nothing could be pressing on.
func (s *System) crushed(legs *walk.Legs, platforms bool) bool {
	if s.underWeight(legs) {
		return true
	}
	pushed := touchesMass(legs.Body)
	return (pushed || platforms) && (legs.Overrun() || legs.Squeezed()) && (pushed || s.nearPlatform(legs))
}

// underWeight reports whether something heavy has reached the middle of a walker.
func (s *System) underWeight(legs *walk.Legs) bool {
	const leastMass, core = 20, 0.2 // kg; m round the middle of the hull
	middle := legs.Body.Position().Add(physics.Vec{Y: walk.StepHeight / 2})
	for other := range legs.Body.Touches {
		if e := s.Entities.OwnerOf(other); e == nil || other.Mass() < leastMass && !e.Tied {
			continue
		}
		if slices.ContainsFunc(s.Context.Space.Near(middle, core, def.PropLayer), func(n physics.Neighbour) bool { return n.Body == other }) {
			return true
		}
	}
	return false
}

// touchesMass reports whether anything that forces move is against a body. A light thing counts too,
// as it may pass on the push of a platform.
func touchesMass(body *physics.Body) bool {
	for other := range body.Touches {
		if other.Mass() > 0 {
			return true
		}
	}
	return false
}

// isPlatform reports whether an entity is solid, and moves along a route.
func isPlatform(e *entity.Entity) bool { return e.Is().Solid && e.Carried }

// nearPlatform reports whether one has just passed close to a walker.
func (s *System) nearPlatform(legs *walk.Legs) bool {
	const nearby = 1 // m
	reach := physics.RectAt(legs.Body.Position(), legs.Size).Grow(nearby)
	return slices.ContainsFunc(s.Entities.Lively, func(e *entity.Entity) bool {
		return isPlatform(e) && e.Bounds().Union(def.BoundsAt(e.Before, e.Size)).Overlaps(reach)
	})
}
