package measure

import (
	"slices"
	"time"

	"kniferunner/world"
)

const (
	// firstLongestWait is enough for a knife to cross the screen.
	firstLongestWait = 2 * time.Second
	// spareTicks allow for the tick in which a bullet ends, and for that in which the next is fired.
	spareTicks = 2
)

// waits are those of a gun whose delay or reload is long. Once all that came of one shot is over,
// the rest of the wait for the next shows nothing. So the field cuts it short, and a pace counts
// the time that was cut.
type waits struct {
	delay, reload time.Duration // These are the weapon's own.
	longest       time.Duration // The field's weapon has none longer.
	tooShort      bool          // Something that came of a shot has lasted that long.
}

// cutWaits shortens the weapon's waits to the longest. A pattern may last for any time, so it keeps them.
func (f *field) cutWaits(longest time.Duration) {
	if f.hasPattern() {
		return
	}
	f.waits.longest = longest
	f.waits.tooShort = false
	f.setWaits(min(f.waits.delay, longest), min(f.waits.reload, longest))
}

func (f *field) setWaits(delay, reload time.Duration) {
	f.weapon.Delay = delay
	f.weapon.Reload = reload
	f.weapons = slices.Clone(f.weapons)
	f.weapons[0].Delay = delay
	f.weapons[0].Reload = reload
}

// withWholeWaits returns the field for a fight, whose target does not stand idle during a wait.
func (f *field) withWholeWaits() *field {
	whole := *f
	whole.setWaits(f.waits.delay, f.waits.reload)
	whole.airborne += ticks(whole.burstTime()) - ticks(f.burstTime())
	return &whole
}

// cutTime returns how much shorter each round is than the weapon's own.
func (f *field) cutTime() time.Duration { return f.withWholeWaits().roundTime() - f.roundTime() }

// watchWaits returns a function to call after each tick of one trial. It notes a wait that was cut too short.
func (f *field) watchWaits() func(*world.World) {
	if f.cutTime() == 0 {
		return func(*world.World) {}
	}
	afterEffects := 0 // A burn or a chill outlasts its bullet by this many ticks.
	for _, each := range f.weapons {
		if each.Burn > 0 || each.Chill > 0 {
			afterEffects = max(afterEffects, ticks(each.EffectTime()))
		}
	}
	lastShot := 0
	return func(w *world.World) {
		if shot(w) {
			lastShot = w.Tick()
		}
		if (shot(w) || inFlight(w)) && w.Tick()+afterEffects+spareTicks >= lastShot+ticks(f.waits.longest) {
			f.waits.tooShort = true
		}
	}
}
