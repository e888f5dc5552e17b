package world

import "kniferunner/bullet"

// defend asks the target of one of the player's hits what it does about it.
func (w *World) defend(hit bullet.Hit) bullet.Defence {
	e := w.ownerOf(hit.Target)
	if e == nil || e.kind.defend == nil || e.Dazed {
		return bullet.Undefended
	}
	defence := e.kind.defend(e, hit)
	if defence == bullet.Deflect && fromWithin(e, hit) {
		return bullet.Absorb // A rebound would take it out through the back, past the shield.
	}
	return defence
}

// fromWithin reports whether a hit began inside an enemy, as the throw of a player who is
// standing in it does. That comes from no side. A recall may begin in a wall that it leans on.
func fromWithin(e *entity, hit bullet.Hit) bool {
	return e.Area().Contains(hit.From) && hit.Handle.Bullet().State() != bullet.Returning
}

// fromBehind reports whether a hit lands on an enemy's back, with more than some share of
// its speed going the way that the enemy faces.
func fromBehind(e *entity, hit bullet.Hit, share float64) bool {
	onItsBack := (hit.Point.X-e.Position.X)*e.Facing < 0
	return onItsBack && hit.Velocity.Unit().X*e.Facing > share && !fromWithin(e, hit)
}

// armour is the defence of an enemy that no bullet or blast can hurt.
func armour(*entity, bullet.Hit) bullet.Defence { return bullet.Deflect }

// Defended reports whether the actor would now keep off a plain throw from the player.
func (a Actor) Defended() bool { return a.Class.Traits().Defends && !a.Dazed }
