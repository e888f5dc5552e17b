package firing

import (
	"cmp"
	"math"

	"kniferunner/physics"
	"kniferunner/weapon"
)

// A bullet is reclaimed as it leaves the view. So a shooter that stays at its post adds to a pool only
// as many bullets as can be far enough from that post to be in view.

// grain is the metres to which distances are rounded, always so as to count more bullets.
const grain = 2.0

// A Setting is what is known of how a weapon is fired.
type Setting struct {
	Down    bool // It is only ever aimed straight down.
	Mirrors bool // Fixed metal may turn its bullets, which keep their speed.
}

// A Cloud bounds the bullets round one shooter of a pattern.
type Cloud struct {
	*trace
	starts int  // One shot makes this many.
	gap    int  // Shots are at least this many ticks apart.
	down   bool // The bullets keep to the heights that were traced.

	// These remember the most bullets beyond a distance, and between two heights.
	beyond  map[float64]int
	between map[[2]float64]int
}

// CloudOf returns that of a weapon. It is false unless the pattern alone decides how far the
// bullets go, and is small enough to be traced.
func (d *Demand) CloudOf(w *weapon.Weapon, s Setting) (*Cloud, bool) {
	disturbed := d.pulls || wanders(w) || w.Gravity != 0 || w.Inherit != 0 || w.Accel != 0 || w.Beam != 0 || d.Kinds[w.Kind].Steer != nil
	if !patterned(w) || disturbed || w.Stick > 0 || afterFlight(w) > 0 || w.HasPayload() {
		return nil, false
	}
	t, traced := tracePattern(w)
	if !traced || s.Mirrors && t.steered > 0 {
		return nil, false
	}
	return &Cloud{
		trace: t, starts: max(1, w.Count), gap: max(1, int(min(w.Delay, cmp.Or(w.Reload, w.Delay)).Seconds()*physics.TicksPerSecond)),
		down:   s.Down && !s.Mirrors && w.Angle == 0 && w.Spread == 0 && w.Jitter == 0,
		beyond: map[float64]int{}, between: map[[2]float64]int{},
	}, true
}

// MostInView returns how many bullets can be in a view of some size, wherever that is, from one
// shooter within each of some posts. It is false if the posts are too many and too far apart to tell quickly.
func (c *Cloud) MostInView(size physics.Vec, posts []physics.Rect) (most int, known bool) {
	const step, mostWork = 2.0, 1e6 // m between the views that are tried; posts, over all those views
	// A view comes no farther from any post by moving into the box round them all.
	all := posts[0]
	for _, post := range posts {
		all = all.Union(post)
	}
	columns, rows := int(all.Size().X/step)+2, int(all.Size().Y/step)+2
	if float64(columns)*float64(rows)*float64(len(posts)) > mostWork {
		return 0, false
	}
	for i := range columns * rows {
		centre := all.Min.Add(physics.Vec{X: float64(i % columns), Y: float64(i / columns)}.Scale(step))
		view := physics.RectAt(centre, size).Grow(step / 2) // It covers the views between those that are tried.
		bullets := 0
		for _, post := range posts {
			bullets += c.inView(view, post)
		}
		most = max(most, bullets)
	}
	// What is launched outside the view keeps its body until the tick ends. And a shooter that has left
	// play comes back with its gun ready, so one shot may follow another sooner than the delay allows.
	return c.starts * (most + len(posts)*c.volley + len(c.flights)), true
}

// inView returns the most bullets that one start in each shot can have in a view.
func (c *Cloud) inView(view, post physics.Rect) int {
	// The view lies within this area of wherever in its post the shooter is.
	area := physics.Rect{Min: view.Min.Sub(post.Max), Max: view.Max.Sub(post.Min)}
	nearest := physics.Vec{X: max(0, area.Min.X, -area.Max.X), Y: max(0, area.Min.Y, -area.Max.Y)}
	if nearest.Len() > c.reach {
		return 0
	}
	distance := grain * math.Floor(nearest.Len()/grain)
	far, known := c.beyond[distance]
	if !known {
		far = mostTogether(c.flights, c.gap, func(f *flight) span { return f.beyond(distance) })
		c.beyond[distance] = far
	}
	if !c.down {
		return far
	}
	heights := [2]float64{grain * math.Floor(area.Min.Y/grain), grain * math.Ceil(area.Max.Y/grain)}
	level, known := c.between[heights]
	if !known {
		level = mostTogether(c.flights, c.gap, func(f *flight) span { return f.between(heights[0], heights[1]) })
		c.between[heights] = level
	}
	return min(far, level)
}
