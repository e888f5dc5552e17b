package scenes

import (
	"fmt"
	"math"
	"strconv"
)

// A Result is a scene's figures at one tick.
type Result struct {
	Scene              Scene
	Claim              Claim
	Tick               int
	Expected, Measured float64
}

// Result returns the figures of the latest tick, or of the worst if the claim has failed in any.
func (r *Run) Result() Result {
	last := min(r.Tick(), r.Length())
	chosen := r.At(last)
	for tick := r.FirstJudged(); tick < last; tick++ {
		if result := r.At(tick); !result.OK() && (chosen.OK() || result.Miss() > chosen.Miss()) {
			chosen = result
		}
	}
	return chosen
}

// At returns the figures of a tick that has been played.
func (r *Run) At(tick int) Result {
	return Result{r.Scene, r.Claim, tick, r.Expected(tick), r.measured[tick]}
}

// Seconds returns the time of the figures.
func (r Result) Seconds() float64 { return seconds(r.Tick) }

// Miss returns how far the measurement is from the formula.
func (r Result) Miss() float64 { return math.Abs(r.Measured - r.Expected) }

// OK reports whether that is within the tolerance. A measurement that is not a number never is.
func (r Result) OK() bool { return r.Miss() <= r.Claim.Tolerance.Size }

// Verdict returns "ok" or "FAIL".
func (r Result) Verdict() string {
	if r.OK() {
		return "ok"
	}
	return "FAIL"
}

// Figures returns the expected and measured values, the error and the tolerance, as they are printed.
func (r Result) Figures() (expected, measured, miss, tolerance string) {
	return value(r.Expected), value(r.Measured), small(r.Miss()), small(r.Claim.Tolerance.Size)
}

// String gives the figures in one line.
func (r Result) String() string {
	expected, measured, miss, tolerance := r.Figures()
	return fmt.Sprintf("%s at %.2f s, in %s: expected %s, measured %s, error %s, tolerance %s: %s",
		r.Claim.Quantity, r.Seconds(), r.Claim.Unit, expected, measured, miss, tolerance, r.Verdict())
}

// value gives a number to at most four places, and never as −0.
func value(x float64) string {
	rounded := math.Round(x*1e4) / 1e4
	if rounded == 0 {
		return "0"
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// small gives a number to two digits.
func small(x float64) string { return strconv.FormatFloat(x, 'g', 2, 64) }
