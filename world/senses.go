package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/walk"
)

// How the player moves, for programs that plan a way through a level.
const (
	RunSpeed   = walk.RunSpeed   // m/s
	JumpSpeed  = walk.JumpSpeed  // m/s upwards as a jump begins
	JumpHeight = walk.JumpHeight // m, with the button held
	StepHeight = walk.StepHeight // m that the feet climb with no jump
	GraceTicks = walk.GraceTicks // after leaving the ground in which a jump still counts
)

// Steer returns what a tick with these buttons held makes of the player's velocity,
// if nothing is in the way. Rising says that the player is on the way up from a jump.
func Steer(velocity physics.Vec, in Input, grounded, rising bool) physics.Vec {
	c := walk.Controls{Jump: in.Has(Jump)}
	if in.Has(Right) {
		c.Run++
	}
	if in.Has(Left) {
		c.Run--
	}
	return walk.Steer(velocity, c, grounded, rising)
}
