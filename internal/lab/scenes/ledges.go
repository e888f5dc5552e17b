package scenes

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// ledgeHeight is that of the one-way ledge, in metres.
const ledgeHeight = 3.5

func (r *rig) ledge() *physics.Body {
	r.floor(1)
	return r.ground(physics.GroundDef{Lines: [][]physics.Vec{{xy(-4, ledgeHeight), xy(4, ledgeHeight)}}, Friction: 1, OneWay: true})
}

// jumpsTo is the claim that a crate, sent up from under the ledge to a peak, comes to rest at some height.
func (r *rig) jumpsTo(peak, rest float64, formula string) Claim {
	v := r.fallSpeed(peak)
	rise := r.fallTime(peak)
	landing := rise + r.fallTime(peak-rest)
	r.ledge()
	crate := r.send(r.crate(1, 0, 1), xy(0, v+r.g*h/2)) // The half tick makes the steps land on the parabola.
	return Claim{
		Quantity: "height of its base", Unit: "m", Formula: formula,
		Expect: func(t float64) float64 {
			if t > landing {
				return rest
			}
			return v*t - r.g*t*t/2
		},
		Tolerance: resting(1),
		measure:   func() float64 { return crate.Position().Y - crateRest },
		from:      landing + 2*h, until: landing + rise,
	}
}

var ledgeJump = Scene{
	Name:  "ledge-jump",
	Shows: "A crate jumps up through a one-way ledge, and lands on top of it.",
	setUp: func(r *rig) Claim { return r.jumpsTo(6, ledgeHeight, "v t - g t² / 2, down to the ledge") },
}

var ledgeShortJump = Scene{
	Name:  "ledge-short-jump",
	Shows: "A jump that falls 15 cm short is not popped up on to the ledge, and ends on the floor.",
	setUp: func(r *rig) Claim { return r.jumpsTo(ledgeHeight-0.15, 0, "v t - g t² / 2, down to 0") },
}

var ledgeLanding = Scene{
	Name:  "ledge-landing",
	Shows: "A ledge stops a crate that is hurled down at it at 60 m/s, which is a metre in each tick.",
	setUp: func(r *rig) Claim {
		const start, v = 7, 60 // m, m/s
		r.ledge()
		crate := r.send(r.loose(1, physics.BodyDef{Shape: physics.Box(1, 1), Position: xy(0, start+crateRest)}), xy(0, -v))
		return Claim{
			Quantity: "height of its base", Unit: "m", Formula: "y - v t - g t (t + h) / 2, down to the ledge",
			Expect:    func(t float64) float64 { return max(start-v*t-steppedFall(r.g, t), ledgeHeight) },
			Tolerance: resting(1),
			measure:   func() float64 { return crate.Position().Y - crateRest },
			until:     0.5,
		}
	},
}

var ledgeKnives = Scene{
	Name:  "ledge-knives",
	Shows: "Of five knives from above and five from below, a ledge stops only those from above.",
	setUp: func(r *rig) Claim {
		const pairs, apart, above = 5, 12, 7.5
		ledge := r.ledge()
		knives := r.pool(bullet.Knife(), 2*pairs)
		r.repeat(pairs, apart, func(i int) {
			x := 1.4*float64(i) - 3
			r.throw(knives, bullet.Shot{Position: xy(x, above), Aim: xy(0, -1)})
			r.throw(knives, bullet.Shot{Position: xy(x+0.7, 0.6), Aim: xy(0, 1)})
		})
		return allHit(r.hitsOn(ledge), pairs, apart, (above-0.5-ledgeHeight)/knifePace)
	},
}
