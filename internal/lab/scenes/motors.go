package scenes

import "math"

var wheelInertia = discInertia(wheelMass, wheelRadius)

var motorSpeed = Scene{
	Name:  "motor-speed",
	Shows: "A strong motor turns a wheel at exactly the speed w that it is set to.",
	setUp: func(r *rig) Claim {
		const spin, torque = math.Pi / 2, 1e6
		wheel, pin := r.wheel(0)
		r.note(pin.Drive(spin, torque))
		return Claim{
			Quantity: "angle", Unit: "°", Formula: "w t",
			Expect:    func(t float64) float64 { return spin * t / degree },
			Tolerance: rounding,
			measure:   degreesOf(wheel),
			until:     3,
		}
	},
}

var motorTorque = Scene{
	Name:  "motor-torque",
	Shows: "A weak motor spins a wheel up as fast as its torque T allows, until it reaches its speed w.",
	setUp: func(r *rig) Claim {
		const spin, torque = 6, 40
		wheel, pin := r.wheel(0)
		r.note(pin.Drive(spin, torque))
		return Claim{
			Quantity: "spin", Unit: "rad/s", Formula: "T t / I, up to w",
			Expect:    func(t float64) float64 { return min(torque*t/wheelInertia, spin) },
			Tolerance: rounding,
			measure:   wheel.Spin,
			until:     3,
		}
	},
}

var motorBrake = Scene{
	Name:  "motor-brake",
	Shows: "A motor that is set to no speed is a brake, which stops a wheel and does not turn it back.",
	setUp: func(r *rig) Claim {
		const spin, torque = 8, 50
		wheel, pin := r.wheel(spin)
		r.note(pin.Drive(0, torque))
		return Claim{
			Quantity: "spin", Unit: "rad/s", Formula: "w - T t / I, down to 0",
			Expect:    func(t float64) float64 { return max(spin-torque*t/wheelInertia, 0) },
			Tolerance: rounding,
			measure:   wheel.Spin,
			until:     3,
		}
	},
}

var motorLift = Scene{
	Name:  "motor-lift",
	Shows: "A motor with a tenth more torque than m g L / 2 raises a level plank at a steady speed w.",
	setUp: func(r *rig) Claim {
		spin := math.Sqrt(r.g/armLength) / 4
		arm, pin := r.arm(spin)
		r.note(pin.Drive(spin, 1.1*armMass*r.g*armLength/2))
		return Claim{
			Quantity: "angle", Unit: "°", Formula: "w t",
			Expect:    func(t float64) float64 { return spin * t / degree },
			Tolerance: aTick(spin / degree),
			measure:   degreesOf(arm),
			until:     math.Pi / 2 / spin,
		}
	},
}
