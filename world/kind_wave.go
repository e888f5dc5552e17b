package world

import (
	"math"

	"kniferunner/physics"
)

// Wave is a timeline of enemies; see Thing.Group.
const Wave Class = "wave"

var waveKind = kind{
	class: Wave, help: "Holds back its group's enemies until the camera reaches it",
	traits:     Traits{Region: true},
	properties: []*Property{&groupProperty, &lockProperty, &whenProperty},
	size:       physics.Vec{X: 1, Y: 1}, resizes: true,
}

// lockDepth is how far into a locking wave's area, in metres, the player walks
// before it closes.
const lockDepth = 3

// runWaves starts the waves that the camera has reached, and opens the arena
// of one that is cleared.
func (w *World) runWaves() {
	for _, g := range w.wiring.groups {
		if g.wave != nil && g.began == notBegun && g.left > 0 && g.when.holds() && w.reached(g.wave) {
			g.began = w.clock
			w.report(Event{Kind: Alarmed, At: g.wave.area.Centre(), Class: Wave})
			if g.wave.thing.Lock {
				w.arena = g
			}
		}
	}
	if w.arena != nil && w.arena.cleared() {
		w.arena = nil
	}
}

func (w *World) reached(wave *blueprint) bool {
	if !wave.thing.Lock {
		return wave.area.Overlaps(w.View())
	}
	at := w.player.Position
	inside := math.Abs(at.X-wave.area.Centre().X) <= max(wave.area.Size().X/2-lockDepth, wave.area.Size().X/4)
	return w.arena == nil && inside && wave.area.Contains(at)
}

// heldBack reports whether a thing waits for a wave.
func (p *spawn) heldBack() bool {
	return p.group != nil && p.group.wave != nil && p.kind.traits.Enemy
}

// due reports whether a thing's moment in its wave's timeline has come.
func (w *World) due(p *spawn) bool {
	if !p.heldBack() {
		return true
	}
	return p.group.began != notBegun && float64(w.clock-p.group.began)*physics.Tick >= p.thing.Delay.Seconds()
}

// Arena returns the area that a wave has locked the player into, if one has.
func (w *World) Arena() (area physics.Rect, locked bool) {
	if w.arena == nil {
		return area, false
	}
	return w.arena.wave.area, true
}
