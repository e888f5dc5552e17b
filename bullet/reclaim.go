package bullet

import (
	"math"
	"slices"

	"kniferunner/physics"
)

// Margin is how far outside the view, in metres, a bullet still flies.
const Margin = 2.0

// A Reason is why a bullet was reclaimed.
type Reason uint8

// The reasons. Where two hold at once, the earlier is given.
const (
	Collision Reason = iota + 1 // it hit something, or what it was stuck in is gone
	Offscreen                   // it left the view and the margin
	Expired                     // it outlived its lifetime, or was detonated
	Recycled                    // it was stopped, or its body was needed
	Caught                      // it was recalled, and came back
)

// String returns the reason in lower case.
func (r Reason) String() string {
	return [...]string{"flying", "collision", "offscreen", "expired", "recycled", "caught"}[min(r, Caught)]
}

// Reclaimed tells of a bullet that went back to its pool.
type Reclaimed struct {
	Identity
	Reason   Reason
	Position physics.Vec
}

// Reclaim is the reclaim system, and the last thing in a tick. It deactivates
// each bullet that has hit something, left the view or outlived its lifetime, and
// returns those and any that were recycled. Their bodies stay in the box2d world
// for later launches. The slice is reused by the next call.
func (m *Manager) Reclaim(view physics.Rect) []Reclaimed {
	if m.behind() {
		m.playStep()
	}
	m.reclaimed = append(m.reclaimed[:0], m.Recycled()...)

	f, view := m.factory, view.Grow(Margin)
	f.aged = f.space.Steps()
	for body := range f.space.Strays(view) {
		if b := f.bulletOf(body); b != nil {
			b.reviewAt(now)
		}
	}
	m.listed = m.listed[:0]
	for b := range f.dueForReview {
		m.listed = append(m.listed, b)
	}
	m.listed = slices.DeleteFunc(m.listed, func(b *Bullet) bool { return !b.review(b.outside(view)) })
	m.projectiles = m.projectiles[:0]
	for _, b := range m.listed {
		m.reclaimed = append(m.reclaimed, Reclaimed{b.Identity(), b.ended, b.Position()})
		m.projectiles = append(m.projectiles, b.body)
	}
	f.space.ParkAll(m.projectiles)
	for _, b := range m.listed {
		b.pool.free(b, b.ended)
	}
	return m.reclaimed
}

// The reclaim system looks at a bullet only once its review is due, or it is outside the
// view, so that one in mid-flight costs it no trip to memory.
const now, never = 0, math.MaxInt

func (b *Bullet) reviewAt(step int) { b.pool.reviews[b.handle.Index()] = step }

func (f *Factory) dueForReview(yield func(*Bullet) bool) {
	for _, p := range f.pools {
		for i, step := range p.reviews[:p.bullets.Span()] {
			if step <= f.aged && !yield(p.bullets.At(i)) {
				return
			}
		}
	}
}

// review ends a bullet's flight if it should end, and reports whether it is over.
func (b *Bullet) review(outside bool) (over bool) {
	switch {
	case b.lit:
		return false
	case b.ended != 0:
	case b.state == Returning, b.state == Circling:
		return false
	case outside && !b.beaming:
		b.ended = Offscreen
	case b.state == Stuck && b.body.Host() == nil:
		if b.maker.Flight.Cling > 0 {
			b.body.Release() // to go off in the next tick
			return false
		}
		b.ended = Collision
	case b.state == Stuck:
		return false
	case b.Age() >= b.lifetime:
		b.ended = Expired
	default:
		b.reviewAt(b.launched + b.lifetime)
		return false
	}
	return true
}

// outside lets a bullet that gravity will bring back leave by the top, and one in orbit
// go anywhere while a part of its circle may be in view.
func (b *Bullet) outside(view physics.Rect) bool {
	if radius := b.maker.Flight.Orbit; radius > 0 && b.state == Flying {
		return !view.Grow(radius).Contains(b.origin)
	}
	at := b.Position()
	return at.X < view.Min.X || at.X > view.Max.X || at.Y < view.Min.Y || at.Y > view.Max.Y && b.floats
}
