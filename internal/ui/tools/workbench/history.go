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
	what          string // It names a parameter, a recipe or a reset.
	before, after weapon.Weapon
	all           *rearming // It takes the place of those two if the game has replaced all the weapons.
}

// A rearming is a change that only the game can take back, as it starts the range again.
type rearming struct{ before, after tuning.Loadout }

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
	if c.before != c.after || c.all != nil {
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
	if c.all != nil {
		b.askToRearm(c.all.before)
	} else if !b.travel(c.after, c.before) {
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
	if c.all != nil {
		b.askToRearm(c.all.after)
	} else if !b.travel(c.before, c.after) {
		return
	}
	h.made++
	b.say("Redone: " + c.what + ".")
}

func (b *Bench) askToRearm(l tuning.Loadout) {
	b.asked = Rearm
	b.rearming = l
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
	b.history.add(change{what: "the change of all weapons", all: &rearming{before, b.run.Loadout()}})
	b.history.settle()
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
