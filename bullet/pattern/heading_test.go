package pattern

import (
	"math"
	"testing"

	"kniferunner/physics"
)

func TestHeadingIsAsExactAsSineAndCosine(t *testing.T) {
	directions := []float64{1e7 + 0.3, -1e100}
	for degrees := -800.0; degrees < 800; degrees += 0.173 {
		directions = append(directions, degrees)
	}
	for _, degrees := range directions {
		sin, cos := math.Sincos(math.Remainder(degrees, fullTurn) * radiansPerDegree)
		if got := heading(degrees); got.Sub(physics.Vec{X: sin, Y: -cos}).Len() > 2e-15 {
			t.Errorf("%v° is %v, want {%v %v}", degrees, got, sin, -cos)
		}
	}
}
