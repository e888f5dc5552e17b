package physics

import (
	"math"

	"github.com/ByteArena/box2d"
)

// circleSides is how many lines stand for a circle.
const circleSides = 12

var unitCircle = func() (corners [circleSides]Vec) {
	for i := range corners {
		corners[i] = Heading(2 * math.Pi * float64(i) / circleSides)
	}
	return corners
}()

// A Wire is one line of a shape's outline.
type Wire struct {
	From, To   Vec
	Motion     Motion
	Awake      bool
	Projectile bool
	Stuck      bool // it is a projectile that is stuck in something
}

// AppendWireframe appends the outlines of the active shapes that box2d has in
// or near area, projectiles included. It is for drawing what box2d really holds.
func (w *World) AppendWireframe(wires []Wire, area Rect) []Wire {
	walk(w.tree(), area, func(leaf *box2d.B2FixtureProxy) {
		b2 := leaf.Fixture.GetBody()
		wire := Wire{Motion: Motion(b2.GetType()), Awake: b2.IsAwake(), Projectile: roleOf(leaf.Fixture) == projectile}
		if p, ok := b2.GetUserData().(*Projectile); ok {
			wire.Stuck = p.stuck
		}

		h := &w.search.encounter.first
		h.setLeaf(leaf)
		corners, sides := h.count, h.count
		switch corners {
		case 1:
			sides = circleSides
		case 2:
			sides = 1
		}
		corner := func(i int) Vec {
			p := h.corners[i%corners]
			if corners == 1 {
				return p.Add(unitCircle[i%circleSides].Scale(h.radius))
			}
			return p
		}
		for i := range sides {
			wire.From = corner(i)
			wire.To = corner(i + 1)
			wires = append(wires, wire)
		}
	})
	return wires
}

// A ContactPoint is a place at which the solver is holding two bodies apart.
type ContactPoint struct{ Point, Normal Vec }

// AppendContactPoints appends the points of every contact that is touching and enabled, however
// old. Like [World.AppendWireframe], it is for drawing.
func (w *World) AppendContactPoints(points []ContactPoint) []ContactPoint {
	for c := w.b2.GetContactList(); c != nil; c = c.GetNext() {
		if !c.IsTouching() || !c.IsEnabled() {
			continue
		}
		a, b := c.GetFixtureA(), c.GetFixtureB()
		var placed box2d.B2WorldManifold
		placed.Initialize(c.GetManifold(), transformOf(a.GetBody()), a.GetShape().GetRadius(), transformOf(b.GetBody()), b.GetShape().GetRadius())
		for _, point := range placed.Points[:c.GetManifold().PointCount] {
			points = append(points, ContactPoint{Vec(point), Vec(placed.Normal)})
		}
	}
	return points
}
