package entity

import "kniferunner/bullet"

// Defence asks the entity what it does about one of the player's hits.
func (e *Entity) Defence(hit bullet.Hit) bullet.Defence {
	if e.Behaviour.Defend == nil {
		return bullet.Undefended
	}
	defence := e.Behaviour.Defend(e, hit)
	if defence == bullet.Deflect && e.HitFromWithin(hit) {
		return bullet.Absorb // A rebound would take it out through the back, past the shield.
	}
	return defence
}

// DamageFrom returns how much of a hit's damage the entity takes, once its defence has let it through.
func (e *Entity) DamageFrom(damage float64) float64 {
	if e.Behaviour.ScaleDamage == nil {
		return damage
	}
	return e.Behaviour.ScaleDamage(e, damage)
}

// HitFromWithin reports whether a hit began inside the entity, as the throw of a player who is
// standing in it does. That comes from no side. A recall may begin in a wall that it leans on.
func (e *Entity) HitFromWithin(hit bullet.Hit) bool {
	b := hit.Handle.Bullet() // A dash's hit has none.
	return e.Area().Contains(hit.From) && (b == nil || b.State() != bullet.Returning)
}

// HitFromBehind reports whether a hit lands on the entity's back, with more than some share of its
// speed going the way that the entity faces.
func (e *Entity) HitFromBehind(hit bullet.Hit, share float64) bool {
	onItsBack := (hit.Point.X-e.Position.X)*e.Facing < 0
	return onItsBack && hit.Velocity.Unit().X*e.Facing > share && !e.HitFromWithin(hit)
}
