package level

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sync"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	columnWidth    = 0.25 // metres: more than a tick of running, so that none is skipped
	columnsInMetre = int(1 / columnWidth)
	columnsInStrip = 64   // which are charted together, with one search of the index
	steepestSlope  = 1.19 // rise over run that can be walked: 50°
)

// A chart cuts a level into upright columns, each when it is first asked for.
// Walking and falling straight down are read from them. Leaps are left to the real runner.
type chart struct {
	*survey
	strips  [][]column
	classes *world.Catalogue
	leaper  func() (*leaper, error) // It is built for the first leap, which many levels never need.
}

// A column is what a body meets if its middle is at one x.
type column struct {
	floors []foothold // rising
	solid  bands      // the heights of edges within the player's width
	harm   bands      // and of spikes
}

// A foothold is a surface that can be stood on.
type foothold struct {
	y      float64
	oneWay bool // it can be dropped through
	fixed  bool // it is ground, and not a thing that may move or break
}

// A band is a range of heights.
type band struct{ low, high float64 }

// Bands rise and do not touch, once they are merged.
type bands []band

func (b bands) merged() bands {
	slices.SortFunc(b, func(p, q band) int { return cmp.Compare(p.low, q.low) })
	merged := b[:0]
	for _, next := range b {
		if last := len(merged) - 1; last >= 0 && next.low <= merged[last].high {
			merged[last].high = max(merged[last].high, next.high)
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}

func (b bands) meet(low, high float64) bool {
	i, _ := slices.BinarySearchFunc(b, low, func(p band, y float64) int { return cmp.Compare(p.high, y) })
	return i < len(b) && b[i].low < high
}

// fits reports whether a body can pass between two heights of its feet. As in
// play, nothing below its knees is in the way.
func (c *column) fits(lowFeet, highFeet, height float64) bool {
	return !c.solid.meet(lowFeet+walk.StepHeight+clearance, highFeet+height)
}

// floorUnder returns the highest foothold that feet at a height could come down
// on. They step up to ground by as much as the knee, and up to a ledge by stride.
func (c *column) floorUnder(feet, stride float64) (foothold, bool) {
	end, _ := slices.BinarySearchFunc(c.floors, feet+walk.StepHeight+clearance, func(f foothold, y float64) int { return cmp.Compare(f.y, y) })
	for _, f := range slices.Backward(c.floors[:end]) {
		if !f.oneWay || f.y <= feet+stride+clearance {
			return f, true
		}
	}
	return foothold{}, false
}

func newChart(s *survey) *chart {
	return &chart{
		survey:  s,
		strips:  make([][]column, columnAt(s.rules.Size.X)/columnsInStrip+1),
		classes: s.rules.Catalogue(),
		leaper:  sync.OnceValues(func() (*leaper, error) { return newLeaper(s.rules, topsOfAll(s.rules.Things)) }),
	}
}

// renew gives the next search a full budget. What was charted as the last ran out
// of work may be incomplete, and is forgotten.
func (c *chart) renew() {
	if c.work >= mostWork {
		clear(c.strips)
	}
	c.work = 0
}

func columnAt(x float64) int { return int(math.Round(x / columnWidth)) }

// holds reports whether the player has room in a column between the level's sides.
func (c *chart) holds(index int) bool {
	x := float64(index) * columnWidth
	return x >= PlayerWidth/2 && x <= c.rules.Size.X-PlayerWidth/2
}

// nearest returns the index of the column that stands for x.
func (c *chart) nearest(x float64) int {
	return columnAt(max(PlayerWidth/2+columnWidth/2, min(x, c.rules.Size.X-PlayerWidth/2-columnWidth/2)))
}

func (c *chart) column(index int) *column {
	c.work++
	i := index / columnsInStrip
	if c.strips[i] == nil {
		c.strips[i] = c.newStrip(i * columnsInStrip)
	}
	return &c.strips[i][index%columnsInStrip]
}

// A strip is some neighbouring columns while they are being charted.
type strip struct {
	first   int
	columns []column
	work    *int
}

func (c *chart) newStrip(first int) []column {
	s := strip{first, make([]column, columnsInStrip), &c.work}
	area := physics.Rect{
		Min: physics.Vec{X: float64(first)*columnWidth - PlayerWidth},
		Max: physics.Vec{X: float64(first+columnsInStrip)*columnWidth + PlayerWidth, Y: c.rules.Size.Y + walk.JumpHeight + PlayerHeight},
	}
	c.eachShape(area, func(shape int) {
		for a, b := range c.edges(shape) {
			s.addFloor(a, b, foothold{oneWay: c.isLedge(shape), fixed: true})
			if !c.isLedge(shape) {
				s.addSolid(a, b)
			}
		}
	})
	c.things.each(area, func(i int) { s.addThing(&c.rules.Things[i]) })
	for i := range s.columns {
		col := &s.columns[i]
		col.solid = col.solid.merged()
		col.harm = col.harm.merged()
		slices.SortFunc(col.floors, func(p, q foothold) int { return cmp.Compare(p.y, q.y) })
	}
	return s.columns
}

// each visits the strip's columns between two values of x, while work is left.
func (s strip) each(left, right float64, visit func(c *column, x float64)) {
	const entryWork = 4 // an entry is kept and sorted, which costs more than a look at an edge
	*s.work++
	last := min(int(math.Floor(right/columnWidth)), s.first+columnsInStrip-1)
	for i := max(int(math.Ceil(left/columnWidth)), s.first); i <= last && *s.work < mostWork; i++ {
		*s.work += entryWork
		visit(&s.columns[i-s.first], float64(i)*columnWidth)
	}
}

func (s strip) addFloor(a, b physics.Vec, f foothold) {
	if run := math.Abs(b.X - a.X); run > 0 && math.Abs(b.Y-a.Y) <= steepestSlope*run {
		s.each(min(a.X, b.X), max(a.X, b.X), func(c *column, x float64) {
			f.y = heightAt(a, b, x)
			c.floors = append(c.floors, f)
		})
	}
}

func (s strip) addSolid(a, b physics.Vec) {
	const half = PlayerWidth/2 + clearance
	left, right := min(a.X, b.X), max(a.X, b.X)
	s.each(left-half, right+half, func(c *column, x float64) {
		p, q := a.Y, b.Y
		if left < right {
			p = heightAt(a, b, max(left, x-half))
			q = heightAt(a, b, min(right, x+half))
		}
		c.solid = append(c.solid, band{min(p, q), max(p, q)})
	})
}

// addThing charts a thing as if the player could always wait for it, or shoot
// it away: it may bear them, and is never in the way.
func (s strip) addThing(t *world.Thing) {
	switch is := t.Class.Traits(); {
	case is.Harmful && !is.Enemy:
		s.each(t.Area.Min.X-PlayerWidth/2, t.Area.Max.X+PlayerWidth/2, func(c *column, _ float64) {
			c.harm = append(c.harm, band{t.Area.Min.Y, t.Area.Max.Y})
		})
	case bearsWeight(*t):
		for left, right := range topsOf(t) {
			if *s.work >= mostWork {
				return
			}
			s.addFloor(left, right, foothold{oneWay: t.OneWay})
		}
	}
}

// topsOf yields the ends of a thing's top edge, at places all along its path if it is a lift.
func topsOf(t *world.Thing) iter.Seq2[physics.Vec, physics.Vec] {
	const rung = 1.5 // This many metres lie between the places.
	return func(yield func(left, right physics.Vec) bool) {
		way := travelOf(t)
		rungs := math.Ceil(way.Len() / rung)
		for i := 0.0; i <= rungs; i++ {
			at := t.Area.Shift(way.Scale(i / max(rungs, 1)))
			if !yield(physics.Vec{X: at.Min.X, Y: at.Max.Y}, at.Max) {
				return
			}
		}
	}
}

// topsOfAll returns those of the things that bear weight, as lines.
func topsOfAll(things []world.Thing) (tops [][]physics.Vec) {
	const most = 20_000 // More would be slow to build.
	for i := range things {
		if !bearsWeight(things[i]) || len(tops) >= most {
			continue
		}
		for left, right := range topsOf(&things[i]) {
			tops = append(tops, []physics.Vec{left, right})
		}
	}
	return tops
}

func travelOf(t *world.Thing) physics.Vec {
	if t.Class.Traits().Travels {
		return t.Travel
	}
	return physics.Vec{}
}

// heightAt returns where the line through two points crosses the vertical at x.
func heightAt(a, b physics.Vec, x float64) float64 { return a.Lerp(b, (x-a.X)/(b.X-a.X)).Y }
