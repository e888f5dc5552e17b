package physics

// The internals files hold every use of box2d's M_ fields. This one has the two parts of a step
// that go through the contacts: updating them before the solver, and continuous collision after it.

import "github.com/ByteArena/box2d"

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

// updateContacts drops the contacts that are no longer wanted, and has box2d update those that may
// have changed. It returns how many are touching, and marks their bodies as joined.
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
			markJoined(c.M_fixtureA.M_body)
			markJoined(c.M_fixtureB.M_body)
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
