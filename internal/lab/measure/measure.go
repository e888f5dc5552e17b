// Package measure finds out what a weapon does by firing it in a world with no
// screen, so that its figures are the game's own and not a formula's.
//
// Call [Weapon]. It fires one shot over flat ground, holds the trigger down over
// the same ground, and holds it down again at a near target.
package measure

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// The firing ground, in metres.
const (
	fieldWidth  = 5 * world.ViewWidth
	floor       = 2.0
	muzzleReach = 0.5 // from the shooter's centre
	// Here, a bullet flies exactly the view's width before the camera reclaims it.
	leftStand = bullet.Margin - muzzleReach

	targetDistance, targetWidth, targetHeight = 2.0, 1.0, 4.0 // the first from the muzzle
	targetHealth                              = 1e12          // the most that a level allows
)

// Once the air is full and two more shots are due, the trigger stays down this
// long, so that whole ticks put a rate out by less than 0.1%. A weapon that
// floods the screen stops sooner, at a number of bullets.
const (
	holdTicks   = 20 * physics.TicksPerSecond
	holdBullets = 20_000
)

// Figures are what one weapon did.
type Figures struct {
	Rate float64 // shots a second under held fire; a shot may be many bullets
	DPS  float64 // damage a second, if what is fired at that rate goes at a near target
	Pool int     // the most bodies live under held fire, those of its bursts included

	// Of the bullet of one shot that ends farthest ahead.
	Range  float64 // m along the ground from the muzzle
	Flight float64 // s
	End    bullet.Reason

	// Paths has a line for each bullet of that shot and its bursts, up to a limit:
	// metres ahead of the muzzle, and above the ground.
	Paths [][]physics.Vec
}

// Weapon measures w. Any weapon that it fires on impact is looked up in others.
// In each tick it tells progress roughly what share of the work is done.
func Weapon(w weapon.Weapon, others []weapon.Weapon, progress func(share float64)) (Figures, error) {
	w.Recoil = 0 // the shooter is held in place
	f := newField(w, others)
	var figures Figures
	trials := []func(*Figures) error{f.fireOnce, f.holdFire, f.holdFireAtTarget}
	for i, trial := range trials {
		f.progress = func(share float64) { progress((float64(i) + min(share, 1)) / float64(len(trials))) }
		if err := trial(&figures); err != nil {
			return Figures{}, fmt.Errorf("measuring %s: %w", w.Name, err)
		}
	}
	return figures, nil
}

// A field is the flat ground on which one weapon is tried.
type field struct {
	weapon   weapon.Weapon
	weapons  []weapon.Weapon     // it, and the chain that it fires on impact
	stand    float64             // where the shooter is, m
	airborne int                 // ticks from one shot until the last of its bullets and bursts ends
	perShot  float64             // bullets under held fire, which a full pool makes fewer than the count
	progress func(share float64) // of the present trial
}

// Chain returns w, and then each of others that the one before fires on impact.
func Chain(w weapon.Weapon, others []weapon.Weapon) []weapon.Weapon {
	chain := []weapon.Weapon{w}
	for next := w.Impact; next != ""; {
		named := func(each weapon.Weapon) bool { return each.Name == next }
		i := slices.IndexFunc(others, named)
		if i < 0 || slices.ContainsFunc(chain, named) {
			break // the world names the fault
		}
		chain, next = append(chain, others[i]), others[i].Impact
	}
	return chain
}

func newField(w weapon.Weapon, others []weapon.Weapon) *field {
	f := &field{weapon: w, weapons: Chain(w, others), stand: leftStand}
	const straightUp = 90 // degrees
	if w.Count > 1 && math.Abs(w.Angle)+w.Spread/2 > straightUp {
		f.stand = fieldWidth / 2 // so that the level's wall does not stop what flies backwards
	}
	return f
}

func (f *field) newWorld(things ...world.Thing) (*world.World, error) {
	return world.New(&world.Level{
		Size:   physics.Vec{X: fieldWidth, Y: world.ViewHeight},
		Start:  physics.Vec{X: f.stand, Y: floor},
		Ground: [][]physics.Vec{{{}, {X: fieldWidth}, {X: fieldWidth, Y: floor}, {Y: floor}}},
		Things: things,
	}, world.Settings{Weapons: f.weapons})
}

func (f *field) holdFire(figures *Figures) error {
	w, err := f.newWorld()
	if err != nil {
		return err
	}
	figures.Rate, f.perShot = f.hold(w)
	figures.Pool = w.Bullets().Counts().Peak
	return w.Err()
}

func (f *field) holdFireAtTarget(figures *Figures) error {
	corner := physics.Vec{X: f.stand + muzzleReach + targetDistance, Y: floor}
	area := physics.Rect{Min: corner, Max: corner.Add(physics.Vec{X: targetWidth, Y: targetHeight})}
	w, err := f.newWorld(world.Thing{Class: world.Dummy, Area: area, Health: targetHealth})
	if err != nil {
		return err
	}
	// Not at this trial's own rate: a near target gives a small pool its bullets back sooner.
	f.hold(w)
	figures.DPS = figures.Rate * f.perShot * w.Score().Damage / float64(max(1, f.counts(w).Fired))
	return w.Err()
}

// A tally is how much had been fired before some tick.
type tally struct{ tick, shots, bullets int }

// hold keeps the trigger down until the air is as full as it gets, and then lets
// every bullet land. It returns shots a second, and bullets a shot.
func (f *field) hold(w *world.World) (rate, perShot float64) {
	full := f.airborne + int(math.Ceil(2*f.weapon.Delay.Seconds()*physics.TicksPerSecond))
	// A pool that runs dry fires in bursts, and only whole ones give the true rate.
	var lastShot, lastBurst tally
	shots, dry := 0, false
	for in := world.Fire; in != 0 || w.Bullets().Counts().Live > 0 || w.Patterning(); {
		if w.Tick() > full && (w.Tick() > full+holdTicks || w.Score().Shots > holdBullets) {
			in = 0
		}
		tick, before := w.Tick(), f.counts(w)
		w.Step(in)
		f.progress(float64(tick) / float64(full+holdTicks+f.airborne))
		if after := f.counts(w); after.Fired == before.Fired {
			dry = dry || after.Refused > before.Refused
			continue
		}
		if lastShot = (tally{tick, shots, before.Fired}); dry {
			lastBurst = lastShot
		}
		shots, dry = shots+1, false
	}
	t := cmp.Or(lastBurst, lastShot) // the first shot is in tick 0
	return float64(t.shots) * physics.TicksPerSecond / float64(max(1, t.tick)), float64(t.bullets) / float64(max(1, t.shots))
}

// counts returns those of the measured weapon's own pool, which is the first.
func (f *field) counts(w *world.World) bullet.Counts { return w.Pools()[0].Counts() }
