package workbench

import (
	"image"
	"math"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
)

// A dialDrag is a press on the dial. It moves the knob only once it has gone further than a tap may slip.
type dialDrag struct {
	sliding bool
	start   float64 // This is where the knob was then, from 0 to 1.
}

// Covers reports whether a pixel of the window is on the panel, or on the button that
// opens it. While the mouse drags a slider, every pixel is.
func (b *Bench) Covers(at image.Point) bool {
	l := &b.layout
	at = l.Pane.FromWindow(at)
	return at.In(l.area) && !at.In(l.pause) || b.holding() && !l.screen.touch
}

func (b *Bench) holding() bool {
	_, held := b.layout.Held()
	return held
}

func (b *Bench) obeyPointer(p controls.Pointer) {
	l := &b.layout
	e := l.Point(p)
	if l.moved { // The press was meant for what was there before.
		l.moved = false
		l.Release()
		return
	}
	switch {
	case e.Clicked:
		b.press(e.ID)
	case e.Dragged:
		b.drag(e)
	case e.Wheel != 0 && e.ID.kind.ofParameter():
		b.look(e.ID)
		b.nudge(e.Wheel * b.stride())
	case e.Wheel != 0 && e.ID.kind.isCard():
		b.turnCards(e.ID.kind, -min(max(e.Wheel, -1), 1))
	case e.Hovered && (l.dense || !e.ID.kind.ofParameter()): // On its way to the dial, a mouse must not select what it crosses.
		b.look(e.ID)
	}
}

func (b *Bench) drag(e gui.Event[widget]) {
	const slop = 6 // A tap may move by this many device-independent pixels.
	if e.Pressed {
		b.look(e.ID)
		b.dialDrag = dialDrag{}
	}
	if e.ID.kind == slider {
		b.slide(float64(e.At.X-e.Area.Min.X) / float64(e.Area.Dx()-1))
		return
	}
	moved := float64(e.At.X - e.From.X)
	if !b.dialDrag.sliding && math.Abs(moved)*b.layout.Pane.Zoom > slop*b.ui.Density {
		b.dialDrag = dialDrag{true, b.sliders[b.selected].Fraction(&b.inHand)}
	}
	if b.dialDrag.sliding {
		b.slide(b.dialDrag.start + moved/float64(groove(e.Area).Dx()))
	}
}
