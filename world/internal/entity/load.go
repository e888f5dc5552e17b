package entity

import (
	"iter"
	"math"
	"slices"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// RestingSpeed is that below which a loose thing counts as lying still, in m/s.
const RestingSpeed = 0.25

// A Load is the player, an enemy or a loose thing, as something that has weight.
type Load struct {
	Body     *physics.Body
	Legs     *walk.Legs // It is nil for a loose thing.
	Bottom   float64
	Velocity physics.Vec
	Gravity  float64 // m/s²
}

// LoadsOn yields what is in an entity's area, or rests on ground that is level with its top.
func (c *Context) LoadsOn(under *Entity) iter.Seq[Load] {
	// Feet are on the ground but for rounding, and box2d keeps a gap under all else that rests.
	const rounding, skin = 1e-6, 0.03 // m
	stretched := func(r physics.Rect, up float64) physics.Rect { return r.Union(r.Shift(physics.Vec{Y: up})) }
	return func(yield func(Load) bool) {
		p := c.Player
		playerOn := p.Body().Active() && under.Overlaps(stretched(p.Area(), -rounding))
		if playerOn && !yield(Load{p.Body(), p.Legs(), p.Area().Min.Y, p.Velocity(), walk.Gravity}) {
			return
		}
		exact, generous := stretched(under.Bounds(), rounding), stretched(under.Bounds(), skin)
		for _, e := range c.entities.Active {
			load, area := Load{Body: e.Body, Velocity: e.Velocity, Gravity: def.Gravity}, exact
			switch {
			case e.Is().Walks:
				load.Legs = &e.Legs
			case !e.Is().Loose:
				continue
			case math.Abs(e.Velocity.Y) < RestingSpeed:
				area = generous
			}
			bounds := e.Bounds()
			load.Bottom = bounds.Min.Y
			if bounds.Overlaps(area) && e.Overlaps(area) && !yield(load) {
				return
			}
		}
	}
}

// MassOn returns the kg of those loads, and of all that rests on them in turn.
func (c *Context) MassOn(under *Entity) (kg float64) {
	const upwards = 0.3 // One thing bears another along a normal with at least this y.
	borne := c.entities.ScratchBodies()
	bear := func(body *physics.Body) {
		if !slices.Contains(borne, body) {
			borne = append(borne, body)
		}
	}
	for load := range c.LoadsOn(under) {
		bear(load.Body)
	}
	for i := 0; i < len(borne); i++ { //nolint:intrange // It grows up the stack.
		body := borne[i]
		kg += body.Mass()
		for other, normal := range body.Touches {
			if e := c.OwnerOf(other); e != nil && e.Is().Loose && -normal.Y >= upwards {
				bear(other)
			}
		}
		if p := c.Player; p.Body().Active() && p.Legs().Ground() == body {
			bear(p.Body())
		}
		for _, e := range c.entities.Lively {
			if e.Is().Walks && e.Legs.Ground() == body {
				bear(e.Body)
			}
		}
	}
	return kg
}
