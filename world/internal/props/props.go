// Package props has the behaviours of the things that neither hunt the player nor hang on joints:
// ground that moves, crates, barrels, pickups, and what sets or obeys a signal.
package props

import (
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/player"
)

// Behaviours has them by class.
var Behaviours = map[def.Class]*entity.Behaviour{
	def.Platform:  {Body: platformBody},
	def.Breakable: {Body: func(p entity.Prefab) physics.BodyDef { return p.SlabBody(def.PropLayer) }},
	def.Dummy:     {Body: entity.Prefab.TargetBody},
	def.Spikes:    {TiedBody: bladeBody, Touch: prick},
	def.Crate:     {Body: entity.Prefab.LooseBody, Bumped: crush},
	def.Barrel:    {Body: entity.Prefab.LooseBody, Bumped: crush, Shot: lightFuse, Destroyed: lightFuse, Act: burn},
	def.Spring:    {Act: bounce},

	def.Gate:    {Body: gateBody, Act: workGate},
	def.Switch:  {Body: switchBody, Shot: pressSwitch},
	def.Plate:   {Act: weigh},
	def.Trigger: {Touch: trip},

	def.Exit:       {Touch: leaveLevel},
	def.Offer:      {Body: switchBody, Touch: touchOffer, Shot: hitOffer},
	def.Checkpoint: {Touch: reachCheckpoint},
	def.Sign:       {Touch: showText},
	def.Coin:       {Think: sink, Touch: takeCoin},
	def.Secret:     {Touch: takeSecret},
	def.Health:     {Touch: takeHealth},
	def.Weapon:     {Touch: takeWeapon},
}

func platformBody(p entity.Prefab) physics.BodyDef {
	body := p.SlabBody(def.GroundLayer)
	body.Terrain = true
	if p.OneWay {
		body.OneWay = true
		body.Layer = def.LedgeLayer
	}
	return body
}

// bladeBody is that of a saw or a flail, which meets nothing.
func bladeBody(p entity.Prefab) physics.BodyDef {
	body := p.LooseBody()
	body.Layer = def.FrameLayer
	body.Ignores = physics.AllLayers
	return body
}

// prick throws the player high enough to steer clear.
func prick(c *entity.Context, spikes *entity.Entity) {
	c.DealContactDamage(spikes, physics.Vec{Y: 1.5 * player.KnockbackY})
}

// crush hurts what a moving crate strikes: by its momentum if it has a mass, and otherwise only an
// enemy that it has been thrown at.
func crush(c *entity.Context, crate *entity.Entity, b entity.Bump) {
	const leastSpeed, damage = 6.0, 30.0 // m/s; health points
	if crate.Mass > 0 {
		c.Crash(crate, b)
		return
	}
	thrown := crate.Position.Sub(crate.Before.Position).Len() >= leastSpeed/2*physics.Tick
	if b.Speed >= leastSpeed && thrown && b.Other != nil && b.Other.Is().Enemy {
		c.HurtEntity(b.Other, damage)
	}
}
