package world

import "slices"

// restock puts the loose things and ropes of a boss's ring back as the level placed
// them, if they have been used, so that its fight can always be won.
func (w *World) restock(boss *entity) {
	ring := w.ring(boss)
	for _, s := range w.stage.sections {
		for i := range s.spawns {
			p := &s.spawns[i]
			if !p.kind.traits.Loose || p.group != nil || !ring.Contains(p.home()) {
				continue
			}
			parts := []*spawn{p}
			if p.machine != nil {
				parts = p.machine.parts
			}
			if slices.ContainsFunc(parts, (*spawn).used) && !slices.ContainsFunc(parts, w.inTheWayOf) {
				w.putBack(parts)
			}
		}
	}
}

// used reports whether a thing has been destroyed or moved from its place.
func (p *spawn) used() bool {
	const moved = 1.5 // m
	return p.state == gone || p.kind.traits.Loose && p.pose.Position.Sub(p.home()).Len() > moved
}

// inTheWayOf reports whether the player is where a solid thing began.
func (w *World) inTheWayOf(p *spawn) bool {
	return p.kind.traits.Solid && p.area.Shift(p.section.shift).Overlaps(w.player.Area())
}

func (w *World) putBack(parts []*spawn) {
	for _, p := range parts {
		if p.kind.traits.Loose && p.state != gone {
			w.report(Event{Kind: Appeared, At: p.pose.Position, Class: p.thing.Class})
		}
		w.dismiss(func(e *entity) bool { return e.spawn == p })
		if p.reset(); p.kind.traits.Loose {
			w.report(Event{Kind: Appeared, At: p.home(), Class: p.thing.Class})
		}
	}
}

// restockRings does that for the bosses that have just taken a stance which calls for it.
// It comes between systems, because it changes what is in play.
func (w *World) restockRings() {
	i := slices.IndexFunc(w.stage.lively, func(e *entity) bool {
		return e.bout.stance != nil && e.bout.stance.restocks && e.bout.ticks == 0
	})
	if i >= 0 {
		w.restock(w.stage.lively[i])
	}
}

// shatterWeight breaks what has just fallen on a boss, or it would lie in the way of
// every throw.
func (w *World) shatterWeight(boss *entity) {
	if boss.crushedBy != nil {
		w.destroy(boss.crushedBy)
	}
}
