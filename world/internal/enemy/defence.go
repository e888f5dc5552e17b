package enemy

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/world/internal/entity"
)

// armour turns every bullet and blast, unless its wearer is stunned.
func armour(e *entity.Entity, _ bullet.Hit) bullet.Defence {
	if mindOf(e).Stunned {
		return bullet.Undefended
	}
	return bullet.Deflect
}

// shield turns all that does not come from behind, even from straight above.
func shield(e *entity.Entity, hit bullet.Hit) bullet.Defence {
	const leastShare = 0.2
	if e.HitFromBehind(hit, leastShare) {
		return bullet.Undefended
	}
	return bullet.Deflect
}

// bat parries to one side at a time, and can do nothing about a blast.
func bat(e *entity.Entity, hit bullet.Hit) bullet.Defence {
	if hit.Blast == 0 && (e.HitFromWithin(hit) || mindOf(e).Parry(math.Copysign(1, -hit.Velocity.X))) {
		return bullet.Absorb
	}
	return bullet.Undefended
}
