package world

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

const (
	invulnerableTicks = 60
	// A hurt player is thrown back and up, in m/s.
	flinchBack, flinchUp = 7.0, 9.0
)

// dealDamage applies what bullets, flying crates and platforms did in the step.
func (w *World) dealDamage() {
	w.cutRopes() // before a hit moves or turns a bullet
	for _, hit := range w.weapons.Bullets.Update() {
		switch hit.Effect {
		case bullet.Struck:
			w.strike(hit)
		case bullet.Rebounded:
			w.reportTouch(Rebounded, hit)
		case bullet.Lodged:
			w.reportTouch(Stuck, hit)
		case bullet.Cut:
			e := bulletEvent(Cut, hit.Identity, hit.Point)
			e.Direction = hit.Velocity.Unit()
			w.report(e)
		case bullet.Spent:
			w.endFlight(hit)
		case bullet.Lapsed:
			w.setOff(hit)
		case bullet.Beamed:
			w.reportBeam(hit)
			w.cutRopesAlong(hit.From, hit.Point)
		}
	}
	w.feelBumps()
	w.crushTargets()
	w.crushWalkers()
}

func (w *World) strike(hit bullet.Hit) {
	event := bulletEvent(Hit, hit.Identity, hit.Point)
	event.Direction, event.Material = hit.Normal, hit.Target.MaterialAt(hit.Point)
	target := w.ownerOf(hit.Target)
	switch {
	case hit.Target == w.player.legs.Body:
		if event.Class = Player; w.vulnerable() {
			event.Amount = hit.Damage
		}
		w.report(event)
		w.hurtPlayer(hit.Damage, physics.Vec{})
	case target != nil && target.Health > 0 && !event.Hostile:
		hit.Damage = target.bears(hit.Damage)
		event.Class, event.Amount = target.Class, hit.Damage
		w.score.Hits++
		if !w.scored[hit.Body] {
			w.scored[hit.Body] = true
			w.score.OnTarget++
		}
		w.score.Damage += hit.Damage
		w.report(event)
		if hit.Damage > 0 || target.kind.stances == nil {
			w.wound(target, hit.Damage)
		}
	default:
		if target != nil {
			event.Class = target.Class
		}
		w.report(event)
	}
	if target != nil && target.kind.shot != nil {
		target.kind.shot(w, target)
	}
}

// hurt deals the damage of anything but a bullet. A boss with stances loses nothing by
// it, and only takes note.
func (w *World) hurt(e *entity, damage float64) {
	if e.kind.stances != nil {
		e.bout.battered = true
	} else {
		w.wound(e, damage)
	}
}

// batter hurts a thing, and sets it off as a shot would.
func (w *World) batter(e *entity, damage float64) {
	if e.Health > 0 {
		w.hurt(e, damage)
	}
	if e.kind.shot != nil {
		e.kind.shot(w, e)
	}
}

// survives reports whether some damage would leave a thing standing. A nil one, which
// stands for ground or the player, always does.
func (e *entity) survives(damage float64) bool {
	return e == nil || e.FullHealth == 0 || e.Health > damage
}

func (w *World) wound(e *entity, damage float64) {
	e.Health, e.SinceHurt = max(0, e.Health-damage), 0
	if g := e.spawn.group; g != nil {
		g.stalled = 0
	}
	if e.Health > 0 {
		return
	}
	if !e.kind.traits.Solid {
		w.score.Kills++
	}
	if !e.kind.fused {
		w.destroy(e)
	}
	if e.kind.destroyed != nil {
		e.kind.destroyed(w, e)
	}
}

// destroy marks a thing as gone. Its entity leaves play at the end of the tick.
func (w *World) destroy(e *entity) {
	if e.spawn.state == gone {
		return
	}
	e.spawn.state = gone
	if g := e.spawn.group; g != nil && e.FullHealth > 0 {
		g.setLeft(g.left - 1)
	}
	w.report(Event{Kind: Destroyed, At: e.Position, Direction: e.Size, Class: e.Class, Material: e.Material})
}

func (w *World) vulnerable() bool {
	return w.outcome == Playing && !w.player.Invulnerable && !w.held.Has(NoDamage)
}

func (w *World) hurtPlayer(damage float64, flinch physics.Vec) {
	p := &w.player
	if !w.vulnerable() || damage == 0 {
		return
	}
	p.Health, p.SinceHurt, p.Invulnerable = max(0, p.Health-damage), 0, true
	p.legs.Shove(flinch)
	w.report(Event{Kind: Hurt, At: p.Position, Amount: damage})
	if p.Health == 0 {
		w.die()
	}
}

func (w *World) die() {
	if w.outcome != Playing {
		return
	}
	p := &w.player
	w.outcome, p.Health, p.SinceHurt = Died, 0, 0
	w.score.Deaths++
	p.gun.Cancel()
	w.report(Event{Kind: Destroyed, At: p.Position, Direction: p.Size, Class: Player})
}
