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
	what          string // a parameter, a recipe or a reset
	before, after weapon.Weapon
}

// A history is the changes that have been made, followed by those that have been undone.
type history struct {
	changes []change
	made    int
	joinsIn int // ticks for which the latest may still grow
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
		c.before, h.changes = h.changes[last].before, h.changes[:last]
	}
	if h.settle(); c.before != c.after {
		if len(h.changes) == mostChanges {
			h.changes = append(h.changes[:0], h.changes[1:]...)
		}
		h.changes, h.joinsIn = append(h.changes, c), joinTicks
	}
	h.made = len(h.changes)
}

func (h *history) canUndo() bool { return h.made > 0 }
func (h *history) canRedo() bool { return h.made < len(h.changes) }

func (b *Bench) undo() {
	if h := &b.history; !h.canUndo() {
		b.say("There is nothing to undo.")
	} else if c := h.changes[h.made-1]; b.travel(c.after, c.before) {
		h.made--
		b.say("Undone: " + c.what + ".")
	}
}

func (b *Bench) redo() {
	if h := &b.history; !h.canRedo() {
		b.say("There is nothing to redo.")
	} else if c := h.changes[h.made]; b.travel(c.before, c.after) {
		h.made++
		b.say("Redone: " + c.what + ".")
	}
}

// travel sets only the values that differ between two states of a weapon, so what a
// saved file has changed meanwhile stays. It takes that weapon in hand.
func (b *Bench) travel(from, to weapon.Weapon) bool {
	b.history.settle()
	if !b.retune(tuning.Carry(b.inForce, []weapon.Weapon{from}, []weapon.Weapon{to})) {
		return false
	}
	b.wanted = to.Name
	return true
}
