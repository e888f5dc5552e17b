package entity

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/player"
)

// TakeHealth takes health from an entity, and destroys it with the last.
func (c *Context) TakeHealth(e *Entity, damage float64) {
	e.Health = max(0, e.Health-damage)
	e.SinceHurt = 0
	if e.Group != nil {
		e.Group.NoteProgress()
	}
	if e.Health > 0 {
		return
	}
	if !e.Is().Solid {
		c.Score().Kills++
	}
	if !e.Kind.Explodes {
		c.Destroy(e)
	}
	if e.Behaviour.Destroyed != nil {
		e.Behaviour.Destroyed(c, e)
	}
}

// HurtEntity deals the damage of anything but a bullet, to an entity that has any health.
func (c *Context) HurtEntity(e *Entity, damage float64) {
	switch {
	case e.Health == 0:
	case e.Behaviour.Impacted != nil:
		e.Behaviour.Impacted(c, e, damage)
	default:
		c.TakeHealth(e, damage)
	}
}

// Strike hurts an entity, and sets it off as a shot would.
func (c *Context) Strike(e *Entity, damage float64) {
	c.HurtEntity(e, damage)
	if e.Behaviour.Shot != nil {
		e.Behaviour.Shot(c, e)
	}
}

// Destroy marks an entity as gone. It leaves play at the end of the tick.
func (c *Context) Destroy(e *Entity) {
	if e.Presence != Gone {
		e.setPresence(Gone)
		c.Report(def.Event{Kind: def.Destroyed, At: e.Position, Direction: e.Size, Class: e.Class(), Material: e.Thing.Material})
	}
}

// DestroyCrusher does that to any heavy thing that is passing through an entity.
func (c *Context) DestroyCrusher(e *Entity) {
	if e.CrushedBy != 0 {
		c.Destroy(c.entities.all[e.CrushedBy-1])
	}
}

// Survives reports whether some damage would leave the owner of a body standing. Ground and the
// player always do.
func (c *Context) Survives(body *physics.Body, damage float64) bool {
	e := c.OwnerOf(body)
	return e == nil || e.FullHealth() == 0 || e.Health > damage
}

// SideOfPlayer returns −1 if the player is to the left of an entity, and otherwise 1.
func (c *Context) SideOfPlayer(e *Entity) float64 {
	return math.Copysign(1, c.Player.Position().X-e.Position.X)
}

// Knockback returns the usual velocity at which an entity throws a player whom it hurts.
func (c *Context) Knockback(e *Entity) physics.Vec {
	return physics.Vec{X: c.SideOfPlayer(e) * player.KnockbackX, Y: player.KnockbackY}
}

// DealContactDamage hurts a player who is touching an entity, and throws them clear.
func (c *Context) DealContactDamage(e *Entity, knockback physics.Vec) {
	if e.Overlaps(c.Player.Hurtbox()) {
		c.Player.Hurt(e.Kind.ContactDamage, knockback)
	}
}

// Crash hurts what a thing with a mass has struck, by its momentum. Only that thing's own speed
// counts, so it is safe to run into.
func (c *Context) Crash(heavy *Entity, b Bump) {
	const (
		leastSpeed        = 3.0  // m/s
		damagePerMomentum = 0.25 // health points for each N·s
	)
	speed := min(b.Speed, max(heavy.VelocityBefore.Dot(b.Toward), heavy.Body.VelocityAt(b.Point).Dot(b.Toward)))
	if speed < leastSpeed {
		return
	}
	momentum := heavy.Mass * speed
	c.Report(def.Event{Kind: def.Crashed, At: b.Point, Direction: b.Toward, Amount: momentum, Class: heavy.Class(), Material: heavy.Thing.Material})
	if b.Body == c.Player.Body() && !c.Player.Ramming() {
		c.Player.Hurt(c.Player.CrashDamage(damagePerMomentum*momentum), physics.Vec{X: c.Knockback(heavy).X})
	} else if b.Other != nil {
		c.HurtEntity(b.Other, damagePerMomentum*momentum)
	}
}
