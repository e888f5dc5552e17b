package world

import (
	"cmp"
	"fmt"

	"kniferunner/physics"
)

// terrain is a level's ground, or one piece of it.
type terrain struct{ solid, ledges *physics.Body }

func (w *World) loadGround() error {
	var err error
	if w.road != nil {
		err = w.road.build(w)
	} else {
		_, err = w.buildTerrain(w.level)
		err = cmp.Or(err, w.buildSides())
	}
	if err != nil {
		return fmt.Errorf("the ground: %w", err)
	}
	return nil
}

// buildSides keeps crates and enemies from being thrown out of the level.
func (w *World) buildSides() error {
	const beyond = 300 // m above and below: higher than anything can be thrown
	side := func(x float64) []physics.Vec {
		return []physics.Vec{{X: x, Y: -beyond}, {X: x, Y: w.level.Size.Y + beyond}}
	}
	_, err := w.space.NewGround(physics.GroundDef{Lines: [][]physics.Vec{side(0), side(w.level.Size.X)}, Layer: frameLayer})
	return err
}

func (w *World) buildTerrain(l *Level) (t terrain, err error) {
	t.solid, err = w.space.NewGround(physics.GroundDef{Polygons: l.Ground, Lines: l.Walls, Friction: groundFriction, Layer: groundLayer})
	if err == nil {
		t.ledges, err = w.space.NewGround(physics.GroundDef{Lines: l.Ledges, Friction: groundFriction, Layer: ledgeLayer, OneWay: true})
	}
	if err == nil {
		err = cmp.Or(t.solid.Paint(l.Patches), t.ledges.Paint(l.Patches))
	}
	return t, err
}

func (t terrain) setActive(active bool) {
	t.solid.SetActive(active)
	t.ledges.SetActive(active)
}
