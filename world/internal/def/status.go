package def

import (
	"math"

	"kniferunner/physics"
	"kniferunner/weapon"
)

// A Status is what bullets are still doing to someone. It is plain data.
type Status struct {
	Burn      float64 // It loses this many health points a second.
	BurnTicks int     // That lasts for this much longer.
	BurnedBy  int     // This is the index of the weapon that did it.
	Smoulder  int     // It has burned for this many ticks since it last lost health to that.

	Chill      float64 // It has lost this share of its speed.
	ChillTicks int

	Pull physics.Vec // A bullet drew it at these m/s² in the latest step.
}

// Afflict gives the burn and the chill of a hit by the i'th weapon. Neither adds up: one that is at least
// as strong takes the place of the old, and a weaker one does nothing.
func (s *Status) Afflict(w *weapon.Weapon, i int) {
	ticks := max(1, int(math.Round(w.EffectTime().Seconds()*physics.TicksPerSecond)))
	if w.Burn > 0 && w.Burn >= s.Burn {
		s.Burn = w.Burn
		s.BurnTicks = ticks
		s.BurnedBy = i
	}
	if w.Chill > 0 && w.Chill >= s.Chill {
		s.Chill = w.Chill
		s.ChillTicks = ticks
	}
}

// Age lets a tick pass, and returns the damage of burning that is now due. That comes four times a second.
func (s *Status) Age() (damage float64) {
	const pulse = physics.TicksPerSecond / 4
	s.Pull = physics.Vec{}
	s.ChillTicks = max(0, s.ChillTicks-1)
	if s.ChillTicks == 0 {
		s.Chill = 0
	}
	if s.BurnTicks == 0 {
		return 0
	}
	s.BurnTicks--
	s.Smoulder++
	if s.Smoulder == pulse || s.BurnTicks == 0 {
		damage = s.Burn * float64(s.Smoulder) / physics.TicksPerSecond
		s.Smoulder = 0
	}
	if s.BurnTicks == 0 {
		s.Burn = 0
	}
	return damage
}

// Pace returns the share of its speed that is left.
func (s *Status) Pace() float64 { return 1 - s.Chill }

// Drift returns the velocity that a pull adds to the one that legs or wings want. Without it,
// their grip would cancel any but the strongest pull.
func (s *Status) Drift() physics.Vec {
	const slip = 0.25 // s
	return s.Pull.Scale(slip)
}

// Describe adds what can be seen of the status to an actor.
func (s *Status) Describe(a *Actor) {
	a.Ablaze = s.BurnTicks > 0
	a.Chilled = s.ChillTicks > 0
	a.Pulled = s.Pull != physics.Vec{}
}
