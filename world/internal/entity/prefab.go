package entity

import (
	"cmp"
	"math"

	"kniferunner/internal/core/convex"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// A Prefab is what things must share for one rig to serve them all. Its methods describe the usual bodies.
type Prefab struct {
	Kind      *def.Kind
	Behaviour *Behaviour
	Size      physics.Vec
	Outline   *Outline // It is nil for an upright rectangle.
	Mass      float64  // It is in kg, and 0 unless the level gives it.
	Tied      bool     // A rope or a pin holds it.
	Stacked   bool     // It is in a machine with others that it leans on.
	Carried   bool     // Its route moves it, as it has no power of its own.
	OneWay    bool
}

// Shape returns the first of the body's shapes.
func (p Prefab) Shape() physics.Shape {
	switch o := p.Outline; {
	case o == nil || o.Box:
		return physics.Box(p.Size.X, p.Size.Y)
	case o.Round:
		return physics.Circle(p.Size.X / 2)
	default:
		return physics.Polygon(o.Parts[0]...)
	}
}

func (p Prefab) motion() physics.Motion {
	if p.Carried {
		return physics.Kinematic
	}
	return physics.Static
}

// SlabBody is solid, and nothing can push it.
func (p Prefab) SlabBody(layer physics.Layers) physics.BodyDef {
	return physics.BodyDef{Motion: p.motion(), Shape: p.Shape(), Friction: def.GroundFriction, Layer: layer}
}

// LooseBody is solid, and falls and tumbles.
func (p Prefab) LooseBody() physics.BodyDef {
	const (
		density = 2.0   // It is in kg/m², for a thing that has no mass.
		rolling = 0.15  // A ball loses this share of its speed in a second, or it would never stop.
		skin    = 0.015 // box2d keeps this many metres between polygons, and stacks must stand as drawn.
		gap     = 0.05  // Columns that touch rub on each other as they settle, and a high wall sways apart.
	)
	body, area := p.SlabBody(def.PropLayer), 0.0
	switch o := p.Outline; {
	case o == nil || o.Box:
		box := p.Size.Sub(physics.Vec{X: skin, Y: skin})
		if p.Stacked {
			box.X = max(p.Size.X-gap, box.X/2)
		}
		body.Shape = physics.Box(box.X, box.Y)
		area = box.X * box.Y
	case o.Round:
		body.Damping = rolling
		area = math.Pi * p.Size.X * p.Size.X / 4
	default:
		for _, part := range o.Parts {
			area += convex.Area(part)
		}
	}
	body.Motion = physics.Dynamic
	body.Density = cmp.Or(p.Mass/area, density)
	return body
}

// TargetBody is one that only bullets meet.
func (p Prefab) TargetBody() physics.BodyDef {
	return physics.BodyDef{Motion: p.motion(), HitBox: p.Shape(), Layer: def.EnemyLayer}
}

// FrameBody is only something for joints to hold on to.
func (p Prefab) FrameBody() physics.BodyDef {
	return physics.BodyDef{HitBox: p.Shape(), Layer: def.FrameLayer, Ignores: physics.AllLayers, Terrain: true}
}
