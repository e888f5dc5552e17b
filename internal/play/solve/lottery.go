package solve

import (
	"math/rand/v2"
	"slices"
)

// A lottery picks among entries in proportion to their weights. It holds their running totals.
type lottery []float64

func (l *lottery) add(weight float64) {
	if len(*l) > 0 {
		weight += (*l)[len(*l)-1]
	}
	*l = append(*l, weight)
}

// draw returns the index of an entry. There must be one with some weight.
func (l lottery) draw(rng *rand.Rand) int {
	i, _ := slices.BinarySearch(l, (1-rng.Float64())*l[len(l)-1])
	return i
}
