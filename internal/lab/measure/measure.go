// Package measure finds out what a weapon does by firing it in a world with no
// screen, so that its figures are the game's own and not a formula's.
//
// Call [Weapon]. It fires one shot over flat ground, holds the trigger down over
// the same ground, and holds it down again at a near target.
package measure

import (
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
	DPS  float64 // damage a second on a near target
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
func Weapon(w weapon.Weapon, others []weapon.Weapon) (Figures, error) {
	w.Recoil = 0 // the shooter is held in place
	f := newField(w, others)
	var figures Figures
	for _, trial := range []func(*Figures) error{f.fireOnce, f.holdFire, f.holdFireAtTarget} {
		if err := trial(&figures); err != nil {
			return Figures{}, fmt.Errorf("measuring %s: %w", w.Name, err)
		}
	}
	return figures, nil
}

// A field is the flat ground on which one weapon is tried.
type field struct {
	weapon   weapon.Weapon
	weapons  []weapon.Weapon // it, and the chain that it fires on impact
	stand    float64         // where the shooter is, m
	airborne int             // ticks from one shot until the last of its bullets and bursts ends
}

func newField(w weapon.Weapon, others []weapon.Weapon) *field {
	f := &field{weapon: w, weapons: []weapon.Weapon{w}, stand: leftStand}
	for next := w.Impact; next != ""; {
		named := func(each weapon.Weapon) bool { return each.Name == next }
		i := slices.IndexFunc(others, named)
		if i < 0 || slices.ContainsFunc(f.weapons, named) {
			break // the world names the fault
		}
		f.weapons, next = append(f.weapons, others[i]), others[i].Impact
	}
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
	figures.Rate, _ = f.hold(w)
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
	rate, shots := f.hold(w)
	figures.DPS = rate * w.Score().Damage / float64(max(1, shots))
	return w.Err()
}

// hold keeps the trigger down until the air is as full as it gets, and then lets
// every bullet land. It returns shots a second, and how many there were.
func (f *field) hold(w *world.World) (rate float64, shots int) {
	full := f.airborne + int(math.Ceil(2*f.weapon.Delay.Seconds()*physics.TicksPerSecond))
	first, last := 0, 0
	for in := world.Fire; in != 0 || w.Bullets().Counts().Live > 0; {
		if w.Tick() > full && (w.Tick() > full+holdTicks || w.Score().Shots > holdBullets) {
			in = 0
		}
		if w.Step(in); !slices.ContainsFunc(w.Events(), f.fired) {
			continue
		}
		if shots, last = shots+1, w.Tick(); shots == 1 {
			first = last
		}
	}
	return float64(shots-1) * physics.TicksPerSecond / float64(max(1, last-first)), shots
}

func (f *field) fired(e world.Event) bool { return e.Kind == world.Fired && e.Weapon == f.weapon.Name }
