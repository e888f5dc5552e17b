package world

import (
	"cmp"
	"errors"
	"fmt"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// Rope lies along its Path. Each end is tied to the thing under it, or else is fixed.
// Any bullet cuts it.
const Rope Class = "rope"

var ropeKind = kind{
	class: Rope, help: fmt.Sprintf("A polyline of up to %d m. Each end is tied to the thing under it, or else fixed. Any bullet cuts it", maxRopeLength),
	traits: Traits{Link: true, Strung: true},
	size:   physics.Vec{X: 1, Y: 1}, resizes: true,
	body: prefab.anchor, link: linkRope, warn: warnIfIdle,
	check: func(t *Thing) error {
		switch {
		case t.Path == nil || t.Path.Closed:
			return errors.New("it is not a line; draw it as a polyline")
		case t.Path.length() > maxRopeLength:
			return fmt.Errorf("it is %.4g m long; the limit is %d m", t.Path.length(), maxRopeLength)
		}
		return nil
	},
	entered: func(_ *World, e *entity) {
		e.link.strand.lay(e.spawn.thing.Path, e.spawn.section.shift)
		if e.link.rope != nil {
			e.link.rope.SetCut(false)
		}
	},
	act: func(w *World, e *entity, _ bool) {
		l := e.link
		if l.rope != nil {
			l.strand.ends = l.rope.Ends()
		}
		for i, end := range l.ends {
			l.strand.held[i] = end == nil || end.state != gone
		}
		l.strand.swing(w.space)
	},
}

const maxRopeLength = 100 // m

func linkRope(w *World, e *entity) (err error) {
	l, line, points := e.link, e.spawn.thing.Path, e.spawn.points()
	l.strand, w.stage.ropes = newStrand(line.length()), true
	bodies := [2]*physics.Body{e.body, e.body}
	for _, t := range l.ties { // the loosest is last
		l.ends[t.point], bodies[t.point] = t.spawn, t.bodyAt(points[t.point])
	}
	if bodies[0] == bodies[1] || bodies[0].Mass() == 0 && bodies[1].Mass() == 0 {
		e.spawn.idle = errors.New("it holds nothing; put one of its ends on a crate, a barrel or spikes")
	}
	if bodies[0] != bodies[1] {
		l.rope, err = w.space.NewRope(bodies[0], bodies[1], points[0], points[1], line.length())
	}
	return err
}

// cutRopes cuts each rope where a bullet has just passed through it.
func (w *World) cutRopes() {
	for rope := range w.wholeRopes {
		for b := range w.weapons.Bullets.All {
			if at, link, met := w.slash(b, &rope.strand); met {
				w.sever(rope, link, at)
				break
			}
		}
	}
}

// cutRopesAlong cuts each rope that a beam has crossed.
func (w *World) cutRopesAlong(from, to physics.Vec) {
	for rope := range w.wholeRopes {
		if at, link, met := rope.strand.crossing(from, to); met {
			w.sever(rope, link, at)
		}
	}
}

func (w *World) wholeRopes(yield func(*link) bool) {
	if !w.stage.ropes {
		return
	}
	for _, e := range w.stage.active {
		if e.link != nil && e.link.strand.whole() && !yield(e.link) {
			return
		}
	}
}

func (w *World) sever(rope *link, point int, at physics.Vec) {
	rope.cut(point)
	w.report(Event{Kind: Severed, At: at, Class: Rope})
}

// slash finds where a bullet's last move crossed a strand, if no wall stopped it first.
func (w *World) slash(b *bullet.Bullet, s *strand) (at physics.Vec, link int, met bool) {
	const farthest = physics.MaxSpeed*physics.Tick + 2 // m from a bullet to anything that it has just passed
	if !s.bounds.Grow(farthest).Contains(b.Position()) || b.State() == bullet.Stuck || b.Beaming() {
		return at, 0, false
	}
	size, from := w.weapons.Find(b.Identity().Name).Size, b.Position().Sub(b.Velocity().Scale(physics.Tick))
	tip := physics.Heading(b.Angle()).Scale(cmp.Or(size, 1) / 2)
	if at, link, met = s.crossing(from, b.Position().Add(tip)); met && b.State() == bullet.Flying {
		_, sheltered := w.space.Obstacle(from, at, groundLayer)
		met = !sheltered
	}
	return at, link, met
}

// A Strand is a rope, or one of the two pieces of a cut one.
type Strand struct {
	Thing          int           // its index in the level's Things
	Points, Before []physics.Vec // now and a tick ago; to be read only
	Tied           [2]bool       // its first end, and its last; one that is not hangs free
}

// Strands yields the ropes that are in play.
func (w *World) Strands(yield func(Strand) bool) {
	for _, e := range w.stage.active {
		if e.link == nil {
			continue
		}
		for _, piece := range e.link.strand.pieces() {
			if piece.Thing = e.Thing; len(piece.Points) > 1 && !yield(piece) {
				return
			}
		}
	}
}
