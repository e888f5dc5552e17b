package world

import (
	"math"

	"kniferunner/physics"
)

const (
	seesawDensity = 1.2  // kg/m²
	seesawDamping = 0.8  // per second
	bridgeDensity = 4.0  // kg/m²; planks much lighter than their load stretch their joints
	bridgeDamping = 2.5  // per second
	bridgeSag     = 0.05 // of its span
	maxPlanks     = 40   // in a bridge; a longer chain of joints will not hold
)

// buildSeesaw lays one plank along the top of the area, hinged in its middle.
func (w *World) buildSeesaw(e *entity, size physics.Vec) error {
	axle := physics.Vec{Y: (size.Y - plankThickness) / 2}
	body, err := w.addPlank(e, Pose{Position: axle}, size.X, physics.BodyDef{Density: seesawDensity, Damping: seesawDamping, Layer: propLayer})
	if err != nil {
		return err
	}
	return w.space.Hinge(e.body, body, axle)
}

// buildBridge hangs planks of about a metre between the top corners of the area.
func (w *World) buildBridge(e *entity, size physics.Vec) error {
	count := min(max(int(math.Round(size.X)), 2), maxPlanks)
	knot := func(i int) physics.Vec {
		t := 2*float64(i)/float64(count) - 1
		return physics.Vec{X: t * size.X / 2, Y: (size.Y-plankThickness)/2 - bridgeSag*size.X*(1-t*t)}
	}
	last := e.body
	for i := range count {
		along := knot(i + 1).Sub(knot(i))
		def := physics.BodyDef{Density: bridgeDensity, Damping: bridgeDamping, Layer: ledgeLayer, Ignores: groundLayer | ledgeLayer}
		body, err := w.addPlank(e, Pose{knot(i).Lerp(knot(i+1), 0.5), along.Angle()}, along.Len(), def)
		if err == nil {
			err = w.space.Hinge(last, body, knot(i))
		}
		if err != nil {
			return err
		}
		last = body
	}
	return w.space.Hinge(last, e.body, knot(count))
}

func (w *World) addPlank(e *entity, rest Pose, length float64, def physics.BodyDef) (*physics.Body, error) {
	size := physics.Vec{X: length, Y: plankThickness}
	def.Motion, def.Position, def.Angle = physics.Dynamic, rest.Position, rest.Angle
	def.Shape, def.Friction, def.Terrain = physics.Box(size.X, size.Y), groundFriction, true
	body, err := w.space.NewBody(def)
	if err == nil {
		e.planks = append(e.planks, plank{Actor{Size: size}, body, rest})
	}
	return body, err
}
