package bullet

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"time"

	"kniferunner/physics"
)

// Gathered bullets circle their shooter like the seeds of a sunflower, so any number lie evenly.
const (
	innerRadius = 1.5     // m
	slotSpacing = 0.16    // The n'th is this many metres, times √n, further out.
	goldenAngle = 2.39996 // radians from one to the next
	circleSpin  = 2.4     // radians a second
)

// Let fly, they fan out and then close in on the nearest target.
const (
	releaseSight = 30.0 // m from the shooter
	releaseFan   = 0.25 // share of its angle from the target's direction that a bullet keeps
	fanRoom      = 5.0  // It fans out only with this many metres clear ahead.
	releaseTurn  = 540  // degrees a second
)

// gatheredKind takes the place of a gathered bullet's manufacturer, so that none of its old
// ways remain. The bullet keeps its body, its name and its damage.
var gatheredKind = Manufacturer{Flight: Flight{Speed: 32, Lifetime: 1500 * time.Millisecond}}

// A side is whose a bullet is.
type side struct {
	shooter                   *physics.Body
	tag                       int
	layer, harms, seeks, cuts physics.Layers
}

func (b *Bullet) side() side { return side{b.shooter, b.tag, b.layer, b.harms, b.seeks, b.cuts} }

func (s *Shot) side() side {
	return side{s.Shooter, s.Tag, cmp.Or(s.Layer, physics.FirstLayer), ^s.Ignores, s.Seeks, s.Cuts}
}

// Gathered reports whether the bullet has changed sides. It is then [Circling], or [Flying]
// once it has been let fly.
func (b *Bullet) Gathered() bool { return b.maker == &gatheredKind }

// MostGathered returns how many bullets one shooter can keep from their pools with a flight's
// Gather: those that it holds, and as many again that it has let fly. Fill the pools of
// fragile bullets with this many to spare.
func MostGathered(gather int) int { return 2 * gather }

// hasRoom reports whether a shooter can gather another bullet.
func (m *Manager) hasRoom(shooter *physics.Body, gather int) bool {
	if gather == 0 || shooter == nil || !shooter.Active() {
		return false
	}
	m.forgetReclaimed()
	circling, all := 0, 0
	for b := range m.gatheredBy(shooter) {
		all++
		if b.state == Circling {
			circling++
		}
	}
	return circling < gather && all < MostGathered(gather)
}

func (m *Manager) forgetReclaimed() {
	m.gathered = slices.DeleteFunc(m.gathered, func(h Handle) bool { return h.Bullet() == nil })
}

func (m *Manager) gatheredBy(shooter *physics.Body) iter.Seq[*Bullet] {
	return func(yield func(*Bullet) bool) {
		for _, h := range m.gathered {
			if b := h.Bullet(); b != nil && b.shooter == shooter && !yield(b) {
				return
			}
		}
	}
}

// gather gives a bullet to another side, and starts it on its way to their shooter.
func (m *Manager) gather(b *Bullet, to side) {
	if b.state != Flying {
		b.pool.letGo(b)
	}
	b.pool.count(b, -1)
	b.flight = flight{
		serial: b.serial, handle: b.handle, freed: never, damage: b.damage, power: b.power, weight: b.weight,
		maker: &gatheredKind, lifetime: ticks(gatheredKind.Flight.Lifetime), floats: true,
		shooter: to.shooter, tag: to.tag, layer: to.layer, harms: to.harms, seeks: to.seeks, cuts: to.cuts,
	}
	b.guidance = guidance{}
	b.pool.count(b, 1)
	m.gathered = append(m.gathered, b.Handle())
	m.relaunch(b, Circling, physics.Launch{Position: b.Position(), Angle: b.Angle(), Ignores: physics.AllLayers})
}

// relaunch gives a gathered bullet's body a new flight, as only that changes what it meets.
func (m *Manager) relaunch(b *Bullet, state State, l physics.Launch) {
	l.Layer = b.layer
	l.Shooter = b.shooter
	m.enter(b, state)
	if b.body.Launch(l) != nil {
		b.end(Offscreen)
	}
}

// release lets fly all that a shooter holds: at the nearest target, or with none straight outwards.
func (m *Manager) release(shooter *physics.Body) {
	var target sharedTarget
	for b := range m.gatheredBy(shooter) {
		if b.state != Circling || b.ended != 0 {
			continue
		}
		target.lookFor(m, b)
		from, angle := m.releasePose(b, target)
		way := physics.Heading(angle)
		b.free = from
		m.relaunch(b, Flying, physics.Launch{Position: from, Angle: angle, Velocity: way.Scale(gatheredKind.Flight.Speed), Ignores: ^b.harms})
		m.recalled = append(m.recalled, Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Released, Point: from, Normal: way, Velocity: b.Velocity()})
	}
}

// releasePose returns where a bullet sets off from, and at what angle. It has circled through
// ground but cannot fly through it, so one that is in or behind any leaves from its shooter.
func (m *Manager) releasePose(b *Bullet, target sharedTarget) (from physics.Vec, angle float64) {
	centre, from := b.shooter.Position(), b.Position()
	angle = from.Sub(centre).Angle()
	near := m.factory.space.Near(from, b.pool.girth()/2, b.harms)
	grazes := slices.ContainsFunc(near, func(n physics.Neighbour) bool { return n.Body.Terrain() })
	if grazes || m.sheltered(b, centre, from) || target.found && m.sheltered(b, from, target.at) {
		from = centre
	}
	if !target.found {
		return from, angle
	}
	straight := target.at.Sub(from).Angle()
	fanned := straight + releaseFan*math.Remainder(angle-straight, 2*math.Pi)
	if m.sheltered(b, from, from.Add(physics.Heading(fanned).Scale(fanRoom))) {
		return from, straight
	}
	return from, fanned
}

// A sharedTarget is that of one shooter's gathered bullets. It is looked for once for them all.
type sharedTarget struct {
	shooter *physics.Body
	at      physics.Vec
	found   bool
}

// lookFor finds the nearest target that a bullet's shooter can see.
func (q *sharedTarget) lookFor(m *Manager, b *Bullet) {
	if q.shooter == b.shooter {
		return
	}
	*q = sharedTarget{shooter: b.shooter}
	from := b.shooter.Position()
	for _, n := range m.factory.space.Near(from, releaseSight, b.sought()) {
		if !n.Body.Terrain() && b.meets(n) && !m.sheltered(b, from, n.Middle) {
			q.at = n.Middle
			q.found = true
			return
		}
	}
}

// steerGathered follows the step. Bullets whose shooter has gone are ended.
func (m *Manager) steerGathered() {
	m.forgetReclaimed()
	var target sharedTarget
	m.slots = m.slots[:0]
	for _, h := range m.gathered {
		switch b := h.Bullet(); {
		case b.ended != 0:
		case !b.shooter.Active():
			b.end(Recycled)
		case b.state == Circling:
			b.circleAt(m.nextSlot(b.shooter), m.factory.space.Steps())
		case !b.glanced:
			target.lookFor(m, b)
			b.closeIn(target)
		}
	}
}

// A slotCount is how many of a shooter's circling bullets have been given their places in this tick.
type slotCount struct {
	shooter *physics.Body
	placed  int
}

func (m *Manager) nextSlot(shooter *physics.Body) int {
	i := slices.IndexFunc(m.slots, func(c slotCount) bool { return c.shooter == shooter })
	if i < 0 {
		i = len(m.slots)
		m.slots = append(m.slots, slotCount{shooter: shooter})
	}
	m.slots[i].placed++
	return m.slots[i].placed - 1
}

// circleAt sends a bullet to its place round its shooter. From afar it comes as a recalled one does.
func (b *Bullet) circleAt(slot, step int) {
	angle := math.Mod(goldenAngle*float64(slot)+circleSpin*physics.Tick*float64(step), 2*math.Pi)
	place := physics.Heading(angle).Scale(innerRadius + slotSpacing*math.Sqrt(float64(slot)))
	b.makeFor(b.shooter.Position().Add(place))
}

func (b *Bullet) closeIn(target sharedTarget) {
	if !target.found {
		return
	}
	const most = releaseTurn * radiansPerDegree * physics.Tick
	v := b.Velocity()
	off := math.Remainder(target.at.Sub(b.Position()).Angle()-v.Angle(), 2*math.Pi)
	v = v.Rotate(min(max(off, -most), most))
	b.face(v)
	b.steer(v)
}
