package physics

import (
	"math/bits"

	"github.com/ByteArena/box2d"
)

const (
	// skin pads boxes, in metres. Polygons touch from a centimetre outside each, and
	// box2d's boxes fall short at the top and right by as much again.
	skin = 0.025
	// maxTravel is the farthest that anything moves in a step, in metres.
	maxTravel = MaxSpeed * Tick

	// A projectile's proxy covers its path this far ahead, whichever is less. Moving
	// a proxy costs as much as fifty ticks of flight; a long one only makes
	// box2d's own queries offer more candidates.
	aheadTicks  = 64
	aheadMetres = 16
	// turningRoom lets a projectile curve a little without leaving its proxy.
	turningRoom = 0.1
)

// A sweeper is the [Swept] engine. Its projectiles are active bodies of the box2d
// world with proxies in its tree, but box2d's solver never sees them. After each
// solver step the sweeper moves them by box2d's formula, and asks box2d's geometry
// about the few that passed near a target.
type sweeper struct {
	world   *World
	flying  []*Projectile
	flock   Rect    // round the positions of all that fly
	reach   float64 // of the largest projectile launched
	targets targets
	impact  impact
}

func (s *sweeper) add(p *Projectile) {
	at := Rect{p.Position(), p.Position()}
	if len(s.flying) == 0 {
		s.flock = at
	}
	s.flock, s.reach = s.flock.Union(at), max(s.reach, p.reach)
	p.slot = len(s.flying)
	s.flying = append(s.flying, p)
	s.world.activateWithProxy(p.fixture, s.planRoom(p))
}

func (s *sweeper) remove(p *Projectile) {
	last := s.flying[len(s.flying)-1]
	s.flying[p.slot], last.slot = last, p.slot
	s.flying = s.flying[:len(s.flying)-1]
}

// moved keeps the proxy of a projectile that was placed by hand round its shape.
func (s *sweeper) moved(p *Projectile, boundsBefore Rect) {
	at := p.Position()
	s.flock = s.flock.Union(Rect{at, at})
	p.room.Min = p.room.Min.Add(boundsBefore.Min).Sub(p.bounds.Min)
	p.room.Max = p.room.Max.Add(boundsBefore.Max).Sub(p.bounds.Max)
	if !p.room.Contains(at) {
		s.world.moveProxy(firstLeaf(p.fixture), s.planRoom(p))
	}
}

// planRoom sets the room that p needs for the flight ahead, and returns the box
// for its proxy.
func (s *sweeper) planRoom(p *Projectile) Rect {
	at, v := p.Position(), p.Velocity()
	t := min(aheadTicks*Tick, aheadMetres/v.Len())
	if p.gravity != 0 {
		t /= 4 // a box round a long arc is mostly empty
	}
	drift := v.Scale(t)
	fall := s.world.Gravity().Scale(p.gravity * t * t / 2).Limit(aheadMetres)
	p.room = span(at, at.Add(drift).Add(fall)).Grow(turningRoom)
	return Rect{p.room.Min.Add(p.bounds.Min), p.room.Max.Add(p.bounds.Max)}
}

func (s *sweeper) step() {
	w := s.world
	w.moveProxiesAhead()
	w.pairMovedProxies()
	if len(s.flying) == 0 {
		w.stepSolver()
		return
	}
	s.targets.gather(w, s.flock.Grow(maxTravel+s.reach+skin))
	w.stepSolver()
	s.targets.index()
	s.fly()
}

// fly is the hot loop.
func (s *sweeper) fly() {
	gravity, targets := s.world.Gravity(), &s.targets
	flock := Rect{s.flying[0].Position(), s.flying[0].Position()}
	for _, p := range s.flying {
		from, to := advance(p.b2, gravity.Scale(p.gravity))
		if !p.room.Contains(to) {
			s.world.moveProxy(firstLeaf(p.fixture), s.planRoom(p))
		}
		if !flock.Contains(to) {
			flock = flock.Union(Rect{to, to})
		}
		path := span(from, to)
		path = Rect{path.Min.Add(p.bounds.Min), path.Max.Add(p.bounds.Max)}
		left, right, bottom, top := targets.bandsOf(path)
		for word := range left {
			for near := left[word] & right[word] & bottom[word] & top[word]; near != 0; near &= near - 1 {
				if t := &targets.list[word*wordBits+bits.TrailingZeros64(near)]; t.box.Overlaps(path) {
					s.collide(p, t, from, to)
				}
			}
		}
	}
	s.flock = flock
}

// collide asks what box2d's step would ask: do the two touch at the start of the
// tick, and if not, do they at their time of impact?
func (s *sweeper) collide(p *Projectile, t *target, from, to Vec) {
	if !layersMeet(filterOf(p.fixture), filterOf(t.leaf.Fixture)) {
		return
	}
	path := box2d.B2Sweep{C0: box2d.B2Vec2(from), C: box2d.B2Vec2(to), A0: p.Angle(), A: p.Angle()}
	if at, met, ok := s.impact.find(t, firstLeaf(p.fixture), path); ok {
		s.world.record(Hit{Projectile: p, Point: met.point, Normal: met.normal, Position: at}, t.leaf.Fixture)
		return
	}
	// Now and then a chain reports a time of impact and then no manifold there,
	// and box2d's step lets the projectile through. Its centre's path still tells.
	if t.leaf.Fixture.GetType() == box2d.B2Shape_Type.E_chain {
		if point, normal, ok := s.world.castAt(t.leaf, from, to); ok {
			at := from.Add(to.Sub(from).Limit(max(0, point.Sub(from).Len()-p.reach)))
			s.world.record(Hit{Projectile: p, Point: point, Normal: normal, Position: at}, t.leaf.Fixture)
		}
	}
}
