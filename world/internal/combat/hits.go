package combat

import (
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// ApplyHits deals with what the bullets did in the latest step.
func (s *System) ApplyHits() {
	s.ageStatuses()
	s.apply(s.weapons.Bullets.Update())
}

func (s *System) apply(hits []bullet.Hit) {
	for _, hit := range hits {
		switch hit.Effect {
		case bullet.Struck:
			s.strike(hit)
			s.mark(hit)
		case bullet.Rebounded:
			s.reportTouch(def.Rebounded, hit)
			s.mark(hit)
		case bullet.Embedded:
			s.reportTouch(def.Stuck, hit)
			s.unmark(hit)
		case bullet.Cut:
			cut := bulletEvent(def.Cut, hit.Identity, hit.Point)
			cut.Direction = hit.Velocity.Unit()
			s.sim.Report(cut)
		case bullet.Gathered:
			s.setOnTarget(hit.Body, true) // It is no throw, so it does not count towards accuracy.
			s.sim.Report(bulletEvent(def.Gathered, hit.Identity, hit.Point))
		case bullet.Ended:
			s.reportBlast(hit)
			s.setOff(hit)
		case bullet.TimedOut, bullet.CameBack, bullet.Passed:
			s.setOff(hit)
		case bullet.Beamed:
			s.sim.Report(lineEvent(def.Beamed, hit))
			s.setOff(hit)
		case bullet.Arced:
			s.reportArc(hit)
		case bullet.Pulled:
			if status := s.statusOf(hit.Target); status != nil {
				status.Pull = hit.Velocity.Scale(physics.TicksPerSecond)
			}
		}
	}
}

// lineEvent returns an event of something that has gone at once from a hit's From to its Point.
func lineEvent(kind def.EventKind, hit bullet.Hit) def.Event {
	e, way := bulletEvent(kind, hit.Identity, hit.From), hit.Point.Sub(hit.From)
	e.Direction = way.Unit()
	e.Amount = way.Len()
	return e
}

func (s *System) reportArc(hit bullet.Hit) {
	arc := lineEvent(def.Arced, hit)
	if target := s.entities.OwnerOf(hit.Target); target != nil {
		arc.Class = target.Class()
	}
	s.sim.Report(arc)
}

// touchEvent returns an event of a bullet that has met a body, and that body's entity or nil.
func (s *System) touchEvent(kind def.EventKind, hit bullet.Hit) (def.Event, *entity.Entity) {
	e, target := bulletEvent(kind, hit.Identity, hit.Point), s.entities.OwnerOf(hit.Target)
	e.Direction = hit.Normal
	e.Material = hit.Target.MaterialAt(hit.Point)
	if target != nil {
		e.Class = target.Class()
	}
	return e, target
}

func (s *System) reportTouch(kind def.EventKind, hit bullet.Hit) {
	e, target := s.touchEvent(kind, hit)
	if kind == def.Rebounded && target != nil && (target.Is().Defends || target.ShieldTicks > 0) {
		e.Material = physics.Metal
		target.SinceDefended = 0
	}
	s.sim.Report(e)
}

func (s *System) strike(hit bullet.Hit) {
	e, target := s.touchEvent(def.Hit, hit)
	switch {
	case hit.Target == s.ctx.Player.Body():
		s.strikePlayer(e, hit)
	case target != nil && target.Health > 0 && !e.Hostile:
		s.strikeEntity(e, target, hit)
	default:
		s.sim.Report(e)
	}
	if target != nil && target.Behaviour.Shot != nil {
		target.Behaviour.Shot(s.ctx, target)
	}
}

// mark makes an anchor of an enemy that the player's bullet has met, if its weapon can dash.
func (s *System) mark(hit bullet.Hit) {
	if hit.Tag != def.PlayerSide {
		return
	}
	target := s.entities.OwnerOf(hit.Target)
	if target == nil || !isTarget(target.Definition) || target.Health == 0 {
		return
	}
	if i := s.weapons.IndexOf(hit.Name); s.weapons.All[i].Dash > 0 {
		target.MarkTicks = entity.MarkLasts
		target.MarkedBy = i
	}
}

// unmark takes the mark off a target that a bullet has stuck in, as that bullet is the anchor.
func (s *System) unmark(hit bullet.Hit) {
	if target := s.entities.OwnerOf(hit.Target); target != nil && hit.Tag == def.PlayerSide {
		target.MarkTicks = 0
	}
}

// StrikeByDash strikes an enemy with the player's body, and returns the damage that it took. The hit is
// put to its defence as a bullet's would be.
func (s *System) StrikeByDash(target *entity.Entity, hit bullet.Hit) (damage float64, defended bool) {
	if target.Defence(hit) != bullet.Undefended {
		target.SinceDefended = 0
		return 0, true
	}
	damage = target.DamageFrom(hit.Damage)
	s.wound(target, hit.Damage)
	if target.Behaviour.Shot != nil {
		target.Behaviour.Shot(s.ctx, target)
	}
	return damage, false
}

func (s *System) strikePlayer(e def.Event, hit bullet.Hit) {
	p := s.ctx.Player
	e.Class = def.Player
	if !p.Vulnerable() {
		s.sim.Report(e)
		return
	}
	e.Amount = hit.Damage
	s.sim.Report(e)
	s.afflict(p.Status(), hit)
	p.Hurt(hit.Damage, physics.Vec{})
	if !s.sim.Playing() {
		s.setOffKill(hit)
	}
}

func (s *System) strikeEntity(e def.Event, target *entity.Entity, hit bullet.Hit) {
	e.Amount = target.DamageFrom(hit.Damage)
	score := s.sim.Score()
	score.Hits++
	if !s.onTarget[e.Body] {
		s.onTarget[e.Body] = true
		score.OnTarget++
	}
	s.sim.Report(e)
	s.afflict(&target.Status, hit)
	s.wound(target, hit.Damage)
	if isKilled(target) {
		s.setOffKill(hit)
	}
}

func isKilled(target *entity.Entity) bool { return target.Health == 0 && isTarget(target.Definition) }

// wound deals the player's damage to a target, unless that shrugs it off.
func (s *System) wound(target *entity.Entity, damage float64) {
	taken := target.DamageFrom(damage)
	s.sim.Score().Damage += taken
	if taken > 0 || damage == 0 {
		s.ctx.TakeHealth(target, taken)
	}
}

func (s *System) reportBlast(hit bullet.Hit) {
	if hit.Blast > 0 {
		blast := bulletEvent(def.Blasted, hit.Identity, hit.Point)
		blast.Amount = hit.Blast
		s.sim.Report(blast)
	}
}

// setOff fires any payload that a hit calls for.
func (s *System) setOff(hit bullet.Hit) {
	s.weapons.SetOff(hit)
	s.reportLaunches()
}

// setOffKill does so for a hit that has killed its target.
func (s *System) setOffKill(hit bullet.Hit) {
	var shooter *physics.Body
	if hit.Tag == def.PlayerSide {
		shooter = s.ctx.Player.Body()
	}
	s.weapons.SetOffKill(hit, shooter)
	s.reportLaunches()
}

// survives reports whether a hit would leave its target standing.
func (s *System) survives(hit bullet.Hit) bool {
	return hit.Tag == def.EnemySide || s.ctx.Survives(hit.Target, hit.Damage)
}

func (s *System) defence(hit bullet.Hit) bullet.Defence {
	if e := s.entities.OwnerOf(hit.Target); e != nil {
		return e.Defence(hit)
	}
	return bullet.Undefended
}
