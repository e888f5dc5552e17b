// Package measure finds out what a weapon does by firing it in a world with no
// screen, so that its figures are the game's own and not a formula's.
//
// Call [Weapon]. It presses the trigger once over flat ground, holds it down over
// the same ground, and holds it down again at a near target. Given a [Target], it
// then fights that.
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
	DPS  float64 // damage a second, if what is fired at that rate goes at a near target
	Pool int     // the most bodies live under held fire, those that it sets off included

	// Of the bullet of one press that gets farthest ahead.
	Range  float64 // m along the ground from the muzzle
	Flight float64 // s from its launch until it is reclaimed
	End    bullet.Reason

	// Paths has a line for each bullet that comes of that press, up to a limit:
	// metres ahead of the muzzle, and above the ground.
	Paths [][]physics.Vec

	Fight *Fight // nil with no target
}

// Options are what figures depend on besides the weapons.
type Options struct {
	Seed   uint64
	Target Target       // none if zero
	Actors []actor.Type // These change the built-in ones or add to them.
}

// Weapon measures w. Any weapon that it sets off is looked up in others.
// In each tick it tells progress roughly what share of the work is done.
func Weapon(w weapon.Weapon, others []weapon.Weapon, options Options, progress func(share float64)) (Figures, error) {
	w.Recoil = 0 // the shooter is held in place
	f := newField(w, others)
	f.Options = options
	trials := []func(*Figures) error{f.fireOnce, f.holdFire, f.holdFireAtTarget}
	if options.Target != (Target{}) {
		trials = append(trials, f.fightToKill, f.countHits)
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
		if f.cramped && f.stand != middleStand { // begin again
			f.stand = middleStand
			figures = Figures{}
			i = -1
		}
	}
	return figures, nil
}
