package sim

import (
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// WalkerBody describes the hull of anyone on legs. It passes through ledges, which the legs decide
// about, and through other walkers, as touching an enemy hurts rather than blocks.
func WalkerBody(size physics.Vec, mass float64, layer physics.Layers) physics.BodyDef {
	hull := walk.Hull(size)
	return physics.BodyDef{
		Motion: physics.Dynamic, Shape: hull, Density: mass / (hull.Size().X * hull.Size().Y),
		Layer: layer, Ignores: def.LedgeLayer | def.PlayerLayer | def.EnemyLayer, Upright: true, Weightless: true,
	}
}

// NewLegs returns legs for such a hull.
func (s *Sim) NewLegs(body *physics.Body, size physics.Vec) walk.Legs {
	return walk.Legs{Space: s.Space, Body: body, Size: size, Footing: def.Footing | def.StuckLayer, Walls: def.GroundLayer}
}

// Confine keeps a body's centre between two values of x, and reports whether it had to.
func (s *Sim) Confine(body *physics.Body, left, right float64) bool {
	at := body.Position()
	x := max(min(at.X, right), left)
	if x == at.X {
		return false
	}
	s.Check(body.Place(physics.Vec{X: x, Y: at.Y}, 0))
	return true
}
