package measure

import (
	"cmp"
	"math"

	"kniferunner/world"
)

// A probe is what one press of the trigger did to a target. It is a cheap guide to an aim.
type probe struct {
	degrees float64
	taken   float64 // The targets lost this much health.
	ticks   int     // The last of that was lost in this tick.
	miss    float64 // A bullet came within this many metres of the nearest target's centre.
}

// compareProbes puts the more promising first.
func compareProbes(a, b probe) int {
	return cmp.Or(cmp.Compare(b.taken, a.taken), cmp.Compare(a.ticks, b.ticks), cmp.Compare(a.miss, b.miss))
}

// probe presses the trigger once, and watches for at most limit ticks after the first shot.
func (a arena) probe(degrees float64, limit int) (probe, error) {
	w, err := a.mortal.rewind()
	if err != nil {
		return probe{}, err
	}
	aim := Aim{Degrees: degrees}
	p := probe{degrees: degrees, miss: math.Inf(1)}
	kills := 0
	step := func(buttons world.Input) {
		damage := w.Score().Damage
		w.Do(aim.command(w, buttons))
		kills += a.killsIn(w)
		if w.Score().Damage > damage {
			p.ticks = w.Tick()
		}
		p.miss = min(p.miss, nearestMiss(w))
	}
	for playing(w) && !shot(w) {
		step(pull(w))
	}
	burstEnds, end := w.Tick()+ticks(a.burstTime()), w.Tick()+limit
	if ticks(a.weapon.Delay) > longWait { // The first shot of so slow a burst is guide enough.
		burstEnds = 0
	}
	for playing(w) && kills < a.target.count() && w.Tick() < end && (w.Tick() < burstEnds || inFlight(w)) {
		step(0)
	}
	p.taken = a.healthTaken(w, kills)
	return p, w.Err()
}

// nearestMiss returns how near any bullet came to the nearest target's centre in the last step.
func nearestMiss(w *world.World) float64 {
	centre, miss := nearestTarget(w), math.Inf(1)
	for b := range w.Bullets().All {
		miss = min(miss, centre.DistanceTo(b.PreviousPosition(), b.Position()))
	}
	for _, e := range w.Events() {
		switch e.Kind {
		case world.Reclaimed:
			miss = min(miss, centre.Sub(e.At).Len())
		case world.Beamed:
			miss = min(miss, centre.DistanceTo(e.At, e.At.Add(e.Direction.Scale(e.Amount))))
		}
	}
	return miss
}
