package scenes

import (
	"math"

	"kniferunner/physics"
)

// The slope runs down to the right, and meets the floor at its foot.
const (
	slopeAngle  = 25 * degree
	slopeLength = 16 // m
	slopeRun    = 10 // m that things go down it
)

var slopeSin, slopeCos = math.Sincos(slopeAngle)

// onSlope returns the point that is some way up the slope from its foot, and some way out of it.
func onSlope(along, out float64) physics.Vec {
	return xy(6, 0).Add(xy(-along, out).Rotate(-slopeAngle))
}

func (r *rig) slope(friction float64) {
	top := onSlope(slopeLength, 0)
	r.ground(physics.GroundDef{
		Polygons: [][]physics.Vec{rectangle(-100, -2, 100, 0), {xy(top.X, 0), onSlope(0, 0), top}},
		Friction: friction,
	})
}

// crateOnSlope adds the slope and a crate of the same friction, some way up it.
func (r *rig) crateOnSlope(along, friction float64) *physics.Body {
	r.slope(friction)
	return r.loose(1, physics.BodyDef{Shape: physics.Box(1, 1), Position: onSlope(along, crateRest), Angle: -slopeAngle, Friction: friction})
}

// speedsUp is the claim that a body goes down the slope with some acceleration.
func speedsUp(body *physics.Body, acceleration float64, formula string) Claim {
	duration := math.Sqrt(2 * slopeRun / acceleration)
	return Claim{
		Quantity: "speed", Unit: "m/s", Formula: formula,
		Expect:    func(t float64) float64 { return acceleration * t },
		Tolerance: solved(acceleration * duration),
		measure:   speedOf(body),
		until:     duration,
	}
}

var slopeIce = Scene{
	Name:  "slope-ice",
	Shows: "With no friction, a crate is sped up by the part of gravity along the slope.",
	setUp: func(r *rig) Claim {
		return speedsUp(r.crateOnSlope(13, 0), r.g*slopeSin, "g t sin a")
	},
}

var slopeSlide = Scene{
	Name:  "slope-slide",
	Shows: "Friction takes µ times the normal force off a crate that slides down a slope.",
	setUp: func(r *rig) Claim {
		const friction = 0.25
		return speedsUp(r.crateOnSlope(13, friction), r.g*(slopeSin-friction*slopeCos), "g t (sin a - µ cos a)")
	},
}

var slopeHold = Scene{
	Name:  "slope-hold",
	Shows: "A crate stays on a slope if its friction is just 2% more than tan a.",
	setUp: func(r *rig) Claim {
		crate := r.crateOnSlope(8, 1.02*slopeSin/slopeCos)
		return Claim{
			Quantity: "distance slid", Unit: "m", Formula: "0, as µ > tan a",
			Expect:    always(0),
			Tolerance: resting(1),
			measure:   travelOf(crate),
			until:     3 * r.fallTime(dropHeight),
		}
	},
}

// rolling is for a speed that depends on the radius at which a disc rolls.
func rolling(speed, radius float64) Tolerance {
	return Tolerance{speed * slop / radius, "The point of contact lies within 5 mm of the rim, and not on it."}
}

var slopeRoll = Scene{
	Name:  "slope-roll",
	Shows: "A rolling disc gains only two thirds of the speed, as the rest goes into its spin.",
	setUp: func(r *rig) Claim {
		const radius = 0.75 // m
		r.slope(1)
		disc := r.loose(1, physics.BodyDef{Shape: physics.Circle(radius), Position: onSlope(13, radius+circleGap), Friction: 1})
		claim := speedsUp(disc, 2*r.g*slopeSin/3, "2/3 g t sin a")
		claim.Tolerance = rolling(claim.Expect(claim.until), radius)
		return claim
	},
}

var skid = Scene{
	Name:  "skid",
	Shows: "A crate skids to a stop, with a friction µ that is the geometric mean of its own and the floor's.",
	setUp: func(r *rig) Claim {
		const ofCrate, ofFloor, distance = 0.2, 0.8, 12
		braking := math.Sqrt(ofCrate*ofFloor) * r.g
		v := math.Sqrt(2 * braking * distance)
		r.floor(ofFloor)
		crate := r.send(r.crate(1, -6, ofCrate), xy(v, 0))
		return Claim{
			Quantity: "distance slid", Unit: "m", Formula: "v t - µ g t² / 2, to a stop",
			Expect: func(t float64) float64 {
				t = min(t, v/braking)
				return v*t - braking*t*t/2
			},
			Tolerance: aTick(v),
			measure:   travelOf(crate),
			until:     1.2 * v / braking,
		}
	},
}

var skidToRoll = Scene{
	Name:  "skid-to-roll",
	Shows: "A disc that is bowled with no spin slides until it rolls, at two thirds of its speed.",
	setUp: func(r *rig) Claim {
		const friction, radius = 0.3, 0.75
		v := r.fallSpeed(7)
		r.floor(friction)
		disc := r.loose(1, physics.BodyDef{Shape: physics.Circle(radius), Position: xy(-7, radius+circleGap), Friction: friction})
		r.send(disc, xy(v, 0))
		return Claim{
			Quantity: "speed", Unit: "m/s", Formula: "v - µ g t, down to 2/3 v",
			Expect:    func(t float64) float64 { return max(v-friction*r.g*t, 2*v/3) },
			Tolerance: rolling(v/3, radius),
			measure:   speedOf(disc),
			until:     17 / v,
		}
	},
}

var conveyor = Scene{
	Name:  "conveyor",
	Shows: "A moving platform drags a crate up to its own speed u, and then carries it.",
	setUp: func(r *rig) Claim {
		const friction = 0.3
		u := r.fallSpeed(0.9)
		r.floor(1)
		r.send(r.fixed(physics.BodyDef{Motion: physics.Kinematic, Shape: physics.Box(7, 0.5), Position: xy(-4.5, 1.75), Friction: friction}), xy(u, 0))
		crate := r.loose(1, physics.BodyDef{Shape: physics.Box(1, 1), Position: xy(-2, 2+crateRest), Friction: friction})
		return Claim{
			Quantity: "speed", Unit: "m/s", Formula: "µ g t, up to u",
			Expect:    func(t float64) float64 { return min(friction*r.g*t, u) },
			Tolerance: solved(u),
			measure:   speedOf(crate),
			until:     9 / u,
		}
	},
}
