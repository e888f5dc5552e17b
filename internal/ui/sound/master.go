package sound

import "math"

const (
	trebleFollow = 0.6   // a low-pass near 7 kHz takes the sting out of square waves
	offsetFollow = 0.002 // a high-pass near 15 Hz removes any steady offset
	knee         = 0.6   // levels up to here pass unchanged,
	ceiling      = 0.95  // and louder ones bend towards this

	// inaudible keeps the filters from decaying into subnormal numbers, on which
	// processors are many times slower.
	inaudible = 1e-20
)

// master is the last stage of one channel.
type master struct{ smooth, offset float64 }

func (m *master) finish(x float64) float32 {
	m.smooth += (x + inaudible - m.smooth) * trebleFollow
	m.offset += (m.smooth - m.offset) * offsetFollow
	return float32(limit(m.smooth - m.offset))
}

// limit keeps any level below the ceiling, with no corner in its curve.
func limit(x float64) float64 {
	const headroom = ceiling - knee
	over := math.Abs(x) - knee
	if over <= 0 {
		return x
	}
	return math.Copysign(knee+headroom*over/(over+headroom), x)
}
