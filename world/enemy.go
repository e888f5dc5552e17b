package world

import (
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// A gait is how an enemy gets about.
type gait uint8

const (
	fixed  gait = iota // it stays where it is
	walks              // on legs, under gravity
	flies              // bumping into ground
	drifts             // through everything
)

const (
	enemyMass      = 2.5  // kg
	enemyGrip      = 30.0 // m/s² with which an enemy gets the velocity that it wants
	enemyFallSpeed = 22.0 // m/s at most
)

// enemy completes a kind with all that enemies have in common.
func enemy(k kind) kind {
	t := &k.traits
	t.Enemy, t.Harmful, t.Walks, t.Flies = true, true, k.gait == walks, k.gait == flies || k.gait == drifts
	t.Shoots, t.Defends = len(k.weapons) > 0, k.defend != nil
	k.properties = []*Property{&healthProperty, &weaponProperty, &groupProperty, &delayProperty, &materialProperty, &pathProperty, &periodProperty, &whenProperty}
	k.body = k.gait.body
	k.touched = func(w *World, e *entity) {
		w.sting(e, physics.Vec{X: math.Copysign(flinchBack, w.player.Position.X-e.Position.X), Y: flinchUp})
	}
	return k
}

func (g gait) body(p prefab) physics.BodyDef {
	def := walkerDef(p.size, enemyMass, enemyLayer)
	def.HitBox = p.shape()
	switch g {
	case fixed:
		return p.target()
	case flies:
		def.Shape, def.Density = physics.Circle(p.size.Y/2), enemyMass/(math.Pi*p.size.Y*p.size.Y/4)
	case drifts:
		return physics.BodyDef{Motion: physics.Kinematic, HitBox: physics.Circle(p.size.X / 2), Layer: enemyLayer}
	}
	return def
}

// driveEnemies lets each enemy sense, think and move.
func (w *World) driveEnemies() {
	for _, e := range w.stage.lively {
		if !e.kind.traits.Enemy {
			continue
		}
		if e.kind.stances != nil {
			w.fight(e)
			continue
		}
		m := &e.mind
		m.Senses = w.senses(e)
		if e.spawn.when.holds() {
			m.Think(e.kind.behaviours)
		} else {
			m.Think(nil) // and so wants nothing
		}
		if e.spawn.route != nil {
			w.followPath(e)
		}
		if m.Phase != e.Phase || e.kind.warns && m.Poised && !e.Poised {
			w.report(Event{Kind: Alarmed, At: e.Position, Class: e.Class})
		}
		e.Facing, e.Aim, e.Phase, e.Poised = m.Facing, m.Aim, m.Phase, m.Poised
		if e.Striking, e.Dazed = m.Striking, m.Dazed; m.Rams {
			w.ram(e)
		}

		switch e.kind.gait {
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
	if e.kind.gait == walks && e.legs.Grounded {
		s.Grounded, s.WallAhead, s.EdgeAhead = true, e.legs.WallAhead(e.Facing), e.legs.EdgeAhead(e.Facing)
		if nose := e.Position.X + e.Facing*e.Size.X*0.6; e.kind.traits.Charges && w.road == nil {
			s.WallAhead = s.WallAhead || nose < 0 || nose > w.level.Size.X // the level's own sides
		}
		if w.arena != nil && e.spawn.group == w.arena {
			s.WallAhead = s.WallAhead || !s.Arena.Contains(e.Position.Add(physics.Vec{X: e.Facing * e.Size.X}))
		}
	}
	if s.OnScreen = w.outcome == Playing && w.View().Contains(e.Position); s.OnScreen {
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
