// Package enemy gives every enemy and boss its senses and its body. What each does is its type's
// table of states, which package ai plays.
package enemy

import (
	"kniferunner/physics"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// BehaviourOf returns that of a kind whose type has been checked.
func BehaviourOf(k *def.Kind) *entity.Behaviour {
	program := compile(k)
	var signals []string
	if k.Traits.Boss {
		for _, s := range program.States {
			signals = append(signals, string(k.Class)+"."+s.Name)
		}
	}
	build := func(_ *physics.World, rig *entity.Rig, _ entity.Prefab) error {
		rig.Component = &brain{program: program, signals: signals}
		return nil
	}
	return &entity.Behaviour{
		Body: body, Build: build, Signals: signals,
		Entered: wake, Think: think, Touch: touch, Destroyed: die,
		Defend: defend, ScaleDamage: scaleDamage, Impacted: takeImpact, Restocks: restocks,
	}
}

func touch(c *entity.Context, e *entity.Entity) {
	switch b := brainOf(e); {
	case b.Striking && b.Threat != physics.Rect{} && b.Threat.Overlaps(c.Player.Hurtbox()):
		c.Player.Hurt(e.Kind.ContactDamage, c.Knockback(e))
	case !b.present().Harmless && !c.Player.Ramming():
		c.DealContactDamage(e, c.Knockback(e))
	}
	const everyTicks = physics.TicksPerSecond / 2
	if damage := c.Player.ContactDamage(); damage > 0 && e.SinceHurt >= everyTicks && e.Overlaps(c.Player.Area()) {
		if damage = scaleDamage(e, damage); damage > 0 && !e.Actor().Defended() {
			c.TakeHealth(e, damage)
		}
	}
}

func die(c *entity.Context, e *entity.Entity) {
	brainOf(e).turn(c, e).Die()
	c.Spawn(e, def.Coin, e.Coins())
	e.SetSignal(false)
}

// phasesFollowHealth reports whether an actor's phases follow its health. Only bullets hurt such a one.
func phasesFollowHealth(p *ai.Program) bool { return p.Phases > 1 && !p.ManualPhases }

// scaleDamage lets no hit take an actor past the end of its phase.
func scaleDamage(e *entity.Entity, damage float64) float64 {
	b := brainOf(e)
	if e.SinceHurt < ai.Ticks(e.Kind.Type.Invulnerable.Seconds()) {
		return 0
	}
	damage *= b.Damage
	if p := b.program; phasesFollowHealth(p) {
		phaseEnd := e.FullHealth() * float64(p.Phases-1-b.Phase) / float64(p.Phases)
		damage = max(0, min(damage, e.Health-phaseEnd))
	}
	return damage
}

func takeImpact(c *entity.Context, e *entity.Entity, damage float64) {
	b := brainOf(e)
	b.Battered = true
	if phasesFollowHealth(b.program) {
		return
	}
	if damage = scaleDamage(e, damage); damage > 0 {
		c.TakeHealth(e, damage)
	}
}

func restocks(_ *entity.Context, e *entity.Entity) (physics.Rect, bool) {
	b := brainOf(e)
	return b.Ring, b.Restocks
}
