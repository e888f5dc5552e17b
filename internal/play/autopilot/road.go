package autopilot

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

// In an endless level each piece has a trail of its own, which is followed wherever the
// piece is laid.

// followRoad takes up the next piece's hints once those of the last are done, and drops
// what is left of any that the view is about to leave behind.
func (p *Pilot) followRoad(w *world.World) {
	const margin = 3 // m inside the view's left edge
	l := &p.lesson
	if l.open && l.point.X < p.scene.view.Min.X+margin {
		*l = newLesson(w, none, l.stretch)
	}
	for s := range w.Stretches {
		if l.hint == none && !p.handicap.NoHints && (l.stretch == world.Stretch{} || s.Left+s.Shift > l.stretch.Left+l.stretch.Shift) {
			*l = newLesson(w, hintAfter(w, none, s), s)
		}
	}
}

// belongs reports whether a hint is to be followed in a stretch. The zero stretch is
// the whole of a level that has an end.
func belongs(w *world.World, hint *world.Thing, s world.Stretch) bool {
	x := hint.Area.Centre().X
	return !w.Endless() || x >= s.Left && x < s.Right
}

// drawn returns where the hint's point is before anything has moved it.
func (l *lesson) drawn() physics.Vec { return l.Area.Centre().Add(physics.Vec{X: l.stretch.Shift}) }

// covers reports whether something is in the hint's stretch, and not in another copy of its piece.
func (l *lesson) covers(at physics.Vec) bool {
	s := l.stretch
	return s == world.Stretch{} || math.Abs(at.X-s.Shift-(s.Left+s.Right)/2) < s.Right-s.Left
}
