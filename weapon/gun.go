package weapon

import (
	"time"

	"kniferunner/physics"
)

const (
	// requestTicks is how long a request waits for the gun to be ready.
	requestTicks = 6
	// A gun counts time in sixtieths of a nanosecond, in which both a tick and any
	// delay are whole numbers. So no rate is rounded to frames.
	tick = int64(time.Second)
)

// A Gun is a weapon in someone's hand. The zero Gun is empty and never fires.
type Gun struct {
	// Weapon may be changed at any time. The wait after the last shot still runs.
	Weapon *Weapon

	wait      int64
	requested int // ticks left in which to meet the request
}

// Request asks for a shot. It is dropped if the gun is not ready within six ticks.
func (g *Gun) Request() { g.requested = requestTicks }

// Cancel drops a request that has not been met.
func (g *Gun) Cancel() { g.requested = 0 }

// Pending returns how long the gun must still wait, and for how many more ticks a
// request stands. With Weapon, that is all of its state.
func (g *Gun) Pending() (wait time.Duration, requested int) {
	return time.Duration(g.wait / physics.TicksPerSecond), g.requested
}

// Update is the weapon system: it fires if a shot was requested and the delay has
// passed, at most once a tick. It returns how many bullets flew.
func (g *Gun) Update(from Shooter, to Launcher) (launched int) {
	if g.wait <= 0 {
		if g.requested == 0 || g.Weapon == nil {
			g.wait, g.requested = 0, 0 // idling banks nothing
			return 0
		}
		g.wait += max(int64(g.Weapon.Delay)*physics.TicksPerSecond, tick) // the remainder carries over
		g.requested = 0
		launched = g.Weapon.Fire(from, to)
	}
	g.wait -= tick
	g.requested = max(0, g.requested-1)
	return launched
}
