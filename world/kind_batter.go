package world

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// Batter is an enemy that bats knives back, from one side at a time.
const Batter Class = "batter"

var batterKind = enemy(kind{
	class: Batter, help: "An enemy that bats bullets back from either side. While it swings to one side, a hit from the other hurts it",
	traits: Traits{Parries: true},
	size:   physics.Vec{X: 1, Y: 1.7}, health: 10, sting: 20, gait: walks, weapons: []string{"batted"},
	behaviours: []mind.Behaviour{mind.Bat},
	defend:     bat,
})

// bat can do nothing about a blast.
func bat(e *entity, hit bullet.Hit) bullet.Defence {
	if hit.Blast == 0 && (fromWithin(e, hit) || e.mind.Parry(math.Copysign(1, -hit.Velocity.X))) {
		return bullet.Absorb
	}
	return bullet.Undefended
}
