package world

import (
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

// moveThings sends platforms, targets and enemies along their paths.
func (w *World) moveThings() {
	for _, e := range w.stage.active {
		p := e.spawn
		if p.when.holds() {
			p.acted++
		}
		if p.moves {
			way := w.placeOf(p).Sub(e.Position)
			w.check(e.body.SetVelocity(way.Scale(physics.TicksPerSecond).Limit(physics.MaxSpeed)))
		}
	}
}

// placeOf returns where a travelling thing should be. That follows from a clock alone,
// so it is in the right place whenever it comes into play. One that can be stopped, or
// that others lean on, has a clock of its own.
func (w *World) placeOf(p *spawn) physics.Vec {
	clock := w.clock
	if p.when != nil || p.machine != nil || p.kind.traits.Enemy {
		clock = p.acted
	}
	return p.home().Add(p.route.offset(float64(clock) * physics.Tick))
}

// keepRiders has walkers hold on to whatever carries them sideways along a route. One
// that it threw at a corner would come down where it no longer is.
func (w *World) keepRiders() {
	w.keepRider(&w.player.legs.Legs)
	for _, e := range w.stage.lively {
		if e.kind.gait == walks {
			w.keepRider(&e.legs)
		}
	}
}

func (w *World) keepRider(legs *walk.Legs) {
	ground := legs.Ground()
	if ground == nil {
		return
	}
	if e := w.ownerOf(ground); e != nil && e.spawn.moves && e.spawn.route.goesSideways {
		legs.HoldOn()
	}
}

// stepPhysics moves every body, and brings the actors up to date with them.
func (w *World) stepPhysics() {
	w.keepRiders()
	w.space.SetStiff(!w.collapsing())
	w.space.Step()
	w.settlePlayer()
	area, locked := w.Arena()
	for _, e := range w.stage.active {
		if e.fixed {
			e.follow(nil)
			continue
		}
		if e.kind.gait == walks {
			w.check(e.legs.Settle())
		}
		if locked && e.spawn.group == w.arena && e.body != nil && e.body.Mass() > 0 {
			w.confine(e.body, area.Min.X+e.Size.X/2, area.Max.X-e.Size.X/2) // or the wave could never be cleared
		}
		if e.kind.traits.Loose {
			w.keepOutOfGround(e)
		}
		e.was = e.Velocity
		e.follow(e.body)
		if e.kind.gait == walks {
			e.Velocity, e.Grounded = e.legs.Velocity, e.legs.Grounded
		}
		for i := range e.planks {
			e.planks[i].follow(e.planks[i].body)
		}
	}
}

// collapsing reports whether so many loose things are on the move that no stack is
// worth the time that it takes to hold it steady.
func (w *World) collapsing() bool {
	const crowd, moving = 24, 1.0 // things; m/s
	n := 0
	for _, e := range w.stage.active {
		if e.kind.traits.Loose && e.Velocity.Dot(e.Velocity) > moving*moving {
			n++
		}
	}
	return n > crowd
}
