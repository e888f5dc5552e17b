package bullet

import (
	"slices"

	"kniferunner/physics"
)

// A State is what a bullet's body is doing. In all but Parked it is live.
type State uint8

// The states.
const (
	Flying    State = iota
	Stuck           // in wood, or clinging to anything
	Returning       // to its shooter
	Parked          // in its pool
	Circling        // round the shooter who has gathered it, and touching nothing
)

// A bullet that clings to the ground is a ledge only if fewer than this many of its pool are stuck.
const mostClingingLedges = 100

func (b *Bullet) sticksIn(touch physics.Hit) bool {
	return b.maker.Flight.Stick > 0 && touch.Body.MaterialAt(touch.Point) == physics.Wood
}

// stick leaves a bullet in what it has hit, which it pushes. One more
// than its shooter may have there recycles the oldest.
func (m *Manager) stick(b *Bullet, touch physics.Hit) {
	m.strikeByTouch(b, touch)
	ledge := b.ledge
	if !b.sticksIn(touch) && (!touch.Body.Terrain() || len(b.pool.held) >= mostClingingLedges) {
		ledge = 0 // Its victim could stand on it, or thousands would slow every walker's feet.
	}
	if b.ended != 0 || b.body.Stick(touch, ledge) != nil {
		b.end(Collision)
		return
	}
	b.push(touch.Body, b.shove(touch.Body, touch.Velocity.Sub(touch.Body.VelocityAt(touch.Point)), stickHeft), touch.Point)
	m.enter(b, Stuck)
	b.floats = true
	b.lifetime = ticks(b.maker.Flight.Cling)
	m.hits = append(m.hits, Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Embedded, Target: touch.Body, Point: touch.Point, Normal: touch.Normal, Velocity: touch.Velocity})

	p, allowed := b.pool, b.maker.Flight.Stick
	p.held = append(p.held, b)
	if allowed == 0 { // it only clings, and any number may
		return
	}
	for _, other := range slices.Backward(p.held) {
		if other.state == Stuck && other.ended == 0 && other.shooter == b.shooter && other.tag == b.tag {
			allowed--
			if allowed < 0 {
				other.end(Recycled)
			}
		}
	}
}

// enter puts a bullet into another state, in which its age starts again.
func (m *Manager) enter(b *Bullet, state State) {
	b.state = state
	b.launched = m.factory.space.Steps()
	b.reviewAt(now)
}

// Going in and coming out, a bullet shoves as if it were this many times as heavy, so
// that a knife can fell a beam.
const stickHeft, recallHeft = 4, 10

// shove returns the impulse that a bullet gives its host. It is no more than would
// move the host at as many m/s as half of the heft, so that light things are not flung away.
func (b *Bullet) shove(host *physics.Body, velocity physics.Vec, heft float64) physics.Vec {
	return velocity.Scale(heft * b.body.Mass()).Limit(heft / 2 * host.Mass())
}

// AllStuck yields the bullets that are stuck in something. It takes no longer for those that fly.
func (m *Manager) AllStuck(yield func(*Bullet) bool) {
	for _, p := range m.factory.pools {
		for _, b := range p.held {
			if b.state == Stuck && b.ended == 0 && b.body.Host() != nil && !yield(b) {
				return
			}
		}
	}
}
