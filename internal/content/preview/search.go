package preview

import (
	"image"
	"image/color"
	"image/draw"

	"kniferunner/internal/content/level"
	"kniferunner/physics"
)

var (
	dimming     = color.NRGBA{A: 0x70}
	reachedFill = color.NRGBA{R: 0x30, G: 0xFF, B: 0x40, A: 0xFF}
	routeEdge   = color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}
)

// DrawSearch dims the picture of [Draw], and marks the places where a search stood and the route
// of one run. Both are of the player's feet.
func DrawSearch(l *level.Level, reached, route []physics.Vec) *image.RGBA {
	c := drawLevel(l)
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(dimming), image.Point{}, draw.Over)
	side := max(0.5, 3/c.scale) // It still shows in a picture that is scaled down.
	for _, feet := range reached {
		c.box(standing(feet, physics.Vec{X: side, Y: side}), color.NRGBA{}, reachedFill)
	}
	middles := make([]physics.Vec, len(route))
	for i, feet := range route {
		middles[i] = feet.Add(physics.Vec{Y: level.PlayerHeight / 2})
	}
	c.stroke(middles, routeEdge)
	if len(route) > 0 {
		c.box(standing(route[len(route)-1], physics.Vec{X: level.PlayerWidth, Y: level.PlayerHeight}), routeEdge, routeEdge)
	}
	return c.RGBA
}
