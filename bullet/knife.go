package bullet

import (
	"time"

	"kniferunner/physics"
)

// Knife makes a blade that flies dead straight: it keeps the velocity and the
// angle that it was thrown with, and gravity has no hold on it.
func Knife() Manufacturer {
	return Manufacturer{
		Shape:   physics.Box(1, 0.25),
		Density: 1,
		Flight:  Flight{Speed: 25, Gravity: 0, Damage: 10, Lifetime: 5 * time.Second},
	}
}
