package physics

import (
	"math"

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
	// In a crowd a straight one may be longer still, if it is nearly level or upright, and
	// so has a box of little area.
	thinTicks  = 120
	thinMetres = 48
	thinArea   = 24 // m²
	// turningRoom lets a projectile curve a little without leaving its proxy.
	turningRoom = 0.1
	// A steered one has this share of its path ahead as room on every side. In a crowd
	// that is rounded out to a grid, in metres, so that its proxy finds a neighbour.
	steeringRoom = 0.4
	steeringGrid = 8
)

// A sweeper is the [Swept] engine. Its projectiles are active bodies of the box2d
// world with proxies in its tree, but box2d's solver never sees them. After each
// solver step the sweeper moves them by box2d's formula, and asks box2d's geometry
// about the few that passed near a target.
type sweeper struct {
	world      *World
	bounds     Rect    // round the positions of all that fly
	reach      float64 // of the largest projectile launched
	crowd      int     // how many may fly before they are one
	neighbours neighbours
	targets    targets
	index      bodyIndex
	from       [wordBits]Vec // where each of the row at hand began the tick
	near       []int         // targets, of the projectile at hand
	impact     impact
}

func (s *sweeper) add(p *Projectile) {
	if s.world.flying.count == 1 {
		s.bounds = nowhere()
	}
	s.bounds = s.bounds.Union(Rect{p.at, p.at})
	s.reach = max(s.reach, p.model.reach)
	s.world.withOwnNodes(func() {
		p.leaf = s.world.activateApart(p.fixture)
		s.insert(p, s.planRoom(p))
	})
}

func (s *sweeper) remove(p *Projectile) {
	s.world.withOwnNodes(func() {
		s.extract(p)
		s.world.deactivateApart(p.fixture)
	})
}

// moved keeps the proxy of a projectile that was placed by hand round its shape.
func (s *sweeper) moved(p *Projectile, boundsBefore Rect) {
	at := p.at
	s.bounds = s.bounds.Union(Rect{at, at})
	p.room.Min = p.room.Min.Add(boundsBefore.Min).Sub(p.bounds.Min)
	p.room.Max = p.room.Max.Add(boundsBefore.Max).Sub(p.bounds.Max)
	if !p.room.Contains(at) {
		s.makeRoom(p)
	}
}

// makeRoom gives a projectile that has left its room a new one.
func (s *sweeper) makeRoom(p *Projectile) {
	if box := s.planRoom(p); !s.slide(p, box) {
		s.extract(p)
		s.insert(p, box)
	}
}

// planRoom sets the room that p needs for the flight ahead, and returns the box
// for its proxy.
func (s *sweeper) planRoom(p *Projectile) Rect {
	at, v := p.at, p.Velocity()
	t := min(aheadTicks*Tick, aheadMetres/v.Len())
	if p.gravity != 0 {
		t /= 4 // a box round a long arc is mostly empty
	} else if s.crowded() && !p.steered {
		t = max(t, min(thinTicks*Tick, thinMetres/v.Len(), math.Sqrt(thinArea/math.Abs(v.X*v.Y))))
	}
	drift := v.Scale(t)
	fall := s.world.Gravity().Scale(p.gravity * t * t / 2).Limit(aheadMetres)
	p.room = span(at, at.Add(drift).Add(fall)).Grow(turningRoom)
	if p.steered {
		p.room = p.room.Grow(steeringRoom * drift.Len())
		if s.crowded() {
			p.room = p.room.roundedOut(steeringGrid)
		}
	}
	return Rect{p.room.Min.Add(p.bounds.Min), p.room.Max.Add(p.bounds.Max)}
}

func (s *sweeper) step() {
	w := s.world
	if w.flying.count == 0 {
		w.stepSolver()
		return
	}
	s.targets.gather(w, s.bounds.Grow(maxTravel+s.reach+skin))
	w.stepSolver()
	s.targets.index()
	s.bounds = nowhere()
	for row := range w.flying.busyRows {
		for busy := s.fly(row); busy != 0; busy &= busy - 1 {
			s.follow(row, lowest(busy))
		}
	}
}

// fly is the hot loop. It moves a row of projectiles as box2d's solver would: velocity
// first, capped, then position. It returns those that need more, because they have
// left their room or may have passed near a target.
func (s *sweeper) fly(row *row) (busy uint64) {
	gravity := s.world.Gravity()
	for flying := row.flying; flying != 0; flying &= flying - 1 {
		i := lowest(flying)
		m := &row.motions[i]
		if m.gravity != 0 {
			m.setVelocity(m.velocity.Add(gravity.Scale(m.gravity).Scale(Tick)).Limit(MaxSpeed))
		}
		from := m.at
		to := from.Add(m.velocity.Scale(Tick))
		s.from[i] = from
		m.moveTo(to)
		if !s.bounds.Contains(to) {
			s.bounds = s.bounds.Union(Rect{to, to})
		}
		if !m.room.Contains(to) || s.targets.grid.mayOverlap(
			lesser(from.X, to.X)+m.bounds.Min.X, greater(from.X, to.X)+m.bounds.Max.X,
			lesser(from.Y, to.Y)+m.bounds.Min.Y, greater(from.Y, to.Y)+m.bounds.Max.Y) {
			busy |= 1 << i
		}
	}
	return busy
}

// follow keeps a projectile's proxy round it, and finds what it passed on its way.
func (s *sweeper) follow(row *row, slot int) {
	p, m, from := row.projectiles[slot], &row.motions[slot], s.from[slot]
	if !m.room.Contains(m.at) {
		s.makeRoom(p)
	}
	path := span(from, m.at)
	s.near = s.targets.grid.overlapping(s.near[:0], Rect{path.Min.Add(m.bounds.Min), path.Max.Add(m.bounds.Max)}, p.meets)
	for _, i := range s.near {
		s.collide(p, &s.targets.list[i], from, m.at, s.targets.grid.boxes[i].Overlaps(m.bounds.Shift(from)))
	}
}

// collide asks what box2d's step would ask: do the two touch at the start of the
// tick, and if not, do they at their time of impact?
func (s *sweeper) collide(p *Projectile, t *target, from, to Vec, beginClose bool) {
	if p.stuck || !layersMeet(filterOf(p.fixture), filterOf(t.leaf.Fixture)) {
		return
	}
	path := box2d.B2Sweep{C0: box2d.B2Vec2(from), C: box2d.B2Vec2(to), A0: p.Angle(), A: p.Angle()}
	if at, met, ok := s.impact.find(s.world, t, p.proxy, path, beginClose); ok {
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
