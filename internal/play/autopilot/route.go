package autopilot

import (
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

const (
	maxStands = 640
	// The longest jump worth planning on, in metres, and how much of it a metre of rise takes.
	leapReach, reachPerRise = 5.5, 0.6
	// What a jump costs, and each metre up or down, as metres of running.
	leapCost, climbCost = 1.0, 0.8
	// detourCost is what it costs to end a metre short of the goal. It is well above 1,
	// so that a long way round is better than a dead end.
	detourCost = 5.0
)

// A stand is a place for the feet.
type stand struct {
	at      physics.Vec
	column  int
	lift    bool    // it is there only when a lift is
	cost    float64 // metres of running from here to the goal
	settled bool
}

// A route knows how far the goal is from every stand in view.
type route struct {
	first  int              // the chart's, when the route was made
	starts [columns + 1]int // of each column's stands
	stands []stand
	store  [maxStands]stand
}

// survey lists the stands. Each then needs the cost of ending there, before spread.
func (r *route) survey(c *chart, s *scene) {
	r.first = c.first
	r.stands = r.store[:0]
	for i := range c.columns {
		col := &c.columns[i]
		r.starts[i] = len(r.stands)
		for _, each := range col.slabs() {
			r.add(col, stand{at: physics.Vec{X: col.middle(), Y: each.top}, column: i}, s)
		}
		for _, l := range c.lifts {
			r.addLift(col, i, l, s)
		}
	}
	r.starts[columns] = len(r.stands)
}

func (r *route) add(col *column, st stand, s *scene) {
	if len(r.stands) < maxStands && s.room.Contains(st.at) && col.passable(st.at.Y+clearance, st.at.Y+s.player.Size.Y) {
		r.stands = append(r.stands, st)
	}
}

// addLift treats all of a lift's path as if it could be stood on at once.
func (r *route) addLift(col *column, i int, l *lift, s *scene) {
	const rung = 1.5 // m
	off := col.middle() - l.middle.X
	rungs := max(1, int(math.Ceil(2*math.Abs(l.swing.Y)/rung)))
	if math.Abs(l.swing.Y) < clearance {
		if math.Abs(off) <= l.swing.X+l.size.X/2 {
			r.add(col, stand{at: physics.Vec{X: col.middle(), Y: l.middle.Y}, column: i, lift: true}, s)
		}
		return
	}
	for k := range rungs + 1 {
		if at := l.swing.Scale(2*float64(k)/float64(rungs) - 1); math.Abs(off-at.X) <= l.size.X/2 {
			r.add(col, stand{at: physics.Vec{X: col.middle(), Y: l.middle.Y + at.Y}, column: i, lift: true}, s)
		}
	}
}

// spread lowers each stand's cost to that of the best way on from it (Dijkstra's method).
func (r *route) spread(c *chart, f *figure) {
	span := int(leapReach * f.gait.Reach() / columnWidth)
	for range r.stands {
		var to *stand
		for i := range r.stands {
			if st := &r.stands[i]; !st.settled && (to == nil || st.cost < to.cost) {
				to = st
			}
		}
		to.settled = true
		for i := r.starts[max(to.column-span, 0)]; i < r.starts[min(to.column+span+1, columns)]; i++ {
			from := &r.stands[i]
			if from.settled {
				continue
			}
			if cost, ok := stride(from, to, f.gait); ok && to.cost+cost < from.cost && c.open(from, to, f.size.Y) {
				from.cost = to.cost + cost
			}
		}
	}
}

// stride returns the cost of one step or jump, and whether legs can do it.
func stride(from, to *stand, gait walk.Gait) (cost float64, ok bool) {
	across, rise := math.Abs(to.at.X-from.at.X), to.at.Y-from.at.Y
	if across < 1.5*columnWidth && math.Abs(rise) <= walk.StepHeight+clearance {
		return across, true
	}
	ok = rise <= gait.JumpHeight()-clearance && across <= leapReach*gait.Reach()-reachPerRise*max(rise, 0)
	return across + leapCost + climbCost*math.Abs(rise), ok
}

// open reports whether a body can go up, across and down from one stand to another.
func (c *chart) open(from, to *stand, height float64) bool {
	level := max(from.at.Y, to.at.Y)
	for i := min(from.column, to.column); i <= max(from.column, to.column); i++ {
		low := level
		if i == from.column {
			low = from.at.Y
		}
		if i == to.column {
			low = min(low, to.at.Y)
		}
		if !c.columns[i].passable(low+clearance, level+height) {
			return false
		}
	}
	return true
}

// costAt returns how far the goal is from feet that are on or near a stand.
func (r *route) costAt(feet physics.Vec, riding bool) float64 {
	const (
		near     = 0.8 // m of height within which a stand counts
		offStand = 2.0 // the cost of each metre from it
	)
	i := min(max(int(feet.X/columnWidth-float64(r.first)), 1), columns-2)
	best := math.Inf(1)
	for j := r.starts[i-1]; j < r.starts[i+2]; j++ {
		st := &r.stands[j]
		if rise := math.Abs(st.at.Y - feet.Y); rise < near && (riding || !st.lift) {
			best = min(best, st.cost+offStand*math.Abs(st.at.X-feet.X))
		}
	}
	return best
}
