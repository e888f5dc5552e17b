package autopilot

import (
	"slices"

	"kniferunner/physics"
	"kniferunner/world"
)

// maxActors is the most things that the pilot takes in at once.
const maxActors = 256

// A scene is what is on the screen, bullets aside.
type scene struct {
	view   physics.Rect
	room   physics.Rect // the part of the view that the player is allowed in
	locked bool         // in an arena
	scroll float64      // m/s at which the view moves by itself
	player world.Actor
	gun    gun // in hand

	hurtbox physics.Vec // Bullets hit a player this far to each side of their middle.
	spared  int         // Nothing hurts them for this many more ticks.

	actors []world.Actor
	store  [maxActors]world.Actor
}

func (s *scene) look(w *world.World, e *eyes) {
	s.view = w.View()
	s.room = w.View()
	s.player = w.Player()
	s.scroll = 0
	s.gun = gunOf(w.InHand(), w.Physics().Gravity())
	s.measurePlayer(w)
	var arena physics.Rect
	arena, s.locked = w.Arena()
	if s.locked {
		s.room.Min.X = max(s.view.Min.X, arena.Min.X)
		s.room.Max.X = min(s.view.Max.X, arena.Max.X)
	}
	if w.Endless() {
		s.scroll = (s.view.Min.X - w.ViewBefore().Min.X) * physics.TicksPerSecond
	}
	s.actors = s.store[:0]
	for a := range e.actors {
		if len(s.actors) < maxActors && a.Bounds().Overlaps(s.view) {
			s.actors = append(s.actors, a)
		}
	}
}

func (s *scene) measurePlayer(w *world.World) {
	const spare = 8 // ticks
	own := w.Catalogue().Kind(world.Player).Type
	s.hurtbox = s.player.Size.Scale(0.5)
	if own.Hurtbox > 0 {
		s.hurtbox = physics.Vec{X: own.Hurtbox / 2, Y: own.Hurtbox / 2}
	}
	s.spared = int(own.Invulnerable.Seconds()*physics.TicksPerSecond) - s.player.SinceHurt - spare
}

func (s *scene) hasShutDoor() bool {
	return slices.ContainsFunc(s.actors, func(a world.Actor) bool { return a.Traits.Door && !a.Open || a.Traits.Goal && a.Idle })
}
