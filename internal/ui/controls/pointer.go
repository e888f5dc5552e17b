package controls

import "image"

// A Pointer is the mouse or the first finger, for menus and sliders.
type Pointer struct {
	At       image.Point // in window pixels; a lifted finger leaves it where it was
	Moved    bool        // in this tick; a mouse at rest should not take the selection from the keys
	Pressed  bool        // in this tick
	Held     bool
	Released bool // It was let go in this tick. A touch that the system cancels is not.
	Finger   bool // It is one, or was last.
	Wheel    int  // 1 for a notch away from the hand in this tick, −1 for one towards it
}

// Pointer returns the state of the pointer in this tick.
func (c *Controls) Pointer() Pointer { return c.pointer.Pointer }

type pointer struct {
	Pointer
	mouse    image.Point
	seen     bool // mouse has been read
	touching bool // it follows the finger with that id
	id       int
	turned   float64 // of a notch: a touchpad gives small parts
}

func (p *pointer) update(mouse Mouse, fingers []finger) {
	before := p.Pointer
	mouseMoved := p.seen && mouse.At != p.mouse
	p.mouse = mouse.At
	p.seen = true
	if f, ok := p.follow(fingers); ok {
		p.Pointer = Pointer{At: f.At, Moved: f.landed || f.At != before.At, Pressed: f.landed, Held: true, Finger: true}
		return
	}
	p.Pointer = Pointer{At: before.At, Moved: mouseMoved, Pressed: mouse.Struck, Held: mouse.Struck || mouse.Held && before.Held}
	p.Released = before.Held && !p.Held
	p.Finger = before.Finger && !mouseMoved && !p.Held
	p.turned += mouse.Wheel
	if p.turned <= -1 || p.turned >= 1 {
		p.Wheel = int(min(max(p.turned, -1), 1))
		p.turned = 0
	}
	if mouseMoved || p.Held || p.Wheel != 0 {
		p.At = mouse.At
	}
}

// follow stays with one finger until it lifts, and then waits for a new one. A
// thumb that still rests where it was in play does not count.
func (p *pointer) follow(fingers []finger) (finger, bool) {
	for _, f := range fingers {
		if p.touching && f.ID == p.id {
			return f, true
		}
	}
	for _, f := range fingers {
		if f.landed {
			p.touching = true
			p.id = f.ID
			return f, true
		}
	}
	p.touching = false
	return finger{}, false
}

func (p *pointer) release() {
	p.Pressed = false
	p.Held = false
	p.Released = false
	p.touching = false
}

// cancel lets go of a finger, if that is the one being followed, without a click.
func (p *pointer) cancel(id int) {
	if p.touching && p.id == id {
		p.release()
	}
}
