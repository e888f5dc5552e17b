// Package terrain builds a level's ground.
package terrain

import (
	"cmp"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// A Terrain is the bodies of a level's ground, or of one piece of it.
type Terrain struct{ solid, ledges *physics.Body }

// Build makes a level's ground, walls and ledges.
func Build(space *physics.World, l *def.Level) (Terrain, error) {
	solid, err := space.NewGround(physics.GroundDef{Polygons: l.Ground, Lines: l.Walls, Friction: def.GroundFriction, Layer: def.GroundLayer})
	if err != nil {
		return Terrain{}, err
	}
	ledges, err := space.NewGround(physics.GroundDef{Lines: l.Ledges, Friction: def.GroundFriction, Layer: def.LedgeLayer, OneWay: true})
	if err != nil {
		return Terrain{}, err
	}
	return Terrain{solid, ledges}, cmp.Or(solid.Paint(l.Patches), ledges.Paint(l.Patches))
}

// BuildWithSides also makes the sides that keep crates and enemies from being thrown out of a level.
func BuildWithSides(space *physics.World, l *def.Level) error {
	const beyond = 300 // Nothing can be thrown this many metres above or below the level.
	if _, err := Build(space, l); err != nil {
		return err
	}
	side := func(x float64) []physics.Vec {
		return []physics.Vec{{X: x, Y: -beyond}, {X: x, Y: l.Size.Y + beyond}}
	}
	_, err := space.NewGround(physics.GroundDef{Lines: [][]physics.Vec{side(0), side(l.Size.X)}, Layer: def.FrameLayer})
	return err
}

// SetActive puts the ground into the world, or takes it out.
func (t Terrain) SetActive(active bool) {
	t.solid.SetActive(active)
	t.ledges.SetActive(active)
}

// Place moves the ground from where its level has it.
func (t Terrain) Place(shift physics.Vec) error {
	return cmp.Or(t.solid.Place(shift, 0), t.ledges.Place(shift, 0))
}

// Is reports whether a body is a level's own ground. A thing's body has a tag, and a plank has a mass.
func Is(body *physics.Body) bool { return body.Tag == 0 && body.Mass() == 0 }

// Between casts a ray that sees the level's ground in some layers, and none of its things.
func Between(space *physics.World, from, to physics.Vec, layers physics.Layers) (physics.RayHit, bool) {
	const past = 1e-3 // m
	for {
		hit, met := space.RayCast(from, to, layers)
		if !met || Is(hit.Body) {
			return hit, met
		}
		from = hit.Point.Add(to.Sub(hit.Point).Limit(past))
	}
}
