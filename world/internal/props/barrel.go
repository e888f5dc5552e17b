package props

import (
	"slices"

	"kniferunner/internal/core/blast"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// lightFuse starts a short fuse, so that a row of barrels goes off one after another.
func lightFuse(c *entity.Context, barrel *entity.Entity) {
	const fuseTicks = 6
	if !barrel.Burning {
		barrel.Burning = true
		barrel.FuseEnds = c.Clock() + fuseTicks
	}
}

func burn(c *entity.Context, barrel *entity.Entity) {
	if pinched(c, barrel) { // It goes off at once, before it can be seen inside the ground.
		barrel.Burning = true
		barrel.FuseEnds = c.Clock()
	}
	if barrel.Burning && c.Clock() >= barrel.FuseEnds {
		c.Destroy(barrel)
		explode(c, barrel)
	}
}

// pinched reports whether a loose thing has just been forced into ground, or ground into it. One
// that a level has only drawn in the ground is not, until it has come clear.
func pinched(c *entity.Context, e *entity.Entity) bool {
	const give = 0.1 // m
	_, overrun := c.Space.Crossed(e.Before.Position, e.Position, def.GroundLayer)
	sunk := e.Body.Sunk() > give
	if !sunk {
		e.WasClear = true
	}
	return e.WasClear && sunk || overrun
}

func explode(c *entity.Context, barrel *entity.Entity) {
	const (
		damage  = 60   // health points
		impulse = 1500 // Nothing is given more N·s.
		fastest = 28.0 // Nothing is thrown at more m/s.
		lift    = 1.25 // It tilts the throw upwards, so that it lifts what it would only slide.
	)
	centre := barrel.Position
	c.Report(def.Event{Kind: def.Exploded, At: centre, Amount: def.BarrelRadius, Class: barrel.Class()})
	explosion := blast.Blast{Centre: centre, Impulse: impulse, Layers: def.Footing | def.EnemyLayer | def.SwitchLayer}
	survives := func(met physics.RayHit) bool { return c.Survives(met.Body, damage) }
	// The farthest come first, so that no damage changes what shelters another.
	for _, n := range slices.Backward(c.Space.Near(centre, def.BarrelRadius, physics.AllLayers&^def.FrameLayer)) {
		e, shelter := c.OwnerOf(n.Body), explosion.ShelterAt(c.Space, n.Point, survives)
		if e == barrel || shelter == blast.Firm {
			continue
		}
		away := n.Middle.Sub(centre).Unit()
		throw := physics.Vec{X: away.X, Y: max(away.Y, 0) + lift}.Unit().Scale(fastest * (1 - n.Distance/def.BarrelRadius/2))
		switch mass := n.Body.Mass(); {
		case n.Body == c.Player.Body():
			c.Player.Legs().Throw(throw)
		case mass > 0:
			c.Check(n.Body.Push(throw.Scale(min(mass, impulse/fastest)), n.Point.Lerp(n.Middle, 0.8)))
		}
		if e != nil && shelter == blast.None {
			c.Strike(e, damage)
		}
	}
}
