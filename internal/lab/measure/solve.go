package measure

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

const (
	// evenSteps is how many parts [Solve] cuts the whole range into.
	evenSteps = 64
	// mostTries bounds the work on a figure that jumps to and fro across its goal.
	mostTries = 400
)

// A Problem asks for the value of a parameter at which a figure meets a goal.
type Problem struct {
	Min, Max float64
	Start    float64 // Values near this one are tried first.
	Grain    float64 // Every other value is a multiple of this, or an end of the range.

	Goal, Within float64
	// Figure measures one value. It gives infinity for a kill that never comes, and NaN for
	// a value that cannot be played.
	Figure func(value float64) (float64, error)
}

// A Solution is the value that came nearest to a goal.
type Solution struct {
	Value, Figure float64
	Met           bool
	Tries         int
}

// Solve searches outwards from the start, and then evenly over the range. A figure may rise, fall
// and jump, so it bisects wherever two neighbours lie on either side of the goal, and at last
// closes in on the nearest miss. It prefers round numbers.
func Solve(p Problem) (Solution, error) {
	s := &solver{Problem: p}
	s.Start = min(max(p.Start, p.Min), p.Max)
	s.try(s.Start)
	for _, value := range slices.Concat(s.ladder(), s.evenly()) {
		s.try(s.snap(value))
		s.bisect()
	}
	s.closeIn()
	s.roundOff()
	return Solution{Value: s.nearest.value, Figure: s.nearest.figure, Met: s.meets(s.nearest), Tries: len(s.samples)}, s.err
}

type sample struct{ value, figure float64 }

type solver struct {
	Problem
	samples []sample // They are in order of value.
	nearest sample
	err     error
}

// miss is greatest for a value that cannot be played.
func (s *solver) miss(at sample) float64 {
	if math.IsNaN(at.figure) {
		return math.Inf(1)
	}
	return min(math.Abs(at.figure-s.Goal), math.MaxFloat64)
}

func (s *solver) meets(at sample) bool { return s.miss(at) <= s.Within }

func (s *solver) done() bool {
	return s.err != nil || len(s.samples) >= mostTries || len(s.samples) > 0 && s.meets(s.nearest)
}

func (s *solver) find(value float64) (int, bool) {
	return slices.BinarySearchFunc(s.samples, value, func(at sample, value float64) int { return cmp.Compare(at.value, value) })
}

// try reports whether it measured anything.
func (s *solver) try(value float64) bool {
	i, known := s.find(value)
	if known || s.done() {
		return false
	}
	at := sample{value: value}
	at.figure, s.err = s.Figure(value)
	if len(s.samples) == 0 || s.miss(at) < s.miss(s.nearest) {
		s.nearest = at
	}
	s.samples = slices.Insert(s.samples, i, at)
	return true
}

// ladder returns values on both sides of the start, each twice as far as the last.
func (s *solver) ladder() (values []float64) {
	const firstShare, leastShare = 1.0 / 8, 1.0 / 1024 // They are of the start, and of the range.
	span := s.Max - s.Min
	for step := max(cmp.Or(math.Abs(s.Start)*firstShare, span*leastShare), s.Grain); step < 2*span; step *= 2 {
		values = append(values, roundest(s.Start+step, step/4), roundest(s.Start-step, step/4))
	}
	return values
}

func (s *solver) evenly() (values []float64) {
	step := (s.Max - s.Min) / evenSteps
	for i := range evenSteps + 1 {
		values = append(values, roundest(s.Min+float64(i)*step, step/4))
	}
	slices.SortStableFunc(values, func(a, b float64) int { return cmp.Compare(math.Abs(a-s.Start), math.Abs(b-s.Start)) })
	return values
}

// bisect narrows each gap that the goal lies across, until it is met or the gap is one grain.
func (s *solver) bisect() {
	for i := 1; i < len(s.samples); i++ {
		low, high := s.samples[i-1], s.samples[i]
		across := low.figure < s.Goal && high.figure > s.Goal || low.figure > s.Goal && high.figure < s.Goal
		if across && s.tryBetween(low, high) {
			i--
		}
	}
}

func (s *solver) tryBetween(low, high sample) bool {
	return s.try(s.snap(roundest((low.value+high.value)/2, (high.value-low.value)/4)))
}

// closeIn looks on both sides of the nearest miss, for a peak that just reaches the goal.
func (s *solver) closeIn() {
	const rounds = 12
	for range rounds {
		i, _ := s.find(s.nearest.value)
		below, at, above := s.samples[max(i-1, 0)], s.samples[i], s.samples[min(i+1, len(s.samples)-1)]
		s.tryBetween(below, at)
		s.tryBetween(at, above)
		s.bisect()
	}
}

// roundOff takes a value with fewer digits, if that meets the goal too.
func (s *solver) roundOff() {
	const mostDigits = 4
	if !s.meets(s.nearest) || s.nearest.value == s.Start {
		return
	}
	for digits := 1; digits <= mostDigits && s.err == nil; digits++ {
		at := sample{value: s.snap(withDigits(s.nearest.value, digits))}
		if at.value == s.nearest.value {
			return
		}
		at.figure, s.err = s.Figure(at.value)
		if s.meets(at) {
			s.nearest = at
			return
		}
	}
}

func (s *solver) snap(value float64) float64 {
	return min(max(withDigits(math.Round(value/s.Grain)*s.Grain, trustedDigits), s.Min), s.Max)
}

// trustedDigits leaves out the noise of arithmetic.
const trustedDigits = 12

// roundest returns the number with the fewest digits that is within some distance of n.
func roundest(n, within float64) float64 {
	for digits := 1; digits < trustedDigits; digits++ {
		if round := withDigits(n, digits); math.Abs(round-n) <= within {
			return round
		}
	}
	return n
}

func withDigits(n float64, digits int) float64 {
	round, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', digits, 64), 64) // It can read what it wrote.
	return round + 0
}
