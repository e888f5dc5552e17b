package entity

import (
	"fmt"

	"kniferunner/internal/core/convex"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// An Outline is a form worked out for play. Equal forms share one, and so a pool.
type Outline struct {
	Round, Box bool
	Parts      [][]physics.Vec
}

// outlines are known by how their forms are written.
type outlines map[string]*Outline

func (known outlines) of(f def.Form) (*Outline, error) {
	key := fmt.Sprintf("%.4f %t %.4f", f.Size, f.Round, f.Polygons)
	if known[key] == nil {
		parts, err := f.Parts()
		if err != nil {
			return nil, err
		}
		plain := len(f.Polygons) == 0
		known[key] = &Outline{Round: plain && f.Round, Box: plain && !f.Round, Parts: parts}
	}
	return known[key], nil
}

// Overlaps reports whether an entity, in its true shape, shares a point with a rectangle.
func (e *Entity) Overlaps(r physics.Rect) bool {
	if e.Outline != nil {
		return overlap(e.Outline.Parts, e.Pose, r)
	}
	if e.Angle == 0 {
		return e.Area().Overlaps(r)
	}
	x, y := e.Size.X/2, e.Size.Y/2
	return overlap([][]physics.Vec{{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}}, e.Pose, r)
}

func overlap(parts [][]physics.Vec, at def.Pose, r physics.Rect) bool {
	for _, part := range parts {
		var room [32]physics.Vec
		placed := room[:0]
		for _, corner := range part {
			placed = append(placed, at.Position.Add(corner.Rotate(at.Angle)))
		}
		if convex.Overlaps(placed, r) {
			return true
		}
	}
	return false
}
