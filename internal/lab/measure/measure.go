// Package measure finds out what a weapon does by firing it in a world with no
// screen, so that its figures are the game's own and not a formula's.
//
// Call [Weapon]. It presses the trigger once over flat ground, holds it down over
// the same ground, and holds it down again at a near target. It then fights each
// [Target] that it is given. [Rank] compares the fights of several weapons, and
// [Solve] finds the value of a parameter at which a figure meets a goal.
package measure

import (
	"fmt"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/actor"
)

// Figures are what one weapon did.
type Figures struct {
	Rate float64 // shots a second under held fire; a shot may be many bullets
	DPS  float64 // damage a second under held fire at a near target
	Pool int     // the most bodies live under held fire, those that it sets off included

	// Of the bullet of one press that gets farthest ahead.
	Range  float64 // m along the ground from the muzzle
	Flight float64 // s from its launch until it is reclaimed
	End    bullet.Reason

	// Paths has a line for each bullet that comes of that press, up to a limit:
	// metres ahead of the muzzle, and above the ground.
	Paths [][]physics.Vec

	Fights []Fight // There is one for each target, in order.
}

// Options are what figures depend on besides the weapons.
type Options struct {
	Seed    uint64
	Actors  []actor.Type // These change the built-in ones or add to them.
	Targets []Target
	Aim     Aim  // The shooter fights with this aim.
	BestAim bool // The shooter searches for each fight's best aim instead.
}

// Weapon measures w. Any weapon that it sets off is looked up in others.
// In each tick it tells progress roughly what share of the work is done.
func Weapon(w weapon.Weapon, others []weapon.Weapon, options Options, progress func(share float64)) (Figures, error) {
	w.Recoil = 0 // The shooter is held in place.
	f := newField(w, others)
	f.Options = options
	f.growPoolsOnDemand()
	f.cutWaits(firstLongestWait)
	trials := []func(*Figures) error{f.fireOnce, f.holdFire, f.holdFireAtTarget}
	for _, target := range options.Targets {
		trials = append(trials, func(figures *Figures) error { return f.fight(target, figures) })
	}
	figures, done := Figures{}, 0.0
	for i := 0; i < len(trials); i++ {
		f.progress = func(share float64) {
			done = max(done, (float64(i)+min(share, 1))/float64(len(trials)))
			progress(done)
		}
		if err := trials[i](&figures); err != nil {
			return Figures{}, fmt.Errorf("measuring %s: %w", w.Name, err)
		}
		if f.makeRoom() { // Begin again.
			figures = Figures{}
			i = -1
		}
	}
	return figures, nil
}

// makeRoom gives the bullets more room behind the shooter, or more time between shots, if the
// last trial lacked it. It reports whether it did.
func (f *field) makeRoom() bool {
	switch {
	case f.cramped && f.stand != middleStand:
		f.stand = middleStand
	case f.waits.tooShort:
		f.cutWaits(2 * f.waits.longest)
	default:
		return false
	}
	return true
}
