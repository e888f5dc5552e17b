package world

import (
	"math"

	"kniferunner/physics"
)

// patience is how many ticks the player waits on a group, hurting none of it, before
// its strays are sent home.
const patience = 8 * physics.TicksPerSecond

// fetchStrays sees to it that a locked room can be finished, and a door opened. An
// enemy that has been thrown where the player cannot get at it comes in again.
func (w *World) fetchStrays() {
	if w.arena != nil {
		w.waitOn(w.arena)
	}
	for i := 0; i < len(w.stage.lively); i++ { //nolint:intrange // it shrinks as strays leave
		if e := w.stage.lively[i]; e.kind.traits.Door && !e.Lit && e.Bounds().Overlaps(w.View()) {
			for _, t := range e.spawn.when {
				if g := t.signal.group; g != nil && t.on {
					w.waitOn(g)
				}
			}
		}
	}
}

func (w *World) waitOn(g *group) {
	if g.waited == w.tick { // a group may have many doors
		return
	}
	if g.waited, g.stalled = w.tick, g.stalled+1; g.stalled < patience {
		return
	}
	g.stalled = 0
	for _, p := range g.spawns {
		if (p.state == playing || p.state == resting) && w.strayed(p) {
			w.dismiss(func(e *entity) bool { return e.spawn == p })
			w.report(Event{Kind: Appeared, At: p.pose.Position, Class: p.thing.Class})
			p.pose = Pose{Position: p.home()}
			w.report(Event{Kind: Appeared, At: p.pose.Position, Class: p.thing.Class})
		}
	}
}

// strayed reports whether an enemy is away from home, and hidden from the player or
// on another level than a throw.
func (w *World) strayed(p *spawn) bool {
	const away, level = 2.0, 1.5 // m
	at, player := p.pose.Position, w.player.Position
	if p.kind.gait != walks && p.kind.gait != flies || at.Sub(p.home()).Len() < away || player.Sub(p.home()).Len() < away {
		return false
	}
	_, hidden := w.space.Obstacle(player, at, Footing)
	return hidden || !w.View().Contains(at) || p.kind.gait == walks && math.Abs(at.Y-player.Y) > level
}
