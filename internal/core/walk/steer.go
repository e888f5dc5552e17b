package walk

import "kniferunner/physics"

// Steer returns a runner's velocity after one tick of some controls, if nothing is
// in the way. Rising says that it is on the way up from a jump.
func (g Gait) Steer(v physics.Vec, c Controls, grounded, rising bool) physics.Vec {
	r := Runner{Gait: g}
	r.Velocity = v
	r.Grounded = grounded
	r.rising = rising
	r.run(c)
	if !grounded {
		r.fall(c)
	}
	return r.Velocity
}
