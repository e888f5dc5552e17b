package physics

import (
	"fmt"
	"math"
)

const (
	// TicksPerSecond is how many steps make a second.
	TicksPerSecond = 60
	// Tick is the length of a step, in seconds.
	Tick = 1.0 / TicksPerSecond
	// MaxSpeed is the highest speed in m/s. box2d silently slows anything faster.
	MaxSpeed = 120.0
)

const (
	maxCoordinate = 1e7 // m; a float64 is still finer than a micron out here
	maxExtent     = 2e5 // m from a body's origin to any point of its shapes
	maxQuantity   = 1e9 // of a density, friction, impulse, angle or gravity: products stay finite
	roundingSlack = 1 + 1e-9
)

// The tests below are written so that NaN fails them.

func checkNumber(what string, x, least, most float64) error {
	if x >= least && x <= most {
		return nil
	}
	return fmt.Errorf("physics: %s is %v; it must be from %v to %v", what, x, least, most)
}

func checkVec(what string, v Vec, most float64) error {
	if math.Abs(v.X) <= most && math.Abs(v.Y) <= most {
		return nil
	}
	return fmt.Errorf("physics: %s is (%v, %v); each part must be a number within ±%v", what, v.X, v.Y, most)
}

func inWorld(p Vec) bool { return math.Abs(p.X) <= maxCoordinate && math.Abs(p.Y) <= maxCoordinate }

func checkPose(position Vec, angle float64) error {
	if err := checkVec("position", position, maxCoordinate); err != nil {
		return err
	}
	return checkNumber("angle", angle, -maxQuantity, maxQuantity)
}

func checkVelocity(v Vec) error {
	if v.Dot(v) <= MaxSpeed*MaxSpeed*roundingSlack {
		return nil
	}
	return fmt.Errorf("physics: speed is %v m/s; the most is %v", v.Len(), MaxSpeed)
}
