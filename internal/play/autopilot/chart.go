package autopilot

import (
	"math"
	"slices"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	columnWidth = 0.5 // m
	columns     = int(world.ViewWidth/columnWidth) + 2
	maxSlabs    = 10  // in a column
	sky         = 200 // m above and below the view at which there is taken to be no ground
	headway     = 8   // m that the view may rise or fall before the ground is sounded again
)

// A slab is a stretch of a column that is filled.
type slab struct {
	top, bottom float64 // in the middle of the column
	slope       float64 // of the top
	oneWay      bool
	yields      bool // shooting can take it away
}

// fills reports whether the slab is solid anywhere between two heights.
func (s slab) fills(low, high float64) bool { return s.top > low && s.bottom < high && !s.oneWay }

// A column is a thin upright slice of the view.
type column struct {
	index int // its left edge is at index × columnWidth
	count int
	level float64 // the top of the view when it was sounded
	store [maxSlabs]slab
}

func (c *column) slabs() []slab   { return c.store[:c.count] }
func (c *column) middle() float64 { return (float64(c.index) + 0.5) * columnWidth }

func (c *column) add(s slab) {
	if c.count < maxSlabs {
		c.store[c.count] = s
		c.count++
	}
}

// free reports whether nothing solid lies between two heights.
func (c *column) free(low, high float64) bool {
	return !slices.ContainsFunc(c.slabs(), func(s slab) bool { return s.fills(low, high) })
}

// passable is like free, but counts on shooting a way through.
func (c *column) passable(low, high float64) bool {
	return !slices.ContainsFunc(c.slabs(), func(s slab) bool { return s.fills(low, high) && !s.yields })
}

// A chart is the pilot's picture of what can be stood on and bumped into. Asking it
// is much quicker than asking physics, and the pilot asks thousands of times a look.
type chart struct {
	first   int // the index of columns[0]
	columns [columns]column
	sounded [columns]column // the fixed ground, by index modulo their number
	lifts   []*lift         // in view
	slots   [maxLifts]lift
	store   [maxLifts]*lift
}

func (c *chart) forget() {
	for i := range c.sounded {
		c.sounded[i].index = math.MinInt
	}
	c.slots = [maxLifts]lift{}
}

// slot returns the place in columns of the one that holds x, or of the nearest.
func (c *chart) slot(x float64) int {
	return min(max(int(x/columnWidth-float64(c.first)), 0), columns-1)
}

func (c *chart) at(x float64) *column { return &c.columns[c.slot(x)] }

func (c *chart) draw(w *world.World, s *scene) {
	c.first = int(math.Floor(s.view.Min.X / columnWidth))
	for i := range c.columns {
		index := c.first + i
		known := &c.sounded[(index%columns+columns)%columns]
		if known.index != index || math.Abs(known.level-s.view.Max.Y) > headway {
			known.sound(w.Physics(), index, s.view)
		}
		seen := &c.columns[i]
		seen.index = index
		seen.count = 0
		for _, each := range known.slabs() {
			if each.top >= s.view.Min.Y && each.bottom <= s.view.Max.Y {
				seen.add(each)
			}
		}
	}
	for i := range s.actors {
		a := &s.actors[i]
		switch is := a.Traits; {
		case is.Part:
			c.addPlank(a)
		case !is.Solid || is.Travels || is.Jointed || tumbling(a) || is.Door && a.Open:
		case isSlanted(a, &w.Level().Things[a.Thing]):
			c.addShape(w.Physics(), a)
		default:
			c.addBlock(a, is.Door && w.Level().Things[a.Thing].When != "")
		}
	}
	for b := range w.Bullets().All {
		if isLedge(b) {
			c.addFoothold(b.Position())
		}
	}
}

// isSlanted reports whether a thing is far from filling the box round it.
func isSlanted(a *world.Actor, t *world.Thing) bool {
	const long = 2 // m; a shorter box is near enough, however it lies
	return t.Form != nil && (t.Form.Round || len(t.Form.Polygons) > 0) || a.Size.Len() > long && math.Abs(math.Sin(2*a.Angle)) > 0.05
}

// addShape sounds a thing from above and from below.
func (c *chart) addShape(space *physics.World, a *world.Actor) {
	area := a.Bounds().Grow(clearance)
	for i := c.slot(area.Min.X); i <= c.slot(area.Max.X); i++ {
		x := c.columns[i].middle()
		above, below := physics.Vec{X: x, Y: area.Max.Y}, physics.Vec{X: x, Y: area.Min.Y}
		top, met := space.RayCast(above, below, world.Footing)
		if !met || fixed(top.Body) {
			continue
		}
		s := slab{top: top.Point.Y, bottom: below.Y, slope: -top.Normal.X / max(top.Normal.Y, clearance)}
		if under, met := space.RayCast(below, above, world.Footing); met && under.Body == top.Body {
			s.bottom = under.Point.Y
		}
		c.columns[i].add(s)
	}
}

// addFoothold adds a stuck knife, which bears feet that are well off its middle.
func (c *chart) addFoothold(at physics.Vec) {
	const reach = 0.3 // m
	for i := c.slot(at.X - reach); i <= c.slot(at.X+reach); i++ {
		c.columns[i].add(slab{top: at.Y, bottom: at.Y, oneWay: true})
	}
}

// sound finds a column's fixed ground with a plumb line. Only counting the surfaces
// on the way down tells a floor from a ceiling, so the line starts in the sky. What is
// far overhead is forgotten, to leave room, and draw leaves out all that is not in view.
func (c *column) sound(space *physics.World, index int, view physics.Rect) {
	const past = 1e-3 // m
	c.index = index
	c.count = 0
	c.level = view.Max.Y
	from, to := physics.Vec{X: c.middle(), Y: view.Max.Y + sky}, physics.Vec{X: c.middle(), Y: view.Min.Y - sky}
	for inside := false; c.count < maxSlabs; {
		hit, met := space.RayCast(from, to, world.Footing)
		if !met {
			return
		}
		above := from
		from.Y = hit.Point.Y - past
		if !fixed(hit.Body) { // from inside it, look back for ground that is level with its top
			hit, met = space.RayCast(from, above, world.Footing)
			if !met || !fixed(hit.Body) {
				continue
			}
			hit.Normal = hit.Normal.Scale(-1)
		}
		surface := slab{top: hit.Point.Y, bottom: to.Y, slope: -hit.Normal.X / max(hit.Normal.Y, past), oneWay: hit.OneWay}
		switch {
		case hit.OneWay && inside:
		case hit.OneWay:
			surface.bottom = surface.top
			c.add(surface)
		case inside:
			c.store[c.count-1].bottom = hit.Point.Y
			inside = false
		default:
			c.add(surface)
			inside = true
		}
		if !inside && hit.Point.Y > c.level+headway {
			c.count = 0
		}
	}
}

// fixed reports whether a body is ground rather than an actor, which may not stay.
func fixed(body *physics.Body) bool { return body.Tag == 0 && body.Mass() == 0 }

func (c *chart) addBlock(a *world.Actor, wired bool) {
	const inset = columnWidth / 2 // so that it fills the columns whose middles it covers
	area := a.Bounds()
	for i := c.slot(area.Min.X + inset); i <= c.slot(area.Max.X-inset); i++ {
		c.columns[i].add(slab{top: area.Max.Y, bottom: area.Min.Y, yields: !a.Traits.Loose && !wired})
	}
}

func (c *chart) addPlank(a *world.Actor) {
	const (
		longest = 2   // m of a bridge's plank, which can be jumped through; a seesaw's cannot
		overlap = 0.1 // m, to close the cracks between planks
	)
	along := physics.Heading(a.Angle)
	reach, slope := math.Abs(along.X)*a.Size.X/2+overlap, along.Y/along.X
	for i := c.slot(a.Position.X - reach); i <= c.slot(a.Position.X+reach); i++ {
		if off := c.columns[i].middle() - a.Position.X; math.Abs(off) <= reach && math.Abs(slope) < 1 {
			y := a.Position.Y + off*slope
			c.columns[i].add(slab{top: y + a.Size.Y/2, bottom: y - a.Size.Y/2, slope: slope, oneWay: a.Size.X < longest})
		}
	}
}

// floor returns the highest surface at x between two heights.
func (c *chart) floor(x, low, high float64) (y float64, oneWay, found bool) {
	col := c.at(x)
	off := x - col.middle()
	for i := range col.count {
		s := &col.store[i]
		if top := s.top + off*s.slope; top >= low && top <= high {
			y = top
			low = top
			oneWay = s.oneWay
			found = true
		}
	}
	return y, oneWay, found
}

// bars reports whether something at x is in the way of a body with its feet at a height.
func (c *chart) bars(x, feet, height float64) bool {
	return slices.ContainsFunc(c.at(x).slabs(), func(s slab) bool {
		return s.top-math.Abs(s.slope)*columnWidth > feet+walk.StepHeight && s.bottom < feet+height && !s.oneWay
	})
}

// stops reports whether a bullet ends on a short flight between two points.
func (c *chart) stops(from, to physics.Vec) bool {
	return slices.ContainsFunc(c.at(to.X).slabs(), func(s slab) bool {
		return to.Y < s.top && (to.Y > s.bottom || from.Y >= s.top)
	})
}
