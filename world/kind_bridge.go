package world

import (
	"math"

	"kniferunner/physics"
)

// Bridge is planks on joints, hung between the top corners of its area.
const Bridge Class = "bridge"

var bridgeKind = kind{
	class: Bridge, help: "Planks hung between its top corners",
	traits:     Traits{Solid: true, Jointed: true},
	properties: []*Property{&materialProperty},
	size:       physics.Vec{X: 8, Y: 1.5}, resizes: true,
	body: prefab.frame, build: buildBridge,
}

// buildBridge hangs planks of about a metre between the top corners of the area.
func buildBridge(w *World, e *entity, p prefab) error {
	const (
		density   = 4.0  // kg/m²; planks much lighter than their load stretch their joints
		damping   = 2.5  // per second
		sag       = 0.05 // of its span
		maxPlanks = 40   // a longer chain of joints will not hold
	)
	count := min(max(int(math.Round(p.size.X)), 2), maxPlanks)
	knot := func(i int) physics.Vec {
		t := 2*float64(i)/float64(count) - 1
		return physics.Vec{X: t * p.size.X / 2, Y: (p.size.Y-plankThickness)/2 - sag*p.size.X*(1-t*t)}
	}
	last := e.body
	for i := range count {
		along := knot(i + 1).Sub(knot(i))
		def := physics.BodyDef{Density: density, Damping: damping, Layer: ledgeLayer, Ignores: groundLayer | ledgeLayer}
		body, err := w.addPlank(e, Pose{knot(i).Lerp(knot(i+1), 0.5), along.Angle()}, along.Len(), def)
		if err == nil {
			_, err = w.space.NewPin(last, body, knot(i))
		}
		if err != nil {
			return err
		}
		last = body
	}
	_, err := w.space.NewPin(last, e.body, knot(count))
	return err
}
