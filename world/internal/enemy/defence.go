package enemy

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/entity"
)

func defend(e *entity.Entity, hit bullet.Hit) bullet.Defence {
	b := brainOf(e)
	switch {
	case e.ShieldTicks > 0:
		return bullet.Deflect
	case b.Defence == ai.Parry:
		return parry(e, hit)
	case isExposed(e, hit):
		return bullet.Undefended
	}
	return bullet.Deflect
}

func isExposed(e *entity.Entity, hit bullet.Hit) bool {
	const shieldShare = 0.2 // A shield turns even what falls nearly straight down.
	switch b := brainOf(e); b.Defence {
	case ai.Shield:
		return e.HitFromBehind(hit, shieldShare)
	case ai.Back:
		return b.Damage > 0 && e.HitFromBehind(hit, 0)
	case ai.Roof:
		return hit.Normal.Y > math.Abs(hit.Normal.X) && !e.HitFromWithin(hit)
	default:
		return b.Defence == ai.None
	}
}

// parry bats to one side at a time, and can do nothing about a blast.
func parry(e *entity.Entity, hit bullet.Hit) bullet.Defence {
	if hit.Blast == 0 && (e.HitFromWithin(hit) || brainOf(e).Parry(math.Copysign(1, -hit.Velocity.X))) {
		return bullet.Absorb
	}
	return bullet.Undefended
}
