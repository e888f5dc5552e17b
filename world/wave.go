package world

import (
	"math"

	"kniferunner/physics"
)

// lockDepth is how far into a locking wave's area, in metres, the player walks
// before it closes.
const lockDepth = 3

// A group is things that a level has tied together by name.
type group struct {
	wave    *role // that holds back its enemies, or nil
	members int   // that can be destroyed
	left    int   // of those
	began   int   // the clock when its wave did, or notBegun
}

const notBegun = -1

func (g *group) reset()        { g.left, g.began = g.members, notBegun }
func (g *group) cleared() bool { return g.members > 0 && g.left == 0 }

func (w *World) loadGroups() {
	if w.road != nil {
		return // an endless level never waits for the player
	}
	named := map[string]*group{}
	for i := range w.stage.roles {
		r := &w.stage.roles[i]
		if r.thing.Group == "" {
			continue
		}
		if named[r.thing.Group] == nil {
			named[r.thing.Group] = &group{}
			w.groups = append(w.groups, named[r.thing.Group])
		}
		r.group = named[r.thing.Group]
		if r.thing.Class == Wave {
			r.group.wave = r
		} else if r.species.health > 0 {
			r.group.members++
		}
	}
}

// runWaves starts the waves that the camera has reached, and opens the gates and
// arenas of groups that are cleared.
func (w *World) runWaves() {
	for _, g := range w.groups {
		if g.wave != nil && g.began == notBegun && g.left > 0 && w.reached(g.wave) {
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
	for _, e := range w.stage.cast {
		if g := e.spot.group; e.Class == Gate && g != nil && g.cleared() {
			w.destroy(e)
		}
	}
}

func (w *World) reached(wave *role) bool {
	if !wave.thing.Lock {
		return wave.area.Overlaps(w.View())
	}
	at := w.player.Position
	inside := math.Abs(at.X-wave.area.Centre().X) <= max(wave.area.Size().X/2-lockDepth, wave.area.Size().X/4)
	return w.arena == nil && inside && wave.area.Contains(at)
}

// heldBack reports whether a thing waits for a wave.
func (r *role) heldBack() bool {
	return r.group != nil && r.group.wave != nil && r.species.gait != inert
}

// due reports whether a thing's moment in its wave's timeline has come.
func (w *World) due(p *spot) bool {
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
