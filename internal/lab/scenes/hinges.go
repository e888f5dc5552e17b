package scenes

import (
	"math"

	"kniferunner/physics"
)

// Wheels, arms and seesaws turn about this point.
var hub = xy(0, 4)

const (
	wheelMass    = 4   // kg
	wheelRadius  = 2.5 // m
	armMass      = 2   // kg
	armLength    = 3.5 // m
	armThickness = 0.3 // m
)

// wheel adds a disc that is pinned at its centre, and turns at some radians a second.
func (r *rig) wheel(spin float64) (*physics.Body, *physics.Pin) {
	r.floor(1)
	wheel := r.loose(wheelMass, physics.BodyDef{Shape: physics.Circle(wheelRadius), Position: hub})
	r.note(wheel.SetSpin(spin))
	return wheel, r.pin(r.post(hub), wheel, hub)
}

// arm adds a level plank that is pinned at its left end, and turns about that at some radians a second.
func (r *rig) arm(spin float64) (*physics.Body, *physics.Pin) {
	r.floor(1)
	arm := r.loose(armMass, physics.BodyDef{Shape: physics.Box(armLength, armThickness), Position: hub.Add(xy(armLength/2, 0))})
	r.note(arm.SetSpin(spin))
	r.send(arm, xy(0, spin*armLength/2))
	return arm, r.pin(r.post(hub), arm, hub)
}

const seesawMass, seesawLength = 5, 10 // kg, m

// A load is some kilograms at some metres to the right of a seesaw's middle.
type load struct{ mass, x float64 }

// seesaw adds a level plank that is pinned at its middle, with loads pinned along it.
func (r *rig) seesaw(loads ...load) *physics.Body {
	r.floor(1)
	plank := r.loose(seesawMass, physics.BodyDef{Shape: physics.Box(seesawLength, armThickness), Position: hub})
	r.pin(r.post(hub), plank, hub)
	for _, l := range loads {
		at := hub.Add(xy(l.x, 0))
		r.pin(plank, r.loose(l.mass, physics.BodyDef{Shape: physics.Circle(0.45 * math.Sqrt(l.mass)), Position: at}), at)
	}
	return plank
}

var flywheel = Scene{
	Name:  "flywheel",
	Shows: "A hinge has no friction, so a wheel on it keeps its spin w.",
	setUp: func(r *rig) Claim {
		const spin = math.Pi
		wheel, _ := r.wheel(spin)
		return Claim{
			Quantity: "angle", Unit: "°", Formula: "w t",
			Expect:    func(t float64) float64 { return spin * t / degree },
			Tolerance: rounding,
			measure:   degreesOf(wheel),
			until:     3,
		}
	},
}

var hingeHolds = Scene{
	Name:  "hinge-holds",
	Shows: "The end of a plank stays on its hinge while the plank whirls round it.",
	setUp: func(r *rig) Claim {
		spin := 2 * math.Sqrt(3*r.g/armLength) // That is twice what would just take it to the top.
		arm, _ := r.arm(spin)
		end := anchorOn(arm, hub)
		return Claim{
			Quantity: "widest gap", Unit: "m", Formula: "0",
			Expect:    always(0),
			Tolerance: jointed,
			measure:   r.greatest(func() float64 { return end.point().Sub(hub).Len() }),
			until:     6 * math.Pi / spin,
		}
	},
}

var hingeLock = Scene{
	Name:  "hinge-lock",
	Shows: "A locked hinge holds a plank level, with a crate of five times its mass on the end.",
	setUp: func(r *rig) Claim {
		arm, pin := r.arm(0)
		pin.Lock()
		r.loose(5*armMass, physics.BodyDef{Shape: physics.Box(1, 1), Position: hub.Add(xy(armLength-0.6, armThickness/2+crateRest)), Friction: 1})
		return Claim{
			Quantity: "angle", Unit: "°", Formula: "0",
			Expect:    always(0),
			Tolerance: Tolerance{angularSlop, "box2d leaves a joint's angle alone once it is within 2°."},
			measure:   degreesOf(arm),
			until:     3 * r.fallTime(dropHeight),
		}
	},
}

var seesawBalance = Scene{
	Name:  "seesaw-balance",
	Shows: "A load of 3 kg at 1.5 m from the pivot balances 1 kg at 4.5 m.",
	setUp: func(r *rig) Claim {
		plank := r.seesaw(load{3, -1.5}, load{1, 4.5})
		return Claim{
			Quantity: "angle", Unit: "°", Formula: "0, as M D = m d",
			Expect:    always(0),
			Tolerance: Tolerance{slop / 1.5 / degree, "It is the tilt that moves the nearer load by a joint's 5 mm of play."},
			measure:   degreesOf(plank),
			until:     3 * r.fallTime(dropHeight),
		}
	},
}

var seesawTip = Scene{
	Name:  "seesaw-tip",
	Shows: "A load on one side turns a seesaw ever faster, by its torque over the moment of inertia.",
	setUp: func(r *rig) Claim {
		const mass, arm, tilt = 1, 3, 15 * degree // The scene ends at that tilt.
		plank := r.seesaw(load{mass, -arm})
		acceleration := mass * r.g * arm / (boxInertia(seesawMass, seesawLength, armThickness) + mass*arm*arm)
		duration := math.Sqrt(2 * tilt / acceleration)
		return Claim{
			Quantity: "spin", Unit: "rad/s", Formula: "m g d t / (I + m d²)",
			Expect:    func(t float64) float64 { return acceleration * t },
			Tolerance: Tolerance{acceleration * duration * (1 - math.Cos(tilt)), "The formula is for a level plank. At 15° the torque is 3.4% less."},
			measure:   plank.Spin,
			until:     duration,
		}
	},
}
