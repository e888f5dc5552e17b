package controls

import "fmt"

// A capture is the wait for a new key or button.
type capture struct {
	action  Action
	waiting bool
	done    bool   // in this tick
	news    string // of what that did to another action
}

// Capture makes the next key or pad button pressed the action's only one on that
// device. Escape, a pad's pause button or a click or tap gives up. Until then menus
// get no commands.
func (c *Controls) Capture(a Action) {
	c.SpendChoice()
	c.Release()
	c.capture = capture{action: a, waiting: true}
}

// Capturing returns the action that is waiting for a key, if one is.
func (c *Controls) Capturing() (Action, bool) { return c.capture.action, c.capture.waiting }

// Rebound reports whether a key or button was captured in this tick: the time to
// save. If it was taken from another action, news says so, for the player.
func (c *Controls) Rebound() (news string, rebound bool) { return c.capture.news, c.capture.done }

func (c *Controls) updateCapture(latest press) {
	a, b := c.capture.action, latest.bindings
	switch {
	case c.menu.Has(Pause) || c.pointer.Pressed:
		c.capture.waiting = false
	case b != nil && b.names[latest.button] != "" && (b.scheme != keyScheme || a.HasKeys()):
		loser, taken := b.owner(latest.button)
		b.bind(a, []button{latest.button})
		c.capture = capture{done: true}
		if taken && loser != a {
			c.capture.news = fmt.Sprintf("%s is taken from %s, which now has %s", b.first[a], loser, b.all[loser])
		}
	}
	c.Release()
}
