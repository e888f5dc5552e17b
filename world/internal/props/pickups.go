package props

import (
	"cmp"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// sink lets a dropped coin down to the ground, and has it fade. Over a pit it stays where it is.
func sink(c *entity.Context, coin *entity.Entity) {
	const speed, hover = 7.0, 0.7 // m/s; m from the ground to its middle
	if !coin.IsDropped() {
		return
	}
	if ground, found := c.Space.RayCast(coin.Position, physics.Vec{X: coin.Position.X}, def.Footing); found {
		coin.Position.Y = walk.Approach(coin.Position.Y, ground.Point.Y+hover, speed*physics.Tick)
	}
	if coin.ActedTicks >= entity.DropLasts {
		coin.Fade()
	}
}

func takeCoin(c *entity.Context, e *entity.Entity) {
	if c.Collect(e) {
		c.Score().Coins++
	}
}

func takeSecret(c *entity.Context, e *entity.Entity) {
	if c.Collect(e) {
		c.Score().Secrets++
	}
}

// takeHealth leaves the pickup for later if the player has no need of it.
func takeHealth(c *entity.Context, e *entity.Entity) {
	const usual = 30 // health points
	if c.Player.Wounded() && c.Collect(e) {
		c.Player.Heal(cmp.Or(e.Thing.Health, usual))
	}
}

func takeWeapon(c *entity.Context, e *entity.Entity) {
	if c.Collect(e) {
		c.GiveWeapon(e.Thing.Weapon)
	}
}
