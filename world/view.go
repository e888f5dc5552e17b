package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/rigging"
)

// Level returns the level that the world was made from.
func (w *World) Level() *Level { return w.sim.Level }

// Catalogue returns the classes of that level, to be read only.
func (w *World) Catalogue() *Catalogue { return w.sim.Classes }

// Tick returns how many steps have been taken.
func (w *World) Tick() int { return w.sim.Tick() }

// Outcome returns how the run stands. Steps after a win or a death still move the world, but the
// player no longer acts.
func (w *World) Outcome() Outcome { return w.sim.Outcome() }

// Score returns the player's figures.
func (w *World) Score() Score { return *w.sim.Score() }

// Events returns what happened in the last step, in order. The slice is reused by the next.
func (w *World) Events() []Event { return w.sim.Events() }

// Physics returns the physics world, for queries and for drawing its shapes.
func (w *World) Physics() *physics.World { return w.sim.Space }

// View returns what the camera shows.
func (w *World) View() physics.Rect { return w.camera.View() }

// ViewBefore returns what it showed a tick ago, to draw between ticks.
func (w *World) ViewBefore() physics.Rect { return w.camera.ViewBefore() }

// Arena returns the area that a wave has locked the player into, if one has.
func (w *World) Arena() (area physics.Rect, locked bool) { return w.entities.Board.Arena() }

// Player returns the player.
func (w *World) Player() Actor {
	a := w.player.Actor()
	a.Dashing = w.dash.Dashing()
	a.Hanging = w.dash.Hanging()
	a.Rushing = w.player.Legs().Rushing() && !a.Hanging
	return a
}

// Anchor returns what the player is dashing to, or would dash to with the aim and the buttons of
// the latest step. It is false if there is none.
func (w *World) Anchor() (Anchor, bool) { return w.dash.Anchor() }

// Actors yields everything that is on or near the screen, except the player:
//
//	for a := range w.Actors {
func (w *World) Actors(yield func(Actor) bool) {
	for _, e := range w.entities.Active {
		if !yield(e.Actor()) {
			return
		}
		for i := range e.Planks {
			if !yield(e.PlankActor(i)) {
				return
			}
		}
	}
}

// Strands yields the ropes that are in play.
func (w *World) Strands(yield func(Strand) bool) { rigging.Strands(w.entities, yield) }

// Signal reports whether a signal is on. Its name is in lower case. In an endless level it is on
// if it is in any piece that is laid.
func (w *World) Signal(name string) bool { return w.entities.Signal(name) }

// Holds reports whether the signals that a thing obeys are as it wants them.
func (w *World) Holds(t *Thing) bool {
	for name, on := range t.Obeys {
		if w.Signal(name) != on {
			return false
		}
	}
	return true
}

// Endless reports whether the level scrolls by itself and has no end.
func (w *World) Endless() bool { return w.sim.Endless }

// Stretches yields the pieces of an endless level that are laid at present, so that its scenery
// can be drawn over them.
func (w *World) Stretches(yield func(Stretch) bool) {
	if w.endless != nil {
		w.endless.Stretches(yield)
	}
}

// Zone returns the zone of a stretch's piece in lower case, or "" if it has none.
func (w *World) Zone(s Stretch) string {
	if w.endless == nil {
		return ""
	}
	return w.endless.Zone(s)
}
