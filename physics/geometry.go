package physics

import "math"

// A Vec is a point or a direction, in metres with y up.
type Vec struct{ X, Y float64 }

// Heading returns the unit vector that lies angle radians anticlockwise of +x.
func Heading(angle float64) Vec { return Vec{math.Cos(angle), math.Sin(angle)} }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns v − o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product of v and o.
func (v Vec) Dot(o Vec) float64 { return v.X*o.X + v.Y*o.Y }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Angle returns the direction of v, in radians anticlockwise of +x.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Unit returns v scaled to length 1. The zero vector stays zero.
func (v Vec) Unit() Vec {
	n := v.Len()
	if n < 1e-150 || n > 1e150 { // its square is out of a float's range
		longer := max(math.Abs(v.X), math.Abs(v.Y))
		if longer == 0 {
			return Vec{}
		}
		v = Vec{v.X / longer, v.Y / longer}
		n = v.Len()
	}
	return Vec{v.X / n, v.Y / n}
}

// Rotate returns v turned anticlockwise by an angle in radians.
func (v Vec) Rotate(angle float64) Vec { return v.turned(Heading(angle)) }

// DistanceTo returns how far the point v is from the line segment from a to b.
func (v Vec) DistanceTo(a, b Vec) float64 { return v.Sub(v.nearestOn(a, b)).Len() }

// nearestOn returns the point of the line segment from a to b that is nearest to v.
func (v Vec) nearestOn(a, b Vec) Vec {
	along := b.Sub(a)
	switch ahead := v.Sub(a).Dot(along); {
	case ahead <= 0:
		return a
	case ahead >= along.Dot(along):
		return b
	default:
		return a.Add(along.Scale(ahead / along.Dot(along)))
	}
}

// turned returns v as it is when its x axis points along heading.
func (v Vec) turned(heading Vec) Vec {
	return Vec{heading.X*v.X - heading.Y*v.Y, heading.Y*v.X + heading.X*v.Y}
}

// Lerp returns the point that lies the share t of the way from v to o.
func (v Vec) Lerp(o Vec, t float64) Vec { return v.Add(o.Sub(v).Scale(t)) }

// A Rect is an upright rectangle, edges included.
type Rect struct{ Min, Max Vec }

// RectAt returns the rectangle with the given centre and size.
func RectAt(centre, size Vec) Rect {
	half := size.Scale(0.5)
	return Rect{centre.Sub(half), centre.Add(half)}
}

// Centre returns the middle of r.
func (r Rect) Centre() Vec { return r.Min.Add(r.Max).Scale(0.5) }

// Size returns the width and height of r.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// Grow returns r with every edge moved outwards by margin.
func (r Rect) Grow(margin float64) Rect {
	m := Vec{margin, margin}
	return Rect{r.Min.Sub(m), r.Max.Add(m)}
}

// Contains reports whether p lies in r.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Overlaps reports whether r and o share a point.
func (r Rect) Overlaps(o Rect) bool {
	return r.Min.X <= o.Max.X && o.Min.X <= r.Max.X && r.Min.Y <= o.Max.Y && o.Min.Y <= r.Max.Y
}

// Shift returns r moved by d.
func (r Rect) Shift(d Vec) Rect { return Rect{r.Min.Add(d), r.Max.Add(d)} }

// Limit returns v, shortened if it is longer than most.
func (v Vec) Limit(most float64) Vec {
	if v.Dot(v) <= most*most {
		return v
	}
	return v.Scale(most / v.Len())
}

func (v Vec) cross(o Vec) float64 { return v.X*o.Y - v.Y*o.X }

func (r Rect) holds(o Rect) bool {
	return r.Min.X <= o.Min.X && r.Min.Y <= o.Min.Y && o.Max.X <= r.Max.X && o.Max.Y <= r.Max.Y
}

// distanceTo returns how far a point is from r, which is 0 inside it.
func (r Rect) distanceTo(p Vec) float64 {
	return Vec{greater(0, greater(r.Min.X-p.X, p.X-r.Max.X)), greater(0, greater(r.Min.Y-p.Y, p.Y-r.Max.Y))}.Len()
}

// roundedOut returns the cells of a grid that r reaches into.
func (r Rect) roundedOut(side float64) Rect {
	down := func(x float64) float64 { return math.Floor(x/side) * side }
	return Rect{Vec{down(r.Min.X), down(r.Min.Y)}, Vec{down(r.Max.X) + side, down(r.Max.Y) + side}}
}

// Union returns the smallest rectangle that holds r and o.
func (r Rect) Union(o Rect) Rect {
	return Rect{
		Vec{lesser(r.Min.X, o.Min.X), lesser(r.Min.Y, o.Min.Y)},
		Vec{greater(r.Max.X, o.Max.X), greater(r.Max.Y, o.Max.Y)},
	}
}

// span returns the smallest rectangle that holds a and b.
func span(a, b Vec) Rect { return Rect{a, a}.Union(Rect{b, b}) }

// lesser and greater are min and max without their care for NaN and −0, which
// costs several instructions in the hottest loop.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// nowhere returns the rectangle that adds nothing to a union.
func nowhere() Rect { return Rect{Vec{math.Inf(1), math.Inf(1)}, Vec{math.Inf(-1), math.Inf(-1)}} }

// everywhere returns the rectangle that overlaps all others.
func everywhere() Rect { return Rect{nowhere().Max, nowhere().Min} }
