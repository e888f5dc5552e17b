package measure

import (
	"math"
	"time"

	"kniferunner/internal/core/hash"
	"kniferunner/physics"
	"kniferunner/world"
)

// A tally is what held fire has done up to the start of a round, or in some whole rounds.
// A round is one press of the trigger and its reload.
type tally struct {
	ticks, rounds, shots int
	damage               float64
}

func (t tally) since(earlier tally) tally {
	return tally{t.ticks - earlier.ticks, t.rounds - earlier.rounds, t.shots - earlier.shots, t.damage - earlier.damage}
}

// A start is the beginning of a round.
type start struct {
	tally
	resumes   bool   // The gun fired, and at its try before that the pool was dry.
	signature uint64 // It sums up the round before, and the bullets that are now in the air.
}

// confirmTicks is how long fire must have been repeating itself before that is trusted. The
// bullets do not show all that a world remembers, such as when a burn will next hurt.
const confirmTicks = physics.TicksPerSecond

// A cycle watches held fire at things that stand still, and notices when it has begun to repeat
// itself. From then on, there is nothing more to be learnt by firing.
type cycle struct {
	field  *field
	starts []start

	now            tally
	refused, tries int
	dry            bool
	events         uint64 // It sums up those of the present round.

	latest   map[uint64]int // It has the index of the latest start with each signature.
	period   int            // The latest rounds have each been like the one this many before.
	repeated int            // That has held for this many ticks.
}

func newCycle(f *field) *cycle { return &cycle{field: f, latest: map[uint64]int{}} }

// watch is called after each tick.
func (c *cycle) watch(w *world.World) {
	c.now.ticks = w.Tick()
	fired, refused := shot(w), w.Pools()[0].Counts().Refused
	if fired || refused > c.refused && !patterned(c.field.weapon) {
		if c.tries%c.field.burst() == 0 {
			c.startRound(w, fired && c.dry)
		}
		c.tries++
		c.dry = !fired
	}
	if fired {
		c.now.shots++
	}
	c.refused = refused
	c.now.damage = w.Score().Damage
	if len(c.starts) > 0 {
		c.events += sumOfEvents(w, w.Tick()-c.last().ticks)
	}
}

func (c *cycle) startRound(w *world.World, resumes bool) {
	n := len(c.starts)
	c.now.rounds = n
	next := start{tally: c.now, resumes: resumes}
	if n > 0 {
		round := c.now.since(c.last().tally)
		next.signature = c.signature(w, round)
		c.compare(next.signature, round)
	}
	c.starts = append(c.starts, next)
	c.events = 0
}

func (c *cycle) signature(w *world.World, round tally) uint64 {
	h := hash.Empty
	h.Word(c.events)
	h.Word(sumOfBullets(w))
	h.Floats(rounded(round.damage))
	h.Ints(round.ticks, c.phase())
	return uint64(h)
}

// phase says how far into a tick the present round is due, as a gun carries the remainder
// of its delay over. A charge begins on a whole tick.
func (c *cycle) phase() int {
	if c.field.weapon.Charge > 0 {
		return 0
	}
	const parts = 10_000 // These are fine enough for a rate to be right to 0.01%.
	due := (time.Duration(c.now.rounds) * c.field.roundTime()).Seconds() * physics.TicksPerSecond
	return int(math.Round(due*parts)) % parts
}

func (c *cycle) compare(signature uint64, round tally) {
	n := len(c.starts)
	earlier, seen := c.latest[signature]
	c.latest[signature] = n
	switch {
	case c.period > 0 && c.starts[n-c.period].signature == signature:
		c.repeated += round.ticks
	case seen:
		c.period = n - earlier
		c.repeated = round.ticks
	default:
		c.period = 0
		c.repeated = 0
	}
}

// found reports whether fire repeats itself. A pattern may be holding anything back, so
// it is never taken to.
func (c *cycle) found() bool { return c.repeated > confirmTicks && !c.field.hasPattern() }

// once returns the tally of one turn of a cycle that has been found.
func (c *cycle) once() tally { return c.last().since(c.starts[len(c.starts)-1-c.period].tally) }

func (c *cycle) last() start { return c.starts[len(c.starts)-1] }

// sumOfEvents does not depend on their order, which follows the numbers of the bodies.
func sumOfEvents(w *world.World, tick int) (sum uint64) {
	for _, e := range w.Events() {
		h := hash.Empty
		h.Ints(tick, int(e.Kind))
		h.Floats(rounded(e.At.X), rounded(e.At.Y), rounded(e.Direction.X), rounded(e.Direction.Y))
		sum += uint64(h)
	}
	return sum
}

func sumOfBullets(w *world.World) (sum uint64) {
	for b := range w.Bullets().All {
		h := hash.Empty
		h.Ints(b.Age(), int(b.State()))
		h.Floats(rounded(b.Position().X), rounded(b.Position().Y), rounded(b.Velocity().X), rounded(b.Velocity().Y))
		sum += uint64(h)
	}
	return sum
}

// rounded drops the noise of arithmetic, and the sign of a zero.
func rounded(n float64) float64 { return math.Round(n*1e6) + 0 }
