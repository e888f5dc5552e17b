package pattern

import (
	"math"

	"kniferunner/physics"
)

const (
	radiansPerDegree = math.Pi / 180
	compassPoints    = 256
	degreesPerPoint  = float64(fullTurn) / compassPoints
)

// compass holds the headings of evenly spaced directions. It never changes.
var compass = func() (points [compassPoints]physics.Vec) {
	for i := range points {
		sin, cos := math.Sincos(float64(i) * degreesPerPoint * radiansPerDegree)
		points[i] = physics.Vec{X: sin, Y: -cos}
	}
	return points
}()

// heading returns a direction as a vector of the pattern's, whose y is down. It turns
// a point of the compass by what is left over, which is so little that a few terms of
// the series are exact. That takes a fraction of the time of [math.Sincos].
func heading(degrees float64) physics.Vec {
	const manyTurns = 1e6 // degrees
	if math.Abs(degrees) > manyTurns {
		degrees = math.Mod(degrees, fullTurn)
	}
	point := int(degrees * (1 / degreesPerPoint))
	x := (degrees - float64(point)*degreesPerPoint) * radiansPerDegree
	xx := x * x
	sin := x + x*xx*(-1.0/6+xx*(1.0/120-xx*(1.0/5040)))
	cos := 1 + xx*(-1.0/2+xx*(1.0/24-xx*(1.0/720)))
	from := compass[point&(compassPoints-1)]
	return physics.Vec{X: from.X*cos - from.Y*sin, Y: from.Y*cos + from.X*sin}
}

func directionOf(v physics.Vec) float64 { return math.Atan2(v.X, -v.Y) / radiansPerDegree }
