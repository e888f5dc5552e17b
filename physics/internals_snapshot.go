package physics

// The internals files hold every use of box2d's M_ fields. This one copies its bodies, contacts,
// joints and tree into a snapshot, and back.

import (
	"slices"

	"github.com/ByteArena/box2d"

	"kniferunner/internal/snapshot"
)

// A savedBody is any but a projectile's. Its links are made anew, as its neighbour in the list
// may be a parked projectile.
type savedBody struct {
	at      *box2d.B2Body
	was     box2d.B2Body
	body    *Body // It is nil for a guest that has no number yet.
	bodyWas Body
	shelved bool
}

// A solvedBody is that of a projectile under the pooled engine, where box2d changes any part of it.
type solvedBody struct {
	at  *box2d.B2Body
	was box2d.B2Body
}

// A savedWorld is what play changes of box2d's world itself.
type savedWorld struct {
	world                                       *World
	flags, contactCount, jointCount, proxyCount int

	contacts     box2d.B2ContactInterface
	joints       box2d.B2JointInterface
	gravity      box2d.B2Vec2
	lastRate     float64
	stepComplete bool
}

func (w *World) saveBox2D(s *Snapshot) {
	b2, manager := w.b2, &w.b2.M_contactManager
	broad := &manager.M_broadPhase
	*snapshot.ListOf[savedWorld](s).Next() = savedWorld{
		world: w,
		flags: b2.M_flags, contactCount: manager.M_contactCount, jointCount: b2.M_jointCount, proxyCount: broad.M_proxyCount,
		contacts: manager.M_contactList, joints: b2.M_jointList, gravity: b2.M_gravity, lastRate: b2.M_inv_dt0, stepComplete: b2.M_stepComplete,
	}
	snapshot.Value(s, &broad.M_moveCount)
	snapshot.Head(s, &broad.M_moveBuffer, broad.M_moveCount)
	w.saveBodies(s)
	w.saveContacts(s)
	for j := b2.M_jointList; j != nil; j = j.GetNext() {
		saveJoint(s, j)
	}
	w.saveTree(s)
}

func (w *World) restoreBox2D(s *Snapshot) {
	b2, manager := w.b2, &w.b2.M_contactManager
	saved := &snapshot.ListOf[savedWorld](s).Items[0]
	b2.M_flags = saved.flags
	b2.M_jointList = saved.joints
	b2.M_jointCount = saved.jointCount
	b2.M_gravity = saved.gravity
	b2.M_inv_dt0 = saved.lastRate
	b2.M_stepComplete = saved.stepComplete
	manager.M_contactList = saved.contacts
	manager.M_contactCount = saved.contactCount
	manager.M_broadPhase.M_proxyCount = saved.proxyCount
	w.restoreBodies(snapshot.ListOf[savedBody](s).Items)
	w.restoreTree(s)
	if w.swept != nil {
		w.swept.index.forget()
		w.swept.watched = everywhere()
	}
}

func (w *World) saveBodies(s *Snapshot) {
	list := snapshot.ListOf[savedBody](s)
	shelved := false
	for b := w.b2.M_bodyList; b != w.shelf.projectiles; b = b.M_next {
		if projectileOf(b) != nil {
			continue
		}
		shelved = shelved || b == w.shelf.first
		saved := list.Next()
		saved.at = b
		saved.was = *b
		saved.body = w.bodies[b]
		saved.shelved = shelved
		if saved.body != nil {
			saved.bodyWas = *saved.body
		}
		for f := b.M_fixtureList; f != nil; f = f.M_next {
			snapshot.Value(s, f)
			if f.M_proxyCount > 0 { // The others are made anew as the body is activated.
				snapshot.Slice(s, &f.M_proxies)
			}
		}
	}
}

// restoreBodies leaves only projectiles in box2d's list, and then puts the saved bodies in.
func (w *World) restoreBodies(saved []savedBody) {
	for b := w.b2.M_bodyList; b != w.shelf.projectiles; {
		next := b.M_next
		if projectileOf(b) == nil {
			w.unlink(b)
			b.M_prev = nil
			b.M_next = nil
		}
		b = next
	}
	w.shelf.first = w.shelf.projectiles
	w.shelf.count = 0
	if w.swept != nil {
		w.shelf.count = w.projectiles
	}
	for _, body := range w.bodies {
		body.serial = 0 // A guest that was first met after the snapshot is numbered when it is met again.
	}
	for i := range slices.Backward(saved) {
		each := &saved[i]
		*each.at = each.was
		w.link(nil, each.at, w.b2.M_bodyList)
		if each.shelved {
			w.shelve(each.at)
		}
		if each.body != nil {
			*each.body = each.bodyWas
			w.bodies[each.at] = each.body
		}
	}
	w.b2.M_bodyCount = len(saved) + w.projectiles
	w.forgetDestroyed()
}

func saveSolvedProjectile(s *Snapshot, b *box2d.B2Body) {
	*snapshot.ListOf[solvedBody](s).Next() = solvedBody{b, *b}
	snapshot.Slice(s, &b.M_fixtureList.M_proxies)
}

func restoreSolvedProjectiles(s *Snapshot) {
	bodies := snapshot.ListOf[solvedBody](s).Items
	for i := range bodies {
		b := bodies[i].at
		prev, next := b.M_prev, b.M_next
		*b = bodies[i].was
		b.M_prev = prev
		b.M_next = next
	}
}

// rewriteMotion makes the pose and the velocity of a projectile's body agree with the rest of it.
func (p *Projectile) rewriteMotion(previous Vec) {
	setPose(p.b2, p.at, p.angle, p.heading)
	setPrevious(p.b2, previous)
	p.b2.M_linearVelocity = box2d.B2Vec2(p.velocity)
}

// rewriteSettings does the same for all else of its body, its fixture and its proxy, flying or parked.
func (p *Projectile) rewriteSettings() {
	b, inPlay := p.b2, box2d.B2Body_Flags.E_activeFlag|box2d.B2Body_Flags.E_awakeFlag
	b.M_gravityScale = p.gravity
	b.M_contactList = nil
	p.fixture.M_filter = newFilter(p.layer, ^p.meets)
	if p.flying {
		b.M_flags |= inPlay
		p.fixture.M_proxyCount = 1
		firstLeaf(p.fixture).ProxyId = p.node()
	} else {
		b.M_flags &^= inPlay
		p.fixture.M_proxyCount = 0
		firstLeaf(p.fixture).ProxyId = box2d.E_nullProxy
	}
}

func (w *World) saveContacts(s *Snapshot) {
	for c := range w.contactStates {
		snapshot.Value(s, c)
		snapshot.Value(s, c.M_nodeA)
		snapshot.Value(s, c.M_nodeB)
		snapshot.Value(s, c.M_manifold)
	}
}

// baseOf returns all the state of a contact. Each kind adds only its own way to collide.
func baseOf(contact box2d.B2ContactInterface) *box2d.B2Contact {
	switch c := contact.(type) {
	case *box2d.B2PolygonContact:
		return &c.B2Contact
	case *box2d.B2ChainAndPolygonContact:
		return &c.B2Contact
	case *box2d.B2ChainAndCircleContact:
		return &c.B2Contact
	case *box2d.B2PolygonAndCircleContact:
		return &c.B2Contact
	case *box2d.B2CircleContact:
		return &c.B2Contact
	case *box2d.B2EdgeAndPolygonContact:
		return &c.B2Contact
	default:
		return &contact.(*box2d.B2EdgeAndCircleContact).B2Contact
	}
}

func saveJoint(s *Snapshot, joint box2d.B2JointInterface) {
	switch j := joint.(type) {
	case *box2d.B2RevoluteJoint:
		keepJoint(s, j, j.B2Joint)
	case *box2d.B2RopeJoint:
		keepJoint(s, j, j.B2Joint)
	case *box2d.B2DistanceJoint:
		keepJoint(s, j, j.B2Joint)
	case *box2d.B2FrictionJoint:
		keepJoint(s, j, j.B2Joint)
	case *box2d.B2GearJoint:
		keepJoint(s, j, j.B2Joint)
	case *box2d.B2MotorJoint:
		keepJoint(s, j, j.B2Joint)
	case *box2d.B2MouseJoint:
		keepJoint(s, j, j.B2Joint)
	case *box2d.B2PrismaticJoint:
		keepJoint(s, j, j.B2Joint)
	case *box2d.B2PulleyJoint:
		keepJoint(s, j, j.B2Joint)
	case *box2d.B2WeldJoint:
		keepJoint(s, j, j.B2Joint)
	case *box2d.B2WheelJoint:
		keepJoint(s, j, j.B2Joint)
	}
}

func keepJoint[Joint any](s *Snapshot, joint *Joint, base *box2d.B2Joint) {
	snapshot.Value(s, joint)
	snapshot.Value(s, base)
	snapshot.Value(s, base.M_edgeA)
	snapshot.Value(s, base.M_edgeB)
}
