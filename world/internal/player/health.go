package player

import (
	"kniferunner/physics"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/def"
)

// A hurt player is thrown back and up, at these speeds in m/s.
const (
	KnockbackX = 7.0
	KnockbackY = 9.0
)

// HurtboxInset is how far, in metres, the player may overlap an enemy or spikes unharmed.
const HurtboxInset = 0.15

// Hurtbox returns the part of the player that a touch hurts.
func (p *Player) Hurtbox() physics.Rect { return p.Area().Grow(-min(HurtboxInset, p.size.X/4)) }

func (p *Player) recovering() bool { return p.state.sinceHurt < ai.Ticks(p.own.Invulnerable.Seconds()) }

// Vulnerable reports whether damage would count now.
func (p *Player) Vulnerable() bool { return p.sim.Playing() && !p.recovering() && !p.sim.Spared() }

// Hurt takes health from a vulnerable player, and knocks them back at some velocity.
func (p *Player) Hurt(damage float64, knockback physics.Vec) {
	if !p.Vulnerable() || damage == 0 {
		return
	}
	p.state.health = max(0, p.state.health-damage)
	p.state.sinceHurt = 0
	p.legs.Shove(knockback)
	p.sim.Report(def.Event{Kind: def.Hurt, At: p.state.position, Amount: damage})
	if p.state.health == 0 {
		p.die()
	}
}

// Status returns what bullets are still doing to the player.
func (p *Player) Status() *def.Status { return &p.state.status }

// Drain takes health with no blow, so the time of safety after one neither stops it nor begins.
// It reports whether it took any.
func (p *Player) Drain(damage float64) bool {
	if !p.sim.Playing() || p.sim.Spared() {
		return false
	}
	p.state.health = max(0, p.state.health-damage)
	if p.state.health == 0 {
		p.die()
	}
	return true
}

// StartRamming keeps the bodies of enemies and heavy things from hurting the player for some ticks.
func (p *Player) StartRamming(ticks int) { p.state.rammingTicks = ticks }

// Ramming reports whether that lasts.
func (p *Player) Ramming() bool { return p.state.rammingTicks > 0 }

// Wounded reports whether the player has less than full health.
func (p *Player) Wounded() bool { return p.state.health < p.own.Health }

// Heal gives back up to some points of health.
func (p *Player) Heal(points float64) { p.state.health = min(p.own.Health, p.state.health+points) }

// Lose kills a player who is crushed, in a pit or left behind. One who is spared, or who
// can bear the fall damage, is to be rescued.
func (p *Player) Lose() {
	switch {
	case !p.sim.Playing():
	case p.sim.Spared():
		p.state.lifeline.Lost = true
	case p.state.lifeline.Lost: // The rescue is paid for.
	case p.stakes.FallDamage > 0 && p.state.health > p.stakes.FallDamage:
		p.state.lifeline.Lost = true
		p.state.health -= p.stakes.FallDamage
		p.sim.Report(def.Event{Kind: def.Hurt, At: p.state.position, Amount: p.stakes.FallDamage})
	default:
		p.die()
	}
}

// CrashDamage returns what the player takes of a heavy thing's blow. That is no more than being crushed by it costs.
func (p *Player) CrashDamage(damage float64) float64 {
	if p.stakes.FallDamage > 0 {
		return min(damage, p.stakes.FallDamage)
	}
	return damage
}

// Rescued leaves a player who has just been set down with no more than some health, and safe for
// as long as after a hit.
func (p *Player) Rescued(health float64) {
	p.state.health = min(p.state.health, health)
	p.state.sinceHurt = 0
}

func (p *Player) die() {
	p.state.health = 0
	p.state.sinceHurt = 0
	p.gun.Cancel()
	p.sim.SetOutcome(def.Died)
	p.sim.Score().Deaths++
	p.sim.Report(def.Event{Kind: def.Destroyed, At: p.state.position, Direction: p.size, Class: def.Player})
}

// Win ends the level, unless it is over already.
func (p *Player) Win() {
	if p.sim.Playing() {
		p.sim.SetOutcome(def.Won)
		p.sim.Report(def.Event{Kind: def.Finished, At: p.state.position})
	}
}
