package world

import "kniferunner/physics"

const (
	// mercy is how far, in metres, the player may overlap an enemy or spikes unharmed.
	mercy = 0.15
	// reach is how far beyond the player's edge, in metres, a pickup is taken.
	reach = 0.2
)

// touchThings applies what the player has walked into, and what has become of the run.
func (w *World) touchThings() {
	p := &w.player
	if p.Position.Y < -pitDepth {
		p.legs.Body.SetActive(false)
	}
	if w.outcome != Playing {
		return
	}
	w.score.Ticks++
	w.score.Spared = w.score.Spared || w.held.Has(NoDamage)
	w.score.Distance = max(w.score.Distance, p.Position.X-w.level.Start.X)

	for _, e := range w.stage.lively {
		if e.spawn.state != gone && w.outcome == Playing && e.kind.touched != nil {
			e.kind.touched(w, e)
		}
	}
	switch area := p.Area(); {
	case area.Max.Y < 0, w.road != nil && area.Max.X < w.View().Min.X:
		w.lose()
	case w.road == nil && !w.stage.hasExit && area.Max.X >= w.level.Size.X-mercy:
		w.win()
	}
}

// collect takes a pickup that is within the player's reach, and reports whether it was.
func (w *World) collect(e *entity) bool {
	if !e.Area().Overlaps(w.player.Area().Grow(reach)) {
		return false
	}
	e.spawn.state = gone
	w.report(Event{Kind: Collected, At: e.Position, Class: e.Class, Weapon: e.spawn.thing.Weapon})
	return true
}

// sting hurts a player who is touching something harmful, and throws them clear.
func (w *World) sting(e *entity, flinch physics.Vec) {
	if e.overlaps(w.player.Area().Grow(-mercy)) {
		w.hurtPlayer(e.kind.sting, flinch)
	}
}

func (w *World) win() {
	if w.outcome == Playing {
		w.outcome = Won
		w.report(Event{Kind: Finished, At: w.player.Position})
	}
}
