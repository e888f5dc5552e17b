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

// contactStates yields every contact.
func (w *World) contactStates(yield func(*box2d.B2Contact) bool) {
	for each := w.b2.M_contactManager.M_contactList; each != nil; {
		c := baseOf(each)
		if !yield(c) {
			return
		}
		each = c.M_next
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
	if w.solveIslands(step, w.updateContacts()) {
		w.fitProxies()
		w.pairMovedProxies()
		w.solveImpacts(step)
	}
	b2.M_inv_dt0 = step.Inv_dt
	if b2.GetAutoClearForces() {
		for i := range w.movers {
			w.movers[i].body.M_force = box2d.B2Vec2{}
			w.movers[i].body.M_torque = 0
		}
	}
	b2.M_flags &^= box2d.B2World_Flags.E_locked
}

// updateContacts drops the contacts that are no longer wanted, and has box2d update those that may
// have changed. It returns how many are touching.
func (w *World) updateContacts() (touching int) {
	manager := &w.b2.M_contactManager
	for next := manager.M_contactList; next != nil; {
		contact, c := next, baseOf(next)
		next = c.M_next
		c.M_flags &^= box2d.B2Contact_Flag.E_islandFlag
		switch {
		case !w.stillWanted(c):
			manager.Destroy(contact)
			continue
		case !eitherMoves(c):
		case c.M_fixtureA.M_isSensor || c.M_fixtureB.M_isSensor:
			w.withGlobals(func() { box2d.B2ContactUpdate(contact, manager.M_contactListener) })
		case !isTouching(c) && farApart(contact, c):
			c.M_flags |= box2d.B2Contact_Flag.E_enabledFlag
		default:
			box2d.B2ContactUpdate(contact, manager.M_contactListener)
		}
		if isTouching(c) {
			touching++
		}
	}
	return touching
}

// stillWanted is false once a contact's filters keep its shapes apart, or their proxies have parted.
func (w *World) stillWanted(c *box2d.B2Contact) bool {
	if c.M_flags&box2d.B2Contact_Flag.E_filterFlag != 0 {
		c.M_flags &^= box2d.B2Contact_Flag.E_filterFlag
		if !c.M_fixtureB.M_body.ShouldCollide(c.M_fixtureA.M_body) || !w.mayCollide(c.M_fixtureA, c.M_fixtureB) {
			return false
		}
	}
	a, b := leavesOfContact(c)
	return !eitherMoves(c) || fromAABB(a.Aabb).Overlaps(fromAABB(b.Aabb)) || w.proxyBox(a).Overlaps(w.proxyBox(b))
}

// farApart reports whether the shapes' boxes show that box2d would find no touch. Between an edge and
// a polygon it may find one from behind, wherever their boxes are.
func farApart(contact box2d.B2ContactInterface, c *box2d.B2Contact) bool {
	switch contact.(type) {
	case *box2d.B2ChainAndPolygonContact, *box2d.B2EdgeAndPolygonContact:
		return false
	}
	a, b := leavesOfContact(c)
	return !fromAABB(a.Aabb).Grow(2 * skin).Overlaps(fromAABB(b.Aabb))
}

func leavesOfContact(c *box2d.B2Contact) (a, b *box2d.B2FixtureProxy) {
	return &c.M_fixtureA.M_proxies[c.M_indexA], &c.M_fixtureB.M_proxies[c.M_indexB]
}

func isTouching(c *box2d.B2Contact) bool { return c.M_flags&box2d.B2Contact_Flag.E_touchingFlag != 0 }

func eitherMoves(c *box2d.B2Contact) bool {
	a, b := c.M_fixtureA.M_body, c.M_fixtureB.M_body
	return isAwake(a) && !isStatic(a) || isAwake(b) && !isStatic(b)
}

// solveIslands runs box2d's solver, and reports false if everything is asleep.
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

// hideAllButAwake leaves in box2d's list only the movers that are awake, and those without their
// fixtures, for each of which the solver would allocate.
func (w *World) hideAllButAwake() {
	link := &w.b2.M_bodyList
	for i := range w.movers {
		m := &w.movers[i]
		b := m.body
		m.next = b.M_next
		m.fixtures = b.M_fixtureList
		b.M_flags &^= box2d.B2Body_Flags.E_islandFlag
		if isAwake(b) {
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

// solveImpacts runs box2d's continuous collision, if any contact may have an impact. Those that surely
// have none are marked as worked out, as most are: whatever rests or walks on the ground.
func (w *World) solveImpacts(step box2d.B2TimeStep) {
	if !w.b2.M_continuousPhysics {
		return
	}
	doubtful := false
	for c := range w.contactStates {
		c.M_flags &^= box2d.B2Contact_Flag.E_toiFlag | box2d.B2Contact_Flag.E_islandFlag
		c.M_toiCount = 0
		c.M_toi = 1
		switch {
		case !isContinuous(c):
		case w.surelyMisses(c):
			c.M_flags |= box2d.B2Contact_Flag.E_toiFlag
		default:
			doubtful = true
		}
	}
	if !doubtful {
		return
	}
	w.b2.M_stepComplete = false // It then takes the contacts as they are.
	last := w.hideLooseContacts()
	w.withGlobals(func() { w.b2.SolveTOI(step) })
	showContacts(last)
	for c := range w.contactStates {
		c.M_fixtureA.M_body.M_sweep.Alpha0 = 0
		c.M_fixtureB.M_body.M_sweep.Alpha0 = 0
	}
}

// hideLooseContacts skips, in box2d's list, those between two loose bodies that are not fast, as it goes
// through the whole list after each impact. It returns the last contact.
func (w *World) hideLooseContacts() (last box2d.B2ContactInterface) {
	last = w.b2.M_contactManager.M_contactList
	link := &baseOf(last).M_next
	for next := *link; next != nil; next = baseOf(last).M_next {
		last = next
		if c := baseOf(last); eitherStops(c) {
			*link = last
			link = &c.M_next
		}
	}
	*link = nil
	return last
}

// showContacts mends the list from its links backwards.
func showContacts(last box2d.B2ContactInterface) {
	for each := last; baseOf(each).M_prev != nil; each = baseOf(each).M_prev {
		baseOf(baseOf(each).M_prev).M_next = each
	}
}

// isContinuous is false of a contact for which box2d seeks no time of impact.
func isContinuous(c *box2d.B2Contact) bool {
	return c.M_flags&box2d.B2Contact_Flag.E_enabledFlag != 0 && eitherMoves(c) && eitherStops(c)
}

// eitherStops reports whether one of the bodies stops the other at their first touch.
func eitherStops(c *box2d.B2Contact) bool {
	stops := func(b *box2d.B2Body) bool { return !isDynamic(b) || b.M_flags&box2d.B2Body_Flags.E_bulletFlag != 0 }
	return stops(c.M_fixtureA.M_body) || stops(c.M_fixtureB.M_body)
}

// surelyMisses follows the two shapes back from where they are now.
func (w *World) surelyMisses(c *box2d.B2Contact) bool {
	e, a, b := &w.search.encounter, &c.M_fixtureA.M_body.M_sweep, &c.M_fixtureB.M_body.M_sweep
	first, second := leavesOfContact(c)
	e.first.setLeaf(first)
	e.second.setLeaf(second)
	e.begin(travelOf(a).Sub(travelOf(b)), slackOf(&e.first, Vec(a.C), a)+slackOf(&e.second, Vec(b.C), b))
	outcome, _ := e.outcome()
	return outcome == misses
}
