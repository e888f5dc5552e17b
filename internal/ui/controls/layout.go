package controls

import (
	"image"

	"kniferunner/world"
)

// Sizes in device-independent pixels, of which a phone has about six to a millimetre.
const (
	thumbSize = 68
	// Fingertip is the least that a finger can be sure to hit.
	Fingertip = 44
)

// Sizes in thumbs.
const (
	edgeMargin  = 0.3 // clear of rounded corners and the system's swipes
	buttonReach = 0.3
	planWidth   = 5.2 // both hands' buttons with margins and a gap between
	rowWidth    = 6.2 // the same with lowRow
	planHeight  = 4.0 // from the bottom row up to Pause
	mostLift    = 0.8 // held upright, thumbs rest above the bottom edge
)

// The buttons that are not laid out or read like the rest.
const (
	leftButton = iota
	rightButton
	downButton
	throwButton
	jumpButton
	recallButton
	nextButton
	pauseButton
	rewindButton // It is last, as it is not always there.
)

// A place is in thumbs, inwards from a corner.
type place struct{ x, y float64 }

var touchPlan = [...]struct {
	sprite     string
	meaning    meaning
	right, top bool
	at         place
	size       float64 // in thumbs
}{
	leftButton:   {sprite: "touch-left", meaning: meaning{play: world.Left}, at: place{0, 0.85}, size: 1},
	rightButton:  {sprite: "touch-right", meaning: meaning{play: world.Right}, at: place{1.1, 0.85}, size: 1},
	downButton:   {sprite: "touch-down", meaning: meaning{play: world.Down}, at: place{0.675, 0}, size: 0.75},
	throwButton:  {sprite: "touch-fire", meaning: meaning{play: world.Fire}, right: true, at: place{1.1, 0.1}, size: 1},
	jumpButton:   {sprite: "touch-jump", meaning: meaning{play: world.Jump, aim: plainJump}, right: true, at: place{0, 0.5}, size: 1},
	recallButton: {sprite: "touch-recall", meaning: meaning{play: world.Recall}, right: true, at: place{0.05, 1.65}, size: 0.9},
	nextButton:   {sprite: "touch-next", meaning: meaning{play: world.Next}, right: true, at: place{1.2, 1.45}, size: 0.75},
	pauseButton:  {sprite: "touch-pause", meaning: meaning{menu: Pause}, right: true, top: true, size: 0.75},
	rewindButton: {sprite: "touch-rewind", meaning: meaning{rewind: true}, at: place{0.05, 2}, size: 0.75},
}

// lowRow is where the left hand's buttons go when they lie over the picture. Levels
// start on the left, so there they keep under the hero's feet.
var lowRow = [...]place{leftButton: {0, -0.15}, rightButton: {1.1, -0.15}, downButton: {2.3, 0.05}}

// lowRewind is where Rewind then goes, which makes the row so many thumbs wider.
var lowRewind = place{3.2, 0.05}

const rewindWidth = 0.9

// TouchRow returns the part of the window that the left hand's buttons take. It is
// empty if they are not shown.
func (c *Controls) TouchRow() (row image.Rectangle) {
	if c.device == Touch {
		for i := range lowRow {
			row = row.Union(c.touch.buttons[i].Rect)
		}
	}
	return row
}

// ClearOfButtons returns the part of an area of the window that is above the thumbs'
// buttons and beside Pause. If the buttons are not shown, that is all of it.
func (c *Controls) ClearOfButtons(area image.Rectangle) image.Rectangle {
	for i, b := range c.TouchButtons() {
		switch reached := b.Rect.Inset(-c.touch.reach / 2); {
		case !reached.Overlaps(area):
		case touchPlan[i].top:
			area.Max.X = reached.Min.X
		default:
			area.Max.Y = reached.Min.Y
		}
	}
	return area
}

// PlaceTouch lays out the touch buttons for a window of that size, in which the
// game's picture lies at picture (both in window pixels), with scale window
// pixels to a device-independent one. The buttons go below the picture if there
// is room, as on a phone held upright, and else in the window's corners, over
// the picture's. It is cheap enough to call every frame.
func (c *Controls) PlaceTouch(window image.Point, picture image.Rectangle, scale float64) {
	area := image.Rectangle{Max: window}
	below := float64(window.Y-picture.Max.Y) >= planHeight*Fingertip*scale
	across := rowWidth
	if c.touch.rewinds {
		across += rewindWidth
	}
	if below {
		area.Min.Y = picture.Max.Y
		across = planWidth
	}
	width, height := float64(area.Dx()), float64(area.Dy())
	thumb := min(thumbSize*scale, width/across, height/planHeight)
	var lift float64
	if below {
		lift = min(mostLift*thumb, height-planHeight*thumb)
	}
	for i, plan := range touchPlan {
		size, at := int(plan.size*thumb), plan.at
		if !below && i < len(lowRow) {
			at = lowRow[i]
		}
		if !below && i == rewindButton {
			at = lowRewind
		}
		x, y := int((edgeMargin+at.x)*thumb), int((edgeMargin+at.y)*thumb)
		if plan.right {
			x = area.Dx() - x - size
		}
		if !plan.top {
			y = area.Dy() - y - size - int(lift)
		}
		b := &c.touch.buttons[i]
		b.Sprite = plan.sprite
		b.Rect = image.Rect(x, y, x+size, y+size).Add(area.Min)
	}
	c.touch.cramped = false
	c.touch.thumb = thumb
	c.touch.reach = int(buttonReach * thumb)
}

// LineUpTouch is [Controls.PlaceTouch] for a screen that tools need most of. It puts
// the thumbs' buttons in one row along the bottom, and returns that row's top. Pause
// goes wherever [Controls.PlacePause] says. Where there is no room for both, Rewind takes the place of Swap.
func (c *Controls) LineUpTouch(window image.Point, scale float64) (top int) {
	const usualAcross, down, gap = 7.4, 7, 0.06 // buttons that fit the window; of a button
	across := usualAcross
	c.touch.cramped = float64(window.X)/(usualAcross+1)*(1-gap) < Fingertip*scale+1
	if c.touch.rewinds && !c.touch.cramped {
		across++
	}
	pitch := min(thumbSize*scale, float64(window.X)/across, float64(window.Y)/down)
	size, bottom := int((1-gap)*pitch), int(2*gap*pitch)
	margin := min(edgeMargin*pitch, (float64(window.X)-(across-edgeMargin)*pitch)/2)
	top = window.Y - bottom - size
	put := func(button, x int) {
		b := &c.touch.buttons[button]
		b.Sprite = touchPlan[c.touch.jobOf(button)].sprite
		b.Rect = image.Rect(x, top, x+size, top+size)
	}
	for i, button := range [...]int{leftButton, rightButton, downButton, rewindButton} {
		put(button, int(margin+float64(i)*pitch))
	}
	for i, button := range [...]int{jumpButton, throwButton, recallButton, nextButton} {
		put(button, window.X-size-int(margin+float64(i)*pitch))
	}
	c.touch.thumb = pitch
	c.touch.reach = int(buttonReach * pitch)
	return top
}

// PlacePause moves the touch button that pauses.
func (c *Controls) PlacePause(at image.Rectangle) {
	b := &c.touch.buttons[pauseButton]
	b.Sprite = touchPlan[pauseButton].sprite
	b.Rect = at
}
