package controls

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/world"
)

// Times in ticks.
const (
	doublePress = 15 // within which a second press of the same button is an accident
	doubleClick = 30 // the same for a click or tap in the same place, as desktops have it

	// After play is cut short, its buttons are heard again once they have rested for
	// quietTicks, or else after mostDeafTicks, so that nobody taps for ever in vain.
	quietTicks    = 30
	mostDeafTicks = 120

	reactionTicks = 15 // A press that comes sooner than this after a surprise is no answer to it.
)

// A handover keeps what was meant for one screen from acting on the next.
type handover struct {
	inMenu bool
	spent  world.Input // buttons of play that count for nothing until pressed again

	choice           press       // that left the last menu
	click            image.Point // or the place at which that was clicked
	choiceIn, tapsIn int         // ticks until each may come again

	deafFor, patience int // ticks
}

// SpendChoice says that this tick's press or click has done something that should not be done twice. The other half
// of a double click or press will do nothing, and nor will a finger that lingers.
func (c *Controls) SpendChoice() {
	h := &c.handover
	if c.menu.Has(Choose) {
		h.choice = c.now.latest
		h.choiceIn = doublePress
	}
	if p := &c.pointer; p.Pressed || p.Released {
		h.click = p.At
		h.tapsIn = doubleClick
		if p.touching {
			c.touch.ignore(p.id)
		}
	}
}

// EnterMenu begins a menu, which hears only what is pressed from now on.
func (c *Controls) EnterMenu() { c.enter(true) }

// Interrupt is [Controls.EnterMenu] for a screen that comes unasked, while the player
// may still be tapping away. It is deaf to that until the tapping stops.
func (c *Controls) Interrupt() {
	c.enter(true)
	c.handover.deafFor = quietTicks
	c.handover.patience = mostDeafTicks
}

// InterruptBriefly is [Controls.Interrupt] for a screen that is to be left at once. However the
// player taps, it is deaf only for as long as it takes them to see it.
func (c *Controls) InterruptBriefly() {
	c.enter(true)
	c.handover.deafFor = reactionTicks
	c.handover.patience = reactionTicks
}

// EnterPlay begins play. What is held goes on running and throwing, but the press
// that led here is spent. So is a held jump, dash or change of weapon, unless it is among
// the buttons that the world heard last and so would not take for a new press.
func (c *Controls) EnterPlay(heard world.Input) {
	c.handover.spent |= c.now.fresh.play&^c.now.older&^steering | c.now.held.play&oneShot&^heard
	c.enter(false)
}

func (c *Controls) enter(menu bool) {
	c.handover.inMenu = menu
	c.handover.deafFor = 0
	c.pointer.release()
	c.spare.release()
	c.owed = 0
	c.struck = 0
	c.menu = 0
	c.repeats = 0
	c.restartFor = 0
}

// Ignore makes a key that has done a fixed job in this tick do nothing else.
func (c *Controls) Ignore(key ebiten.Key) {
	c.keyboard.ignored[key] = true
	c.input &^= c.struck
	c.struck = 0
	c.menu = 0
	c.anyButton = false
}

// Release ignores whatever is held now until it is let go.
func (c *Controls) Release() {
	c.keyboard.release()
	c.pads.release()
	c.touch.release()
	c.mouse.held = 0
	c.aimHeld = 0
	c.now.held.rewind = false
	c.thumb = aim{}
	c.pointer.release()
	c.spare.release()
	c.input = 0
	c.owed = 0
	c.struck = 0
	c.menu = 0
	c.repeats = 0
	c.restartFor = 0
	c.anyButton = false
}

// muffle takes out of a reading whatever was not meant for this screen.
func (c *Controls) muffle(r *reading) {
	h := &c.handover
	h.spent &= r.held.play &^ r.fresh.play
	if h.choiceIn > 0 && r.latest == h.choice {
		h.spent |= r.fresh.play &^ steering
		r.fresh = meaning{}
		r.latest = press{}
	}
	if h.inMenu {
		r.held.play &^= world.Restart &^ r.bare // a menu's own keys win
	}
	r.held.play &^= h.spent

	const slop = 8 // pixels that a mouse may move between two clicks
	near := max(slop, c.touch.reach)
	again := h.tapsIn > 0 && c.pointer.At.Sub(h.click).In(image.Rect(-near, -near, near, near))
	tapping := h.deafFor > 0 && (c.pointer.Pressed || r.fresh.play&^(steering|world.Restart) != 0)
	if tapping {
		h.deafFor = min(quietTicks, h.patience)
		r.fresh = meaning{}
	}
	if c.pointer.Pressed && (again || tapping) {
		c.pointer.release()
		c.spare.release()
	}
	h.choiceIn = max(h.choiceIn-1, 0)
	h.tapsIn = max(h.tapsIn-1, 0)
	h.deafFor = max(h.deafFor-1, 0)
	h.patience = max(h.patience-1, 0)
}
