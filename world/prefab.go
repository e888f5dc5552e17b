package world

import (
	"cmp"
	"math"

	"kniferunner/internal/core/convex"
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

// A prefab is what entities must share to stand in for each other. There is a pool
// to each, and its methods describe the usual bodies.
type prefab struct {
	kind    *kind
	size    physics.Vec
	outline *outline // nil for an upright rectangle
	mass    float64  // kg, if the level gives it
	tied    bool     // to a rope or a pin
	stacked bool     // in a machine with others that it leans on
	moves   bool
	oneWay  bool
}

// shape returns the first of the body's shapes.
func (p prefab) shape() physics.Shape {
	switch o := p.outline; {
	case o == nil || o.box:
		return physics.Box(p.size.X, p.size.Y)
	case o.round:
		return physics.Circle(p.size.X / 2)
	default:
		return physics.Polygon(o.parts[0]...)
	}
}

func (p prefab) motion() physics.Motion {
	if p.moves {
		return physics.Kinematic
	}
	return physics.Static
}

// slab is a solid body that nothing can push.
func (p prefab) slab(layer physics.Layers) physics.BodyDef {
	return physics.BodyDef{Motion: p.motion(), Shape: p.shape(), Friction: groundFriction, Layer: layer}
}

// loose is a solid body that falls and tumbles.
func (p prefab) loose() physics.BodyDef {
	const (
		density = 2.0   // kg/m², unless it has a mass
		rolling = 0.15  // of a ball's speed lost in a second, or it would never stop
		skin    = 0.015 // m that box2d keeps between polygons, so that stacks stand as drawn
		// Columns that touch rub on each other as they settle, and a high wall sways apart.
		elbowRoom = 0.05 // m
	)
	def, area := p.slab(propLayer), 0.0
	switch o := p.outline; {
	case o == nil || o.box:
		box := p.size.Sub(physics.Vec{X: skin, Y: skin})
		if p.stacked {
			box.X = max(p.size.X-elbowRoom, box.X/2)
		}
		def.Shape, area = physics.Box(box.X, box.Y), box.X*box.Y
	case o.round:
		def.Damping, area = rolling, math.Pi*p.size.X*p.size.X/4
	default:
		for _, part := range o.parts {
			area += convex.Area(part)
		}
	}
	def.Motion, def.Density = physics.Dynamic, cmp.Or(p.mass/area, density)
	return def
}

// anchor is a fixed point for a link to hold on to.
func (prefab) anchor() physics.BodyDef {
	return prefab{size: physics.Vec{X: minThingSize, Y: minThingSize}}.frame()
}

// target is a body that only bullets meet.
func (p prefab) target() physics.BodyDef {
	return physics.BodyDef{Motion: p.motion(), HitBox: p.shape(), Layer: enemyLayer}
}

// frame is only something for joints to hold on to.
func (p prefab) frame() physics.BodyDef {
	return physics.BodyDef{HitBox: p.shape(), Layer: frameLayer, Ignores: physics.AllLayers, Terrain: true}
}

func walkerDef(size physics.Vec, mass float64, layer physics.Layers) physics.BodyDef {
	hull := walk.Hull(size)
	return physics.BodyDef{
		Motion: physics.Dynamic, Shape: hull, Density: mass / (hull.Size().X * hull.Size().Y),
		Layer: layer, Ignores: walkerIgnores, Upright: true, Weightless: true,
	}
}

func (w *World) newLegs(body *physics.Body, size physics.Vec) walk.Legs {
	return walk.Legs{Space: w.space, Body: body, Size: size, Footing: Footing | stuckLayer, Walls: groundLayer}
}
