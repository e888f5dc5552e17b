package draw

import "image"

// Panel draws the framed box that menus stand in.
func (c *Canvas) Panel(r image.Rectangle) {
	const corner = 8
	c.nineSlice(c.Sprite("panel")[0], r, corner, Untinted)
}

// Plate fills a rectangle whose corner pixels are left out, which rounds it.
func (c *Canvas) Plate(r image.Rectangle, colour Color) {
	c.Rect(Box(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), colour)
	c.Rect(Box(r.Min.X, r.Min.Y+1, r.Dx(), r.Dy()-2), colour)
	c.Rect(Box(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), colour)
}

// Bar draws a gauge, filled from the left to a share from 0 to 1.
func (c *Canvas) Bar(r image.Rectangle, share float64, colour Color) {
	c.Plate(r.Inset(-1), Ink)
	c.Rect(r, Slate)
	c.Fill(r, share, colour)
}

// Fill draws only the filling of a [Canvas.Bar]. Any share above 0 shows.
func (c *Canvas) Fill(r image.Rectangle, share float64, colour Color) {
	if !(share > 0) {
		return
	}
	const gloss = 0.35
	r.Max.X = r.Min.X + max(1, Round(min(share, 1)*float64(r.Dx())))
	c.Rect(r, colour)
	c.Rect(Box(r.Min.X, r.Min.Y, r.Dx(), 1), White.Fade(gloss))
	c.Rect(Box(r.Min.X, r.Max.Y-1, r.Dx(), 1), Ink.Fade(gloss))
}

// nineSlice stretches a frame's middle and edges, and keeps its corners as they are.
func (c *Canvas) nineSlice(frame, r image.Rectangle, corner int, tint Color) {
	cuts := func(low, high int) [4]int { return [4]int{low, low + corner, high - corner, high} }
	fromX, fromY := cuts(frame.Min.X, frame.Max.X), cuts(frame.Min.Y, frame.Max.Y)
	toX, toY := cuts(r.Min.X, r.Max.X), cuts(r.Min.Y, r.Max.Y)
	for y := range 3 {
		for x := range 3 {
			c.blit(image.Rect(fromX[x], fromY[y], fromX[x+1], fromY[y+1]), image.Rect(toX[x], toY[y], toX[x+1], toY[y+1]), tint.shade())
		}
	}
}
