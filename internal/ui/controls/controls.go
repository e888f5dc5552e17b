// Package controls turns keyboard, gamepads, fingers and mouse into the game's
// input and into commands for menus. Once a tick:
//
//	c.Update(devices.Read())
//
// Then ask for [Controls.Command] in play, or [Controls.Menu] and
// [Controls.Pointer] in a menu. When the screen changes, call [Controls.EnterPlay] or
// [Controls.EnterMenu]. None of these allocates. Only [Devices] needs a window; the rest
// works on a plain [Snapshot].
package controls

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/world"
)

// A Command is a set of things asked of a menu.
type Command uint16

// The commands. The first four repeat while they are held.
const (
	Up Command = 1 << iota
	Down
	Left
	Right
	Choose
	Back
	Pause  // the pause button, or the loss of focus or of a pad: stop play, never start it
	Resume // the pause button alone: leave the pause screen

	directions = Up | Down | Left | Right
)

// Has reports whether any of the commands is in the set.
func (c Command) Has(commands Command) bool { return c&commands != 0 }

// A Device is a kind of thing to play with.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Gamepad
	Touch
)

const (
	repeatDelay = 21 // ticks for which a direction is held before it repeats
	repeatEvery = 5  // ticks

	// RestartTicks is how long Restart must be held, since a stray press would cost the level.
	RestartTicks = 40

	sideways = world.Left | world.Right
	steering = sideways | world.Down
	// oneShot are the buttons whose every press the world must see as a new one.
	oneShot = world.Jump | world.Dash | world.Next | world.Prev
)

// Controls follows the devices from tick to tick.
type Controls struct {
	// OverTools, if set, reports whether a pixel of the window is on something that is
	// worked with the mouse or a finger during play. A click there throws nothing, and a
	// finger that lands there presses no touch button.
	OverTools func(at image.Point) bool

	keyboard keyboard
	pads     pads
	touch    touch
	pointer  pointer
	mouse    mouse

	spare      pointer
	offButtons []finger // that spare may follow

	device        Device
	started       bool
	focused, away bool // away: the window had the focus and lost it

	now        reading // of all devices, in this tick
	anyButton  bool
	input      world.Input
	struck     world.Input
	owed       world.Input // presses put off to the next tick
	restartFor int         // ticks
	menu       Command
	repeats    Command // the directions last pressed, while they are held
	heldFor    int     // ticks

	aimHeld aimButtons
	upAims  bool // and so does not jump
	thumb   aim

	handover handover
	capture  capture
}

// New returns controls with the usual keys and buttons.
func New() *Controls {
	return &Controls{
		keyboard: keyboard{bindings: newBindings(keyScheme)},
		pads:     pads{standard: newBindings(standardPadScheme), other: newBindings(otherPadScheme)},
	}
}

// Update takes in one tick's snapshot.
func (c *Controls) Update(s *Snapshot) {
	if !c.started && s.TouchScreen {
		c.device = Touch
	}
	c.started = true
	c.capture.done = false
	c.capture.news = ""
	lostFocus := c.focused && s.Unfocused
	c.focused = !s.Unfocused
	c.away = s.Unfocused && (c.away || lostFocus)

	c.keyboard.update(s)
	lostPad := c.pads.update(s.Pads)
	for _, id := range s.Cancelled {
		c.touch.ignore(id)
		c.pointer.cancel(id)
		c.spare.cancel(id)
	}
	landed := c.touch.update(s.Fingers, c.overTools)
	if landed && c.touch.pressing(c.pointer.id) {
		c.pointer.release() // a thumb that waits on a button leaves the menu to the other
	}
	c.pointer.update(s.Mouse, c.touch.fingers)
	c.updateSpare(s.Mouse)
	if c.away {
		c.pads.release() // a pad is heard even while it plays another window's game
	}

	c.now = c.read(landed, len(s.Struck) > 0)
	heard := c.now
	c.muffle(&heard)
	c.updateMouse(s.Mouse, &heard)
	c.anyButton = c.pointer.Pressed || heard.fresh.play != 0 || heard.latest.isPlain()
	c.updateRestart(&heard)
	c.updateAim(&heard)
	c.updateInput(heard)
	c.updateMenu(heard)

	if c.capture.waiting {
		c.updateCapture(heard.latest)
	}
	if lostFocus || lostPad {
		c.Release()
		c.capture.waiting = false
		c.menu = Pause
	}
}

// read adds up the devices, and notes which of them was used last.
func (c *Controls) read(landed, typed bool) reading {
	all := c.keyboard.read()
	if all.fresh.play.Has(steering) || all.fresh.menu.Has(directions) {
		c.pads.releaseSticks() // so that a faulty one cannot pull against the keys
	}
	pad := c.pads.read()
	switch {
	case landed:
		c.device = Touch
	case typed:
		c.device = Keyboard
	case pad.latest != press{} || pad.pushed:
		c.device = Gamepad
	}
	if all.held.play.Has(sideways) {
		pad.held.play &^= sideways
	}
	all.merge(pad)
	all.merge(c.touch.read())
	return all
}

// updateRestart lets Restart through for one tick, once it has been held for long enough.
func (c *Controls) updateRestart(r *reading) {
	c.restartFor++
	if !r.held.play.Has(world.Restart) {
		c.restartFor = 0
	}
	if c.restartFor == RestartTicks {
		c.handover.spent |= world.Restart
	} else {
		r.held.play &^= world.Restart
	}
}

// updateInput puts a tick's gap between two presses that had none, as the world
// would take them for one long press.
func (c *Controls) updateInput(r reading) {
	again := r.fresh.play & c.input & oneShot
	c.input = (r.held.play | c.owed) &^ again
	c.owed = again
	c.struck = r.fresh.play
}

func (c *Controls) updateMenu(r reading) {
	c.menu = r.fresh.menu
	if c.menu.Has(directions) {
		c.repeats = c.menu & directions
		c.heldFor = 0
		return
	}
	c.repeats &= r.held.menu
	c.heldFor++
	if c.heldFor >= repeatDelay && (c.heldFor-repeatDelay)%repeatEvery == 0 {
		c.menu |= c.repeats
	}
}

// Input returns the buttons held in play. [world.Retry] and [world.Respawn] are never
// among them: they are a menu's choices.
func (c *Controls) Input() world.Input { return c.input }

// Fresh returns the buttons of play that went down in this tick.
func (c *Controls) Fresh() world.Input { return c.struck }

// Restarting returns how far Restart has been held, from 0 to the 1 at which it acts.
func (c *Controls) Restarting() float64 { return float64(c.restartFor) / RestartTicks }

// Rewinding reports whether Rewind is held. The world never hears of it.
func (c *Controls) Rewinding() bool { return c.now.held.rewind }

// AnyButton reports whether a key, a pad's button, the mouse or a finger went down in
// this tick, other than to work the window.
func (c *Controls) AnyButton() bool { return c.anyButton }

// Menu returns the commands given in this tick.
func (c *Controls) Menu() Command { return c.menu }

// Pressed reports whether a key went down in this tick, for keys with a fixed
// job. Escape and the function keys are never bound to an action.
func (c *Controls) Pressed(key ebiten.Key) bool { return c.keyboard.fresh.has(key) }

// Device returns what the player last used.
func (c *Controls) Device() Device { return c.device }
