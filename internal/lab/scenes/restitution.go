package scenes

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// bouncesOffWall is the claim that a puck, sent at a wall, has some velocity afterwards.
func (r *rig) bouncesOffWall(speed, restitution, after float64, formula string) Claim {
	const wall, flight = 4, 1 // m, s
	r.floor(0)
	r.wall(wall, 1)
	puck := r.send(r.puck(1, wall-0.5-speed*flight, restitution), xy(speed, 0))
	return Claim{
		Quantity: "velocity", Unit: "m/s", Formula: formula,
		Expect:    changesAt(flight, speed, after),
		Tolerance: rounding,
		measure:   velocityRight(puck),
		from:      flight + 2*h, until: 2 * flight,
	}
}

var bounceSpeed = Scene{
	Name:  "bounce-speed",
	Shows: "A puck comes back off a wall with the share e of its speed.",
	setUp: func(r *rig) Claim {
		const e, v = 0.6, 9
		return r.bouncesOffWall(v, e, -e*v, "-e v")
	},
}

var slowBounce = Scene{
	Name:  "slow-bounce",
	Shows: "Below 1 m/s even a perfectly springy puck stops dead, so that things can come to rest.",
	setUp: func(r *rig) Claim { return r.bouncesOffWall(0.9, 1, 0, "0, as v < 1 m/s") },
}

var bounceHeight = Scene{
	Name:  "bounce-height",
	Shows: "A ball that is dropped from a height H bounces back up to e² H.",
	setUp: func(r *rig) Claim {
		const e = 0.8
		fall, rebound := r.fallTime(dropHeight), e*r.fallSpeed(dropHeight)
		r.floor(1)
		ball := r.loose(1, physics.BodyDef{Shape: physics.Circle(0.5), Position: xy(0, ballRest+dropHeight), Restitution: e})
		return Claim{
			Quantity: "height", Unit: "m", Formula: "e² H at the top",
			Expect: func(t float64) float64 {
				if t < fall {
					return dropHeight - r.g*t*t/2
				}
				return (rebound - r.g*(t-fall)/2) * (t - fall)
			},
			Tolerance: aTick(r.fallSpeed(dropHeight)),
			measure:   func() float64 { return ball.Position().Y - ballRest },
			from:      (1 + e/2) * fall, until: (1 + e) * fall,
		}
	},
}

var deadDrop = Scene{
	Name:  "dead-drop",
	Shows: "With no restitution, a dropped crate stays where it lands.",
	setUp: func(r *rig) Claim {
		fall := r.fallTime(dropHeight)
		r.floor(1)
		crate := r.loose(1, physics.BodyDef{Shape: physics.Box(1, 1), Position: xy(0, crateRest+dropHeight)})
		return Claim{
			Quantity: "height", Unit: "m", Formula: "H - g t² / 2, down to 0",
			Expect:    func(t float64) float64 { return max(dropHeight-r.g*t*t/2, 0) },
			Tolerance: resting(1),
			measure:   func() float64 { return crate.Position().Y - crateRest },
			from:      fall + 2*h, until: 2 * fall,
		}
	},
}

var ricochet = Scene{
	Name:  "ricochet",
	Shows: "A bullet that is made to bounce keeps the share e of its speed at each of two walls.",
	setUp: func(r *rig) Claim {
		const e, speed, gap = 0.7, 15, 7.5 // The gap is the metres that its centre covers between the walls.
		first := gap / 2 / speed
		second := first + gap/(e*speed)
		r.floor(1)
		r.wall(-5, 1)
		r.wall(4, 1)
		kind := bullet.Ball()
		kind.Flight.Bounces = 2
		kind.Flight.Rebound = e
		ball := r.throwOne(kind, bullet.Shot{Position: xy(0, 4), Speed: speed})
		return Claim{
			Quantity: "velocity", Unit: "m/s", Formula: "v, -e v, then e² v",
			Expect: func(t float64) float64 {
				if t < first {
					return speed
				}
				return changesAt(second, -e*speed, e*e*speed)(t)
			},
			Tolerance: rounding,
			measure:   func() float64 { return ball.Velocity().X },
			from:      second + 3*h, until: second + 0.6,
		}
	},
}

var mirror = Scene{
	Name:  "mirror",
	Shows: "A knife comes off metal as light does off a mirror, turned by twice the plate's angle.",
	setUp: func(r *rig) Claim {
		const tilt, length = 20, 9 // degrees, m
		r.floor(1)
		r.fixed(physics.BodyDef{Shape: physics.Box(5, 0.2), Position: xy(1.5, 2), Angle: tilt * degree}).Material = physics.Metal
		knife := r.throwOne(bullet.Knife(), bullet.Shot{Position: xy(1.5-length, 2)})
		flight := (length - 0.5 - 0.1/math.Sin(tilt*degree) - 0.125/math.Tan(tilt*degree)) / knifePace // Its lower corner touches first.
		return Claim{
			Quantity: "heading", Unit: "°", Formula: "2 a",
			Expect:    changesAt(flight, 0, 2*tilt),
			Tolerance: rounding,
			measure:   func() float64 { return knife.Velocity().Angle() / degree },
			from:      flight + 2*h, until: 2 * flight,
		}
	},
}
