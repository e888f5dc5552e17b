package bullet

import (
	"math"
	"math/bits"
	"slices"

	"kniferunner/internal/room"
	"kniferunner/physics"
)

// cellSize is the side, in metres, of the squares by which fragile bullets are found.
const cellSize = 2.0

// A cutter finds the fragile bullets that others have passed through in a tick. To
// box2d, bullets do not meet. So the fragile ones are filed by where they are, and
// each of the others looks only along its own path. While a bullet that parries is
// in the air, all count as fragile.
type cutter struct {
	blades, fragile []stroke
	legs            []stroke // of beams that have rebounded, all but the last of each
	heads           []int32  // of each bucket's list: an index into fragile, plus one
	reach           float64  // of any fragile stroke from its middle
}

// A stroke is one bullet's way through a tick.
type stroke struct {
	bullet   *Bullet
	from, to physics.Vec
	reach    float64 // It touches nothing farther than this from its middle.
	angle    float64
	next     int32 // in its bucket
}

func (c *cutter) reserve(bodies int, fragile bool) {
	if fragile || cap(c.fragile) > 0 {
		c.blades = room.For(c.blades, bodies)
		c.fragile = room.For(c.fragile, bodies)
		c.heads = room.For(c.heads, bucketsFor(bodies))
	}
}

func bucketsFor(strokes int) int { return 2 << bits.Len(uint(strokes)) }

// collect notes where each bullet began the step, if there is anything to cut.
func (c *cutter) collect(m *Manager) {
	c.blades = c.blades[:0]
	c.fragile = c.fragile[:0]
	c.legs = c.legs[:0]
	parried := slices.ContainsFunc(m.factory.pools, func(p *Pool) bool { return p.parrying > 0 })
	if !parried && !slices.ContainsFunc(m.factory.pools, func(p *Pool) bool { return p.fragile > 0 }) {
		return
	}
	zone := c.collectBlades(m)
	if len(c.blades) == 0 {
		return
	}
	for _, p := range m.factory.pools {
		if parried || p.fragile > 0 {
			c.collectFragile(m, p, zone.Grow(physics.MaxSpeed*physics.Tick+p.girth()), parried)
		}
	}
}

// collectBlades returns the box round all that they may have touched.
func (c *cutter) collectBlades(m *Manager) (zone physics.Rect) {
	for _, p := range m.factory.pools {
		if p.cutting == 0 {
			continue
		}
		for _, b := range p.bullets.All {
			if b.cuts == 0 || !m.moved(b) {
				continue
			}
			s, to := b.stroke(), b.Position()
			box := physics.Rect{Min: s.from, Max: s.from}.Union(physics.Rect{Min: to, Max: to}).Grow(p.girth())
			if b.beaming { // It may rebound any way.
				box = box.Grow(b.maker.Flight.Beam)
			}
			if len(c.blades) == 0 {
				zone = box
			}
			c.blades = append(c.blades, s)
			zone = zone.Union(box)
		}
	}
	return zone
}

// collectFragile leaves out those far from every blade, which in a storm is most of them.
func (c *cutter) collectFragile(m *Manager, p *Pool, zone physics.Rect, parried bool) {
	for _, b := range p.bullets.All {
		if (b.beaming || zone.Contains(b.Position())) && m.moved(b) && (b.maker.Flight.Fragile || parried && !b.beaming) {
			c.fragile = append(c.fragile, b.stroke())
		}
	}
}

// moved reports whether a bullet flew in the last step, and still does.
func (m *Manager) moved(b *Bullet) bool {
	return b.ended == 0 && b.state != Stuck && b.state != Circling && m.hasFlown(b)
}

func (b *Bullet) stroke() stroke {
	if b.beaming {
		return stroke{bullet: b, from: b.legStart}
	}
	return stroke{bullet: b, from: b.Position().Sub(b.Velocity().Scale(physics.Tick))}
}

// finish ends each stroke where the tick's hits have left its bullet.
func finish(strokes []stroke) {
	for i := range strokes {
		s := &strokes[i]
		s.to = s.bullet.Position()
		s.angle = s.bullet.Angle()
		if s.bullet.beaming {
			s.from = s.bullet.legStart
		}
		s.measure()
	}
}

// addLeg notes the way that a beam has come to a rebound.
func (c *cutter) addLeg(b *Bullet, end physics.Vec) {
	if b.cuts != 0 && len(c.blades) > 0 {
		leg := stroke{bullet: b, from: b.legStart, to: end, angle: b.Angle()}
		leg.measure()
		c.legs = append(c.legs, leg)
	}
}

// girth is twice as far as one of the pool's bullets reaches from its centre, which leaves
// room for a hit to shift it.
func (p *Pool) girth() float64 { return p.size.X + p.size.Y }

func (c *cutter) cut(m *Manager) {
	if len(c.blades) == 0 {
		return
	}
	var cuts physics.Layers
	for i := range c.blades {
		cuts |= c.blades[i].bullet.cuts
	}
	c.fragile = slices.DeleteFunc(c.fragile, func(s stroke) bool { return s.bullet.layer&cuts == 0 })
	finish(c.fragile)
	finish(c.blades)
	c.blades = append(c.blades, c.legs...)
	c.file()
	for i := range c.blades {
		blade := &c.blades[i]
		reach := blade.reach + c.reach
		left, bottom := cellOf(blade.middle().Sub(physics.Vec{X: reach, Y: reach}))
		right, top := cellOf(blade.middle().Add(physics.Vec{X: reach, Y: reach}))
		for x := left; x <= right; x++ {
			for y := bottom; y <= top; y++ {
				c.cutIn(c.bucket(x, y), blade, m)
			}
		}
	}
}

func (c *cutter) file() {
	buckets := bucketsFor(len(c.fragile))
	c.heads = room.For(c.heads, buckets)[:buckets]
	c.reach = 0
	clear(c.heads)
	for i := range c.fragile {
		if s := &c.fragile[i]; s.bullet.ended == 0 {
			head := c.bucket(cellOf(s.middle()))
			s.next = *head
			*head = int32(i + 1)
			c.reach = max(c.reach, s.reach)
		}
	}
}

// cutIn takes what it cuts off the list, so that a dense stream is not gone through again.
func (c *cutter) cutIn(link *int32, blade *stroke, m *Manager) {
	for *link != 0 {
		s := &c.fragile[*link-1]
		if b := s.bullet; blade.near(s) && blade.bullet.canCut(b) && blade.crosses(s) {
			m.hits = m.cutDown(m.hits, b, blade.bullet.side(), blade.bullet.maker.Flight.Gather)
			*link = s.next
		} else {
			link = &s.next
		}
	}
}

// cutDown ends a bullet's flight, or has the side that cut it gather it. It appends the hits.
func (m *Manager) cutDown(hits []Hit, b *Bullet, by side, gather int) []Hit {
	hit := Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Cut, Point: b.Position(), Velocity: b.Velocity()}
	hits = append(hits, hit)
	if !m.hasRoom(by.shooter, gather) {
		b.end(Collision)
		return hits
	}
	m.gather(b, by)
	hit.Identity = b.Identity()
	hit.Effect = Gathered
	return append(hits, hit)
}

func (b *Bullet) canCut(other *Bullet) bool {
	return other != b && b.state != Circling && b.cuts&other.layer != 0 && (other.maker.Flight.Fragile || b.maker.Flight.Parry)
}

func cellOf(p physics.Vec) (x, y int) {
	return int(math.Floor(p.X / cellSize)), int(math.Floor(p.Y / cellSize))
}

func (c *cutter) bucket(x, y int) *int32 {
	const oddX, oddY = 73856093, 19349663 // primes that scatter neighbouring cells
	return &c.heads[(uint32(x)*oddX^uint32(y)*oddY)&uint32(len(c.heads)-1)]
}

func (s *stroke) middle() physics.Vec { return s.from.Lerp(s.to, 0.5) }

func (s *stroke) measure() {
	size := s.bullet.pool.size
	s.reach = (s.to.Sub(s.from).Len() + max(size.X, size.Y)) / 2
}

// near is a quick test that reads neither bullet.
func (s *stroke) near(other *stroke) bool {
	way, reach := s.middle().Sub(other.middle()), s.reach+other.reach
	return way.Dot(way) <= reach*reach
}

// crosses reports whether a blade touched a fragile bullet at any moment of the tick.
// Seen from the blade, which is a line with some thickness, the other is a disc that
// moves along a second line. So no speed is too high.
func (s *stroke) crosses(other *stroke) bool {
	blade, disc := s.bullet.pool.size, other.bullet.pool.size
	from, to := other.from.Sub(s.from), other.to.Sub(s.to)
	thickness := (blade.Y + max(disc.X, disc.Y)) / 2
	if (physics.Vec{}).DistanceTo(from, to) > blade.X/2+thickness {
		return false
	}
	from = from.Rotate(-s.angle)
	to = to.Rotate(-s.angle)
	tip := physics.Vec{X: max(0, blade.X-blade.Y) / 2}
	tail := tip.Scale(-1)
	through := from.Y*to.Y < 0 && math.Abs(from.Lerp(to, from.Y/(from.Y-to.Y)).X) <= tip.X
	return through || min(from.DistanceTo(tail, tip), to.DistanceTo(tail, tip), tip.DistanceTo(from, to), tail.DistanceTo(from, to)) <= thickness
}
