package physics

import (
	"math"

	"github.com/ByteArena/box2d"
)

// A hull is a convex shape in the world's coordinates, without the radius that rounds it: one
// corner for a circle, two for an edge, or a polygon's, anticlockwise.
type hull struct {
	corners [2 * box2d.B2_maxPolygonVertices]Vec
	normals [2 * box2d.B2_maxPolygonVertices]Vec // Each is that of the face that begins at its corner.
	count   int
	radius  float64
}

func (h *hull) setPoint(at Vec) {
	h.count = 1
	h.corners[0] = at
}

func (h *hull) setEdge(from, to Vec) {
	along := to.Sub(from).Unit()
	h.count = 2
	h.corners[0] = from
	h.corners[1] = to
	h.normals[0] = Vec{along.Y, -along.X}
	h.normals[1] = Vec{-along.Y, along.X}
}

func (h *hull) faces() int {
	if h.count == 1 {
		return 0
	}
	return h.count
}

func (h *hull) next(i int) int {
	if i+1 == h.count {
		return 0
	}
	return i + 1
}

// setDifference makes h the Minkowski difference a − b. Then b touches a exactly when it has
// been moved to a point of h, so a question about two shapes becomes one about a point.
func (h *hull) setDifference(a, b *hull) {
	h.radius = a.radius + b.radius
	if a.count >= b.count {
		h.merge(a, b)
		return
	}
	h.merge(b, a)
	for i := range h.count {
		h.corners[i] = h.corners[i].Scale(-1)
		h.normals[i] = h.normals[i].Scale(-1)
	}
}

// merge takes the faces of a, and those of b turned round, in the order of their normals.
func (h *hull) merge(a, b *hull) {
	i, j := 0, b.leastAlong(a.normals[0])
	leftOfA, leftOfB := a.faces(), b.faces()
	h.count = max(1, leftOfA+leftOfB)
	for k := range h.count {
		h.corners[k] = a.corners[i].Sub(b.corners[j])
		if k == 0 || leftOfB == 0 || leftOfA > 0 && a.normals[i].cross(b.normals[j]) <= 0 {
			h.normals[k] = a.normals[i]
			i = a.next(i)
			leftOfA--
		} else {
			h.normals[k] = b.normals[j].Scale(-1)
			j = b.next(j)
			leftOfB--
		}
	}
}

// leastAlong returns the corner that lies farthest back along a direction.
func (h *hull) leastAlong(direction Vec) (least int) {
	for i := 1; i < h.count; i++ {
		if h.corners[i].Sub(h.corners[least]).Dot(direction) < 0 {
			least = i
		}
	}
	return least
}

// nearest returns the point of the hull that is nearest to p, which is p itself inside it.
func (h *hull) nearest(p Vec) Vec {
	if h.count == 1 {
		return h.corners[0]
	}
	nearest, least := p, math.Inf(1)
	for i, corner := range h.corners[:h.count] {
		if p.Sub(corner).Dot(h.normals[i]) < 0 && h.count > 2 {
			continue
		}
		point := p.nearestOn(corner, h.corners[h.next(i)])
		if way := p.Sub(point); way.Dot(way) < least {
			nearest = point
			least = way.Dot(way)
		}
	}
	return nearest
}

// reachFrom returns how far the farthest corner is from a point.
func (h *hull) reachFrom(p Vec) float64 {
	most := 0.0
	for _, corner := range h.corners[:h.count] {
		way := corner.Sub(p)
		most = greater(most, way.Dot(way))
	}
	return math.Sqrt(most)
}

// behindAFace is a quick test that the line from the origin along way stays farther than gap from the hull.
func (h *hull) behindAFace(way Vec, gap float64) bool {
	for i := range h.faces() {
		if room := -h.corners[i].Dot(h.normals[i]) - gap; room > 0 && room+way.Dot(h.normals[i]) > 0 {
			return true
		}
	}
	return false
}

// entry returns the share of way at which a point that leaves the origin first comes within gap
// of the hull, or infinity if it never does. The origin must be farther off than that.
func (h *hull) entry(way Vec, gap float64) (share float64) {
	for i := range h.faces() {
		corner, normal := h.corners[i], h.normals[i]
		room, closing := -corner.Dot(normal)-gap, -way.Dot(normal)
		if room < 0 || closing <= 0 {
			continue
		}
		face := h.corners[h.next(i)].Sub(corner)
		if along := way.Scale(room / closing).Sub(corner).Dot(face); along >= 0 && along <= face.Dot(face) {
			return room / closing
		}
	}
	share = math.Inf(1)
	for _, corner := range h.corners[:h.count] {
		ahead, aside := way.Dot(corner), way.cross(corner)
		if square := gap*gap*way.Dot(way) - aside*aside; ahead > 0 && square >= 0 {
			share = lesser(share, (ahead-math.Sqrt(square))/way.Dot(way))
		}
	}
	return share
}
