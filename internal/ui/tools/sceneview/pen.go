package sceneview

import (
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// A pen draws shapes whose corners may lie between pixels. Its points are in pixels, with y down.
type pen struct {
	canvas *draw.Canvas
	path   []physics.Vec
	points []draw.Point
}

// begin starts an empty path.
func (p *pen) begin() { p.path = p.path[:0] }

func (p *pen) to(point physics.Vec) { p.path = append(p.path, point) }

// circle makes the path a circle.
func (p *pen) circle(centre physics.Vec, radius float64) {
	sides := min(8+int(radius), 64)
	p.begin()
	for i := range sides {
		p.to(centre.Add(physics.Heading(2 * math.Pi * float64(i) / float64(sides)).Scale(radius)))
	}
}

// fill fills the path, which must be convex.
func (p *pen) fill(colour draw.Color) { p.convex(colour, p.path...) }

// outline draws the path, back to its start.
func (p *pen) outline(width float64, colour draw.Color) {
	for i, from := range p.path {
		p.line(from, p.path[(i+1)%len(p.path)], width, colour)
	}
}

func (p *pen) dot(centre physics.Vec, radius float64, colour draw.Color) {
	p.circle(centre, radius)
	p.fill(colour)
}

// line has square ends, so that two which meet leave no gap.
func (p *pen) line(from, to physics.Vec, width float64, colour draw.Color) {
	along := to.Sub(from).Unit().Scale(width / 2)
	across := physics.Vec{X: -along.Y, Y: along.X}
	from = from.Sub(along)
	to = to.Add(along)
	p.convex(colour, from.Add(across), to.Add(across), to.Sub(across), from.Sub(across))
}

func (p *pen) dashes(from, to physics.Vec, width float64, colour draw.Color) {
	pitch, length := 6*width, to.Sub(from).Len()
	for at := 0.0; at < length; at += pitch {
		p.line(from.Lerp(to, at/length), from.Lerp(to, min(at+pitch/2, length)/length), width, colour)
	}
}

func (p *pen) convex(colour draw.Color, corners ...physics.Vec) {
	p.points = p.points[:0]
	for _, c := range corners {
		p.points = append(p.points, draw.Point{X: float32(c.X), Y: float32(c.Y)})
	}
	p.canvas.Convex(p.points, colour)
}
