package weapon

import (
	"cmp"
	"math"
	"math/rand/v2"

	"kniferunner/physics"
)

const (
	muzzleGap        = 0.1 // m from the shooter's edge to a new bullet's centre
	fullCircle       = 360 // degrees
	radiansPerDegree = math.Pi / 180
)

// A Shooter is where a weapon is fired from.
type Shooter struct {
	Centre   physics.Vec
	Radius   float64     // from the centre to the edge that it faces
	Aim      physics.Vec // a direction of any length; to the right if zero
	Velocity physics.Vec

	// TopDown makes a weapon's Angle turn anticlockwise for every aim. Without it
	// the angle is mirrored for an aim to the left, so that it is always upwards.
	TopDown bool

	// RNG decides a weapon's Jitter, and is used for nothing else. With none,
	// there is no scatter.
	RNG *rand.PCG
}

// A Shot is the start of one bullet.
type Shot struct {
	Weapon    *Weapon
	Muzzle    physics.Vec // where its centre starts
	Barrel    physics.Vec // the way from the shooter's centre to the muzzle
	Direction physics.Vec // of length 1; the weapon's speed is along it
	Carry     physics.Vec // the velocity that it keeps from the shooter
	Power     float64     // share of its full speed, damage and knockback; under 1 if the charge was not full
}

// A Launcher puts bullets into a world.
type Launcher interface {
	// Launch reports whether there was a bullet to be had.
	Launch(Shot) bool
}

// Fire launches one shot's fan of bullets, and returns how many flew.
func (w *Weapon) Fire(from Shooter, to Launcher) (launched int) { return w.fire(from, to, 0, 1) }

// fire turns the fan by some degrees, and gives it a share of the weapon's power.
func (w *Weapon) fire(from Shooter, to Launcher, spun, power float64) (launched int) {
	aim := direction(from.Aim)
	barrel := aim.Scale(from.Radius + muzzleGap)
	shot := Shot{Weapon: w, Muzzle: from.Centre.Add(barrel), Barrel: barrel, Carry: from.Velocity.Scale(w.Inherit), Power: power}
	above := physics.Vec{X: -aim.Y, Y: aim.X}
	if aim.X < 0 && !from.TopDown {
		above = above.Scale(-1)
	}
	for i := range max(1, w.Count) {
		turn := physics.Heading((w.angleOf(i) + spun + w.scatter(from.RNG)) * radiansPerDegree)
		shot.Direction = aim.Scale(turn.X).Add(above.Scale(turn.Y))
		if to.Launch(shot) {
			launched++
		}
	}
	return launched
}

// scatter returns an angle within half of the jitter, in degrees.
func (w *Weapon) scatter(rng *rand.PCG) float64 {
	const bits = 53 // that a float64 holds exactly
	if w.Jitter == 0 || rng == nil {
		return 0
	}
	return w.Jitter * (float64(rng.Uint64()>>(64-bits))/(1<<bits) - 0.5)
}

// direction returns an aim at length 1. One that is already, but for rounding, keeps
// its bits.
func direction(aim physics.Vec) physics.Vec {
	const rounding = 1e-12
	if math.Abs(aim.Len()-1) < rounding {
		return aim
	}
	return cmp.Or(aim.Unit(), physics.Vec{X: 1})
}

// angleOf returns the angle of a shot's i'th bullet above the line of aim, in degrees.
func (w *Weapon) angleOf(i int) float64 {
	switch {
	case w.Count <= 1:
		return w.Angle
	case w.Spread >= fullCircle: // a fan's two ends would coincide
		return w.Angle + fullCircle*float64(i)/float64(w.Count)
	default:
		return w.Angle + w.Spread*(float64(i)/float64(w.Count-1)-0.5)
	}
}
