package level

import (
	"container/heap"
	"iter"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

// A stand is a place on the chart for the feet.
type stand struct {
	column int
	foothold
}

func (s stand) feet() physics.Vec { return physics.Vec{X: float64(s.column) * columnWidth, Y: s.y} }

// A leap is a way to leave the ground: buttons held for numbers of ticks. Each
// starts from rest, so what it reaches is a little short of a good player's best.
type leap struct {
	jump        int
	first, then float64 // the way to run: 1 ahead, 0 neither way, −1 back
	turn        int     // ticks until then
}

const longestLeap = 90 // ticks, after which only the fall straight down is followed

var leaps = []leap{
	{jump: longestLeap, then: 1},                     // the long jump
	{jump: longestLeap, turn: 14, then: 1},           // up, and then across
	{jump: longestLeap, first: 1, turn: 9, then: -1}, // round an overhang, and on to it
	{jump: 5, then: 1},                               // a hop, under a low roof
	{then: 1},                                        // off an edge
	{first: 1, turn: 7, then: -1},                    // and back under it
}

// reach lists each place that a player can get to from feet with no harm from
// spikes, by walking, jumping, falling and dropping through ledges. It heads
// right first, so an open level is crossed with little work. If the survey's work
// runs out, the list stops short.
func (c *chart) reach(feet physics.Vec) iter.Seq[stand] {
	return func(yield func(stand) bool) {
		t := tour{chart: c, seen: map[stand]bool{}}
		t.fall(c.nearest(feet.X), feet.Y)
		for len(t.fresh)+len(t.takeOffs) > 0 && c.work < mostWork {
			if len(t.fresh) == 0 {
				t.leapFrom(heap.Pop(&t.takeOffs).(stand))
				continue
			}
			s := t.fresh[len(t.fresh)-1]
			t.fresh = t.fresh[:len(t.fresh)-1]
			if !yield(s) {
				return
			}
			heap.Push(&t.takeOffs, s)
			for _, side := range [...]int{-1, 1} {
				if next, ok := c.step(s, side, walk.StepHeight, PlayerHeight); ok {
					t.arrive(next)
				}
			}
		}
	}
}

// step returns where a walker of some height gets to in the next column, if it
// need not go down by more than stoop.
func (c *chart) step(from stand, side int, stoop, height float64) (stand, bool) {
	if !c.holds(from.column + side) {
		return stand{}, false
	}
	col := c.column(from.column + side)
	f, ok := col.floorUnder(from.y, steepestSlope*columnWidth)
	return stand{from.column + side, f}, ok && f.y >= from.y-stoop && col.fits(max(f.y, from.y), f.y, height)
}

// A tour is the state of one search for places to stand.
type tour struct {
	*chart
	seen     map[stand]bool
	fresh    []stand // not yet walked from
	takeOffs rightmostFirst
}

func (t *tour) arrive(s stand) {
	const standWork = 16 // about what it costs to keep one, in edges
	col := t.column(s.column)
	inside := s.y >= 0 && s.y+PlayerHeight <= t.rules.Size.Y
	if inside && !t.seen[s] && col.fits(s.y, s.y, PlayerHeight) && !col.harm.meet(s.y+clearance, s.y+PlayerHeight) {
		t.work += standWork
		t.seen[s] = true
		t.fresh = append(t.fresh, s)
	}
}

// fall lets feet drop straight down.
func (t *tour) fall(index int, y float64) {
	col := t.column(index)
	if f, ok := col.floorUnder(y, 0); ok && col.fits(f.y, max(y, f.y), PlayerHeight) && !col.harm.meet(f.y+clearance, y) {
		t.arrive(stand{index, f})
	}
}

func (t *tour) leapFrom(s stand) {
	if s.oneWay {
		t.fall(s.column, s.y-2*clearance)
	}
	for _, side := range [...]float64{-1, 1} {
		for _, l := range leaps {
			t.fly(s, l, side)
		}
	}
}

// fly follows a leap with the player's own steering. As they can stop short in
// the air, whatever lies below its path is reached too.
func (t *tour) fly(from stand, l leap, side float64) {
	at, index := from.feet(), from.column
	var v physics.Vec
	if l.jump > 0 {
		v.Y = walk.JumpSpeed
	}
	for tick := range longestLeap {
		buttons := walk.Controls{Run: side * l.then, Jump: tick < l.jump}
		if tick < l.turn {
			buttons.Run = side * l.first
		}
		v = walk.Steer(v, buttons, false, v.Y > 0)

		switch next := columnAt(at.X + v.X*physics.Tick); {
		case next == index:
		case t.holds(next) && t.column(next).fits(at.Y, at.Y, PlayerHeight):
			index = next
			t.fall(index, at.Y)
		default:
			v.X = 0
		}
		col, y := t.column(index), at.Y+v.Y*physics.Tick
		if f, ok := col.floorUnder(at.Y, 0); ok && v.Y <= 0 && f.y >= y {
			if landed := (stand{index, f}); landed != from || l.jump > 0 {
				t.arrive(landed)
				return
			}
			y = at.Y
			v.Y = 0 // it has yet to walk off
		}
		if !col.fits(min(y, at.Y), max(y, at.Y), PlayerHeight) {
			y = at.Y
			v.Y = 0
		}
		at = (physics.Vec{X: at.X + v.X*physics.Tick, Y: y})
		if y < 0 || col.harm.meet(y+clearance, y+PlayerHeight) {
			return
		}
	}
	t.fall(index, at.Y)
}

// rightmostFirst is a heap of stands.
type rightmostFirst []stand

func (h *rightmostFirst) Len() int           { return len(*h) }
func (h *rightmostFirst) Less(i, j int) bool { return (*h)[i].column > (*h)[j].column }
func (h *rightmostFirst) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *rightmostFirst) Push(s any)         { *h = append(*h, s.(stand)) }

func (h *rightmostFirst) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
