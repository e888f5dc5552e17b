// Package enemy has the behaviours of ordinary enemies. Each is a list of habits from package ai,
// which this package gives senses and a body.
package enemy

import (
	"kniferunner/bullet"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// ChargeSpeed is how fast an enemy that charges runs, in m/s.
const ChargeSpeed = 13

type habits = []ai.Behaviour

// Behaviours has them by class.
var Behaviours = map[def.Class]*entity.Behaviour{
	def.Walker:  behaviourOf(kind{habits: habits{ai.Patrol(2.5), ai.Track(360), ai.Shoot(1)}}),
	def.Jumper:  behaviourOf(kind{habits: habits{ai.FacePlayer, ai.Hop(0.7, 4.5, 12), ai.Track(360), ai.Shoot(1)}}),
	def.Flyer:   behaviourOf(kind{habits: habits{ai.FacePlayer, ai.Stalk(4.5, 7), ai.Bob(2, 1.7), ai.Track(360), ai.Shoot(1.2)}}),
	def.Turret:  behaviourOf(kind{habits: habits{ai.Track(120), ai.Shoot(0.9)}}),
	def.Guard:   behaviourOf(kind{habits: habits{ai.FacePlayer, ai.Advance(1.5, 3), ai.Track(360), ai.Shoot(1)}, defend: shield}),
	def.Beetle:  behaviourOf(kind{habits: habits{ai.Patrol(1.5), ai.Track(360), ai.Shoot(1)}, defend: armour}),
	def.Charger: behaviourOf(kind{habits: habits{ai.Charge(ChargeSpeed)}, defend: armour, warns: true}),
	def.Batter:  behaviourOf(kind{habits: habits{ai.Bat}, defend: bat}),
	def.Weaver:  behaviourOf(kind{habits: habits{ai.Weave(1)}, warns: true}),
	def.Boss:    behaviourOf(kind{habits: habits{ai.FacePlayer, ai.Boss()}, destroyed: clearTheAir}),
}

// A kind is what sets one enemy's behaviour apart.
type kind struct {
	habits habits // They run in order in each tick.
	warns  bool   // It reports Alarmed at the start of each windup.

	// These may be nil.
	defend    func(*entity.Entity, bullet.Hit) bullet.Defence
	destroyed entity.Hook
}

func behaviourOf(k kind) *entity.Behaviour {
	return &entity.Behaviour{
		Body: body, Build: buildBrain, Entered: wake, Think: k.think, Touch: touch, Defend: k.defend, Destroyed: k.destroyed,
	}
}

func touch(c *entity.Context, e *entity.Entity) { c.DealContactDamage(e, c.Knockback(e)) }

func clearTheAir(c *entity.Context, _ *entity.Entity) { c.ClearHostileBullets() }
