package measure

import (
	"cmp"
	"math"
	"time"

	"kniferunner/internal/core/param"
	"kniferunner/physics"
	"kniferunner/world"
)

// play fires as fast as it can until that is enough, and then allows some time for the rest
// of a burst and lets every bullet land. It calls watch after each tick.
func (f *field) play(w *world.World, aim Aim, enough func() bool, rest time.Duration, watch func()) error {
	watchWaits := f.watchWaits()
	for playing(w) && !enough() {
		w.Do(aim.command(w, pull(w)))
		watchWaits(w)
		watch()
	}
	burstEnds := w.Tick() + ticks(rest)
	for playing(w) && (w.Tick() < burstEnds || inFlight(w)) {
		w.Do(aim.command(w, 0))
		watchWaits(w)
		watch()
	}
	return w.Err()
}

// inFlight reports whether there is a bullet in the air, or a pattern that may yet fire one.
func inFlight(w *world.World) bool { return w.Bullets().Counts().Live > 0 || w.Patterning() }

// pull returns the buttons of a shooter who holds the trigger down, but lets go of a full charge.
func pull(w *world.World) world.Input {
	if w.Charge() >= 1 {
		return 0
	}
	return world.Fire
}

// burstTime returns that from the first shot of one press to the last.
func (f *field) burstTime() time.Duration {
	return time.Duration(f.burst()-1) * max(f.weapon.Delay, param.OneTick)
}

// roundTime returns that from one press to the next, under held fire.
func (f *field) roundTime() time.Duration {
	return f.weapon.Charge + f.burstTime() + max(cmp.Or(f.weapon.Reload, f.weapon.Delay), param.OneTick)
}

func (f *field) burst() int { return max(1, f.weapon.Burst) }

// ticks rounds a time up.
func ticks(d time.Duration) int { return int(math.Ceil(d.Seconds() * physics.TicksPerSecond)) }

func playing(w *world.World) bool { return w.Outcome() == world.Playing && w.Err() == nil }

// shot reports whether the shooter's gun fired in the last step.
func shot(w *world.World) bool { return w.Player().SinceFired == 0 }
