// Package controls turns keyboard, gamepads, fingers and mouse into the game's
// input and into commands for menus. Once a tick:
//
//	c.Update(devices.Read())
//
// Then ask for [Controls.Input] in play, or [Controls.Menu] and
// [Controls.Pointer] in a menu, and call [Controls.Release] whenever the screen
// changes. None of these allocates. Only [Devices] needs a window; the rest
// works on a plain [Snapshot].
package controls

import (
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

	sideways = world.Left | world.Right
	// oneShot are the buttons whose every press the world must see as a new one.
	oneShot = world.Jump | world.Next | world.Prev
)

// A meaning is what some buttons say, in play and in a menu.
type meaning struct {
	play world.Input
	menu Command
}

func (m *meaning) add(other meaning) {
	m.play |= other.play
	m.menu |= other.menu
}

// A reading is what one kind of device says in a tick.
type reading struct {
	held, fresh meaning // fresh is the part of held that was pressed in this tick
}

func (r *reading) add(m meaning, fresh bool) {
	r.held.add(m)
	if fresh {
		r.fresh.add(m)
	}
}

// Controls follows the devices from tick to tick.
type Controls struct {
	bindings bindings
	keyboard keyboard
	pads     pads
	touch    touch
	pointer  pointer

	spare      pointer
	offButtons []finger // that spare may follow

	device        Device
	started       bool
	focused, away bool // away: the window had the focus and lost it

	input   world.Input
	owed    world.Input // presses put off to the next tick
	menu    Command
	repeats Command // the directions last pressed, while they are held
	heldFor int     // ticks

	capturing bool
	captured  Action
	rebound   bool
}

// New returns controls with the usual keys.
func New() *Controls { return &Controls{bindings: defaultBindings()} }

// Update takes in one tick's snapshot.
func (c *Controls) Update(s *Snapshot) {
	if !c.started && s.TouchScreen {
		c.device = Touch
	}
	c.started, c.rebound = true, false
	lostFocus := c.focused && s.Unfocused
	c.focused, c.away = !s.Unfocused, s.Unfocused && (c.away || lostFocus)

	c.keyboard.update(s)
	lostPad := c.pads.update(s.Pads)
	landed := c.touch.update(s.Fingers)
	c.pointer.update(s.Mouse, c.touch.fingers)
	c.updateSpare(s.Mouse)
	if c.away {
		c.pads.release() // a pad is heard even while it plays another window's game
	}
	if len(s.Struck) > 0 {
		c.pads.releaseSticks() // so that a faulty one cannot pull against the keys
	}

	keys, pad, fingers := c.keyboard.read(&c.bindings), c.pads.read(), c.touch.read()
	switch {
	case landed:
		c.device = Touch
	case len(s.Struck) > 0:
		c.device = Keyboard
	case pad.fresh != meaning{}:
		c.device = Gamepad
	}
	if keys.held.play.Has(sideways) {
		pad.held.play &^= sideways
	}
	all := keys
	for _, r := range [...]reading{pad, fingers} {
		all.held.add(r.held)
		all.fresh.add(r.fresh)
	}
	c.updateInput(all)
	c.updateMenu(all)

	if c.capturing {
		c.capture(s.Struck)
	}
	if lostFocus || lostPad {
		c.Release()
		c.capturing, c.menu = false, Pause
	}
}

// updateInput puts a tick's gap between two presses that had none, as the world
// would take them for one long press.
func (c *Controls) updateInput(r reading) {
	again := r.fresh.play & c.input & oneShot
	c.input = (r.held.play | c.owed) &^ again
	c.owed = again
}

func (c *Controls) updateMenu(r reading) {
	c.menu = r.fresh.menu
	if c.menu.Has(directions) {
		c.repeats, c.heldFor = c.menu&directions, 0
		return
	}
	c.repeats &= r.held.menu
	c.heldFor++
	if c.heldFor >= repeatDelay && (c.heldFor-repeatDelay)%repeatEvery == 0 {
		c.menu |= c.repeats
	}
}

// Input returns the buttons held in play. [world.Retry] is never among them: it
// is a menu's choice.
func (c *Controls) Input() world.Input { return c.input }

// Menu returns the commands given in this tick.
func (c *Controls) Menu() Command { return c.menu }

// Pressed reports whether a key went down in this tick, for keys with a fixed
// job. Escape and the function keys are never bound to an action.
func (c *Controls) Pressed(key ebiten.Key) bool { return c.keyboard.fresh.has(key) }

// Device returns what the player last used.
func (c *Controls) Device() Device { return c.device }

// Release ignores whatever is held now until it is let go, so that the key that
// chose "resume" does not also fire.
func (c *Controls) Release() {
	c.keyboard.release()
	c.pads.release()
	c.touch.release()
	c.pointer.release()
	c.spare.release()
	c.input, c.owed, c.menu, c.repeats = 0, 0, 0, 0
}
