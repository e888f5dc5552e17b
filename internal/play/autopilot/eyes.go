package autopilot

import (
	"kniferunner/physics"
	"kniferunner/world"
)

// A glimpse is what could take the pilot by surprise in one tick.
type glimpse struct {
	actors   []world.Actor
	missiles []missile
}

// eyes tell the pilot of the world. With a reaction time they tell of surprises as those
// were that long ago, carried forward on the course that they then had. The player's own
// body, the ground and machines that keep time are always known as they are.
type eyes struct {
	world *world.World
	chart *chart
	blind bool      // It sees no bullets.
	past  []glimpse // a ring, one longer than the reaction; nil with none
	seen  int       // glimpses so far

	sightings sightings
}

func surprising(a *world.Actor) bool {
	is := a.Traits
	return is.Enemy || is.Harmful || is.Loose
}

// blink takes in a tick.
func (e *eyes) blink() {
	if e.past == nil {
		return
	}
	g := &e.past[e.seen%len(e.past)]
	g.actors = g.actors[:0]
	g.missiles = g.missiles[:0]
	for a := range e.world.Actors {
		if surprising(&a) {
			g.actors = append(g.actors, a)
		}
	}
	for m := range e.missilesNow {
		g.missiles = append(g.missiles, m)
	}
	e.seen++
}

// latest returns the newest glimpse that has sunk in, and its age in seconds. What is
// there at a start is no surprise.
func (e *eyes) latest() (*glimpse, float64) {
	age := min(e.seen, len(e.past)) - 1
	return &e.past[(e.seen-1-age)%len(e.past)], float64(age) * physics.Tick
}

// lateness returns how many seconds old the pilot's news is.
func (e *eyes) lateness() float64 {
	if e.past == nil {
		return 0
	}
	_, age := e.latest()
	return age
}

// actors yields the things that the pilot believes in.
func (e *eyes) actors(yield func(world.Actor) bool) {
	for a := range e.world.Actors {
		if (e.past == nil || !surprising(&a)) && !yield(a) {
			return
		}
	}
	if e.past == nil {
		return
	}
	g, age := e.latest()
	for _, a := range g.actors {
		if !yield(e.carry(a, age)) {
			return
		}
	}
}

// carry moves an actor on by some seconds. One that falls stops at the ground.
func (e *eyes) carry(a world.Actor, seconds float64) world.Actor {
	way := a.Velocity.Scale(seconds)
	if is := a.Traits; is.Walks || is.Loose {
		if is.Walks && !a.Grounded || tumbling(&a) {
			pull := e.world.Physics().Gravity().Scale(seconds)
			way = way.Add(pull.Scale(seconds / 2))
			a.Velocity = a.Velocity.Add(pull)
		}
		feet := a.Bounds().Min.Y
		if y, _, found := e.chart.floor(a.Position.X+way.X, feet+way.Y, feet+clearance); found {
			way.Y = y - feet
			a.Velocity.Y = 0
		}
	}
	a.Position = a.Position.Add(way)
	a.Before.Position = a.Before.Position.Add(way)
	return a
}

// missiles yields the hostile bullets that the pilot believes in.
func (e *eyes) missiles(yield func(missile) bool) {
	if e.past == nil {
		e.missilesNow(yield)
		return
	}
	g, age := e.latest()
	for _, m := range g.missiles {
		m.advance(age)
		if !yield(m) {
			return
		}
	}
}

func (e *eyes) missilesNow(yield func(missile) bool) {
	if e.blind {
		return
	}
	view, gravity := e.world.View(), e.world.Physics().Gravity()
	for _, pool := range e.world.Pools() {
		kind, _ := e.world.Weapon(pool.Name())
		for b := range pool.All {
			if !world.Hostile(b.Identity()) || !view.Contains(b.Position()) {
				continue
			}
			m := missile{at: b.Position(), velocity: b.Velocity(), pull: gravity.Scale(kind.Gravity), size: kind.Size, fragile: kind.Fragile}
			if kind.Pattern.Text != "" {
				e.sightings.watch(b, &m)
			}
			if !yield(m) {
				return
			}
		}
	}
}
