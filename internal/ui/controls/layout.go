package controls

import (
	"image"

	"kniferunner/world"
)

// Sizes in device-independent pixels, of which a phone has about six to a millimetre.
const (
	thumbSize    = 68
	smallestSize = 44 // what a finger can still hit
)

// Sizes in thumbs.
const (
	edgeMargin  = 0.3 // clear of rounded corners and the system's swipes
	buttonReach = 0.3
	planWidth   = 5.2 // both hands' buttons with margins and a gap between
	planHeight  = 4.0 // from the bottom row up to Pause
	mostLift    = 0.8 // held upright, thumbs rest above the bottom edge
)

// touchPlan places each button in thumbs, inwards from a corner.
var touchPlan = [...]struct {
	sprite     string
	meaning    meaning
	right, top bool
	x, y, size float64
}{
	{sprite: "touch-left", meaning: meaning{play: world.Left}, x: 0, y: 0.85, size: 1},
	{sprite: "touch-right", meaning: meaning{play: world.Right}, x: 1.1, y: 0.85, size: 1},
	{sprite: "touch-down", meaning: meaning{play: world.Down}, x: 0.675, y: 0, size: 0.75},
	{sprite: "touch-jump", meaning: meaning{play: world.Jump}, right: true, x: 0, y: 0.5, size: 1},
	{sprite: "touch-fire", meaning: meaning{play: world.Fire}, right: true, x: 1.1, y: 0.1, size: 1},
	{sprite: "touch-next", meaning: meaning{play: world.Next}, right: true, x: 1.2, y: 1.45, size: 0.75},
	{sprite: "touch-pause", meaning: meaning{menu: Pause}, right: true, top: true, size: 0.75},
}

// PlaceTouch lays out the touch buttons for a window of that size, in which the
// game's picture lies at picture (both in window pixels), with scale window
// pixels to a device-independent one. The buttons go below the picture if there
// is room, as on a phone held upright, and else in the window's corners, over
// the picture's. It is cheap enough to call every frame.
func (c *Controls) PlaceTouch(window image.Point, picture image.Rectangle, scale float64) {
	area := image.Rectangle{Max: window}
	below := float64(window.Y-picture.Max.Y) >= planHeight*smallestSize*scale
	if below {
		area.Min.Y = picture.Max.Y
	}
	width, height := float64(area.Dx()), float64(area.Dy())
	thumb := min(thumbSize*scale, width/planWidth, height/planHeight)
	var lift float64
	if below {
		lift = min(mostLift*thumb, height-planHeight*thumb)
	}
	for i, plan := range touchPlan {
		size := int(plan.size * thumb)
		x, y := int((edgeMargin+plan.x)*thumb), int((edgeMargin+plan.y)*thumb)
		if plan.right {
			x = area.Dx() - x - size
		}
		if !plan.top {
			y = area.Dy() - y - size - int(lift)
		}
		b := &c.touch.buttons[i]
		b.Sprite, b.Rect = plan.sprite, image.Rect(x, y, x+size, y+size).Add(area.Min)
	}
	c.touch.reach = int(buttonReach * thumb)
}
