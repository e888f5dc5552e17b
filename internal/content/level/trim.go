package level

import (
	"slices"

	"kniferunner/internal/core/convex"
	"kniferunner/physics"
)

// A Trim is a straight stretch of wood's or metal's open surface, where the map's
// own art does not show the material. The ground is on its right, seen from From.
type Trim struct {
	From, To physics.Vec // metres
	Material physics.Material
}

// Trims calls visit with each trim that may show in a view.
func (a *Art) Trims(view physics.Rect, visit func(Trim)) {
	a.trimIndex.each(view, func(i int) { visit(a.trims[i]) })
}

// addTrims edges the shapes whose art hides their material.
func (b *builder) addTrims() {
	if len(b.disguised) == 0 {
		return
	}
	ground, a := newSurvey(b.rules), b.art
	for _, shape := range b.disguised {
		points := shape.Points
		backwards := points[0].X > points[len(points)-1].X
		if shape.Kind == PlainGround {
			backwards = convex.Area(points) > 0
			points = append(points, points[0])
		}
		if backwards {
			slices.Reverse(points)
		}
		for i := 1; i < len(points); i++ {
			edge := Trim{points[i-1], points[i], shape.Material}
			if shape.Kind == PlainGround {
				a.trims = ground.appendExposed(a.trims, edge)
			} else {
				a.trims = append(a.trims, edge)
			}
		}
	}
	a.trimIndex = newBoxTree(len(a.trims), func(i int) physics.Rect { return boundsOf([]physics.Vec{a.trims[i].From, a.trims[i].To}) })
}

// appendExposed appends the parts of an edge that no ground lies against. Once the
// survey's work is spent, that is taken to be all of it.
func (s *survey) appendExposed(trims []Trim, edge Trim) []Trim {
	if s.work > mostWork {
		return append(trims, edge)
	}
	along := edge.To.Sub(edge.From)
	outside := edge.From.Add(physics.Vec{X: -along.Y, Y: along.X}.Unit().Scale(clearance))
	cuts := []float64{0, 1} // shares of the edge, at which a line just outside it meets others
	s.eachShape(boundsOf([]physics.Vec{outside, outside.Add(along)}), func(shape int) {
		for p, q := range s.edges(shape) {
			sideP, sideQ := cross(along, p.Sub(outside)), cross(along, q.Sub(outside))
			if s.isGround(shape) && (sideP > 0) != (sideQ > 0) {
				met := p.Lerp(q, sideP/(sideP-sideQ))
				cuts = append(cuts, min(max(met.Sub(outside).Dot(along)/along.Dot(along), 0), 1))
			}
		}
	})
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	for i := 1; i < len(cuts); i++ {
		from, to := cuts[i-1], cuts[i]
		middle := outside.Add(along.Scale((from + to) / 2))
		if s.work > mostWork || !s.buried(middle.Sub(physics.Vec{Y: clearance})) {
			trims = append(trims, Trim{edge.From.Lerp(edge.To, from), edge.From.Lerp(edge.To, to), edge.Material})
		}
	}
	return trims
}
