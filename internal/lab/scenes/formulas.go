package scenes

import (
	"math"

	"kniferunner/physics"
)

// degree is one degree, in radians.
const degree = math.Pi / 180

func xy(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }

func rectangle(left, bottom, right, top float64) []physics.Vec {
	return []physics.Vec{xy(left, bottom), xy(right, bottom), xy(right, top), xy(left, top)}
}

// always is the curve of a value that never changes.
func always(value float64) func(t float64) float64 {
	return func(float64) float64 { return value }
}

// changesAt is the curve of a value that jumps at some moment.
func changesAt(moment, before, after float64) func(t float64) float64 {
	return func(t float64) float64 {
		if t < moment {
			return before
		}
		return after
	}
}

// countsUp is the curve of a count of events that come some ticks apart, from a first moment on.
func countsUp(events, apart int, first float64) func(t float64) float64 {
	return func(t float64) float64 {
		return min(max(math.Floor((t-first)/seconds(apart)+rounding.Size)+1, 0), float64(events))
	}
}

// steppedFall returns how far box2d drops a body in a time. It adds to the speed before it moves
// the body, so this is the sum of g h × h, 2 g h × h and so on.
func steppedFall(g, t float64) float64 { return g * t * (t + h) / 2 }

// boxInertia returns the moment of inertia of a box about its centre, in kg·m².
func boxInertia(mass, width, height float64) float64 {
	return mass * (width*width + height*height) / 12
}

// discInertia is the same for a disc.
func discInertia(mass, radius float64) float64 { return mass * radius * radius / 2 }

func seconds(ticks int) float64 { return float64(ticks) * h }

// ticksIn returns how many whole ticks fit in a time.
func ticksIn(seconds float64) int { return int(seconds*physics.TicksPerSecond + rounding.Size) }

// fallTime returns the seconds that a fall from rest takes.
func (r *rig) fallTime(height float64) float64 { return math.Sqrt(2 * height / r.g) }

// fallSpeed returns the speed after a fall from rest, which is also the speed that climbs so high.
func (r *rig) fallSpeed(height float64) float64 { return math.Sqrt(2 * r.g * height) }
