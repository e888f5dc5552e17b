package world

import (
	"math"
	"strings"

	"kniferunner/physics"
)

// lockDepth is how far into a locking wave's area, in metres, the player walks
// before it closes.
const lockDepth = 3

// A group is things that a level has tied together by name.
type group struct {
	wave    *blueprint // that holds back its enemies, or nil
	members int        // that can be destroyed
	left    int        // of those
	began   int        // the clock when its wave did, or notBegun
}

const notBegun = -1

func (g *group) reset()        { g.left, g.began = g.members, notBegun }
func (g *group) cleared() bool { return g.members > 0 && g.left == 0 }

// loadGroups refuses groups that would keep the player waiting for ever.
func (w *World) loadGroups() error {
	if w.road != nil {
		return nil // an endless level never waits for the player
	}
	named := map[string]*group{}
	for i := range w.stage.blueprints {
		r := &w.stage.blueprints[i]
		name := strings.ToLower(strings.TrimSpace(r.thing.Group))
		if name == "" {
			continue
		}
		if named[name] == nil {
			named[name] = &group{}
			w.groups = append(w.groups, named[name])
		}
		switch r.group = named[name]; {
		case r.thing.Class == Wave && r.group.wave != nil:
			return r.thing.errorf("the group %q has a wave already; give each wave a group of its own", r.thing.Group)
		case r.thing.Class == Wave:
			r.group.wave = r
		case r.species.health > 0:
			r.group.members++
		}
	}
	for i := range w.stage.blueprints {
		switch r := &w.stage.blueprints[i]; {
		case r.group == nil:
		case r.thing.Class == Gate && r.group.members == 0:
			return r.thing.errorf("it would never open, as no enemy, dummy or breakable has the group %q", r.thing.Group)
		case r.species.health > 0 && r.group.wave != nil && r.group.wave.thing.Lock && !r.sweep.Overlaps(r.group.wave.area):
			return r.thing.errorf("it stands outside the area that its wave %q locks the player into", r.thing.Group)
		}
	}
	return nil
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
	for _, e := range w.stage.active {
		if g := e.spawn.group; e.Class == Gate && g != nil && g.cleared() {
			w.destroy(e)
		}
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
func (r *blueprint) heldBack() bool {
	return r.group != nil && r.group.wave != nil && r.species.gait != inert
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
