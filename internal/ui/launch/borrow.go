package launch

import "kniferunner/internal/content/tuning"

// Borrow takes other weapons for one visit to the range, which begin starts. If that fails, nothing
// changes. Like those of a link, they become the player's own only once they are changed there.
func (w *Weapons) Borrow(l tuning.Loadout, begin func() error) error {
	carried, own, stored := w.carried, w.own, w.stored
	undo := w.flags.Equip(l)
	if err := begin(); err != nil {
		undo()
		return err
	}
	w.carried = l
	w.own = false
	w.stored = ""
	w.giveBack = func() {
		undo()
		w.carried = carried
		w.own = own
		w.stored = stored
	}
	return nil
}

// GiveBack has later levels start with the player's own weapons again, if others are borrowed.
func (w *Weapons) GiveBack() {
	w.Keep()
	if w.giveBack != nil {
		w.giveBack()
		w.giveBack = nil
	}
}
