package world

import (
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

const (
	enemyGrip      = 30.0 // m/s² with which an enemy gets the velocity that it wants
	enemyFallSpeed = 22.0 // m/s at most
)

// driveEnemies lets each enemy sense, think and move.
func (w *World) driveEnemies() {
	for _, e := range w.stage.active {
		if e.species.gait == inert {
			continue
		}
		m := &e.mind
		m.Senses = w.senses(e)
		m.Think(e.species.behaviours)
		if m.Phase != e.Phase {
			w.report(Event{Kind: Alarmed, At: e.Position, Class: e.Class})
		}
		e.Facing, e.Aim, e.Phase, e.Poised = m.Facing, m.Aim, m.Phase, m.Poised

		switch e.species.gait {
		case walks:
			w.check(e.walk())
		case flies, drifts:
			v := e.body.Velocity()
			w.check(e.body.SetVelocity(v.Add(m.Velocity.Sub(v).Limit(enemyGrip * physics.Tick)).Limit(physics.MaxSpeed)))
		}
	}
}

func (w *World) senses(e *entity) mind.Senses {
	s := mind.Senses{Position: e.Position, Home: e.spawn.home(), Player: w.player.Position, Arena: w.View(), Health: e.Health / e.FullHealth}
	if area, locked := w.Arena(); locked {
		s.Arena = area
	}
	if e.species.gait == walks && e.legs.Grounded {
		s.Grounded, s.WallAhead, s.EdgeAhead = true, e.legs.WallAhead(e.Facing), e.legs.EdgeAhead(e.Facing)
		if w.arena != nil && e.spawn.group == w.arena {
			s.WallAhead = s.WallAhead || !s.Arena.Contains(e.Position.Add(physics.Vec{X: e.Facing * e.Size.X}))
		}
	}
	if w.outcome == Playing && w.View().Contains(e.Position) {
		_, hidden := w.space.Obstacle(e.Position, s.Player, Footing)
		s.SeesPlayer = !hidden
	}
	return s
}

func (e *entity) walk() error {
	legs := &e.legs
	legs.Velocity.X = walk.Approach(legs.Velocity.X, e.mind.Velocity.X, enemyGrip*physics.Tick)
	if e.mind.Leap > 0 {
		legs.Leap(e.mind.Leap)
	} else if !legs.Grounded {
		legs.Velocity.Y = max(legs.Velocity.Y-gravity*physics.Tick, -enemyFallSpeed)
	}
	return legs.Move()
}
