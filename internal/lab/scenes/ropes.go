package scenes

import "kniferunner/physics"

var ropeCatch = Scene{
	Name:  "rope-catch",
	Shows: "A slack rope lets a ball fall, and stops it at the rope's length with no bounce.",
	setUp: func(r *rig) Claim {
		const start, length = 1, 5.5 // m
		r.floor(1)
		post := r.post(pivot)
		ball := r.loose(1, physics.BodyDef{Shape: physics.Circle(bobRadius), Position: hanging(start, 0)})
		r.rope(post, ball, length)
		return Claim{
			Quantity: "distance from the post", Unit: "m", Formula: "d + g t (t + h) / 2, up to L",
			Expect:    func(t float64) float64 { return min(start+steppedFall(r.g, t), length) },
			Tolerance: jointed,
			measure:   distanceBetween(post, ball),
			until:     2 * r.fallTime(length-start),
		}
	},
}

var ropeLoad = Scene{
	Name:  "rope-load",
	Shows: "A swinging weight of ten tonnes does not stretch a rope.",
	setUp: func(r *rig) Claim {
		const length = 5 // m
		r.floor(1)
		post := r.post(pivot)
		weight := r.loose(10_000, physics.BodyDef{Shape: physics.Circle(1), Position: hanging(length, 50*degree)})
		r.rope(post, weight, length)
		return Claim{
			Quantity: "length", Unit: "m", Formula: "L",
			Expect:    always(length),
			Tolerance: jointed,
			measure:   distanceBetween(post, weight),
			until:     5 * r.fallTime(length),
		}
	},
}

var ropeSwing = Scene{
	Name:  "rope-swing",
	Shows: "A ball on a taut rope is a simple pendulum.",
	setUp: func(r *rig) Claim {
		return swingsTwice(r.bobOnRope(smallAngle), r.g/bobLength, "g / L")
	},
}

var ropeTow = Scene{
	Name:  "rope-tow",
	Shows: "When the rope between two pucks comes taut, they share the momentum of the first.",
	setUp: func(r *rig) Claim {
		const heavy, light, apart = 3.0, 1.0, 1.5 // kg, kg, m
		r.floor(0)
		towed := r.puck(light, -6, 0)
		tug := r.send(r.puck(heavy, -6+apart, 0), xy(puckSpeed, 0))
		r.rope(towed, tug, apart+puckSpeed*puckFlight)
		return leavesAt(towed, heavy*puckSpeed/(heavy+light), "M v / (M + m)")
	},
}

var ropeCut = Scene{
	Name:  "rope-cut",
	Shows: "A ball hangs asleep until its rope is cut at the time T, and then falls freely.",
	setUp: func(r *rig) Claim {
		const length, cutAt = 1.5, physics.TicksPerSecond // m, ticks
		r.floor(1)
		ball := r.loose(1, physics.BodyDef{Shape: physics.Circle(bobRadius), Position: hanging(length, 0)})
		rope := r.rope(r.post(pivot), ball, length)
		r.script = func(tick int) {
			if tick == cutAt {
				r.cut(rope)
			}
		}
		return Claim{
			Quantity: "speed", Unit: "m/s", Formula: "g (t - T)",
			Expect:    func(t float64) float64 { return r.g * max(t-seconds(cutAt), 0) },
			Tolerance: rounding,
			measure:   speedOf(ball),
			until:     seconds(cutAt) + r.fallTime(4.5),
		}
	},
}
