// Package timescale pauses, steps, slows and hastens a game without changing it: the
// world gets the same steps, only at other times.
//
// In each real tick, take as many steps as [Clock.Tick] says, and draw at
// [Clock.Share]. A [Bar] is the buttons that work a clock in play, and a [Transport] those
// of a replay.
package timescale

import "math"

// Speeds are powers of two, so that a slow clock's phase is exact.
const (
	slowest = -3 // This gear is an eighth of the speed.
	fastest = 3  // This one is eight times the speed.
)

// A Clock turns real ticks into the world's. The zero Clock runs at the usual speed.
type Clock struct {
	// Slowdown is the share, less than 1, that is taken off the usual and the slow speeds.
	Slowdown float64

	gear      int // The speed is 2 to this power.
	paused    bool
	stepAsked bool // A single step has been asked for.

	// How far the picture is short of the world's latest tick, as a share of a
	// tick, at the start of the latest real tick and at its end.
	from, to float64
}

// Speed returns how many of the world's ticks pass in a real one, unless paused.
func (c *Clock) Speed() float64 { return math.Ldexp(1, c.gear) }

// SlowTo returns a running clock at the fastest speed that is no more than some share of the usual one,
// or else at the slowest.
func SlowTo(speed float64) Clock {
	var c Clock
	for c.gear > slowest && c.Speed() > speed {
		c.gear--
	}
	return c
}

// Paused reports whether the clock stands still.
func (c *Clock) Paused() bool { return c.paused }

// Usual reports whether the clock runs, and at the usual speed.
func (c *Clock) Usual() bool { return c.gear == 0 && !c.paused }

// Tick passes a real tick, and returns how many steps the world is to take.
func (c *Clock) Tick() (steps int) {
	switch {
	case c.stepAsked:
		c.stepAsked = false
		c.from = 0
		c.to = 0
		return 1
	case c.paused:
		c.from = c.to
		return 0
	case c.gear > 0:
		c.from = 1
		c.to = 0
		return int(c.Speed())
	}
	speed := c.Speed() * (1 - c.Slowdown)
	c.from = c.to
	if c.from < speed {
		c.from++
		steps = 1
	}
	c.to = c.from - speed
	return steps
}

// press does what a button is for. The clock goes no faster than a top gear.
func (c *Clock) press(button Button, topGear int) {
	switch button {
	case Pause:
		c.paused = !c.paused
	case Step:
		c.paused = true
		c.stepAsked = true
	case Slower:
		c.gear = max(c.gear-1, slowest)
	case Faster:
		c.gear = min(c.gear+1, topGear)
	}
}

// Hurry makes the next [Clock.Tick] take a step, if it might take none.
func (c *Clock) Hurry() { c.stepAsked = c.stepAsked || c.paused || c.gear < 0 || c.Slowdown > 0 }

// Share turns a share of the latest real tick into a share of the world's latest. With
// a Slowdown it may begin a little below 0.
func (c *Clock) Share(frame float64) float64 { return 1 - (c.from + (c.to-c.from)*frame) }
