package props

import (
	"cmp"
	"math"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// bounce throws whatever is on a spring, so that its bottom rises to the spring's height.
func bounce(c *entity.Context, spring *entity.Entity) {
	const usualHeight, leaving = 8, 1 // m; m/s
	if spring.Idle {
		return
	}
	up := physics.Vec{Y: 1}.Rotate(spring.Angle)
	across := physics.Vec{X: up.Y, Y: -up.X}
	apex := spring.Bounds().Max.Y + cmp.Or(spring.Thing.Height, usualHeight)
	for load := range c.LoadsOn(spring) {
		// A step takes a tick's gravity off before it moves anything.
		speed := math.Sqrt(2*load.Gravity*max(0, apex-load.Bottom)) + load.Gravity*physics.Tick/2
		// To run or roll the way that it leans is not yet to be leaving it.
		if away := load.Velocity.Dot(up); away > leaving && (load.Velocity.Y > leaving || away > speed/2) {
			continue
		}
		velocity := up.Scale(speed).Add(across.Scale(load.Velocity.Dot(across))).Limit(physics.MaxSpeed)
		if load.Legs != nil {
			load.Legs.Throw(velocity)
		} else {
			c.Check(load.Body.SetVelocity(velocity))
		}
		spring.SinceActed = 0
		c.Report(def.Event{Kind: def.Sprang, At: spring.Position, Direction: up, Class: def.Spring})
	}
}
