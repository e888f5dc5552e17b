package scene

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// glazeOf returns the look with which a frame is drawn again, over itself, to show a chill or a burn.
func (s *Scene) glazeOf(a *world.Actor, how draw.Look) (glaze draw.Look, glazed bool) {
	how.Flash = true
	switch {
	case a.Chilled:
		how.Tint = frost.glaze
	case a.Ablaze:
		how.Tint = s.burn.glaze
	}
	return how, a.Chilled || a.Ablaze
}

// drawStatus draws what bullets are still doing to an actor, with a share of its opacity. It uses
// no particles, so it shows however busy the screen is, and in a rewind.
func (s *Scene) drawStatus(a *world.Actor, opacity float64) {
	if !a.Pulled && !a.Chilled && !a.Ablaze {
		return
	}
	body := image.Rectangle{Max: draw.Pixels(a.Bounds().Size())}
	body = body.Add(s.centre(a).Sub(body.Max.Div(2)))
	look := draw.Look{Tint: draw.Untinted.Fade(opacity)}
	if a.Pulled {
		s.drawDrag(a, opacity)
	}
	if a.Chilled {
		s.drawIce(a, body, look)
		s.drawSpecks(frost, a, body, look)
	}
	if a.Ablaze {
		if s.burn == fire {
			s.drawFire(a, body, look)
		}
		s.drawSpecks(s.burn, a, body, look)
	}
}

// spotsOn returns how many flames or crystals go across a body.
func spotsOn(body image.Rectangle) int {
	const apart, least, most = 9, 2, 8 // The first is in pixels.
	return min(max(body.Dx()/apart+1, least), most)
}

// spotOf returns the column of the i'th of them.
func spotOf(i int, body image.Rectangle) int {
	return body.Min.X + body.Dx()*i/(spotsOn(body)-1)
}

// drawFire sets flames along the top of a body. The outer ones stand lower, on its shoulders.
func (s *Scene) drawFire(a *world.Actor, body image.Rectangle, look draw.Look) {
	const pace, inset = 5, 3 // ticks; pixels
	flame, last := s.canvas.Sprite("flame"), spotsOn(body)-1
	body = body.Inset(inset)
	look.Anchor = draw.Feet
	for i := range last + 1 {
		at := image.Pt(body.Min.X+body.Dx()*i/last, body.Min.Y+(i+a.Thing)&1*inset)
		if i == 0 || i == last {
			at.Y += body.Dy() / 3
		}
		look.Mirror = i%2 == 1
		s.canvas.Draw(flame.Loop(s.beat(a)+2*pace*i, pace), at, look)
	}
}

// drawIce grows crystals round an actor's feet, or hangs them under one that is in the air.
func (s *Scene) drawIce(a *world.Actor, body image.Rectangle, look draw.Look) {
	const grip = 4 // Icicles begin this many pixels up the body.
	shapes, row := s.canvas.Sprite("ice"), body.Max.Y
	look.Anchor = draw.Feet
	if a.Traits.Flies {
		look.Angle = math.Pi
		row -= grip
		body = body.Inset(body.Dx() / 4)
	}
	for i := range spotsOn(body) {
		s.canvas.Draw(shapes.Loop(i+a.Thing+1, 1), image.Pt(spotOf(i, body), row), look)
	}
}

// drawSpecks has an element's specks drift from all over a body, each from a new place in each round.
func (s *Scene) drawSpecks(of *element, a *world.Actor, body image.Rectangle, look draw.Look) {
	const roundTicks = 36
	frames, count := s.canvas.Sprite(of.speck), spotsOn(body)+1
	for i := range count {
		tick := max(s.beat(a), 0) + i*roundTicks/count
		round, age := tick/roundTicks*count+i, tick%roundTicks
		drift := of.rise * float64(age) * physics.Tick * draw.PixelsPerMetre
		at := body.Min.Add(image.Pt(int(scatter(round, 0)*float64(body.Dx())), int(scatter(round, 1)*float64(body.Dy())/2-drift)))
		s.canvas.Draw(frames[age*len(frames)/roundTicks], at, look)
	}
}

// scatter returns a number from 0 to 1 that looks random, and is always the same for the same two.
func scatter(a, b int) float64 {
	n := uint32(a)*0x9E3779B1 + uint32(b)*0x85EBCA6B + 1
	n ^= n >> 15
	n *= 0x2C1B3C6D
	n ^= n >> 12
	n *= 0x297A2D39
	return float64(n>>8) / (1 << 24)
}
