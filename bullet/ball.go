package bullet

import (
	"time"

	"kniferunner/physics"
)

// Ball makes a round shot, which rebounds the same way whatever its angle.
func Ball() Manufacturer {
	return Manufacturer{
		Shape:   physics.Circle(0.25),
		Density: 1,
		Flight:  Flight{Speed: 15, Damage: 10, Lifetime: 5 * time.Second},
	}
}
