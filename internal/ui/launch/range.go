package launch

import "kniferunner/internal/play/run"

// SettleTicks is how long the range's weapons must rest before they are saved.
const SettleTicks = 20

// A rangeWatch notices changes to the weapons of a run in the range.
type rangeWatch struct {
	run *run.Run // It is nil outside the range.

	keptRetunes int // These two are as they were when the weapons were last kept.
	keptInHand  string

	seenRetunes int
	restedTicks int // They are counted from the latest retune.
}

// FollowRange makes the weapons those of a run in the range. Nil says that the range has been left.
func (w *Weapons) FollowRange(r *run.Run) {
	w.GiveBack()
	w.inRange = rangeWatch{run: r}
}

// Tick keeps the range's weapons soon after they change, as a page may be closed at any moment.
func (w *Weapons) Tick() {
	watch := &w.inRange
	if watch.run == nil {
		return
	}
	watch.restedTicks++
	if retunes := watch.run.Retunes(); retunes != watch.seenRetunes {
		watch.seenRetunes = retunes
		watch.restedTicks = 0
	}
	if watch.restedTicks == SettleTicks && watch.seenRetunes != watch.keptRetunes {
		w.Keep()
	}
}

// Keep makes later levels start with the range's weapons as they are now, and saves any change.
func (w *Weapons) Keep() {
	watch, r := &w.inRange, w.inRange.run
	if r == nil {
		return
	}
	retuned, inHand := r.Retunes() != watch.keptRetunes, r.World().InHand().Name
	if !retuned && inHand == watch.keptInHand {
		return
	}
	watch.keptRetunes = r.Retunes()
	watch.keptInHand = inHand
	l := r.Loadout().Wielding(inHand, w.carried.InHand)
	if !retuned && (r.Driven() || len(l.Tuned()) == 0) {
		return
	}
	w.flags.Carry(l, r)
	w.carried = l
	if retuned || w.own && storedForm(l) != w.stored {
		w.save()
	}
}
