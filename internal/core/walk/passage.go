package walk

import (
	"math"

	"kniferunner/physics"
)

// A passage is the one-way surface that a walker has dropped through, and that holds
// it no more until it has landed. Many ledges share a body, so the surface is known
// by a point that slides along it beside the feet.
type passage struct {
	body   *physics.Body // nil if there is none
	point  physics.Vec   // from the body's origin
	beside float64       // m from the middle of the soles
}

// passageReach is how far along a surface, in metres, it is told from others.
const passageReach = 1.0

func newPassage(ground physics.RayHit, feet physics.Vec) passage {
	return passage{ground.Body, ground.Point.Sub(ground.Body.Position()), ground.Point.X - feet.X}
}

func (p *passage) follow(l *Legs) {
	if p.body == nil {
		return
	}
	last := p.point.Add(p.body.Position())
	x := l.from.X + p.beside
	if along := math.Abs(x - last.X); along <= passageReach {
		rise := SteepestRise*along + ledgeGrip
		hit, met := l.Space.RayCast(physics.Vec{X: x, Y: last.Y + rise}, physics.Vec{X: x, Y: last.Y - rise}, l.Footing)
		if met && hit.Body == p.body {
			p.point = hit.Point.Sub(p.body.Position())
		}
	}
}

func (p *passage) includes(hit physics.RayHit) bool {
	if hit.Body != p.body {
		return false
	}
	off := hit.Point.Sub(p.body.Position()).Sub(p.point)
	return math.Abs(off.X) <= passageReach && math.Abs(off.Y) <= SteepestRise*math.Abs(off.X)+ledgeGrip
}
