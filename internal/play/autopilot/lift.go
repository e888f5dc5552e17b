package autopilot

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

const maxLifts = 8 // in view

// A lift is a platform, and what watching it has taught. It swings like a pendulum,
// so a few ticks of its motion tell the whole of its path. The pilot goes by what it has seen,
// and never asks the world where a lift will be.
type lift struct {
	thing   int
	watched int // ticks; 0 if the slot is free
	size    physics.Vec
	steps   [3]physics.Vec // its last moves, newest first
	pull    float64        // the share of its distance from the middle that a tick takes off its step
	middle  physics.Vec    // of its top, in the middle of its swing
	swing   physics.Vec    // from there to one end

	path [longestMove + 1]physics.Vec // the middle of its top, from now on
}

func (c *chart) watchLifts(s *scene) {
	var seen [maxLifts]bool
	for i := range s.actors {
		if a := &s.actors[i]; a.Traits.Solid && a.Traits.Travels {
			if slot := c.slotOfLift(a.Thing); slot >= 0 && !seen[slot] {
				c.slots[slot].watch(a)
				seen[slot] = true
			}
		}
	}
	c.lifts = c.store[:0]
	for i := range c.slots {
		if seen[i] {
			c.lifts = append(c.lifts, &c.slots[i])
		} else {
			c.slots[i].watched = 0
		}
	}
}

func (c *chart) slotOfLift(thing int) int {
	free := -1
	for i := range c.slots {
		if l := &c.slots[i]; l.watched == 0 {
			free = i
		} else if l.thing == thing {
			return i
		}
	}
	return free
}

func (l *lift) watch(a *world.Actor) {
	const crawl = 1e-2 // m a tick, below which a step tells too little
	if l.watched == 0 {
		*l = lift{thing: a.Thing, size: a.Size}
	}
	l.watched++
	l.steps = [...]physics.Vec{a.Position.Sub(a.Before.Position), l.steps[0], l.steps[1]}
	if mid := l.steps[1]; l.watched > len(l.steps) && mid.Len() > crawl {
		l.pull = max(0, mid.Scale(2).Sub(l.steps[0]).Sub(l.steps[2]).Dot(mid)/mid.Dot(mid))
	}

	top, step := a.Position.Add(physics.Vec{Y: a.Size.Y / 2}), l.steps[0]
	l.middle = top
	l.swing = physics.Vec{}
	if l.pull > 0 {
		off := l.steps[1].Sub(step).Scale(1 / l.pull).Add(step)
		rush := step.Scale(1 / math.Sqrt(l.pull))
		l.middle = top.Sub(off)
		l.swing = physics.Vec{X: math.Hypot(off.X, rush.X), Y: math.Hypot(off.Y, rush.Y)}
		l.swing.Y = math.Copysign(l.swing.Y, off.X*off.Y+rush.X*rush.Y)
	}
	for t := range l.path {
		l.path[t] = top
		step = step.Sub(top.Sub(l.middle).Scale(l.pull))
		top = top.Add(step)
	}
}

// holds reports whether the lift will be under x, some ticks from now.
func (l *lift) holds(x float64, tick int) bool {
	return math.Abs(x-l.path[tick].X) <= l.size.X/2
}

// noteFooting remembers whether the player stands on a lift, for as long as they are then in the air.
func (p *Pilot) noteFooting() {
	if f := p.self; f.grounded {
		f.land(f.feet.Y+clearance, 0, &p.chart)
		p.aboard = f.lift != nil
	}
}

// staysAboard reports whether the hint is one to follow from the lift, which would not wait for a player who got off.
func (p *Pilot) staysAboard() bool {
	l := &p.lesson
	return p.aboard && l.open && (l.hits() || l.Do == world.Wait && l.target.Traits.Travels)
}
