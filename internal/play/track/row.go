package track

import (
	"encoding/binary"
	"math"

	"kniferunner/physics"
)

// A line is one number of a row as time passes: base + rate × the frames since the key.
type line struct{ base, rate int64 }

func (l line) at(now int64) int64 { return l.base + l.rate*now }

// correct moves the line by some steps at a frame, and changes its rate from there on.
func (l *line) correct(now, steps, rateChange int64) {
	value := (toSteps(l.at(now)) + steps) * grain
	l.rate += rateChange
	l.base = value - l.rate*now
}

// A line counts in units, of which a grain make one step of its column. A value is corrected
// in whole steps. A rate is kept more finely, as its error adds up from tick to tick.
const (
	grainBits = 4
	grain     = 1 << grainBits
)

// toSteps rounds some units to the nearest whole step.
func toSteps(units int64) int64 { return (units + grain/2) >> grainBits }

// A column says how finely a quantity is kept.
type column struct {
	step  float64 // the least change of its value
	slack int64   // steps by which it may stray before it is corrected
	most  float64 // the greatest size that it is read with, whatever a damaged file says
}

func (c *column) toUnits(value float64) int64 {
	if !(math.Abs(value) <= c.most) { // which a NaN is not either
		value = math.Copysign(c.most, value)
	}
	return int64(math.Floor(value*(grain/c.step) + 0.5))
}

func (c *column) fromUnits(units int64) float64 {
	value := float64(units) * (c.step / grain)
	if math.Abs(value) > c.most { // This is quicker than min and max, which look out for NaN.
		return math.Copysign(c.most, value)
	}
	return value
}

// A row passes the fields of one thing to its lines or from them, so that one function lists
// a table's columns for both writing and reading. Either way, it leaves each field with the
// value that a reader gets.
type row struct {
	lines   []line
	now     int64
	next    int // the column
	names   *names
	writing bool
	isNew   bool // It is being inserted, so its first course is set with no slack.

	// These are the corrections that writing has called for.
	mask    uint64
	changes []byte
}

func (r *row) start(lines []line) {
	r.lines = lines
	r.next = 0
	r.mask = 0
	r.changes = r.changes[:0]
}

func (r *row) nextLine() *line {
	r.next++
	return &r.lines[r.next-1]
}

// skip passes over a column that says nothing in this row at present.
func (r *row) skip() { r.next++ }

// correct makes the latest column's line pass through a value at a rate, both in units.
func (r *row) correct(l *line, value, rate int64) {
	steps := toSteps(value) - toSteps(l.at(r.now))
	r.mask |= 1 << (r.next - 1)
	r.changes = binary.AppendVarint(r.changes, steps)
	r.changes = binary.AppendVarint(r.changes, rate-l.rate)
	l.correct(r.now, steps, rate-l.rate)
}

// moving passes a value, and by how much it has changed in the latest tick. What has come to
// rest is given no slack, so that it lies exactly on its pixel.
func (r *row) moving(c *column, value, change *float64) {
	l := r.nextLine()
	if r.writing {
		want, rate := c.toUnits(*value), c.toUnits(*change)
		missNow := want - l.at(r.now)
		missBefore := missNow - (rate - l.rate)
		slack := c.slack * grain
		exact := rate == 0 || r.isNew
		if exact {
			slack = grain / 2
		}
		if max(missNow, -missNow, missBefore, -missBefore) > slack || exact && rate != l.rate {
			r.correct(l, want, rate)
		}
	}
	*value = c.fromUnits(l.at(r.now))
	*change = c.fromUnits(l.rate)
}

// between passes a value and what it was a tick ago.
func (r *row) between(c *column, now, before *float64) {
	change := *now - *before
	r.moving(c, now, &change)
	*before = *now - change
}

func (r *row) path(c *column, now, before *physics.Vec) {
	r.between(c, &now.X, &before.X)
	r.between(c, &now.Y, &before.Y)
}

// number passes a value that is expected to stay as it is.
func (r *row) number(c *column, value *float64) {
	l := r.nextLine()
	if r.writing {
		want := c.toUnits(*value)
		miss := want - l.base
		if max(miss, -miss) > c.slack*grain+grain/2 {
			r.correct(l, want, 0)
		}
	}
	*value = c.fromUnits(l.base)
}

func (r *row) vec(c *column, v *physics.Vec) {
	r.number(c, &v.X)
	r.number(c, &v.Y)
}

func (r *row) rect(c *column, area *physics.Rect) {
	r.vec(c, &area.Min)
	r.vec(c, &area.Max)
}

// whole passes a whole number exactly. It is read as lying from least to most.
func (r *row) whole(value *int, least, most int) {
	l := r.nextLine()
	if r.writing && int64(*value)*grain != l.base {
		r.correct(l, int64(*value)*grain, 0)
	}
	*value = int(min(max(l.base/grain, int64(least)), int64(most)))
}

// count passes a whole number from 0.
func (r *row) count(value *int) { r.whole(value, 0, math.MaxInt32) }

// clock passes a count of ticks, which either runs or stands still.
func (r *row) clock(ticks *int) {
	l := r.nextLine()
	if want := int64(*ticks) * grain; r.writing && want != l.at(r.now) {
		rate := int64(grain)
		if want == l.at(r.now-1) {
			rate = 0
		}
		r.correct(l, want, rate)
	}
	*ticks = int(min(max(l.at(r.now)/grain, 0), math.MaxInt32))
}

// flags passes up to 31 of them as the bits of one number, the first as the lowest.
func (r *row) flags(flags ...*bool) {
	bits := 0
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	r.count(&bits)
	for i, flag := range flags {
		*flag = bits>>i&1 == 1
	}
}

// name passes a text as its number among the names. Classes, events and the like are all
// stored so, which lets the game renumber its own constants.
func (r *row) name(text *string) {
	number := 0
	if r.writing {
		number = int(r.lines[r.next].base / grain)
		if r.names.text(number) != *text {
			number = r.names.number(*text)
		}
	}
	r.count(&number)
	*text = r.names.text(number)
}

// names numbers the texts that have been used since the key, from 1. The empty text is 0.
type names struct {
	texts   []string
	numbers map[string]int // Only an encoder needs them.
}

func (n *names) text(number int) string {
	if number < 1 || number > len(n.texts) {
		return ""
	}
	return n.texts[number-1]
}

func (n *names) number(text string) int {
	if text != "" && n.numbers[text] == 0 {
		n.texts = append(n.texts, text)
		n.numbers[text] = len(n.texts)
	}
	return n.numbers[text]
}

func (n *names) reset() {
	n.texts = n.texts[:0]
	clear(n.numbers)
}
