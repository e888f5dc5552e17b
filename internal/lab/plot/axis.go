package plot

import "math"

// An axis is the stretch of metres that one side of the plot shows.
type axis struct{ min, max float64 }

func (a *axis) include(v float64) {
	a.min = min(a.min, v)
	a.max = max(a.max, v)
}

func (a axis) length() float64 { return a.max - a.min }

// marks returns the multiples of step that lie on the axis.
func (a axis) marks(step float64) []float64 {
	var marks []float64
	for i := math.Ceil(a.min / step); i*step <= a.max; i++ {
		marks = append(marks, i*step+0) // adding 0 turns −0 into 0
	}
	return marks
}

// roundStep returns the least of 1, 2, 5, 10, 20... times a power of ten that is
// at least the given step.
func roundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= least {
			return multiple * power
		}
	}
	return 10 * power
}
