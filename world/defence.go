package world

import "kniferunner/bullet"

// defend asks the target of one of the player's hits what it does about it.
func (w *World) defend(hit bullet.Hit) bullet.Defence {
	if e := w.ownerOf(hit.Target); e != nil && e.kind.defend != nil && !e.Dazed {
		return e.kind.defend(e, hit)
	}
	return bullet.Undefended
}

// armour is the defence of an enemy that no bullet or blast can hurt.
func armour(*entity, bullet.Hit) bullet.Defence { return bullet.Deflect }

// Defended reports whether the actor would now keep off a plain throw from the player.
func (a Actor) Defended() bool { return a.Class.Traits().Defends && !a.Dazed }
