package dash

import (
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// Arrive follows the step, and ends a dash that has got there or can get no further.
func (s *System) Arrive() {
	const near = 0.1 // m
	if !s.Dashing() || !s.Player.Legs().Towed() || !s.Sim.Playing() {
		return
	}
	a, found := s.find(s.state.anchor)
	if !found {
		return // The next tick flies on.
	}
	goal, ledge := s.goal(&a)
	s.countProgress()
	there, blocked := goal.Sub(s.Player.Position()).Len() < near, s.blocked()
	switch {
	case a.enemy != nil && s.isAt(&a):
		s.strike(&a)
	case a.knife != nil && (there || blocked && s.isAt(&a)):
		s.stopAtKnife(&a, there && ledge)
	case blocked:
		s.finish(physics.Vec{})
	}
}

func (s *System) countProgress() {
	const leastShare = 0.1 // of its speed
	d, p := &s.state, s.Player.Actor()
	d.patienceTicks--
	d.stalledTicks++
	if p.Position.Sub(p.Before.Position).Len() > leastShare*d.speed*physics.Tick {
		d.stalledTicks = 0
	}
}

// blocked reports whether the dash is getting nowhere.
func (s *System) blocked() bool {
	const mostStalledTicks = 2
	return s.state.stalledTicks >= mostStalledTicks || s.state.patienceTicks <= 0 || s.Player.Legs().Wedged()
}

// stopAtKnife stops the player at a knife. They hang from one that they cannot stand on, unless it is in
// something loose, which would then carry them for nothing.
func (s *System) stopAtKnife(a *anchor, onLedge bool) {
	s.Sim.Report(def.Event{Kind: def.Arrived, At: a.at, Direction: s.state.velocity.Unit(), Weapon: a.weapon.Name})
	if onLedge || s.Player.Grounded() || a.body.Mass() > 0 {
		s.finish(a.velocity())
		return
	}
	s.state.phase = hanging
	s.state.grip = s.Player.Position().Sub(a.at)
	s.state.windowTicks = windowTicks
}

// strike hits an enemy, which uses up its mark, and bounces the player up and on.
func (s *System) strike(a *anchor) {
	const (
		damageScale = 2   // times that of the weapon
		keptSpeed   = 0.5 // share of the sideways speed
	)
	e, from, v := a.enemy, s.Player.Position(), s.state.velocity
	area := e.Bounds()
	point := physics.Vec{X: min(max(from.X, area.Min.X), area.Max.X), Y: min(max(from.Y, area.Min.Y), area.Max.Y)}
	event := def.Event{Kind: def.Arrived, At: point, Direction: v.Unit(), Class: e.Class(), Weapon: a.weapon.Name}
	e.MarkTicks = 0
	damage, defended := s.Combat.StrikeByDash(e, bullet.Hit{
		Target: e.Body, From: from, Point: point, Normal: from.Sub(point).Unit(), Velocity: v, Damage: damageScale * a.weapon.Damage,
	})
	event.Amount = damage
	if defended {
		event.Material = physics.Metal
	}
	s.Sim.Report(event)
	s.finish(physics.Vec{})
	s.state.restTicks = 0
	s.Player.Runner().Bounce(keptSpeed * v.X)
}
