package world

import (
	"cmp"

	"kniferunner/physics"
)

// Seesaw is a plank on a pivot in the middle of its area.
const Seesaw Class = "seesaw"

var seesawKind = kind{
	class: Seesaw, help: "A plank on a pivot",
	traits:     Traits{Solid: true, Jointed: true},
	properties: []*Property{&materialProperty, &massProperty},
	size:       physics.Vec{X: 8, Y: 1.5}, resizes: true,
	body: prefab.frame, build: buildSeesaw,
}

// buildSeesaw lays one plank along the top of the area, hinged in its middle.
func buildSeesaw(w *World, e *entity, p prefab) error {
	const density, damping = 1.2, 0.8 // kg/m²; per second
	axle := physics.Vec{Y: (p.size.Y - plankThickness) / 2}
	body, err := w.addPlank(e, Pose{Position: axle}, p.size.X, physics.BodyDef{Density: cmp.Or(p.mass/(p.size.X*plankThickness), density), Damping: damping, Layer: propLayer})
	if err != nil {
		return err
	}
	_, err = w.space.NewPin(e.body, body, axle)
	return err
}
