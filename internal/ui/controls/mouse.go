package controls

import (
	"image"

	"kniferunner/world"
)

// mouseRestTicks is how long a mouse lies still before the hero stops following it.
const mouseRestTicks = 180

// mouseLabels name the buttons that a hand on the mouse would use. Not every mouse has the middle one, which recalls.
var mouseLabels = [ActionCount]string{Fire: "Click", Dash: "Right-click"}

// mouse is the mouse as a weapon. It aims from its first click in play until another
// device throws or aims, so one that is only nudged changes nothing.
type mouse struct {
	at      image.Point
	held    world.Input // by clicks that were meant for play
	inHand  bool
	stirred int // ticks until it counts as at rest
	onTools bool
}

func (m *mouse) aims() bool { return m.inHand && m.stirred > 0 && (m.held != 0 || !m.onTools) }

// Reticle returns where the mouse is in the window, and whether to mark that as the
// place that a click throws at.
func (c *Controls) Reticle() (at image.Point, shown bool) {
	m := &c.mouse
	free := !m.onTools && !c.spare.Held // not dragging a slider
	return m.at, (m.inHand || m.stirred > 0) && (m.held != 0 || free)
}

// updateMouse adds the mouse's buttons to what the other devices say.
func (c *Controls) updateMouse(now Mouse, r *reading) {
	m := &c.mouse
	m.at = now.At
	m.stirred = max(m.stirred-1, 0)
	m.onTools = c.overTools(now.At)
	if !now.Held {
		m.held &^= world.Fire
	}
	if !now.RightHeld {
		m.held &^= world.Dash
	}
	if !now.MiddleHeld {
		m.held &^= world.Recall
	}
	var clicked world.Input
	if !c.handover.inMenu && !m.onTools {
		if c.spare.Pressed && !c.spare.touching { // which leaves out the rest of a menu's double click
			clicked |= world.Fire
		}
		if now.RightStruck {
			clicked |= world.Dash
		}
		if now.MiddleStruck {
			clicked |= world.Recall
		}
	}
	if clicked != 0 {
		m.held |= clicked
		m.inHand = true
		c.device = Keyboard
	}
	switch {
	case m.held.Has(world.Fire):
		m.inHand = true
		m.stirred = mouseRestTicks
	case r.held.play.Has(world.Fire) || r.held.aim.has(standing|upwards|downwards) || r.thumb.taken:
		m.inHand = false
		m.stirred = 0
	case m.held != 0 || c.spare.Moved && !c.spare.touching && !c.handover.inMenu:
		m.stirred = mouseRestTicks
	}
	r.held.play |= m.held
	r.fresh.play |= clicked
}
