// Package preview draws a whole level into an image, with no display.
//
// [Draw] shows the art with the collision shapes, the start and every thing on
// top, which is how an author sees what the game made of a map.
package preview

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"kniferunner/internal/content/level"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	maxSide = 8192 // pixels

	leastScale, mostScale = 16, 32 // pixels per metre at which both art and outlines read well
)

// The colours of the drawing. The manual explains them.
var (
	sky        = color.NRGBA{R: 0x26, G: 0x2B, B: 0x44, A: 0xFF}
	plainFill  = color.NRGBA{R: 0x5A, G: 0x69, B: 0x88, A: 0xFF}
	groundEdge = color.NRGBA{R: 0xFF, G: 0x30, B: 0xC0, A: 0xFF}
	groundFill = color.NRGBA{R: 0xFF, G: 0x30, B: 0xC0, A: 0x30}
	ledgeEdge  = color.NRGBA{R: 0x20, G: 0xF0, B: 0xFF, A: 0xFF}
	startEdge  = color.NRGBA{R: 0x30, G: 0xFF, B: 0x40, A: 0xFF}
	exitEdge   = color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}
	harmEdge   = color.NRGBA{R: 0xFF, G: 0x30, B: 0x20, A: 0xFF}
	pickupEdge = color.NRGBA{R: 0xFF, G: 0xE0, B: 0x20, A: 0xFF}
	linkEdge   = color.NRGBA{R: 0xB0, G: 0x68, B: 0x30, A: 0xFF}
	wireEdge   = color.NRGBA{R: 0xB0, G: 0xFF, B: 0x20, A: 0xFF}
	offEdge    = color.NRGBA{R: 0xA0, G: 0x40, B: 0xFF, A: 0xFF}
	hintEdge   = color.NRGBA{R: 0x10, G: 0x10, B: 0x10, A: 0xFF}
	otherEdge  = color.NRGBA{R: 0xFF, G: 0x90, B: 0x20, A: 0xFF}

	materialFill = map[physics.Material]color.NRGBA{
		physics.Wood:  {R: 0xE8, G: 0xC0, B: 0x80, A: 0xFF},
		physics.Metal: {R: 0x40, G: 0x70, B: 0xFF, A: 0xFF},
	}
)

// Draw returns a picture of the level, no more than 8192 pixels each way.
func Draw(l *level.Level) *image.RGBA { return drawLevel(l).RGBA }

func drawLevel(l *level.Level) canvas {
	c := newCanvas(l.Rules.Size, max(leastScale, min(l.Scale, mostScale)))
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(sky), image.Point{}, draw.Src)
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(l.Art.Background), image.Point{}, draw.Over)
	c.layers(l, false)
	for _, plain := range l.Art.Plain {
		if plain.Kind == level.PlainGround {
			c.fill(plain.Points, plainFill)
		}
	}
	for i := range l.Rules.Things {
		if q, ok := l.Art.Thing(i, 0); ok {
			c.quad(l.Art, q, c.Rect)
		}
	}
	c.layers(l, true)
	c.shapes(l.Rules)
	c.patches(l.Rules.Patches)
	c.things(l.Rules)
	c.machines(l.Rules.Things)
	return c
}

// layers draws the layers behind or in front of the actors. A repeating backdrop
// is shown as seen from the start, since at rest it may lie far from the ground.
func (c canvas) layers(l *level.Level, front bool) {
	eye := physics.Vec{X: l.Rules.Start.X, Y: max(l.Rules.Start.Y, world.ViewHeight/2)}
	for i, layer := range l.Art.Layers {
		switch {
		case layer.Front != front:
		case layer.Repeats:
			c.layer(l.Art, i, layer.Shift(eye))
		default:
			c.layer(l.Art, i, physics.Vec{})
		}
	}
}

// layer draws one layer with a fixed shift in place of its parallax. It goes
// block by block, so that a huge level's quads are never all in memory.
func (c canvas) layer(art *level.Art, index int, shift physics.Vec) {
	const block = 512 // pixels
	still := level.Art{Layers: []level.Layer{art.Layers[index]}}
	still.Layers[0].Parallax = physics.Vec{X: 1, Y: 1}
	c.corner = c.corner.Sub(shift)
	var quads []level.Quad
	for y := 0; y < c.Rect.Max.Y; y += block {
		for x := 0; x < c.Rect.Max.X; x += block {
			clip := image.Rect(x, y, x+block, y+block).Intersect(c.Rect)
			quads = still.Quads(quads[:0], 0, c.view(clip), 0)
			for _, q := range quads {
				c.quad(art, q, clip)
			}
		}
	}
}

func (c canvas) shapes(rules *world.Level) {
	for _, polygon := range rules.Ground {
		c.fill(polygon, groundFill)
		c.outline(polygon, groundEdge)
	}
	for _, wall := range rules.Walls {
		c.stroke(wall, groundEdge)
	}
	for _, ledge := range rules.Ledges {
		c.stroke(ledge, ledgeEdge)
	}
}

// patches fills ground with its material's colour, and underlines a line with it.
func (c canvas) patches(patches []physics.Patch) {
	const below = 2 // pixels
	for _, p := range patches {
		if p.Open {
			shifted := c
			shifted.corner = c.corner.Add(physics.Vec{X: -below, Y: below}.Scale(1 / c.scale))
			shifted.stroke(p.Points, materialFill[p.Material])
		} else {
			c.fill(p.Points, materialFill[p.Material])
			c.outline(p.Points, groundEdge)
		}
	}
}

func (c canvas) things(rules *world.Level) {
	exit := physics.Rect{Min: physics.Vec{X: rules.Size.X - 2/c.scale}, Max: rules.Size}
	for _, t := range rules.Things {
		if is := t.Class.Traits(); is.Link || is.Advises {
			continue // see [canvas.machines]
		}
		area, edge := boxOf(&t), colourOf(t.Class)
		fill := materialFill[t.Material]
		if fill.A == 0 && !t.Class.Traits().Region {
			fill = faint(edge)
		}
		if t.Form == nil {
			c.box(area, edge, fill)
		} else {
			c.form(t.Form, area.Centre(), edge, fill)
		}
		if t.Travel != (physics.Vec{}) {
			c.stroke([]physics.Vec{area.Centre(), area.Centre().Add(t.Travel)}, colourOf(t.Class))
		}
	}
	if level.WonAtRightEdge(rules) {
		c.box(exit, exitEdge, faint(exitEdge))
	}
	c.box(standing(rules.Start, physics.Vec{X: level.PlayerWidth, Y: level.PlayerHeight}), startEdge, faint(startEdge))
}

// boxOf returns a thing's area, or a small one for a thing that is placed as a point.
func boxOf(t *world.Thing) physics.Rect {
	const least = 0.8 // m
	if size := t.Area.Size(); math.Min(size.X, size.Y) == 0 {
		return standing(t.Area.Centre(), physics.Vec{X: max(size.X, least), Y: max(size.Y, least)})
	}
	return t.Area
}

func standing(feet, size physics.Vec) physics.Rect {
	return physics.RectAt(feet.Add(physics.Vec{Y: size.Y / 2}), size)
}

func (c canvas) box(r physics.Rect, edge, fill color.NRGBA) {
	c.shape([]physics.Vec{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}, edge, fill)
}

func (c canvas) form(f *world.Form, centre physics.Vec, edge, fill color.NRGBA) {
	parts, _ := f.Parts() // the level has checked it
	for _, part := range parts {
		for i, corner := range part {
			part[i] = centre.Add(corner.Rotate(f.Angle))
		}
		c.shape(part, edge, fill)
	}
}

func (c canvas) shape(corners []physics.Vec, edge, fill color.NRGBA) {
	c.fill(corners, fill)
	c.outline(corners, edge)
}

func faint(colour color.NRGBA) color.NRGBA {
	colour.A = 0x50
	return colour
}

func colourOf(class world.Class) color.NRGBA {
	switch is := class.Traits(); {
	case is.Goal, is.Respawn:
		return exitEdge
	case is.Harmful:
		return harmEdge
	case is.Pickup:
		return pickupEdge
	}
	return otherEdge
}
