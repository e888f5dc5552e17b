package workbench

import (
	"kniferunner/internal/content/tuning"
	"kniferunner/weapon"
)

const (
	mostChanges = 200
	// joinTicks is the pause within which moves of one slider are one change.
	joinTicks = 30
)

// A change is what one undo takes back.
type change struct {
	what          string // It names a parameter, a recipe, a reset or what was done with a card.
	before, after weapon.Weapon
	refit         *loadouts // It takes the place of those two if cards or payloads may have come or gone.
	all           *loadouts // So does this if the game has replaced all the weapons. Only the game can take that back.
}

// Loadouts are the weapons on each side of a change.
type loadouts struct{ before, after tuning.Loadout }

// reversed returns the change that takes this one back.
func (c change) reversed() change {
	c.before, c.after = c.after, c.before
	if c.refit != nil {
		c.refit = &loadouts{c.refit.after, c.refit.before}
	}
	if c.all != nil {
		c.all = &loadouts{c.all.after, c.all.before}
	}
	return c
}

// A history is the changes that have been made, followed by those that have been undone.
type history struct {
	changes []change
	made    int
	joinsIn int // The latest change may still grow for this many ticks.
}

// tick passes a real tick. A drag is one change, however long it rests.
func (h *history) tick(dragging bool) {
	if !dragging {
		h.joinsIn = max(h.joinsIn-1, 0)
	}
}

// settle makes the next change one of its own.
func (h *history) settle() { h.joinsIn = 0 }

func (h *history) add(c change) {
	h.changes = h.changes[:h.made]
	if last := h.made - 1; h.joinsIn > 0 && h.changes[last].what == c.what && h.changes[last].after == c.before {
		c.before = h.changes[last].before
		h.changes = h.changes[:last]
	}
	h.settle()
	if c.before != c.after || c.all != nil || c.refit != nil {
		if len(h.changes) == mostChanges {
			h.changes = append(h.changes[:0], h.changes[1:]...)
		}
		h.changes = append(h.changes, c)
		h.joinsIn = joinTicks
	}
	h.made = len(h.changes)
}

func (h *history) canUndo() bool { return h.made > 0 }
func (h *history) canRedo() bool { return h.made < len(h.changes) }

func (b *Bench) undo() {
	h := &b.history
	if !h.canUndo() {
		b.say("There is nothing to undo.")
		return
	}
	c := h.changes[h.made-1]
	if !b.travel(c.reversed()) {
		return
	}
	h.made--
	b.say("Undone: " + c.what + ".")
}

func (b *Bench) redo() {
	h := &b.history
	if !h.canRedo() {
		b.say("There is nothing to redo.")
		return
	}
	c := h.changes[h.made]
	if !b.travel(c) {
		return
	}
	h.made++
	b.say("Redone: " + c.what + ".")
}

// Rearming returns the weapons that the action [Rearm] asks for.
func (b *Bench) Rearming() tuning.Loadout { return b.rearming }

// Continue takes over the history of the bench that this one replaces, and its message if that
// has just undone or redone something.
func (b *Bench) Continue(old *Bench) {
	b.history = old.history
	b.history.settle()
	if old.asked == Rearm {
		b.message = old.message
	}
}

// NoteRearming lets Undo go back to the weapons that the player had before this bench's.
func (b *Bench) NoteRearming(before tuning.Loadout) {
	b.history.add(change{what: "the change of all weapons", all: &loadouts{before, b.run.Loadout()}})
	b.history.settle()
}

// travel makes a change again. It sets only the values that differ between its two sides, so what a
// saved file has changed meanwhile stays. It takes the weapon that has changed in hand.
func (b *Bench) travel(c change) bool {
	b.history.settle()
	switch {
	case c.all != nil:
		b.asked = Rearm
		b.rearming = c.all.after
	case c.refit != nil:
		from, to := c.refit.before, c.refit.after
		if !b.refit(b.run.Loadout().Carried(from, to).Without(from, to)) {
			return false
		}
		b.wanted = to.InHand
	default:
		if !b.retune(tuning.Carry(b.inForce, []weapon.Weapon{c.before}, []weapon.Weapon{c.after})) {
			return false
		}
		b.wanted = c.after.Name
	}
	return true
}
