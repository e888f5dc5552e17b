package scenes

import (
	"math"

	"kniferunner/physics"
)

const (
	bobLength  = 5.5 // m
	bobRadius  = 0.4 // m
	smallAngle = 10 * degree
)

var pivot = xy(0, 7)

// hanging returns the point at some distance from the pivot, and some angle to the right of straight down.
func hanging(distance, angle float64) physics.Vec { return pivot.Add(xy(0, -distance).Rotate(angle)) }

// swingOf measures that angle, in degrees.
func swingOf(body *physics.Body) func() float64 {
	return func() float64 {
		arm := body.Position().Sub(pivot)
		return math.Atan2(arm.X, -arm.Y) / degree
	}
}

func (r *rig) bob(angle float64) *physics.Body {
	r.floor(1)
	return r.loose(1, physics.BodyDef{Shape: physics.Circle(bobRadius), Position: hanging(bobLength, angle)})
}

// bobOnPin adds a bob on a stiff arm. It returns the bob and its m g L / I, in 1/s².
func (r *rig) bobOnPin(angle float64) (bob *physics.Body, stiffness float64) {
	bob = r.bob(angle)
	r.pin(r.post(pivot), bob, pivot)
	return bob, r.g * bobLength / (bobLength*bobLength + discInertia(1, bobRadius))
}

func (r *rig) bobOnRope(angle float64) *physics.Body {
	bob := r.bob(angle)
	r.rope(r.post(pivot), bob, bobLength)
	return bob
}

// swingsTwice is the claim that a body which is let go at the small angle swings in harmonic
// motion. The stiffness is the square of its angular frequency at no amplitude.
func swingsTwice(body *physics.Body, stiffness float64, stiffnessFormula string) Claim {
	frequency := math.Sqrt(stiffness) / (1 + smallAngle*smallAngle/16) // A wider swing is a little slower.
	return Claim{
		Quantity: "angle", Unit: "°", Formula: "a cos(t sqrt(" + stiffnessFormula + ") / (1 + a² / 16))",
		Expect:    func(t float64) float64 { return smallAngle / degree * math.Cos(frequency*t) },
		Tolerance: aTick(smallAngle / degree * frequency),
		measure:   swingOf(body),
		until:     2 * 2 * math.Pi / frequency,
	}
}

// A swing from 90° is not harmonic. It follows Jacobi's elliptic functions, whose modulus is then
// sin 45°. Their quarter period K is Γ(1/4)² / 4√π, and their nome is exp(−π).
var ellipticK = math.Gamma(0.25) * math.Gamma(0.25) / (4 * math.Sqrt(math.Pi))

// quarterSwing returns the seconds that such a swing takes to reach the bottom.
func quarterSwing(stiffness float64) float64 { return ellipticK / math.Sqrt(stiffness) }

// wideAngle returns its angle at a time, in radians, by the Fourier series of the exact solution.
func wideAngle(stiffness, t float64) (angle float64) {
	const terms = 8 // Each is under a twentieth of the one before.
	phase, sign := math.Pi/2*t/quarterSwing(stiffness), 1.0
	for n := 1.0; n < 2*terms; n += 2 {
		angle += sign * 4 * math.Cos(n*phase) / (n * math.Cosh(n*math.Pi/2))
		sign = -sign
	}
	return min(angle, math.Pi/2)
}

var pendulum = Scene{
	Name:  "pendulum",
	Shows: "A pendulum swings through a small angle with a period of very nearly 2 pi sqrt(L/g).",
	setUp: func(r *rig) Claim {
		bob, stiffness := r.bobOnPin(smallAngle)
		return swingsTwice(bob, stiffness, "m g L / I")
	},
}

var rodPendulum = Scene{
	Name:  "rod-pendulum",
	Shows: "A rod that hangs from one end swings like a pendulum of two thirds of its length.",
	setUp: func(r *rig) Claim {
		const length, width = 6, 0.3 // m
		r.floor(1)
		rod := r.loose(1, physics.BodyDef{Shape: physics.Box(width, length), Position: hanging(length/2, smallAngle), Angle: smallAngle})
		r.pin(r.post(pivot), rod, pivot)
		inertia := boxInertia(1, width, length) + length*length/4
		return swingsTwice(rod, r.g*length/2/inertia, "m g L / 2 I")
	},
}

var wideSwing = Scene{
	Name:  "wide-swing",
	Shows: "From 90° a pendulum takes 18% longer to reach the bottom than from a small angle.",
	setUp: func(r *rig) Claim {
		bob, stiffness := r.bobOnPin(90 * degree)
		return Claim{
			Quantity: "angle", Unit: "°", Formula: "elliptic; 0 at t = 1.854 sqrt(I / m g L)",
			Expect:    func(t float64) float64 { return wideAngle(stiffness, t) / degree },
			Tolerance: aTick(math.Sqrt(2*stiffness) / degree),
			measure:   swingOf(bob),
			until:     1.25 * quarterSwing(stiffness),
		}
	},
}
