package props

import (
	"cmp"

	"kniferunner/world/internal/entity"
)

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
