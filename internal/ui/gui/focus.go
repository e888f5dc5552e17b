package gui

import (
	"image"
	"math"

	"kniferunner/internal/ui/controls"
)

// Direction returns the way that a menu command points, with y down, or zero.
func Direction(command controls.Command) image.Point {
	switch {
	case command.Has(controls.Left):
		return image.Pt(-1, 0)
	case command.Has(controls.Right):
		return image.Pt(1, 0)
	case command.Has(controls.Up):
		return image.Pt(0, -1)
	case command.Has(controls.Down):
		return image.Pt(0, 1)
	}
	return image.Point{}
}

// Neighbour returns where the focus goes when keys or a pad move it one way. That is the nearest
// control that can take it, and sideways only one in the same row. If there is none, it stays.
func (p *Panel[ID]) Neighbour(focus ID, way image.Point, takesFocus func(ID) bool) ID {
	const aheadCost, asideCost = 16, 8 // These are costs for each pixel of gap. A pixel between the middles costs a half.
	from, shows := p.Find(focus)
	if !shows {
		return p.Controls[0].ID
	}
	a := facing(from.Area, way)
	nearest, least := focus, math.MaxInt
	for _, c := range p.Controls {
		b := facing(c.Area, way)
		ahead, aside := b.Min.X-a.Max.X, max(b.Min.Y-a.Max.Y+1, a.Min.Y-b.Max.Y+1, 0)
		if ahead < 0 || aside > 0 && way.X != 0 || !takesFocus(c.ID) {
			continue
		}
		offset := b.Min.Y + b.Max.Y - a.Min.Y - a.Max.Y
		if cost := aheadCost*ahead + asideCost*aside + max(offset, -offset)/4; cost < least {
			nearest = c.ID
			least = cost
		}
	}
	return nearest
}

// facing turns a rectangle so that a direction points along x.
func facing(r image.Rectangle, way image.Point) image.Rectangle {
	turn := func(p image.Point) image.Point { return image.Pt(p.X*way.X+p.Y*way.Y, p.Y*way.X-p.X*way.Y) }
	return image.Rectangle{Min: turn(r.Min), Max: turn(r.Max)}.Canon()
}
