package world

import (
	"cmp"
	"math"
	"time"

	"kniferunner/physics"
)

// defaultPeriod is the round trip of a moving thing that names none.
const defaultPeriod = 4 * time.Second

// moveThings sends platforms and moving targets along their paths.
func (w *World) moveThings() {
	for _, e := range w.stage.active {
		if e.spawn.moves {
			way := e.spawn.travelled(w.clock).Sub(e.Position)
			w.check(e.body.SetVelocity(way.Scale(physics.TicksPerSecond).Limit(physics.MaxSpeed)))
		}
	}
}

// travelled returns where a moving thing is at a time. As that follows from the
// clock alone, it is in the right place whenever it comes into play.
func (p *spawn) travelled(clock int) physics.Vec {
	trips := float64(clock) * physics.Tick / p.period()
	return p.home().Add(p.thing.Travel.Scale((1 - math.Cos(2*math.Pi*trips)) / 2))
}

// period returns the seconds of a round trip.
func (r *blueprint) period() float64 { return cmp.Or(r.thing.Period, defaultPeriod).Seconds() }

// stepPhysics moves every body, and brings the actors up to date with them.
func (w *World) stepPhysics() {
	w.space.Step()
	w.settlePlayer()
	for _, e := range w.stage.active {
		if e.kind.gait == walks {
			w.check(e.legs.Settle())
		}
		if area, locked := w.Arena(); locked && e.spawn.group == w.arena && e.body != nil && e.body.Mass() > 0 {
			w.confine(e.body, area.Min.X+e.Size.X/2, area.Max.X-e.Size.X/2) // or the wave could never be cleared
		}
		e.follow(e.body)
		if e.kind.gait == walks {
			e.Velocity, e.Grounded = e.legs.Velocity, e.legs.Grounded
		}
		for i := range e.planks {
			e.planks[i].follow(e.planks[i].body)
		}
	}
}
