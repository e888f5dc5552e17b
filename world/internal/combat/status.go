package combat

import (
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// statusOf returns nil for a body that serves neither the player nor an entity.
func (s *System) statusOf(body *physics.Body) *def.Status {
	if body == s.ctx.Player.Body() {
		return s.ctx.Player.Status()
	}
	if e := s.entities.OwnerOf(body); e != nil {
		return &e.Status
	}
	return nil
}

func (s *System) afflict(status *def.Status, hit bullet.Hit) {
	i := s.weapons.IndexOf(hit.Name)
	status.Afflict(s.weapons.All[i], i)
}

// ageStatuses lets a tick pass for every burn, chill and pull.
func (s *System) ageStatuses() {
	p := s.ctx.Player
	if damage := p.Status().Age(); damage > 0 && p.Drain(damage) {
		burn := s.burnHit(p.Status(), p.Body(), def.EnemySide)
		s.reportBurn(burn, def.Player, damage)
		if !s.sim.Playing() {
			s.setOffKill(burn)
		}
	}
	for _, e := range s.entities.Active {
		if damage := e.Status.Age(); damage > 0 && e.Health > 0 {
			s.burn(e, damage)
		}
	}
}

// burn is no blow, so a target neither flinches from it nor gains a time of safety.
func (s *System) burn(e *entity.Entity, damage float64) {
	taken := e.DamageFrom(damage)
	if taken == 0 {
		return
	}
	burn, sinceHurt := s.burnHit(&e.Status, e.Body, def.PlayerSide), e.SinceHurt
	s.reportBurn(burn, e.Class(), taken)
	s.wound(e, damage)
	e.SinceHurt = sinceHurt
	if isKilled(e) {
		s.setOffKill(burn)
	}
}

// burnHit stands for the hit that began a burn, whose bullet may be long gone.
func (s *System) burnHit(status *def.Status, target *physics.Body, side int) bullet.Hit {
	return bullet.Hit{Identity: bullet.Identity{Name: s.weapons.All[status.BurnedBy].Name, Body: -1, Tag: side}, Target: target}
}

func (s *System) reportBurn(burn bullet.Hit, class def.Class, damage float64) {
	s.sim.Report(def.Event{Kind: def.Burned, At: burn.Target.Position(), Class: class, Amount: damage, Weapon: burn.Name, Hostile: burn.Tag == def.EnemySide})
}
