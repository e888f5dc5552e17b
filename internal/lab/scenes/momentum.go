package scenes

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// In a collision of pucks, one comes in from the left at this speed, and meets the other after this time.
const (
	puckSpeed  = 4 // m/s
	puckFlight = 1 // s
)

// collidePucks adds those two.
func (r *rig) collidePucks(comingMass, stillMass, restitution float64) (coming, still *physics.Body) {
	const meeting = -2 // m
	r.floor(0)
	still = r.puck(stillMass, meeting+1, restitution)
	coming = r.send(r.puck(comingMass, meeting-puckSpeed*puckFlight, restitution), xy(puckSpeed, 0))
	return coming, still
}

// leavesAt is the claim that a puck which was at rest has some velocity after the collision.
func leavesAt(puck *physics.Body, velocity float64, formula string) Claim {
	return Claim{
		Quantity: "velocity", Unit: "m/s", Formula: formula,
		Expect:    changesAt(puckFlight, 0, velocity),
		Tolerance: solved(velocity),
		measure:   velocityRight(puck),
		from:      1.5 * puckFlight, until: 2 * puckFlight,
	}
}

var cradle = Scene{
	Name:  "cradle",
	Shows: "As in Newton's cradle, a blow passes down a row of equal pucks, and the last leaves with all of it.",
	setUp: func(r *rig) Claim {
		const row, gap = 4, 0.2 // The gap is in metres.
		_, last := r.collidePucks(1, 1, 1)
		for range row - 1 {
			last = r.puck(1, last.Position().X+1+gap, 1)
		}
		claim := leavesAt(last, puckSpeed, "v")
		claim.Expect = changesAt(puckFlight+(row-1)*gap/puckSpeed, 0, puckSpeed)
		return claim
	},
}

var heavyHitsLight = Scene{
	Name:  "heavy-hits-light",
	Shows: "In an elastic collision, a puck of 9 kg sends one of 1 kg off at nearly twice its own speed.",
	setUp: func(r *rig) Claim {
		const heavy, light = 9.0, 1.0 // kg
		_, still := r.collidePucks(heavy, light, 1)
		return leavesAt(still, 2*heavy*puckSpeed/(heavy+light), "2 M v / (M + m)")
	},
}

var inelastic = Scene{
	Name:  "inelastic",
	Shows: "With no restitution, two pucks go on together and share the momentum of the first.",
	setUp: func(r *rig) Claim {
		const heavy, light = 6.0, 2.0 // kg
		_, still := r.collidePucks(heavy, light, 0)
		return leavesAt(still, heavy*puckSpeed/(heavy+light), "M v / (M + m)")
	},
}

// In a scattering, a disc of this mass and speed is sent among others.
const (
	cueMass     = 2   // kg
	cueSpeed    = 7   // m/s
	scatterTime = 1.8 // s
)

// scatter adds those discs, which are weightless, smooth and perfectly springy.
func (r *rig) scatter() []*physics.Body {
	var discs []*physics.Body
	for i, at := range []physics.Vec{xy(-7, 3.5), xy(-3, 3.9), xy(-2.2, 1.7), xy(0, 5), xy(3.2, 5.4)} {
		def := physics.BodyDef{Shape: physics.Circle(0.6), Position: at, Restitution: 1, Weightless: true}
		discs = append(discs, r.loose(cueMass/(1+float64(i)/4), def))
	}
	r.send(discs[0], xy(cueSpeed, 0))
	return discs
}

var scatterMomentum = Scene{
	Name:  "scatter-momentum",
	Shows: "However weightless discs of five masses scatter, their total momentum stays the same.",
	setUp: func(r *rig) Claim {
		discs := r.scatter()
		return Claim{
			Quantity: "momentum", Unit: "N·s", Formula: "M v",
			Expect:    always(cueMass * cueSpeed),
			Tolerance: rounding,
			measure: func() float64 {
				var total physics.Vec
				for _, disc := range discs {
					total = total.Add(disc.Velocity().Scale(disc.Mass()))
				}
				return total.Len()
			},
			until: scatterTime,
		}
	},
}

var offCentrePush = Scene{
	Name:  "off-centre-push",
	Shows: "An impulse J at a distance d from its centre gives a weightless plank an angular momentum of J d.",
	setUp: func(r *rig) Claim {
		const mass, length, width, impulse, arm = 2, 4, 0.4, 8, 1.5
		plank := r.loose(mass, physics.BodyDef{Shape: physics.Box(width, length), Position: xy(-5, 3.5), Weightless: true})
		r.note(plank.Push(xy(impulse, 0), plank.Position().Sub(xy(0, arm))))
		return Claim{
			Quantity: "angle", Unit: "°", Formula: "J d t / I",
			Expect:    func(t float64) float64 { return impulse * arm * t / boxInertia(mass, width, length) / degree },
			Tolerance: rounding,
			measure:   degreesOf(plank),
			until:     2.5,
		}
	},
}

var knockback = Scene{
	Name:  "knockback",
	Shows: "A knife gives a crate exactly its knockback J, and no shove from its own weight.",
	setUp: func(r *rig) Claim {
		const mass, impulse, flight = 2.0, 9.0, 0.24
		r.floor(0)
		crate := r.crate(mass, 0, 0)
		kind := bullet.Knife()
		kind.Flight.Knockback = impulse
		r.throwOne(kind, bullet.Shot{Position: xy(-1-knifePace*flight, crateRest)})
		return Claim{
			Quantity: "velocity", Unit: "m/s", Formula: "J / m",
			Expect:    changesAt(flight, 0, impulse/mass),
			Tolerance: rounding,
			measure:   velocityRight(crate),
			from:      flight + 2*h, until: 1.2,
		}
	},
}
