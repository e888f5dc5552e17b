package outline

import (
	"cmp"
	"math"
	"slices"
)

const (
	cellShift = 13 // edges are sorted into cells of 2¹³ units, about 4 m
	// The steps allowed for a union: far more than any drawn level takes.
	baseEffort    = 4_000_000
	effortPerEdge = 400
	// costOfMemory is the effort charged for anything that is stored.
	costOfMemory = 20
)

// An edge runs from a to b, as many times over as its weight.
type edge struct {
	a, b   point
	weight int
}

// effort is how many more steps a union may take.
type effort int64

func effortFor(polygons []path) effort {
	allowed := effort(baseEffort)
	for _, p := range polygons {
		allowed += effort(effortPerEdge * len(p.points))
	}
	return allowed
}

func (e *effort) spend(steps int64) bool {
	*e -= effort(steps)
	return *e >= 0
}

// union cuts the edges of anticlockwise polygons wherever they meet, cancels the
// pieces that two neighbours share, keeps those with solid on one side only, and
// links them up. It reports false if that takes too long.
func union(polygons []path, left effort) ([]path, bool) {
	var edges []edge
	for _, p := range polygons {
		for i, a := range p.points {
			edges = append(edges, edge{a, p.points[(i+1)%len(p.points)], 1})
		}
	}
	edges = cancel(cut(cancel(edges), &left))
	edges = boundary(edges, &left)
	return link(edges), left >= 0
}

func comparePoints(p, q point) int { return cmp.Or(cmp.Compare(p.x, q.x), cmp.Compare(p.y, q.y)) }

// cancel turns every edge to run rightwards (or upwards), and sums equal ones.
func cancel(edges []edge) []edge {
	for i, e := range edges {
		if comparePoints(e.a, e.b) > 0 {
			edges[i] = edge{e.b, e.a, -e.weight}
		}
	}
	slices.SortFunc(edges, func(e, f edge) int { return cmp.Or(comparePoints(e.a, f.a), comparePoints(e.b, f.b)) })
	summed := edges[:0]
	for _, e := range edges {
		if n := len(summed); n > 0 && summed[n-1].a == e.a && summed[n-1].b == e.b {
			summed[n-1].weight += e.weight
		} else {
			summed = append(summed, e)
		}
	}
	return slices.DeleteFunc(summed, func(e edge) bool { return e.weight == 0 || e.a == e.b })
}

// cut splits edges where another crosses them or ends on them.
func cut(edges []edge, left *effort) []edge {
	cuts := make([][]point, len(edges))
	cells := map[point][]int{}
	for i, e := range edges {
		near := span(e.a, e.b).grown(margin)
		for x := e.a.x >> cellShift; x <= e.b.x>>cellShift; x++ {
			for y := min(e.a.y, e.b.y) >> cellShift; y <= max(e.a.y, e.b.y)>>cellShift; y++ {
				cell := point{x, y}
				for _, j := range cells[cell] {
					before := len(cuts[i]) + len(cuts[j])
					if f := edges[j]; near.overlaps(span(f.a, f.b)) {
						cuts[i] = appendCuts(cuts[i], e, f)
						cuts[j] = appendCuts(cuts[j], f, e)
					}
					left.spend(1 + costOfMemory*int64(len(cuts[i])+len(cuts[j])-before))
				}
				if !left.spend(costOfMemory) {
					return nil
				}
				cells[cell] = append(cells[cell], i)
			}
		}
	}
	var pieces []edge
	for i, e := range edges {
		along := e.b.sub(e.a)
		slices.SortFunc(cuts[i], func(p, q point) int { return cmp.Or(cmp.Compare(p.sub(q).dot(along), 0), comparePoints(p, q)) })
		for _, p := range append(cuts[i], e.b) {
			pieces = append(pieces, edge{e.a, p, e.weight})
			e.a = p
		}
	}
	return pieces
}

// appendCuts appends the points at which other cuts e.
func appendCuts(cuts []point, e, other edge) []point {
	before := len(cuts)
	for _, p := range [...]point{other.a, other.b} {
		if e.passes(p) {
			cuts = append(cuts, p)
		}
	}
	if len(cuts) > before || other.passes(e.a) || other.passes(e.b) || !e.separates(other) || !other.separates(e) {
		return cuts
	}
	if comparePoints(e.a, other.a) > 0 {
		e, other = other, e // so that both edges round the crossing alike
	}
	along, across := e.b.sub(e.a), other.b.sub(other.a)
	t := float64(other.a.sub(e.a).cross(across)) / float64(along.cross(across))
	return append(cuts, point{e.a.x + int64(math.Round(t*float64(along.x))), e.a.y + int64(math.Round(t*float64(along.y)))})
}

// passes reports whether p lies between the edge's ends, within a unit of it.
func (e edge) passes(p point) bool {
	along := e.b.sub(e.a)
	off := along.cross(p.sub(e.a))
	return p.sub(e.a).dot(along) > 0 && p.sub(e.b).dot(along) < 0 && max(off, -off) <= max(along.x, along.y, -along.y)
}

// separates reports whether the ends of other lie on opposite sides of e's line.
func (e edge) separates(other edge) bool {
	along := e.b.sub(e.a)
	return cmp.Compare(along.cross(other.a.sub(e.a)), 0)*cmp.Compare(along.cross(other.b.sub(e.a)), 0) < 0
}

// boundary keeps the edges that part solid from empty, turned so that the solid
// is on their left. It counts the edges above each one's middle to tell.
func boundary(edges []edge, left *effort) []edge {
	columns := map[int64][]edge{}
	for _, e := range edges {
		for x := e.a.x >> cellShift; e.a.x < e.b.x && x <= e.b.x>>cellShift && left.spend(costOfMemory); x++ {
			columns[x] = append(columns[x], e)
		}
	}
	var kept []edge
	for _, e := range edges {
		middle := point{e.a.x + e.b.x, e.a.y + e.b.y} // doubled, to stay whole
		column := columns[middle.x>>(cellShift+1)]
		if !left.spend(int64(len(column)) / 4) {
			return nil
		}
		winding := 0 // just above the middle, or just right of it if the edge is upright
		for _, f := range column {
			a := point{2 * f.a.x, 2 * f.a.y}
			if a.x <= middle.x && middle.x < 2*f.b.x && f.b.sub(f.a).cross(middle.sub(a)) < 0 {
				winding -= f.weight
			}
		}
		onLeft, onRight := winding, winding-e.weight
		if e.a.x == e.b.x {
			onLeft = winding + e.weight
			onRight = winding
		}
		switch {
		case onLeft != 0 && onRight == 0:
			kept = append(kept, e)
		case onLeft == 0 && onRight != 0:
			kept = append(kept, edge{a: e.b, b: e.a})
		}
	}
	return kept
}

// link joins edges end to start. Where two solids meet at a corner it turns left,
// which keeps their loops apart.
func link(edges []edge) []path {
	leaving := map[point][]point{}
	for _, e := range edges {
		leaving[e.a] = append(leaving[e.a], e.b)
	}
	var paths []path
	for _, e := range edges {
		p, from := path{points: []point{e.a}}, e.a
		for at := e.a; len(leaving[at]) > 0 && !p.closed; {
			ways := leaving[at]
			i := max(0, slices.IndexFunc(ways, func(to point) bool { return at.sub(from).cross(to.sub(at)) > 0 }))
			to := ways[i]
			leaving[at] = slices.Delete(ways, i, i+1)
			from = at
			at = to
			p.closed = to == e.a
			if !p.closed {
				p.points = append(p.points, to)
			}
		}
		paths = append(paths, p)
	}
	return paths
}
