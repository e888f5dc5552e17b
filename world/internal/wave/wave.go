// Package wave starts waves of enemies, locks the player in with them, and sees to it that a group
// which the player must destroy can be reached.
package wave

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world/internal/camera"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/player"
	"kniferunner/world/internal/signal"
	"kniferunner/world/internal/sim"
)

// A System keeps its state in the groups.
type System struct {
	Sim      *sim.Sim
	Player   *player.Player
	Entities *entity.Set
	Camera   *camera.Camera
}

// Run starts the waves that have been reached, and opens the arena of one that is cleared.
func (s *System) Run() {
	board := s.Entities.Board
	for _, g := range board.Groups() {
		if g.Wave != nil && g.Wave.Thing.Period > 0 && g.Cleared() && board.Holds(g.When) && g.Rest(g.Wave.Thing.Period) {
			s.repeat(g)
		}
		if g.Wave == nil || g.Begun() || g.Left() == 0 || !board.Holds(g.When) || !s.reached(g.Wave) {
			continue
		}
		g.Begin(s.Sim.Clock())
		s.Sim.Report(def.Event{Kind: def.Alarmed, At: g.Wave.Sweep.Centre(), Class: def.Wave})
		if g.Wave.Thing.Lock {
			board.Lock(g)
		}
	}
	if g := board.Locker(); g != nil && g.Cleared() {
		board.Lock(nil)
	}
}

// repeat brings a cleared wave's group back.
func (s *System) repeat(g *signal.Group) {
	for e := range s.Entities.Laid {
		if e.Group == g && e.FullHealth() > 0 {
			e.Restore(entity.State{})
		}
	}
	g.Begin(s.Sim.Clock())
	if g.Wave.Thing.Lock && g.Wave.Sweep.Contains(s.Player.Position()) {
		s.Entities.Board.Lock(g)
	}
}

// reached reports whether a wave's area is in view, or for one that locks, whether the player is well inside.
func (s *System) reached(wave *signal.Node) bool {
	const lockDepth = 3 // m
	area, at := wave.Sweep, s.Player.Position()
	if !wave.Thing.Lock {
		return area.Overlaps(s.Camera.View())
	}
	wellInside := math.Abs(at.X-area.Centre().X) <= max(area.Size().X/2-lockDepth, area.Size().X/4)
	return s.Entities.Board.Locker() == nil && wellInside && area.Contains(at)
}

// FetchStrays sees to it that a locked room can be finished, and a door opened. An enemy that has
// been thrown where the player cannot get at it comes in again.
func (s *System) FetchStrays() {
	if g := s.Entities.Board.Locker(); g != nil {
		s.waitOn(g)
	}
	for i := 0; i < len(s.Entities.Lively); i++ { //nolint:intrange // It shrinks as strays leave.
		door := s.Entities.Lively[i]
		if isShut := door.Is().Door && !door.Open || door.Is().Goal && door.Idle; !isShut || !door.Bounds().Overlaps(s.Camera.View()) {
			continue
		}
		for _, term := range door.When {
			if g := door.Section.Board.GroupFor(term.Signal); g != nil && term.On {
				s.waitOn(g)
			}
		}
	}
}

// waitOn sends a group's strays home once the player has hurt none of it for a while.
func (s *System) waitOn(g *signal.Group) {
	const patience = 8 * physics.TicksPerSecond
	if g.Stall(s.Sim.Tick()) < patience {
		return
	}
	g.NoteProgress()
	for e := range s.Entities.Laid {
		if e.Group == g && s.strayed(e) {
			s.Entities.DismissOne(e)
			s.Sim.Report(def.Event{Kind: def.Appeared, At: e.Position, Class: e.Class()})
			e.Pose = def.Pose{Position: e.Home()}
			s.Sim.Report(def.Event{Kind: def.Appeared, At: e.Position, Class: e.Class()})
		}
	}
}

// strayed reports whether an enemy is away from home, and hidden from the player or on another
// level than a throw.
func (s *System) strayed(e *entity.Entity) bool {
	const away, sameLevel = 2.0, 1.5 // m
	hero := s.Player.Position()
	alive := e.Presence == entity.InPlay || e.Presence == entity.Resting
	roams := e.IsPushable() || e.Kind.MoveMode == def.Drifting && !e.Is().Boss && !e.Carried
	if !alive || !roams || e.Position.Sub(e.Home()).Len() < away || hero.Sub(e.Home()).Len() < away {
		return false
	}
	_, hidden := s.Sim.Space.Obstacle(hero, e.Position, def.Footing)
	return hidden || !s.Camera.View().Contains(e.Position) || e.Is().Walks && math.Abs(e.Position.Y-hero.Y) > sameLevel
}
