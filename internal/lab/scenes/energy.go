package scenes

import (
	"math"

	"kniferunner/physics"
)

// kineticEnergy measures that of some bodies which do not spin.
func kineticEnergy(bodies ...*physics.Body) func() float64 {
	return func() (total float64) {
		for _, b := range bodies {
			total += b.Mass() * b.Velocity().Dot(b.Velocity()) / 2
		}
		return total
	}
}

var scatterEnergy = Scene{
	Name:  "scatter-energy",
	Shows: "Elastic collisions pass kinetic energy from disc to disc, and lose none.",
	setUp: func(r *rig) Claim {
		return Claim{
			Quantity: "kinetic energy", Unit: "J", Formula: "M v² / 2",
			Expect:    always(cueMass * cueSpeed * cueSpeed / 2.0),
			Tolerance: rounding,
			measure:   kineticEnergy(r.scatter()...),
			until:     scatterTime,
		}
	},
}

var inelasticLoss = Scene{
	Name:  "inelastic-loss",
	Shows: "When equal pucks collide with restitution e, the share (1 + e²) / 2 of the energy is left.",
	setUp: func(r *rig) Claim {
		const e, before = 0.5, puckSpeed * puckSpeed / 2.0
		return Claim{
			Quantity: "kinetic energy", Unit: "J", Formula: "(1 + e²) m v² / 4",
			Expect:    changesAt(puckFlight, before, before*(1+e*e)/2),
			Tolerance: solved(before),
			measure:   kineticEnergy(r.collidePucks(1, 1, e)),
			from:      1.5 * puckFlight, until: 2 * puckFlight,
		}
	},
}

var rampClimb = Scene{
	Name:  "ramp-climb",
	Shows: "A crate slides up an icy slope until all of its kinetic energy has become height.",
	setUp: func(r *rig) Claim {
		v := r.fallSpeed(5)
		climb, slowing := v*slopeSin, r.g*slopeSin*slopeSin // These are the upward parts of its motion.
		crate := r.send(r.crateOnSlope(1.5, 0), xy(-v, 0).Rotate(-slopeAngle))
		start := crate.Position().Y
		return Claim{
			Quantity: "height gained", Unit: "m", Formula: "v² / 2 g at the top",
			Expect:    func(t float64) float64 { return climb*t - slowing*t*t/2 },
			Tolerance: aTick(climb),
			measure:   func() float64 { return crate.Position().Y - start },
			until:     climb / slowing,
		}
	},
}

var swingSpeed = Scene{
	Name:  "swing-speed",
	Shows: "A bob that is let go level with its pivot has the speed of a fall through the height that it has lost.",
	setUp: func(r *rig) Claim {
		bob := r.bobOnRope(90 * degree)
		v := r.fallSpeed(bobLength)
		return Claim{
			Quantity: "speed", Unit: "m/s", Formula: "sqrt(2 g L) at the bottom",
			Expect:    func(t float64) float64 { return v * math.Sqrt(math.Cos(wideAngle(r.g/bobLength, t))) },
			Tolerance: Tolerance{v * v * h / bobLength, "A joint drops the speed that points along it: a share of up to v h / L in a swing."},
			measure:   speedOf(bob),
			until:     quarterSwing(r.g / bobLength),
		}
	},
}
