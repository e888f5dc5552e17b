package controls

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Spare reports whether a key went down in this tick and belongs to no action, for
// tools that are used during play.
func (c *Controls) Spare(key ebiten.Key) bool {
	return !c.keyboard.taken(key) && c.Pressed(key)
}

// SpareRepeats is [Controls.Spare] for a key that repeats while it is held.
func (c *Controls) SpareRepeats(key ebiten.Key) bool { return !c.keyboard.taken(key) && c.Repeats(key) }

// Repeats is [Controls.Pressed] for such a key, where there is no play to hear it.
func (c *Controls) Repeats(key ebiten.Key) bool {
	const every = 3 // ticks
	k := &c.keyboard
	again := k.held[key] && !k.ignored[key] && k.age[key] >= repeatDelay && k.age[key]%every == 0
	return k.fresh[key] || again
}

// Shifted reports whether a Shift key is held that belongs to no action but [Aim],
// which does no harm by itself.
func (c *Controls) Shifted() bool {
	for _, key := range [...]ebiten.Key{ebiten.KeyShiftLeft, ebiten.KeyShiftRight} {
		if a, taken := c.keyboard.bindings.owner(button(key)); (!taken || a == Aim) && c.keyboard.held[key] {
			return true
		}
	}
	return false
}

// SparePointer is [Controls.Pointer] for play. It passes over a finger that lands
// on a touch button, so that one thumb can fire while the other drags a slider.
func (c *Controls) SparePointer() Pointer { return c.spare.Pointer }

// LendPad gives the pads' cross, left stick, Choose and Back to a tool, which reads them
// from [Controls.Menu], or takes them back for play. Their other buttons play on.
func (c *Controls) LendPad(lent bool) {
	if lent != c.pads.lent {
		c.pads.lent = lent
		for slot, command := range padMenu {
			if command != 0 {
				c.pads.ignore(1 << slot)
			}
		}
	}
}

func (c *Controls) overTools(at image.Point) bool { return c.OverTools != nil && c.OverTools(at) }

func (c *Controls) updateSpare(mouse Mouse) {
	c.offButtons = c.offButtons[:0]
	for _, f := range c.touch.fingers {
		if _, pressing := c.touch.buttonAt(f.At); !pressing || !f.landed || f.onTools {
			c.offButtons = append(c.offButtons, f)
		}
	}
	c.spare.update(mouse, c.offButtons)
}
