// Package act gives the entities their turns: it calls the hooks Think, Touch and Act.
package act

import (
	"slices"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/player"
	"kniferunner/world/internal/sim"
)

// A System has no state.
type System struct {
	sim      *sim.Sim
	ctx      *entity.Context
	entities *entity.Set
	hasExit  bool
}

// New returns the system.
func New(s *sim.Sim, ctx *entity.Context, entities *entity.Set) *System {
	isExit := func(d *entity.Definition) bool {
		return d.Is().Goal && d.StartArea.Overlaps(physics.Rect{Max: s.Level.Size})
	}
	return &System{sim: s, ctx: ctx, entities: entities, hasExit: slices.ContainsFunc(entities.Definitions, isExit)}
}

// Think lets each enemy decide and move.
func (s *System) Think() {
	for _, e := range s.entities.Lively {
		if e.Behaviour.Think != nil {
			e.Behaviour.Think(s.ctx, e)
		}
	}
}

// Touch applies what the player has walked into, the level's edges included.
func (s *System) Touch() {
	p := s.ctx.Player
	if p.Position().Y < -def.PitDepth {
		p.Body().SetActive(false)
	}
	if !s.sim.Playing() {
		return
	}
	score := s.sim.Score()
	score.Ticks++
	score.Spared = score.Spared || s.sim.Spared()
	score.Distance = max(score.Distance, p.Position().X-s.sim.Level.Start.X)

	for _, e := range s.entities.Lively {
		if e.Behaviour.Touch != nil && e.Presence != entity.Gone && s.sim.Playing() {
			e.Behaviour.Touch(s.ctx, e)
		}
	}
	switch area := p.Area(); {
	case area.Max.Y < 0, s.sim.Endless && area.Max.X < s.ctx.View().Min.X:
		p.Lose()
	case !s.sim.Endless && !s.hasExit && area.Max.X >= s.sim.Level.Size.X-player.HurtboxInset:
		p.Win()
	}
}

// Act lets timed signals run out, and each entity act on its own. That is done once in a
// tick, so signals that form a loop only take turns.
func (s *System) Act() {
	for _, section := range s.entities.Sections {
		for _, e := range section.Timed {
			if s.sim.Clock() >= e.SignalEnds {
				e.SetSignal(false)
			}
		}
	}
	for _, e := range s.entities.Lively {
		e.Idle = !e.Enabled()
		if e.Behaviour.Act != nil && e.Presence != entity.Gone {
			e.Behaviour.Act(s.ctx, e)
		}
		if e.Is().Signals && e.SignalShown != e.SignalOn {
			e.SignalShown = e.SignalOn
			s.ctx.ReportToggle(e, e.SignalOn)
		}
	}
	s.reportSignals()
}

func (s *System) reportSignals() {
	for name, on := range s.entities.SignalChanges {
		event := def.Event{Kind: def.Signalled, Signal: name}
		if on {
			event.Amount = 1
		}
		s.sim.Report(event)
	}
}
