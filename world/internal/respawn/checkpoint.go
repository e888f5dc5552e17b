package respawn

import (
	"fmt"
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// saved is how a part of a puzzle stood when the player reached their checkpoint. It is plain
// data, whose timers count from that moment.
type saved struct {
	state      entity.State
	planks     []def.Pose // It is nil unless the entity is in a machine.
	setsSignal bool       // It had turned a signal on, or was helping to.
}

// isPuzzle reports whether an entity may be a part of a puzzle.
func isPuzzle(e *entity.Entity) bool {
	is := e.Is()
	return is.Solid || is.Signals || is.Throws || e.Machine != nil
}

// CheckCheckpoint returns an error if a thing is a checkpoint that the player could not come back to.
func (s *System) CheckCheckpoint(d *entity.Definition) error {
	if !d.Is().Respawn || s.sim.Endless {
		return nil
	}
	if _, found := s.footingNear(physics.Vec{X: d.StartArea.Centre().X, Y: d.StartArea.Min.Y}); !found {
		return fmt.Errorf("there is no safe footing within %d m, so the player will come back at the flag before it", footingReach)
	}
	return nil
}

// NoteCheckpoints takes up any checkpoint that was reached in this tick, and remembers every puzzle as it is.
func (s *System) NoteCheckpoints() {
	for _, e := range s.sim.Events() {
		if e.Kind != def.Collected || !e.Class.Traits().Respawn {
			continue
		}
		if feet, found := s.footingNear(def.FeetAt(e.At, e.Class.Size())); found {
			s.state.previous = s.state.checkpoint
			s.state.checkpoint = feet
			s.saveProgress()
		}
	}
}

func (s *System) forgetProgress() {
	for id := range s.saved {
		s.saved[id] = saved{planks: s.saved[id].planks}
	}
}

func (s *System) saveProgress() {
	for e := range s.entities.Laid {
		if isPuzzle(e) {
			s.save(e)
		}
	}
	for plate := range s.entities.Laid {
		if !plate.Kind.Weighs || !plate.SignalOn {
			continue
		}
		for e := range s.entities.Within(entity.ColumnOver(plate.Extent())) {
			if e.Is().Loose {
				s.saved[e.ID].setsSignal = true
			}
		}
	}
}

func (s *System) save(e *entity.Entity) {
	was := &s.saved[e.ID]
	was.state = shiftTimers(e.State, -s.sim.Clock())
	was.state.StirsUntil = 0
	was.state.OffstageTicks = 0
	if e.Is().Loose && e.Presence == entity.InPlay {
		was.state.Drift = entity.Drift{Velocity: e.Body.Velocity(), Spin: e.Body.Spin()}
	}
	for i := range was.planks {
		was.planks[i] = e.Planks[i].Pose
	}
	destroyedForGroup := e.Presence == entity.Gone && e.Group != nil && e.FullHealth() > 0
	was.setsSignal = e.SignalOn || destroyedForGroup || e.Open && e.StaysOpen()
}

// restore puts an entity that is out of play back as it was at the checkpoint.
func (s *System) restore(e *entity.Entity) {
	was := &s.saved[e.ID]
	e.Restore(shiftTimers(was.state, s.sim.Clock()))
	for i, pose := range was.planks {
		e.Planks[i].Pose = pose
	}
}

func shiftTimers(state entity.State, ticks int) entity.State {
	state.SignalEnds += ticks
	state.FuseEnds += ticks
	return state
}

// resetPuzzles takes back what has been done to the puzzles since the checkpoint was reached. Going
// back twice in a row takes them back to how they began, in case something that is needed was lost
// before the checkpoint.
func (s *System) resetPuzzles() {
	const inARow = 3 * physics.TicksPerSecond
	twice := s.sim.Outcome() != def.Died && s.sim.Clock()-s.state.returnedAt < inARow
	afresh := twice || s.state.checkpoint == s.sim.Level.Start
	s.state.returnedAt = s.sim.Clock()
	for e := range s.entities.Laid {
		switch {
		case e.Machine == nil && isPuzzle(e):
			s.resetPuzzle([]*entity.Entity{e}, afresh)
		case e.Machine != nil && e.Machine.Parts[0] == e:
			s.resetPuzzle(e.Machine.Parts, afresh)
		}
	}
}

// resetPuzzle deals with one entity, or the parts of one machine. What had turned a signal on is
// never taken back farther than the checkpoint, as the player may have no way back to it. What lies
// behind the checkpoint is left as it is, but for a trigger, which may shut the way.
func (s *System) resetPuzzle(parts []*entity.Entity, afresh bool) {
	setsSignal := slices.ContainsFunc(parts, func(e *entity.Entity) bool { return s.saved[e.ID].setsSignal })
	switch {
	case afresh && !setsSignal:
		for _, e := range parts {
			e.Restore(entity.State{})
		}
	case setsSignal, parts[0].Is().Hidden, slices.ContainsFunc(parts, s.liesAhead):
		for _, e := range parts {
			s.restore(e)
		}
	}
}

// liesAhead reports whether the level places an entity beyond the checkpoint, as seen from the one
// before it: along the level, or up or down it if that is how it runs there.
func (s *System) liesAhead(e *entity.Entity) bool {
	const steep = 2 // The way is vertical if it goes this many times as far up or down as along.
	way := s.state.checkpoint.Sub(s.state.previous)
	area := e.Sweep.Shift(s.state.checkpoint.Scale(-1))
	if math.Abs(way.Y) > steep*math.Abs(way.X) {
		return max(area.Min.Y*way.Y, area.Max.Y*way.Y) >= 0
	}
	return max(area.Min.X*way.X, area.Max.X*way.X) >= 0
}
