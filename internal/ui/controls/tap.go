package controls

import "image"

// A Tap is a finger that lands during play, on no button and no tool.
type Tap struct {
	At    image.Point // in window pixels
	Reach int         // It may be meant for anything within this many pixels.
	Stray bool        // It is so near a button that it may have been meant for that.
}

// Tap returns that of this tick, if there is one.
func (c *Controls) Tap() (tap Tap, tapped bool) {
	const reach, stray = 0.6, 0.8 // thumbs
	p, t := &c.spare, &c.touch
	if !p.Pressed || !p.touching || c.handover.inMenu || c.overTools(p.At) {
		return tap, false
	}
	tap.At = p.At
	tap.Reach = int(reach * t.thumb)
	_, tap.Stray = t.buttonWithin(int(stray*t.thumb), p.At)
	return tap, true
}
