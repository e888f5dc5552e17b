package world

import (
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// Guard is an enemy that keeps a shield between itself and the player.
const Guard Class = "guard"

var guardKind = enemy(kind{
	class: Guard, help: "An enemy that keeps its shield to the player. Only a hit from behind hurts it: a recall, a rebound or a blast",
	size: physics.Vec{X: 1.1, Y: 1.7}, health: 10, sting: 20, gait: walks,
	behaviours: []mind.Behaviour{mind.FacePlayer, mind.Advance(1.5, 3), mind.Track(360), mind.Shoot(1)},
	defend:     shield,
})

// shield turns all that does not come from behind, even from straight above.
func shield(e *entity, hit bullet.Hit) bullet.Defence {
	const behind = 0.2 // of its speed, at least, is the way that the guard faces
	if fromBehind(e, hit, behind) {
		return bullet.Undefended
	}
	return bullet.Deflect
}
