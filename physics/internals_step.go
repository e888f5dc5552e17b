package physics

// The internals files hold every use of box2d's M_ fields. This one takes box2d's step.
//
// Under the pooled engine, and in an adopted world, that is taken whole. Otherwise its three
// parts are called one by one, and each is shown only what it has work to do on. That moves
// every body alike to the last bit, in a fraction of the time and with half the garbage.

import "github.com/ByteArena/box2d"

// stepSolver moves all but the swept engine's projectiles.
func (w *World) stepSolver() {
	if w.swept != nil && w.game == nil && !w.b2.M_subStepping {
		w.stepInParts()
		return
	}
	if w.game != nil {
		w.game.stepIn()
		defer w.game.stepOut()
	}
	if w.swept != nil {
		w.swept.index.forget() // A callback may change a filter, and box2d clears its list of moves unseen.
	}
	if first := w.shelf.first; first != nil {
		link := &w.b2.M_bodyList
		if first.M_prev != nil {
			link = &first.M_prev.M_next
		}
		*link = nil
		w.b2.M_bodyCount -= w.shelf.count
		defer func() {
			*link = first
			w.b2.M_bodyCount += w.shelf.count
		}()
	}
	w.stepWhole()
}

// stepWhole holds back the last part of box2d's step, continuous collision, and runs it
// apart. Sensors aside, that is the only part which needs the shared counters.
func (w *World) stepWhole() {
	b2 := w.b2
	step := func() { b2.Step(Tick, w.iterations.velocity, w.iterations.position) }
	if !b2.M_continuousPhysics || w.maySense() {
		w.withGlobals(step)
		return
	}
	clears := b2.M_flags & box2d.B2World_Flags.E_clearForces
	b2.M_continuousPhysics = false
	b2.M_flags &^= clears
	step()
	b2.M_continuousPhysics = true
	b2.M_flags = b2.M_flags | clears | box2d.B2World_Flags.E_locked
	w.withGlobals(func() { b2.SolveTOI(w.timeStep()) })
	b2.M_flags &^= box2d.B2World_Flags.E_locked
	if clears != 0 {
		b2.ClearForces()
	}
}

func (w *World) timeStep() box2d.B2TimeStep {
	dt := float64(Tick) // It is rounded as box2d's step rounds it.
	return box2d.B2TimeStep{
		Dt: dt, Inv_dt: 1 / dt, DtRatio: w.b2.M_inv_dt0 * dt, WarmStarting: w.b2.M_warmStarting,
		VelocityIterations: w.iterations.velocity, PositionIterations: w.iterations.position,
	}
}

// maySense reports whether any contact is a sensor's, or is yet to be made.
func (w *World) maySense() bool {
	if w.b2.M_flags&box2d.B2World_Flags.E_newFixture != 0 {
		return true
	}
	for c := range w.contactStates {
		if c.M_fixtureA.M_isSensor || c.M_fixtureB.M_isSensor {
			return true
		}
	}
	return false
}

func (w *World) stepInParts() {
	b2, step := w.b2, w.timeStep()
	b2.M_flags |= box2d.B2World_Flags.E_locked
	touching := w.updateContacts()
	lone := w.solveLoneBodies(step)
	if w.solveIslands(step, touching) || lone {
		w.fitProxies()
		w.pairMovedProxies()
		w.solveImpacts(step)
	}
	b2.M_inv_dt0 = step.Inv_dt
	if b2.GetAutoClearForces() {
		for _, b := range w.roster.bodies { // An inactive guest is no mover, but it takes forces.
			b.M_force = box2d.B2Vec2{}
			b.M_torque = 0
		}
	}
	b2.M_flags &^= box2d.B2World_Flags.E_locked
}

// joinedFlag is a bit that box2d leaves free. It marks a mover that touches something, until the solver runs.
const joinedFlag = 1 << 31

func markJoined(b *box2d.B2Body) {
	if !isStatic(b) {
		b.M_flags |= joinedFlag
	}
}

// solveLoneBodies moves those that touch nothing and have no joint, and reports false if there are none.
// box2d would make an island of each, and read the clock six times for it. As they do not act
// on each other, one island serves for all, except that each must fall asleep by itself.
func (w *World) solveLoneBodies(step box2d.B2TimeStep) bool {
	island := &w.loneBodies
	w.reserveLoneBodies() // Users may have made bodies in box2d itself.
	island.Clear()
	for i := range w.movers {
		m := &w.movers[i]
		m.lone = isAwake(m.body) && m.body.M_flags&joinedFlag == 0 && m.body.M_jointList == nil
		m.body.M_flags &^= joinedFlag | box2d.B2Body_Flags.E_islandFlag
		if m.lone {
			m.body.M_flags |= box2d.B2Body_Flags.E_islandFlag
			island.AddBody(m.body)
		}
	}
	if island.M_bodyCount == 0 {
		return false
	}
	island.Solve(&w.b2.M_profile, step, w.b2.M_gravity, w.b2.M_allowSleep)
	for _, b := range island.M_bodies[:island.M_bodyCount] {
		if w.b2.M_allowSleep && b.M_sleepTime >= box2d.B2_timeToSleep {
			b.SetAwake(false)
		}
	}
	return true
}

func (w *World) reserveLoneBodies() {
	if w.loneBodies.M_bodyCapacity < cap(w.movers) {
		w.loneBodies = box2d.MakeB2Island(cap(w.movers), 0, 0, nil)
	}
}

// solveIslands runs box2d's solver for the rest, and reports false if they are all asleep.
//
// The solver allocates for as many bodies and contacts as it is told that there are, and for each
// report to a listener. It finds all of an island from one body that is awake.
func (w *World) solveIslands(step box2d.B2TimeStep, touching int) bool {
	b2, manager := w.b2, &w.b2.M_contactManager
	bodies, bodyCount := b2.M_bodyList, b2.M_bodyCount
	contacts, contactCount, listener := manager.M_contactList, manager.M_contactCount, manager.M_contactListener
	w.hideAllButAwake()
	awake := b2.M_bodyList != nil
	if awake {
		manager.M_contactCount = touching
		b2.M_bodyCount = min(w.solverBodyCount(), 1+manager.M_contactCount+b2.M_jointCount)
		manager.M_contactList = nil
		manager.M_contactListener = nil
		b2.Solve(step)
	}
	for i := range w.movers {
		m := &w.movers[i]
		m.body.M_next = m.next
		m.body.M_fixtureList = m.fixtures
	}
	b2.M_bodyList = bodies
	b2.M_bodyCount = bodyCount
	manager.M_contactList = contacts
	manager.M_contactCount = contactCount
	manager.M_contactListener = listener
	return awake
}

// hideAllButAwake leaves in box2d's list only the movers that are awake and not lone, and those without their
// fixtures, for each of which the solver would allocate.
func (w *World) hideAllButAwake() {
	link := &w.b2.M_bodyList
	for i := range w.movers {
		m := &w.movers[i]
		b := m.body
		m.next = b.M_next
		m.fixtures = b.M_fixtureList
		if isAwake(b) && !m.lone {
			b.M_fixtureList = nil
			*link = b
			link = &b.M_next
		}
	}
	*link = nil
}

// fitProxies makes the proxies of the bodies that the solver has moved hold their ways.
func (w *World) fitProxies() {
	for i := range w.movers {
		m := &w.movers[i]
		b := m.body
		if b.M_flags&box2d.B2Body_Flags.E_islandFlag == 0 {
			continue
		}
		b.M_flags &^= box2d.B2Body_Flags.E_islandFlag
		// The start is worked out from the centre as box2d does it, which may round otherwise than m.start.
		start := m.start
		start.P = box2d.B2Vec2Sub(b.M_sweep.C0, box2d.B2RotVec2Mul(start.Q, b.M_sweep.LocalCenter))
		for leaf := range leavesOf(b) {
			leaf.Aabb = toAABB(boxAt(leaf, start, &w.search.box).Union(boxAt(leaf, b.M_xf, &w.search.box)))
			if !w.proxyBox(leaf).holds(fromAABB(leaf.Aabb)) {
				w.b2.M_contactManager.M_broadPhase.MoveProxy(leaf.ProxyId, leaf.Aabb, box2d.B2Vec2Sub(b.M_xf.P, start.P))
			}
		}
	}
}

// boxAt returns the box round a shape in a pose. A scratch box of its own would go to the heap.
func boxAt(leaf *box2d.B2FixtureProxy, pose box2d.B2Transform, scratch *box2d.B2AABB) Rect {
	leaf.Fixture.M_shape.ComputeAABB(scratch, pose, leaf.ChildIndex)
	return fromAABB(*scratch)
}
