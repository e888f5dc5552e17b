package combat

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// ApplyHits deals with what the bullets did in the latest step.
func (s *System) ApplyHits() { s.apply(s.weapons.Bullets.Update()) }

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
		case bullet.Ended, bullet.TimedOut:
			s.endFlight(hit)
		case bullet.Beamed:
			beam, way := bulletEvent(def.Beamed, hit.Identity, hit.From), hit.Point.Sub(hit.From)
			beam.Direction = way.Unit()
			beam.Amount = way.Len()
			s.sim.Report(beam)
		}
	}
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
		s.strikePlayer(e, hit.Damage)
	case target != nil && target.Health > 0 && !e.Hostile:
		s.strikeEntity(e, target, hit.Damage)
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
	if i := slices.Index(s.weapons.All, s.weapons.Find(hit.Name)); s.weapons.All[i].Dash > 0 {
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

func (s *System) strikePlayer(e def.Event, damage float64) {
	e.Class = def.Player
	if s.ctx.Player.Vulnerable() {
		e.Amount = damage
	}
	s.sim.Report(e)
	s.ctx.Player.Hurt(damage, physics.Vec{})
}

func (s *System) strikeEntity(e def.Event, target *entity.Entity, damage float64) {
	e.Amount = target.DamageFrom(damage)
	score := s.sim.Score()
	score.Hits++
	if !s.onTarget[e.Body] {
		s.onTarget[e.Body] = true
		score.OnTarget++
	}
	s.sim.Report(e)
	s.wound(target, damage)
}

// wound deals the player's damage to a target, unless that shrugs it off.
func (s *System) wound(target *entity.Entity, damage float64) {
	taken := target.DamageFrom(damage)
	s.sim.Score().Damage += taken
	if taken > 0 || damage == 0 {
		s.ctx.TakeHealth(target, taken)
	}
}

// endFlight shows a bullet's blast, and fires any weapon that it carried to that end.
func (s *System) endFlight(hit bullet.Hit) {
	if hit.Effect == bullet.Ended && hit.Blast > 0 {
		blast := bulletEvent(def.Blasted, hit.Identity, hit.Point)
		blast.Amount = hit.Blast
		s.sim.Report(blast)
	}
	s.weapons.SetOff(hit)
	s.reportLaunches(hit.Body)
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
