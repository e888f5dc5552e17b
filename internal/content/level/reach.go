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
				t.leapOnce()
				continue
			}
			s := t.fresh[len(t.fresh)-1]
			t.fresh = t.fresh[:len(t.fresh)-1]
			if !yield(s) {
				return
			}
			t.walkFrom(s)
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

// walkFrom steps each way from a stand, and drops through it if it is a ledge. Leaps are costly, so
// it notes a take-off only at the end of a floor, and in each metre that has cause for a jump.
func (t *tour) walkFrom(s stand) {
	isTakeOff := s.column%columnsInMetre == 0 && t.invitesJump(s)
	for _, side := range [...]int{-1, 1} {
		next, ok := t.step(s, side, walk.StepHeight, PlayerHeight)
		if ok {
			t.arrive(next)
		}
		isTakeOff = isTakeOff || !ok || !t.seen[next]
	}
	if s.oneWay {
		t.fall(s.column, s.y-2*clearance)
	}
	if isTakeOff {
		heap.Push(&t.takeOffs, takeOff{stand: s})
	}
}

// invitesJump reports whether there is a higher floor to jump to, or spikes to clear, within a
// metre to either side of a stand.
func (c *chart) invitesJump(s stand) bool {
	for index := s.column - columnsInMetre; index <= s.column+columnsInMetre; index++ {
		if !c.holds(index) {
			continue
		}
		col := c.column(index)
		f, found := col.floorUnder(s.y+walk.JumpHeight, 0)
		if found && f.y > s.y+walk.StepHeight || col.harm.meet(s.y+clearance, s.y+PlayerHeight) {
			return true
		}
	}
	return false
}

// leapOnce makes the next leap from the rightmost take-off. Its others wait, as this one may lead on.
func (t *tour) leapOnce() {
	next := &t.takeOffs[0]
	from, l := next.stand, leaps[next.tried]
	next.tried++
	if next.tried == len(leaps) {
		heap.Pop(&t.takeOffs)
	}
	if p, err := t.leaper(); err == nil { // Ground that cannot be built is reported when a world is made.
		t.follow(p.play(l, from.feet()))
	}
}

// follow finds where a leap lands. As the player can stop short in the air, whatever lies
// below its path is reached too.
func (t *tour) follow(path iter.Seq2[physics.Vec, bool]) {
	const (
		tickWork = 24 // A tick of the real runner counts as this many edges.
		runUp    = 7  // A leap that has not left the ground in this many ticks is only a walk.
	)
	ticks, inAir := 0, false
	for feet, grounded := range path {
		t.work += tickWork
		ticks++
		index := t.nearest(feet.X)
		if feet.Y < 0 || t.column(index).harm.meet(feet.Y+clearance, feet.Y+PlayerHeight) {
			return
		}
		t.fall(index, feet.Y)
		if grounded && (inAir || ticks > runUp) {
			// It may stand on its toes, with its middle over the edge.
			t.fall(t.nearest(feet.X-PlayerWidth/2), feet.Y)
			t.fall(t.nearest(feet.X+PlayerWidth/2), feet.Y)
			return
		}
		inAir = !grounded
	}
}

// A takeOff is a stand, and how many of the leaps have been tried from it.
type takeOff struct {
	stand
	tried int
}

// rightmostFirst is a heap of take-offs.
type rightmostFirst []takeOff

func (h *rightmostFirst) Len() int           { return len(*h) }
func (h *rightmostFirst) Less(i, j int) bool { return (*h)[i].column > (*h)[j].column }
func (h *rightmostFirst) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *rightmostFirst) Push(s any)         { *h = append(*h, s.(takeOff)) }

func (h *rightmostFirst) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
