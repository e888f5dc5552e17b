package physics

import (
	"errors"
	"fmt"
	"math"

	"github.com/ByteArena/box2d"
)

// minThickness is the least that a shape may measure, in metres. box2d welds
// points that are nearer than half of this, and panics on what is left.
const minThickness = 0.005

// A Shape is a circle or a convex polygon, placed relative to its body's
// origin. Shapes can be compared with ==. The zero Shape is no shape.
type Shape struct {
	corners [box2d.B2_maxPolygonVertices]Vec // a circle's one corner is its centre
	count   int
	radius  float64
	round   bool
}

// Box returns a rectangle centred on the origin.
func Box(width, height float64) Shape {
	x, y := width/2, height/2
	if !(x > 0 && y > 0) {
		x = 0
		y = 0 // refused when a body is built, rather than turned inside out
	}
	return Polygon(Vec{-x, -y}, Vec{x, -y}, Vec{x, y}, Vec{-x, y})
}

// Circle returns a circle centred on the origin.
func Circle(radius float64) Shape { return Shape{count: 1, radius: radius, round: true} }

// Polygon returns a convex polygon of three to eight corners, given in order.
func Polygon(corners ...Vec) Shape {
	s := Shape{count: len(corners)}
	copy(s.corners[:], corners)
	return s
}

// At returns the shape moved by offset.
func (s Shape) At(offset Vec) Shape {
	for i := range s.points() {
		s.corners[i] = s.corners[i].Add(offset)
	}
	return s
}

// Scaled returns the shape enlarged k times about the origin.
func (s Shape) Scaled(k float64) Shape {
	for i := range s.points() {
		s.corners[i] = s.corners[i].Scale(k)
	}
	s.radius *= k
	return s
}

// Size returns the shape's width and height.
func (s Shape) Size() Vec { return s.bounds(Vec{X: 1}).Size() }

// Corners returns a polygon's corners, or a circle's centre.
func (s Shape) Corners() []Vec { return s.points() }

// Radius returns a circle's radius, and zero for a polygon.
func (s Shape) Radius() float64 { return s.radius }

func (s *Shape) points() []Vec { return s.corners[:min(s.count, len(s.corners))] }

// bounds returns the box round the shape when its x axis points along heading.
func (s *Shape) bounds(heading Vec) Rect {
	var box Rect
	for i, c := range s.points() {
		p := c.turned(heading)
		if i == 0 {
			box = Rect{p, p}
		}
		box = box.Union(Rect{p, p})
	}
	return box.Grow(s.radius)
}

// reach returns how far the shape extends from the origin, however it is turned.
func (s *Shape) reach() float64 {
	far := 0.0
	for _, c := range s.points() {
		far = max(far, c.Len())
	}
	return far + s.radius
}

func (s *Shape) check() error {
	for _, c := range s.points() {
		if err := checkVec("a shape's corner", c, maxExtent); err != nil {
			return err
		}
	}
	if s.round {
		return checkNumber("a circle's radius", s.radius, minThickness, maxExtent)
	}
	if s.count < 3 || s.count > len(s.corners) {
		return fmt.Errorf("physics: a polygon has %d corners; it must have 3 to %d", s.count, len(s.corners))
	}
	return s.checkConvex()
}

// checkConvex demands that, seen from each side, every other corner lies
// clearly on one and the same hand.
func (s *Shape) checkConvex() error {
	c := s.points()
	hand := math.Copysign(1, c[1].Sub(c[0]).cross(c[2].Sub(c[0])))
	for i := range c {
		side := c[(i+1)%len(c)].Sub(c[i]).Unit()
		for k := 2; k < len(c); k++ {
			if hand*side.cross(c[(i+k)%len(c)].Sub(c[i])) < minThickness {
				return errors.New("physics: a polygon is flat, too thin or not convex")
			}
		}
	}
	return nil
}

func (s *Shape) toBox2D() box2d.B2ShapeInterface {
	if s.round {
		return newCircle(s.corners[0], s.radius)
	}
	polygon := box2d.NewB2PolygonShape()
	polygon.Set(toB2Points(s.points()), s.count)
	return polygon
}

func toB2Points(points []Vec) []box2d.B2Vec2 {
	out := make([]box2d.B2Vec2, len(points))
	for i, p := range points {
		out[i] = box2d.B2Vec2(p)
	}
	return out
}
