package world

import "kniferunner/world/internal/entity"

// Intact returns the share that is left of one of the level's Things, near the view or not. That is
// 0 once it is destroyed, collected or cut, and otherwise the share of its health, or 1 if it has none.
// It is 0 for what is never an actor, and in an endless level, where a thing has many copies.
func (w *World) Intact(thing int) float64 {
	e := w.entities.OfThing(thing)
	switch {
	case e == nil, e.Presence == entity.Gone, e.CutAt > 0:
		return 0
	case e.FullHealth() > 0:
		return max(0, e.Health/e.FullHealth())
	}
	return 1
}
