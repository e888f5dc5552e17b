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
		_, err = w.buildTerrain(w.level.Ground, w.level.Walls, w.level.Ledges)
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

func (w *World) buildTerrain(ground, walls, ledges [][]physics.Vec) (t terrain, err error) {
	t.solid, err = w.space.NewGround(physics.GroundDef{Polygons: ground, Lines: walls, Friction: groundFriction, Layer: groundLayer})
	if err == nil {
		t.ledges, err = w.space.NewGround(physics.GroundDef{Lines: ledges, Friction: groundFriction, Layer: ledgeLayer, OneWay: true})
	}
	return t, err
}

func (t terrain) setActive(active bool) {
	t.solid.SetActive(active)
	t.ledges.SetActive(active)
}

// clipPolygons returns the parts of polygons that lie from x = left to x = right.
func clipPolygons(polygons [][]physics.Vec, left, right float64) (clipped [][]physics.Vec) {
	for _, p := range polygons {
		if p = clipSide(clipSide(p, left, 1, true), right, -1, true); len(p) > 2 && width(p) > 0 {
			clipped = append(clipped, p)
		}
	}
	return clipped
}

// clipLines does the same for open lines. One that leaves and comes back is two.
func clipLines(lines [][]physics.Vec, left, right float64) (clipped [][]physics.Vec) {
	for _, line := range lines {
		joined := false
		for i := 1; i < len(line); i++ {
			edge := clipSide(clipSide(line[i-1:i+1], left, 1, false), right, -1, false)
			switch last := len(clipped) - 1; {
			case len(edge) < 2:
			case joined:
				clipped[last] = append(clipped[last], edge[1])
			default:
				clipped = append(clipped, edge)
			}
			joined = len(edge) == 2 && edge[1] == line[i]
		}
	}
	return clipped
}

// clipSide keeps what lies on one side of x: the right for 1, the left for −1.
func clipSide(path []physics.Vec, x, side float64, closed bool) (kept []physics.Vec) {
	for i, a := range path {
		if side*(a.X-x) >= 0 {
			kept = append(kept, a)
		}
		if b := path[(i+1)%len(path)]; (closed || i+1 < len(path)) && (a.X-x)*(b.X-x) < 0 {
			kept = append(kept, a.Lerp(b, (x-a.X)/(b.X-a.X)))
		}
	}
	return kept
}

func width(path []physics.Vec) float64 {
	least, most := path[0].X, path[0].X
	for _, p := range path {
		least, most = min(least, p.X), max(most, p.X)
	}
	return most - least
}
