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

	// A projectile's proxy covers its path this far ahead, whichever is less. A long
	// one is moved less often, and only makes box2d's own queries offer more candidates.
	aheadTicks  = 48
	aheadMetres = 12
	// A proxy slides on this many times, keeping its place in box2d's tree, before it
	// is given a better one. That costs as much as a hundred ticks of flight.
	maxSlides = 5
	// turningRoom lets a projectile curve a little without leaving its proxy.
	turningRoom = 0.1
	// One that wanders has this share of its path ahead as room on every side.
	wanderingRoom = 0.4
)

// A sweeper is the [Swept] engine. Its projectiles are active bodies of the box2d
// world with proxies in its tree, but box2d's solver never sees them. After each
// solver step the sweeper moves them by box2d's formula, and asks box2d's geometry
// about the few that passed near a target.
type sweeper struct {
	world   *World
	flying  roster
	flock   Rect    // round the positions of all that fly
	reach   float64 // of the largest projectile launched
	targets targets
	impact  impact
}

func (s *sweeper) add(p *Projectile) {
	if s.flying.count == 0 {
		s.flock = nowhere()
	}
	s.flock, s.reach = s.flock.Union(Rect{p.Position(), p.Position()}), max(s.reach, p.model.reach)
	s.flying.add(p)
	p.slides = 0
	s.world.activateWithProxy(p.fixture, s.planRoom(p))
}

// moved keeps the proxy of a projectile that was placed by hand round its shape.
func (s *sweeper) moved(p *Projectile, boundsBefore Rect) {
	at := p.Position()
	s.flock = s.flock.Union(Rect{at, at})
	p.room.Min = p.room.Min.Add(boundsBefore.Min).Sub(p.bounds.Min)
	p.room.Max = p.room.Max.Add(boundsBefore.Max).Sub(p.bounds.Max)
	if !p.room.Contains(at) {
		s.makeRoom(p)
	}
}

func (s *sweeper) makeRoom(p *Projectile) {
	if p.slides++; p.slides <= maxSlides {
		s.world.slideProxy(firstLeaf(p.fixture), s.planRoom(p))
		return
	}
	p.slides = 0
	s.world.moveProxy(firstLeaf(p.fixture), s.planRoom(p))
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
	if p.wanders {
		p.room = p.room.Grow(wanderingRoom * drift.Len())
	}
	return Rect{p.room.Min.Add(p.bounds.Min), p.room.Max.Add(p.bounds.Max)}
}

func (s *sweeper) step() {
	w := s.world
	w.moveProxiesAhead()
	w.pairMovedProxies()
	if s.flying.count == 0 {
		w.stepSolver()
		return
	}
	s.targets.gather(w, s.flock.Grow(maxTravel+s.reach+skin))
	w.stepSolver()
	s.targets.index()
	s.fly()
}

// fly is the hot loop. It moves a batch of projectiles before it tests any: that
// loop is so short that the processor fetches many bodies from memory at once.
func (s *sweeper) fly() {
	gravity := s.world.Gravity()
	var paths [wordBits]struct{ from, to Vec }
	s.flock = nowhere()
	for batch := range s.flying.batches {
		for i, p := range batch {
			if p.gravity != 0 {
				accelerate(p.b2, gravity.Scale(p.gravity))
			}
			paths[i].from, paths[i].to = advance(p.b2)
		}
		for i, p := range batch {
			s.follow(p, paths[i].from, paths[i].to)
		}
	}
}

// follow keeps a projectile's proxy round it, and finds what it passed on its way.
func (s *sweeper) follow(p *Projectile, from, to Vec) {
	if !p.room.Contains(to) {
		s.makeRoom(p)
	}
	if !s.flock.Contains(to) {
		s.flock = s.flock.Union(Rect{to, to})
	}
	path := span(from, to)
	path = Rect{path.Min.Add(p.bounds.Min), path.Max.Add(p.bounds.Max)}
	x0, y0 := s.targets.band(path.Min)
	x1, y1 := s.targets.band(path.Max)
	for i := range s.targets.groups {
		g := &s.targets.groups[i]
		for near := g.x.within(x0, x1) & g.y.within(y0, y1); near != 0; near &= near - 1 {
			if t := &s.targets.list[i*wordBits+bits.TrailingZeros64(near)]; t.box.Overlaps(path) {
				s.collide(p, t, from, to)
			}
		}
	}
}

// collide asks what box2d's step would ask: do the two touch at the start of the
// tick, and if not, do they at their time of impact?
func (s *sweeper) collide(p *Projectile, t *target, from, to Vec) {
	if p.stuck || !layersMeet(filterOf(p.fixture), filterOf(t.leaf.Fixture)) {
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
			at := from.Add(to.Sub(from).Limit(max(0, point.Sub(from).Len()-p.model.reach)))
			s.world.record(Hit{Projectile: p, Point: point, Normal: normal, Position: at}, t.leaf.Fixture)
		}
	}
}
