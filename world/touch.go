package world

import (
	"cmp"
	"math"
)

const (
	defaultHealing = 30.0
	// mercy is how far, in metres, the player may overlap an enemy or spikes unharmed.
	mercy = 0.15
	// reach is how far beyond the player's edge, in metres, a pickup is taken.
	reach        = 0.2
	readingRange = 4.5 // m from a sign
	// checkpointHeight is how far above a checkpoint, in metres, passing still counts.
	checkpointHeight = 10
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
	w.score.Distance = max(w.score.Distance, p.Position.X-w.level.Start.X)

	for _, e := range w.stage.active {
		if e.spawn.state != gone && w.outcome == Playing {
			w.touch(e)
		}
	}
	switch area := p.Area(); {
	case area.Max.Y < 0, w.road != nil && area.Max.X < w.View().Min.X:
		w.die()
	case w.road == nil && !w.stage.hasExit && area.Max.X >= w.level.Size.X-mercy:
		w.win()
	}
}

func (w *World) touch(e *entity) {
	p := &w.player
	offset := p.Position.Sub(e.Position)
	switch e.Class {
	case Sign:
		e.Lit = offset.Len() < readingRange
	case Checkpoint:
		if !e.Lit && math.Abs(offset.X) < e.Size.X && offset.Y > -e.Size.Y && offset.Y < checkpointHeight {
			e.Lit, p.checkpoint = true, e.Feet()
			w.report(Event{Kind: Collected, At: e.Position, Class: Checkpoint})
		}
	case Coin, Health, Weapon:
		if e.Area().Overlaps(p.Area().Grow(reach)) {
			w.collect(e)
		}
	case Exit:
		if e.Area().Overlaps(p.Area()) {
			w.win()
		}
	default:
		if e.species.sting > 0 && e.Area().Overlaps(p.Area().Grow(-mercy)) {
			w.sting(e)
		}
	}
}

func (w *World) collect(e *entity) {
	p, thing := &w.player, e.spawn.thing
	switch e.Class {
	case Coin:
		w.score.Coins++
	case Health:
		if p.Health == p.FullHealth {
			return // it will keep
		}
		p.Health = min(p.FullHealth, p.Health+cmp.Or(thing.Health, defaultHealing))
	case Weapon:
		p.gun.Weapon = w.weapons.find(thing.Weapon)
		p.own(p.gun.Weapon)
	}
	e.spawn.state = gone
	w.report(Event{Kind: Collected, At: e.Position, Class: e.Class, Weapon: thing.Weapon})
}

func (w *World) win() {
	if w.outcome == Playing {
		w.outcome = Won
		w.report(Event{Kind: Finished, At: w.player.Position})
	}
}
