package physics

import (
	"math/bits"

	"github.com/ByteArena/box2d"
)

const wordBits = 64

// A motion is all that a tick reads of a projectile that meets nothing. Motions lie
// side by side in memory, so that its body, which is three times as large, is only written to.
type motion struct {
	at, velocity Vec // always the body's own
	b2           *box2d.B2Body
	gravity      float64
	bounds       Rect // round the shape at its present angle, relative to its position
	room         Rect // where its position may go before its proxy must be moved
	layer, meets Layers
}

// A projectileSet is the set of flying projectiles. Each has a slot for life, and they
// are visited in the order of their slots, which is the order of their bodies in
// memory. That lets the processor fetch ahead.
type projectileSet struct {
	rows   []*row
	slots  int
	vacant []int
	count  int // of those that fly
}

// A row is 64 slots. It never moves, so a projectile can point at its motion.
type row struct {
	flying      uint64 // a bit to each slot
	outlying    uint64 // These may be outside the area that the swept engine watches.
	cramped     uint64 // These have left their rooms in this step.
	motions     [wordBits]motion
	projectiles [wordBits]*Projectile
}

func (s *projectileSet) enrol(p *Projectile) {
	if n := len(s.vacant); n > 0 {
		p.slot = s.vacant[n-1]
		s.vacant = s.vacant[:n-1]
	} else {
		if s.slots%wordBits == 0 {
			s.rows = append(s.rows, new(row))
		}
		p.slot = s.slots
		s.slots++
	}
	row, i := s.rows[p.slot/wordBits], p.slot%wordBits
	row.projectiles[i] = p
	p.motion = &row.motions[i]
}

func (s *projectileSet) release(p *Projectile) {
	own := *p.motion
	*p.motion = motion{}
	p.motion = &own
	s.rows[p.slot/wordBits].projectiles[p.slot%wordBits] = nil
	s.vacant = append(s.vacant, p.slot)
}

func (s *projectileSet) add(p *Projectile) {
	s.rows[p.slot/wordBits].flying |= 1 << (p.slot % wordBits)
	s.count++
}

func (s *projectileSet) remove(p *Projectile) {
	s.rows[p.slot/wordBits].flying &^= 1 << (p.slot % wordBits)
	s.count--
}

// span returns how many rows there are up to the last in which anything flies.
func (s *projectileSet) span() (rows int) {
	for left := s.count; left > 0; rows++ {
		left -= s.rows[rows].count()
	}
	return rows
}

// busyRows stops at that row, however many parked ones follow.
func (s *projectileSet) busyRows(yield func(*row) bool) {
	for _, row := range s.rows[:s.span()] {
		if !yield(row) {
			return
		}
	}
}

func (r *row) count() int { return bits.OnesCount64(r.flying) }

// outside returns those of some suspects that are outside area.
func (r *row) outside(area Rect, suspects uint64) (strays uint64) {
	for ; suspects != 0; suspects &= suspects - 1 {
		if i := lowest(suspects); !area.Contains(r.motions[i].at) {
			strays |= 1 << i
		}
	}
	return strays
}

// catchUp reads what box2d's step has done to the bodies, under the pooled engine.
func (s *projectileSet) catchUp() {
	for row := range s.busyRows {
		for flying := row.flying; flying != 0; flying &= flying - 1 {
			m := &row.motions[lowest(flying)]
			setPrevious(m.b2, m.at) // box2d has moved it on to the last impact.
			m.at = positionOf(m.b2)
			m.velocity = velocityOf(m.b2)
		}
	}
}

// lowest returns the place of the lowest bit in a word that is not zero.
func lowest(word uint64) int { return bits.TrailingZeros64(word) % wordBits }
