package bullet

import (
	"time"

	"kniferunner/physics"
)

// Spear makes a shaft that arcs up, falls back, and points along its path.
func Spear() Manufacturer {
	return Manufacturer{
		Shape:   physics.Box(1.5, 0.2),
		Density: 1,
		Flight:  Flight{Speed: 24, Angle: 35, Gravity: 0.8, Damage: 25, Lifetime: 5 * time.Second},
		Steer:   pointAlongPath,
	}
}

func pointAlongPath(b *Bullet) {
	if v := b.Velocity(); v != (physics.Vec{}) {
		b.face(v)
	}
}
