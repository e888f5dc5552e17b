package physics

// The internals files hold every use of box2d's M_ fields. This one
// reaches into bodies and shapes. box2d's getters copy the whole body to read
// one field, and its way of preparing a circle for a distance test allocates.

import "github.com/ByteArena/box2d"

func positionOf(b *box2d.B2Body) Vec                     { return Vec(b.M_xf.P) }
func angleOf(b *box2d.B2Body) float64                    { return b.M_sweep.A }
func velocityOf(b *box2d.B2Body) Vec                     { return Vec(b.M_linearVelocity) }
func spinOf(b *box2d.B2Body) float64                     { return b.M_angularVelocity }
func centreOf(b *box2d.B2Body) Vec                       { return Vec(b.M_sweep.C) }
func transformOf(b *box2d.B2Body) box2d.B2Transform      { return b.M_xf }
func isActive(b *box2d.B2Body) bool                      { return b.M_flags&box2d.B2Body_Flags.E_activeFlag != 0 }
func isDynamic(b *box2d.B2Body) bool                     { return b.M_type == box2d.B2BodyType.B2_dynamicBody }
func rawFilter(f *box2d.B2Fixture) box2d.B2Filter        { return f.M_filter }
func shapeOf(f *box2d.B2Fixture) box2d.B2ShapeInterface  { return f.M_shape }
func isAwake(b *box2d.B2Body) bool                       { return b.M_flags&box2d.B2Body_Flags.E_awakeFlag != 0 }
func isStatic(b *box2d.B2Body) bool                      { return b.M_type == box2d.B2BodyType.B2_staticBody }
func firstLeaf(f *box2d.B2Fixture) *box2d.B2FixtureProxy { return &f.M_proxies[0] }

func bodyOfLeaf(leaf *box2d.B2FixtureProxy) *box2d.B2Body { return leaf.Fixture.M_body }

func gravityOf(b2 *box2d.B2World) Vec { return Vec(b2.M_gravity) }

func worldOf(f *box2d.B2Fixture) *box2d.B2World { return f.M_body.M_world }

// projectileOf returns nil for any other body.
func projectileOf(b *box2d.B2Body) *Projectile {
	p, _ := b.M_userData.(*Projectile)
	return p
}

func roleOf(f *box2d.B2Fixture) role {
	r, _ := f.M_userData.(role)
	return r
}

// hasRole reports whether this package built a fixture.
func hasRole(f *box2d.B2Fixture) bool {
	_, ok := f.M_userData.(role)
	return ok
}

func newCircle(centre Vec, radius float64) *box2d.B2CircleShape {
	circle := box2d.NewB2CircleShape()
	circle.M_p = box2d.B2Vec2(centre)
	circle.M_radius = radius
	return circle
}

func isLoop(chain *box2d.B2ChainShape) bool { return chain.M_hasPrevVertex && chain.M_hasNextVertex }

// A joint begins each step with the impulse that it ended the last with.
func forgetPinLoad(j *box2d.B2RevoluteJoint) {
	j.M_impulse = box2d.B2Vec3{}
	j.M_motorImpulse = 0
}
func forgetRopeLoad(j *box2d.B2RopeJoint) { j.M_impulse = 0 }

// streamline fits a new projectile for the swept pass. Its centre of mass goes to
// its origin, so that moveTo can treat the two as one; as it never spins, nothing
// else changes. And it drops its own copy of its shape, which is as large as the body.
func streamline(f *box2d.B2Fixture, shared box2d.B2ShapeInterface) {
	f.M_body.M_sweep.LocalCenter = box2d.B2Vec2{}
	f.M_shape = shared
}

// teleport is SetTransform without its two allocations for each shape.
func (w *World) teleport(b *box2d.B2Body, position Vec, angle float64) {
	b.M_xf.Set(box2d.B2Vec2(position), angle)
	centre := box2d.B2TransformVec2Mul(b.M_xf, b.M_sweep.LocalCenter)
	b.M_sweep.C0 = centre
	b.M_sweep.C = centre
	b.M_sweep.A0 = angle
	b.M_sweep.A = angle
	for f := b.M_fixtureList; f != nil; f = f.M_next {
		for i := range f.M_proxyCount {
			leaf := &f.M_proxies[i]
			f.M_shape.ComputeAABB(&leaf.Aabb, b.M_xf, i)
			w.b2.M_contactManager.M_broadPhase.MoveProxy(leaf.ProxyId, leaf.Aabb, box2d.B2Vec2{})
		}
	}
	w.askForContacts()
}

// setPose is SetTransform for a projectile, leaving its proxy alone.
func setPose(b *box2d.B2Body, position Vec, angle float64, heading Vec) {
	at := box2d.B2Vec2(position)
	b.M_xf.P = at
	b.M_sweep = box2d.B2Sweep{C0: at, C: at}
	setRotation(b, angle, heading)
}

// setRotation turns a projectile's body on the spot, with no sine or cosine to work out.
func setRotation(b *box2d.B2Body, angle float64, heading Vec) {
	b.M_xf.Q = box2d.B2Rot{S: heading.Y, C: heading.X}
	b.M_sweep.A0 = angle
	b.M_sweep.A = angle
}

// A projectile keeps its position before the last step where box2d does, at the start of its
// sweep. That lies between two fields that a step writes anyway, so it costs no trip to memory.
func previousOf(b *box2d.B2Body) Vec      { return Vec(b.M_sweep.C0) }
func setPrevious(b *box2d.B2Body, at Vec) { b.M_sweep.C0 = box2d.B2Vec2(at) }

// moveTo and setVelocity keep a projectile's body as its motion is.
func (m *motion) moveTo(to Vec) {
	setPrevious(m.b2, m.at)
	m.at = to
	m.b2.M_xf.P = box2d.B2Vec2(to)
	m.b2.M_sweep.C = box2d.B2Vec2(to)
}

func (m *motion) setVelocity(v Vec) {
	m.velocity = v
	m.b2.M_linearVelocity = box2d.B2Vec2(v)
}

// restingPath is the sweep of a body that stays where it is.
func restingPath(b *box2d.B2Body) box2d.B2Sweep {
	s := &b.M_sweep
	return box2d.B2Sweep{LocalCenter: s.LocalCenter, C0: s.C, C: s.C, A0: s.A, A: s.A}
}

// set makes the hull that of a shape, or of one edge of a chain.
func (h *hull) set(shape box2d.B2ShapeInterface, child int, at *box2d.B2Transform) {
	heading := Vec{at.Q.C, at.Q.S}
	place := func(p box2d.B2Vec2) Vec { return Vec(p).turned(heading).Add(Vec(at.P)) }
	switch shape := shape.(type) {
	case *box2d.B2PolygonShape:
		h.radius = shape.M_radius
		h.count = shape.M_count
		for i := range h.count {
			h.corners[i] = place(shape.M_vertices[i])
			h.normals[i] = Vec(shape.M_normals[i]).turned(heading)
		}
	case *box2d.B2CircleShape:
		h.radius = shape.M_radius
		h.setPoint(place(shape.M_p))
	case *box2d.B2EdgeShape:
		h.radius = shape.M_radius
		h.setEdge(place(shape.M_vertex1), place(shape.M_vertex2))
	case *box2d.B2ChainShape:
		h.radius = shape.M_radius
		h.setEdge(place(shape.M_vertices[child]), place(shape.M_vertices[child+1]))
	}
}

// setLeaf makes the hull that of a shape where it is now.
func (h *hull) setLeaf(leaf *box2d.B2FixtureProxy) {
	h.set(leaf.Fixture.M_shape, leaf.ChildIndex, &leaf.Fixture.M_body.M_xf)
}

// setProxy describes one shape, or one edge of a chain, for box2d's time of impact.
func setProxy(proxy *box2d.B2DistanceProxy, leaf *box2d.B2FixtureProxy) {
	switch shape := leaf.Fixture.M_shape.(type) {
	case *box2d.B2CircleShape:
		setPoints(proxy, shape.M_radius, shape.M_p)
	case *box2d.B2EdgeShape:
		setPoints(proxy, shape.M_radius, shape.M_vertex1, shape.M_vertex2)
	default:
		proxy.Set(shape, leaf.ChildIndex)
	}
}

func setPoints(proxy *box2d.B2DistanceProxy, radius float64, points ...box2d.B2Vec2) {
	proxy.M_count = copy(proxy.M_buffer[:], points)
	proxy.M_vertices = proxy.M_buffer[:]
	proxy.M_radius = radius
}
