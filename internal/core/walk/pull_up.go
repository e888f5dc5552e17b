package walk

import (
	"math"

	"kniferunner/physics"
)

const (
	// pullReach is how far above the feet, in metres, a handhold is caught. A throw is at
	// chest height, so without this only one in the first 0.2 s of a jump could be landed on.
	pullReach = 1.3
	// pullClearance is how far above the handhold, in metres, the pull takes the feet.
	pullClearance = 0.25
)

// pullUp turns a jump that has fallen just short of a handhold into a hop on to it, and
// reports whether it did. A jump has one pull, and holding down forgoes it.
func (r *Runner) pullUp(c Controls) bool {
	if !r.mayPull || c.Down || r.Velocity.Y > 0 {
		return false
	}
	hold, found := r.handhold()
	if !found {
		return false
	}
	rise := hold.Point.Y - r.Feet().Y + pullClearance
	r.Leap(math.Sqrt(2*jumpGravity*rise) + max(0, hold.Body.VelocityAt(hold.Point).Y))
	r.mayPull = false
	r.rising = false
	return true
}

// handhold finds one that is within reach, and too high for the feet to land on.
func (r *Runner) handhold() (hold physics.RayHit, found bool) {
	for _, across := range [...]float64{0, -0.4, 0.4} { // of the width: all within the soles
		foot := r.Feet().Add(physics.Vec{X: across * r.Size.X})
		hold, found = r.Space.RayCast(foot.Add(physics.Vec{Y: pullReach}), foot.Add(physics.Vec{Y: ledgeGrip}), r.Handholds)
		if found {
			break
		}
	}
	return hold, found
}
