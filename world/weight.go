package world

import (
	"cmp"
	"iter"
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

const (
	// A thing with a mass hurts by its momentum, in health points for each N·s, once it
	// strikes at this many m/s.
	harmOfMomentum, harmfulSpeed = 0.25, 3.0
	// crushingMass is the least kg that can press a walker flat.
	crushingMass = 20
)

// A bump is one thing's side of a touch that has just begun.
type bump struct {
	body          *physics.Body // that it met
	other         *entity       // whose that is, or nil
	point, toward physics.Vec
	speed         float64 // m/s at which they closed
}

// feelBumps tells things what they have run into.
func (w *World) feelBumps() {
	for _, c := range w.space.Contacts() {
		a, b, speed := w.ownerOf(c.A), w.ownerOf(c.B), -c.Velocity.Dot(c.Normal)
		if a != nil && a.kind.bumped != nil {
			a.kind.bumped(w, a, bump{c.B, b, c.Point, c.Normal, speed})
		}
		if b != nil && b.kind.bumped != nil {
			b.kind.bumped(w, b, bump{c.A, a, c.Point, c.Normal.Scale(-1), speed})
		}
	}
}

// crushWithWeight counts only the heavy thing's own speed, so it is safe to run into.
func (w *World) crushWithWeight(heavy *entity, b bump) {
	speed := min(b.speed, max(heavy.was.Dot(b.toward), heavy.body.VelocityAt(b.point).Dot(b.toward)))
	if speed < harmfulSpeed {
		return
	}
	momentum := heavy.spawn.mass * speed
	w.report(Event{Kind: Crashed, At: b.point, Direction: b.toward, Amount: momentum, Class: heavy.Class, Material: heavy.Material})
	if b.body == w.player.legs.Body {
		w.hurtPlayer(harmOfMomentum*momentum, physics.Vec{X: math.Copysign(flinchBack, w.player.Position.X-heavy.Position.X)})
	} else if b.other != nil && b.other.Health > 0 {
		w.hurt(b.other, harmOfMomentum*momentum)
	}
}

// crushTargets does the same for what has no solid body, such as a dummy. Each is
// hurt once as a heavy thing passes through it.
func (w *World) crushTargets() {
	for _, e := range w.stage.active {
		if e.Health == 0 || e.kind.traits.Solid || e.body.Mass() > 0 {
			continue
		}
		var passing *entity
		for _, n := range w.space.Near(e.Position, e.Size.Len()/2, propLayer) {
			if heavy := w.ownerOf(n.Body); heavy != nil && heavy.spawn.mass > 0 && heavy.kind.traits.Loose && heavy.overlaps(e.Area()) {
				if passing = heavy; e.crushedBy != heavy {
					v := heavy.body.VelocityAt(n.Point)
					w.crushWithWeight(heavy, bump{e.body, e, n.Point, v.Unit(), v.Len()})
				}
				break
			}
		}
		e.crushedBy = passing
	}
}

// keepOutOfGround puts a loose thing back where it was, if the step has forced its
// middle through ground. box2d gives way when a heavy body presses on a light one.
func (w *World) keepOutOfGround(e *entity) {
	var middle physics.Vec
	if o := e.spawn.outline; o != nil && !o.box && !o.round {
		for _, corner := range o.parts[0] {
			middle = middle.Add(corner.Scale(1 / float64(len(o.parts[0]))))
		}
	}
	from, to := e.Position.Add(middle.Rotate(e.Angle)), e.body.Position().Add(middle.Rotate(e.body.Angle()))
	if from == to || !e.touchesGround() {
		return
	}
	if wall, met := w.space.Obstacle(from, to, groundLayer); met && wall.Body.Velocity() == (physics.Vec{}) {
		w.check(cmp.Or(e.body.Place(e.Position, e.Angle), e.body.SetVelocity(physics.Vec{})))
	}
}

func (e *entity) touchesGround() bool {
	for other := range e.body.Touches {
		if other.Terrain() {
			return true
		}
	}
	return false
}

// A load is the player, an enemy or a loose thing, as something that has weight.
type load struct {
	*Actor
	body    *physics.Body
	legs    *walk.Legs // or nil
	gravity float64    // m/s²
}

// loadsOn yields what is in a thing's area, or rests on ground that is level with its top.
func (w *World) loadsOn(under *entity) iter.Seq[load] {
	// Feet are on the ground but for rounding, and box2d keeps a gap under all else that rests.
	const rounding, skin = 1e-6, 0.03 // m
	raised := func(r physics.Rect, by float64) physics.Rect { return r.Union(r.Shift(physics.Vec{Y: by})) }
	return func(yield func(load) bool) {
		p := &w.player
		if p.legs.Body.Active() && under.overlaps(raised(p.Area(), -rounding)) && !yield(load{&p.Actor, p.legs.Body, &p.legs.Legs, walk.Gravity}) {
			return
		}
		exact, generous := raised(under.Bounds(), rounding), raised(under.Bounds(), skin)
		for _, e := range w.stage.active {
			l, area := load{&e.Actor, e.body, nil, gravity}, exact
			switch is := &e.kind.traits; {
			case is.Walks:
				l.legs = &e.legs
			case !is.Loose:
				continue
			case math.Abs(e.Velocity.Y) < stirringSpeed:
				area = generous
			}
			if e.Bounds().Overlaps(area) && e.overlaps(area) && !yield(l) {
				return
			}
		}
	}
}
