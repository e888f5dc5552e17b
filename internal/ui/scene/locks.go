package scene

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// locksOf tells, for each of a level's things, whether it is a door that waits for a
// group to be destroyed, or is in such a group.
func locksOf(things []world.Thing) []bool {
	groups, barred, locks := map[string]bool{}, map[string]bool{}, make([]bool, len(things))
	for i := range things {
		if t := &things[i]; !t.Class.Traits().Signals {
			groups[t.Sets()] = true
		}
	}
	for i := range things {
		for signal, on := range things[i].Obeys {
			if on && groups[signal] && things[i].Class.Traits().Door {
				barred[signal] = true
				locks[i] = true
			}
		}
	}
	for i := range things {
		locks[i] = locks[i] || barred[things[i].Sets()]
	}
	return locks
}

// holds reports whether an actor must be destroyed for a door to open.
func (s *Scene) holds(a *world.Actor) bool { return s.locks[a.Thing] && a.Health > 0 }

// drawLocks puts the same padlock on each door and over whatever holds it shut, and
// tells a player who has come up to the door what to do.
func (s *Scene) drawLocks() {
	const above, near = 18, 5.0 // pixels; metres
	for _, a := range s.frame.Actors {
		switch {
		case s.holds(&a):
			s.drawPadlock(s.hovering(&a).Sub(image.Pt(0, draw.Pixels(a.Size).Y/2+above)))
		case a.Traits.Door && s.locks[a.Thing] && !a.Open:
			s.drawPadlock(s.centre(&a))
			if gap := a.Position.Sub(s.frame.Player.Position); math.Abs(gap.X) < near && math.Abs(gap.Y) < a.Size.Y {
				top := s.at(&a, physics.Vec{Y: a.Size.Y / 2})
				label := s.canvas.Label().Ink(draw.Gold).Text("Destroy all that wears this lock")
				s.drawTag(label, top.Sub(image.Pt(0, above)))
			}
		}
	}
}

func (s *Scene) drawPadlock(at image.Point) {
	s.canvas.Draw(s.canvas.Sprite("ui-lock")[0], at, draw.Look{})
}
