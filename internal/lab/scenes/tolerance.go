package scenes

import "kniferunner/physics"

// A Tolerance is how far a measurement may be from its formula, and why.
type Tolerance struct {
	Size   float64
	Reason string
}

// These are box2d's own measures.
const (
	h = physics.Tick

	// slop is the overlap that the solver leaves alone, in metres.
	slop = 0.005
	// angularSlop is the same for a joint's angle, in degrees.
	angularSlop = 2
	// skin is how far outside its corners a polygon begins, in metres.
	skin = 0.01

	// At rest, a polygon lies this far from another, and a circle this far from a polygon.
	polygonGap = 2*skin - slop
	circleGap  = skin - slop
)

// counted is for a whole number.
var counted = Tolerance{0, "A count is exact."}

// rounding is for a formula that the steps follow exactly.
var rounding = Tolerance{1e-9, "The formula is exact for whole ticks, so only rounding is left."}

// solved is for a value that depends on several contacts or joints at once.
func solved(value float64) Tolerance {
	return Tolerance{value / 1000, "A thousandth: the solver nears the answer in 40 passes, and stops there."}
}

// aTick is for a textbook formula of a value that changes at up to some rate each second.
func aTick(rate float64) Tolerance {
	return Tolerance{rate * h, "One tick's change: the formula is smooth, but time passes in steps."}
}

// resting is for a length that runs through some contacts.
func resting(contacts int) Tolerance {
	return Tolerance{float64(contacts) * 2 * slop, "1 cm for each contact: box2d accepts an overlap of 5 to 15 mm."}
}

// jointed is for a length that a joint keeps.
var jointed = Tolerance{slop, "box2d leaves a joint alone once it is within 5 mm."}
