package physics

import "github.com/ByteArena/box2d"

// A Contact is two bodies beginning to touch during the last step. If one is a
// sensor made directly in box2d, it has no point and no normal.
type Contact struct {
	A, B     *Body
	Point    Vec
	Normal   Vec // from A to B
	Velocity Vec // of B relative to A at the point, before the solver stopped it
}

// Contacts returns the touches between bodies that began in the last step. The
// slice is reused by the next step.
func (w *World) Contacts() []Contact { return w.contacts }

// oneWayDepth is how far, in metres, a body may have sunk into a one-way
// platform and still be held. A rule on normal and velocity alone would pop a
// short jump up on top.
const oneWayDepth = 0.05

// contactListener only records and disables: box2d panics, or corrupts its
// lists, if a body is changed from inside a callback.
type contactListener struct{ world *World }

func (contactListener) EndContact(box2d.B2ContactInterface)                         {}
func (contactListener) PostSolve(box2d.B2ContactInterface, *box2d.B2ContactImpulse) {}

// BeginContact sees to sensors, which never reach PreSolve.
func (l contactListener) BeginContact(c box2d.B2ContactInterface) {
	w, a, b := l.world, c.GetFixtureA(), c.GetFixtureB()
	if (a.IsSensor() || b.IsSensor()) && roleOf(a) != projectile && roleOf(b) != projectile {
		bodyA, bodyB := w.BodyOf(a.GetBody()), w.BodyOf(b.GetBody())
		w.contacts = append(w.contacts, Contact{A: bodyA, B: bodyB, Velocity: bodyB.Velocity().Sub(bodyA.Velocity())})
	}
}

func (l contactListener) PreSolve(c box2d.B2ContactInterface, before box2d.B2Manifold) {
	w, a, b := l.world, c.GetFixtureA(), c.GetFixtureB()
	roleA, roleB := roleOf(a), roleOf(b)
	if roleA == solid && roleB == solid && before.PointCount > 0 {
		return
	}
	t := touchOfFixtures(c.GetManifold(), a, b)
	switch {
	case roleA == projectile:
		c.SetEnabled(false)
		w.recordContact(a, b, t.reversed())
	case roleB == projectile:
		c.SetEnabled(false)
		w.recordContact(b, a, t)
	case roleA == oneWay && !holds(a, b, t, &before), roleB == oneWay && !holds(b, a, t.reversed(), &before):
		c.SetEnabled(false)
	case before.PointCount == 0:
		bodyA, bodyB := w.BodyOf(a.GetBody()), w.BodyOf(b.GetBody())
		closing := bodyB.VelocityAt(t.point).Sub(bodyA.VelocityAt(t.point))
		w.contacts = append(w.contacts, Contact{bodyA, bodyB, t.point, t.normal, closing})
	}
}

// recordContact takes the projectile's position inside the callback, while
// box2d has it wound back to the moment of impact.
func (w *World) recordContact(shot, target *box2d.B2Fixture, t touch) {
	p := projectileOf(shot.GetBody())
	w.rawHits = append(w.rawHits, rawHit{p, target, t.point, t.normal, positionOf(p.b2), false})
}

// A touch is where two shapes meet.
type touch struct {
	point  Vec
	normal Vec     // from the first shape to the second
	depth  float64 // of their overlap
}

func (t touch) reversed() touch { return touch{t.point, t.normal.Scale(-1), t.depth} }

// holds reports whether a one-way shape is solid to another that touches it.
func holds(platform, other *box2d.B2Fixture, t touch, before *box2d.B2Manifold) bool {
	if !isDynamic(other.GetBody()) {
		return true // the platform is loose, and has met the ground
	}
	// A loose platform gives way, so a load that it already bears may be pressed in deeper.
	borne := isDynamic(platform.GetBody()) && before.PointCount > 0 && before.Points[0].NormalImpulse+before.Points[1].NormalImpulse > 0
	return t.normal.Y >= fromAbove && (t.depth <= oneWayDepth || borne)
}

func touchOfFixtures(m *box2d.B2Manifold, a, b *box2d.B2Fixture) touch {
	return touchOf(m, shapeOf(a).GetRadius(), transformOf(a.GetBody()), shapeOf(b).GetRadius(), transformOf(b.GetBody()))
}

func touchOf(m *box2d.B2Manifold, radiusA float64, atA box2d.B2Transform, radiusB float64, atB box2d.B2Transform) touch {
	var world box2d.B2WorldManifold
	world.Initialize(m, atA, radiusA, atB, radiusB)
	t := touch{Vec(world.Points[0]), Vec(world.Normal), -world.Separations[0]}
	if m.PointCount > 1 {
		t.point = t.point.Lerp(Vec(world.Points[1]), 0.5)
		t.depth = max(t.depth, -world.Separations[1])
	}
	return t
}
