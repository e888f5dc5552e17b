package world

import (
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

// A prefab is what entities must share to stand in for each other. There is a pool
// to each, and its methods describe the usual bodies.
type prefab struct {
	kind    *kind
	size    physics.Vec
	outline *outline // nil for an upright rectangle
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
