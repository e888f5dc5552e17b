package weapon

import (
	"cmp"
	"math"
	"time"

	"kniferunner/internal/core/hash"
	"kniferunner/physics"
)

const (
	// requestTicks is how long a request waits for the gun to be ready.
	requestTicks = 6
	// A gun counts time in sixtieths of a nanosecond, in which both a tick and any
	// delay are whole numbers. So no rate is rounded to frames.
	tick = int64(time.Second)
)

// LeastPower is that of a shot from a weapon that charges, when the trigger is only tapped.
const LeastPower = 0.25

// A Gun is a weapon in someone's hand. The zero Gun is empty and never fires.
type Gun struct {
	// Weapon may be changed at any time. The wait after the last shot still runs,
	// and a burst or a charge is dropped, as by [Gun.Cancel].
	Weapon *Weapon

	wait      int64
	requested int // ticks left in which to meet the request

	begun   *Weapon // that the charge or the burst is of
	charged int64
	left    int     // shots of the burst
	power   float64 // of those
	reload  int64   // the whole of the wait, if that is a reload
	spun    float64 // degrees, since the gun was last idle
}

func span(d time.Duration) int64 { return int64(d) * physics.TicksPerSecond }

// Request asks for a shot, or for a whole burst. It is dropped if the gun is not ready
// within six ticks. A weapon that charges does so while it is requested in every tick,
// and fires in the first in which it is not.
func (g *Gun) Request() { g.requested = requestTicks }

// Cancel drops a request that has not been met, a charge, and the rest of a burst,
// after which the gun still has to reload.
func (g *Gun) Cancel() {
	g.requested = 0
	g.breakOff()
}

func (g *Gun) breakOff() {
	if g.left > 0 {
		g.reload = span(g.begun.Reload)
		g.wait = max(g.wait, g.reload)
	}
	g.left = 0
	g.charged = 0
}

// Pending returns how long the gun must still wait, and for how many more ticks a
// request stands. That is at least one until a burst is over.
func (g *Gun) Pending() (wait time.Duration, requested int) {
	return time.Duration(g.wait / physics.TicksPerSecond), max(g.requested, min(g.left, 1))
}

// Charge returns how much of a full charge the gun holds, from 0 to 1.
func (g *Gun) Charge() float64 {
	if g.charged == 0 || g.begun.Charge <= 0 {
		return 0
	}
	return min(1, float64(g.charged)/float64(span(g.begun.Charge)))
}

// Reloading returns the share of a reload that is still to come, or 0.
func (g *Gun) Reloading() float64 {
	if g.reload == 0 || g.wait <= 0 {
		return 0
	}
	return min(1, float64(g.wait)/float64(g.reload))
}

// Hash returns a hash of all the gun's state but its Weapon.
func (g *Gun) Hash() uint64 {
	h := hash.Empty
	h.Floats(float64(g.wait), float64(g.charged), float64(g.reload), g.power, g.spun)
	h.Ints(g.requested, g.left)
	h.Bools(g.begun == g.Weapon)
	return uint64(h)
}

// Update is the weapon system: it fires if a shot was requested and the delay has
// passed, at most once a tick. It returns how many bullets flew.
func (g *Gun) Update(from Shooter, to Launcher) (launched int) {
	if g.Weapon != g.begun {
		g.breakOff()
		g.begun = g.Weapon
		g.spun = 0
	}
	switch {
	case g.wait > 0:
	case g.left > 0:
		launched = g.fire(from, to)
	case g.requested == 0 || g.Weapon == nil:
		g.wait = 0
		g.requested = 0
		g.spun = 0 // idling banks nothing
		return 0
	case g.Weapon.Charge > 0 && g.requested == requestTicks:
		g.wait = tick
		g.charged = min(g.charged+tick, span(g.Weapon.Charge))
		g.reload = 0
	default:
		g.power = 1
		if g.Weapon.Charge > 0 {
			g.power = LeastPower + (1-LeastPower)*g.Charge()
		}
		g.left = max(1, g.Weapon.Burst)
		g.charged = 0
		launched = g.fire(from, to)
	}
	g.wait -= tick
	g.requested = max(0, g.requested-1)
	return launched
}

// fire makes the next shot of a burst.
func (g *Gun) fire(from Shooter, to Launcher) (launched int) {
	w, spun := g.Weapon, g.spun
	g.left--
	g.reload = 0
	if g.left == 0 {
		g.reload = span(w.Reload)
	}
	g.wait += max(cmp.Or(g.reload, span(w.Delay)), tick) // the remainder carries over
	g.requested = 0
	g.spun = math.Remainder(spun+w.Spin, fullCircle)
	return w.fire(from, to, spun, g.power)
}
