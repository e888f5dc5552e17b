package firing

import (
	"math"

	"kniferunner/physics"
)

// A flight is where one bullet of a pattern can be: within an area that moves at a steady velocity.
// Places are from where the pattern began, and ticks from when.
type flight struct {
	area        physics.Rect // It is a point, unless the bullet has a script.
	velocity    physics.Vec
	born, ended int
}

// A span is some seconds of a bullet's age.
type span struct{ from, to float64 }

var (
	always = span{math.Inf(-1), math.Inf(1)}
	never  = span{math.Inf(1), math.Inf(-1)}
)

// within returns when a value that grows from 0 at a rate lies between two others.
func within(rate, least, most float64) span {
	switch {
	case rate != 0:
		return span{min(least/rate, most/rate), max(least/rate, most/rate)}
	case least <= 0 && most >= 0:
		return always
	default:
		return never
	}
}

// beyond returns when the bullet may be at least some metres out, whichever way it is aimed or mirrored.
func (f *flight) beyond(distance float64) span {
	return within(f.velocity.Len(), distance-f.headStart(), math.Inf(1))
}

// headStart returns the most metres out that its area is at first.
func (f *flight) headStart() float64 {
	return physics.Vec{X: max(-f.area.Min.X, f.area.Max.X), Y: max(-f.area.Min.Y, f.area.Max.Y)}.Len()
}

// reach returns the most metres out that it ever is.
func (f *flight) reach() float64 {
	return f.headStart() + f.velocity.Len()*float64(f.ended-f.born)*physics.Tick
}

// between returns when it may be between two heights.
func (f *flight) between(low, high float64) span {
	return within(f.velocity.Y, low-f.area.Max.Y, high-f.area.Min.Y)
}

// ticksOf returns the first tick of a span in which the bullet is alive, and the one after the last.
func (f *flight) ticksOf(s span) (first, end int) {
	tickAt := func(age float64) int { return f.born + int(min(max(age, 0), float64(f.ended-f.born))) }
	return tickAt(s.from*physics.TicksPerSecond - 1), tickAt(s.to*physics.TicksPerSecond + 2)
}

// mostTogether returns the most bullets that can be in their spans at once, from starts of a
// pattern that are at least some ticks apart.
func mostTogether(flights []flight, gap int, spanOf func(*flight) span) (most int) {
	last := 0
	for i := range flights {
		last = max(last, flights[i].ended)
	}
	changes := make([]int, last+1)
	for i := range flights {
		if first, end := flights[i].ticksOf(spanOf(&flights[i])); first < end {
			changes[first]++
			changes[end]--
		}
	}
	best, count := make([]int, len(changes)), 0 // By age, this is the most from starts that are no older.
	for age, change := range changes {
		count += change
		younger := 0
		if age >= gap {
			younger = best[age-gap]
		}
		most = max(most, count+younger)
		best[age] = most
	}
	return most
}
