package preview

import (
	"image/color"

	"kniferunner/internal/content/level"
	"kniferunner/physics"
	"kniferunner/world"
)

// machines draws, over the things, the wires, paths, ropes and pins that join them, and the hints.
func (c canvas) machines(things []world.Thing) {
	for _, wire := range level.Wires(things) {
		colour := wireEdge
		if !wire.On {
			colour = offEdge
		}
		c.arrow(middleOf(&things[wire.From]), middleOf(&things[wire.To]), colour)
	}
	for _, t := range things {
		switch is := t.Class.Traits(); {
		case is.Strung:
			c.stroke(t.Path.Points, linkEdge)
			c.dot(t.Path.Points[0], linkEdge)
			c.dot(t.Path.Points[len(t.Path.Points)-1], linkEdge)
		case is.Link:
			c.dot(t.Area.Centre(), linkEdge)
		case is.Advises:
			c.dot(t.Area.Centre(), hintEdge)
		case t.Path == nil:
		case t.Path.Closed:
			c.outline(t.Path.Points, colourOf(t.Class))
		default:
			c.stroke(t.Path.Points, colourOf(t.Class))
		}
	}
}

// middleOf returns the middle of the box or the mark that stands for a thing.
func middleOf(t *world.Thing) physics.Vec {
	if t.Class.Traits().Link {
		return t.Area.Centre()
	}
	return boxOf(t).Centre()
}

func (c canvas) arrow(from, to physics.Vec, colour color.NRGBA) {
	const barb, spread = 0.6, 0.45 // m; radians
	back := from.Sub(to).Unit().Scale(barb)
	c.stroke([]physics.Vec{from, to}, colour)
	c.fill([]physics.Vec{to, to.Add(back.Rotate(spread)), to.Add(back.Rotate(-spread))}, colour)
}

// dot has a white rim, so that it shows against any art.
func (c canvas) dot(at physics.Vec, colour color.NRGBA) {
	const r = 0.35 // m
	c.shape([]physics.Vec{{X: at.X - r, Y: at.Y}, {X: at.X, Y: at.Y - r}, {X: at.X + r, Y: at.Y}, {X: at.X, Y: at.Y + r}}, exitEdge, colour)
}
