package rigging

import (
	"cmp"
	"math"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// buildSeesaw lays one plank along the top of the area, hinged in its middle.
func buildSeesaw(space *physics.World, rig *entity.Rig, p entity.Prefab) error {
	const density, damping = 1.2, 0.8 // kg/m²; per second
	axle := physics.Vec{Y: (p.Size.Y - entity.PlankThickness) / 2}
	body := physics.BodyDef{Density: cmp.Or(p.Mass/(p.Size.X*entity.PlankThickness), density), Damping: damping, Layer: def.PropLayer}
	plank, err := rig.AddPlank(space, def.Pose{Position: axle}, p.Size.X, body)
	if err != nil {
		return err
	}
	_, err = space.NewPin(rig.Body, plank, axle)
	return err
}

// buildBridge hangs planks of about a metre between the top corners of the area.
func buildBridge(space *physics.World, rig *entity.Rig, p entity.Prefab) error {
	const (
		density   = 4.0  // It is in kg/m². Planks much lighter than their load stretch their joints.
		damping   = 2.5  // per second
		sag       = 0.05 // The middle hangs lower by this share of the span.
		maxPlanks = 40   // A longer chain of joints will not hold.
	)
	count := min(max(int(math.Round(p.Size.X)), 2), maxPlanks)
	knot := func(i int) physics.Vec {
		t := 2*float64(i)/float64(count) - 1
		return physics.Vec{X: t * p.Size.X / 2, Y: (p.Size.Y-entity.PlankThickness)/2 - sag*p.Size.X*(1-t*t)}
	}
	body := physics.BodyDef{Density: density, Damping: damping, Layer: def.LedgeLayer, Ignores: def.GroundLayer | def.LedgeLayer}
	last := rig.Body
	for i := range count {
		along := knot(i + 1).Sub(knot(i))
		plank, err := rig.AddPlank(space, def.Pose{Position: knot(i).Lerp(knot(i+1), 0.5), Angle: along.Angle()}, along.Len(), body)
		if err != nil {
			return err
		}
		if _, err := space.NewPin(last, plank, knot(i)); err != nil {
			return err
		}
		last = plank
	}
	_, err := space.NewPin(last, rig.Body, knot(count))
	return err
}
