package enemy

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// surroundings are the world as one actor's actions get it.
type surroundings struct {
	c *entity.Context
	e *entity.Entity
}

func (s *surroundings) Roll(n int) int { return s.c.Roll(n) }

func (s *surroundings) KnivesAbove(y float64) (knives int) {
	for b := range s.c.Bullets {
		if b.State() == bullet.Stuck && b.Body().Host() == s.e.Body && b.Position().Y > y {
			knives++
		}
	}
	return knives
}

func (s *surroundings) Pulled() bool {
	const near = 1 // m
	return slices.ContainsFunc(s.c.Events(), func(e def.Event) bool {
		return e.Kind == def.Recalled && e.Class == s.e.Class() && s.e.Bounds().Grow(near).Contains(e.At)
	})
}

func (s *surroundings) PlayerDashing() bool { return s.c.Player.Ramming() }

func (s *surroundings) DashedAt() bool {
	const near = 1 // m
	return s.c.Player.Ramming() && s.e.Overlaps(s.c.Player.Area().Grow(near))
}

func (s *surroundings) Entered(state int) {
	if signals := brainOf(s.e).signals; signals != nil {
		s.e.HoldSignal(signals[state])
	}
}

func (s *surroundings) Alarm() {
	s.c.Report(def.Event{Kind: def.Alarmed, At: s.e.Position, Class: s.e.Class()})
}

// Thud tells of the actor's whole weight meeting the floor.
func (s *surroundings) Thud(floor float64) {
	const momentum = 1200 // N·s
	at := physics.Vec{X: s.e.Position.X, Y: floor}
	s.c.Report(def.Event{Kind: def.Crashed, At: at, Direction: physics.Vec{Y: -1}, Amount: momentum, Class: s.e.Class()})
}

func (s *surroundings) StrikeAhead() {
	const (
		horn     = 0.5 // It reaches this many metres beyond the body.
		damage   = 60  // health points
		momentum = 400 // These N·s are only for how it looks and sounds.
	)
	c, e := s.c, s.e
	way := physics.Vec{X: brainOf(e).Facing}
	nose := e.Position.Add(way.Scale(e.Size.X / 2))
	c.Report(def.Event{Kind: def.Crashed, At: nose, Direction: way, Amount: momentum, Class: e.Class(), Material: physics.Metal})
	for _, n := range c.Space.Near(nose, horn, def.Footing) {
		if struck := c.OwnerOf(n.Body); struck != nil {
			c.Strike(struck, damage)
		}
	}
}

func (s *surroundings) SetOffBarrels(radius float64) {
	for other := range s.c.Active {
		if other.Kind.Explodes && other.Position.Sub(s.e.Position).Len() <= radius {
			s.c.Strike(other, other.Health)
		}
	}
}

func (s *surroundings) ShatterWeight() { s.c.DestroyCrusher(s.e) }

func (s *surroundings) Tilt(centre physics.Vec, angle float64) {
	s.c.Check(s.e.Body.Place(centre, angle))
}

func (s *surroundings) Spawn(class string, count int) { s.c.Spawn(s.e, def.Class(class), count) }

func (s *surroundings) ShieldOthers(radius float64) {
	for other := range s.c.Active {
		if is := other.Is(); is.Enemy && !is.Shields && other.Position.Sub(s.e.Position).Len() <= radius {
			other.ShieldTicks = entity.ShieldLasts
		}
	}
}

func (s *surroundings) StopPatterns() { s.c.StopPatterns() }

func (s *surroundings) ClearBullets(radius float64) { s.c.ClearHostileBullets(s.e.Position, radius) }
