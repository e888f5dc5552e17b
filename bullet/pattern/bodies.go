package pattern

import (
	"errors"
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
)

const (
	radiansPerDegree = math.Pi / 180
	// metresPerSecond is a speed of one pixel a tick.
	metresPerSecond = float64(physics.TicksPerSecond) / PixelsPerMetre
	// A body is turned to point along its path once the cosine between the two is under
	// this, which is 4°. Turning it costs more than all the rest of steering it.
	aligned = 0.9976
)

// A link ties an actor to its place in the world.
type link struct {
	body     bullet.Handle // of a bullet
	sent     physics.Vec   // the velocity that the body was last given
	pointing physics.Vec   // the way that it was last turned
	down     physics.Vec   // the pattern's, of length 1
	tooFast  bool          // for a body
	shot     bullet.Shot   // for its bullets; the position is its own
}

// bodies is the medium of a [Runner].
type bodies struct{ Host }

// heading returns a direction as a vector of the pattern's, whose y is down.
func heading(degrees float64) physics.Vec {
	sin, cos := math.Sincos(degrees * radiansPerDegree)
	return physics.Vec{X: sin, Y: -cos}
}

func directionOf(v physics.Vec) float64 { return math.Atan2(v.X, -v.Y) / radiansPerDegree }

func (l *link) right() physics.Vec { return physics.Vec{X: -l.down.Y, Y: l.down.X} }

func (l *link) toWorld(v physics.Vec) physics.Vec { return l.right().Scale(v.X).Add(l.down.Scale(v.Y)) }

func (l *link) toPattern(v physics.Vec) physics.Vec {
	return physics.Vec{X: v.Dot(l.right()), Y: v.Dot(l.down)}
}

func (a *actor) push() physics.Vec { return physics.Vec{X: a.motion[pushX], Y: a.motion[pushY]} }

// velocity returns an actor's motion in the world's terms.
func (a *actor) velocity() physics.Vec {
	return a.toWorld(heading(a.motion[direction]).Scale(a.motion[speed]).Add(a.push())).Scale(metresPerSecond)
}

func (*bodies) present(a *actor) bool {
	if a.emitter {
		return a.shot.Shooter == nil || a.shot.Shooter.Active()
	}
	return a.body.Bullet() != nil
}

// sense reads where each body is and how it moves. Most of the time goes in waiting for
// memory, so each pointer is followed in a loop of its own, short enough for the
// processor to wait for many at once.
func (*bodies) sense(batch []*actor, now int) {
	type reading struct {
		*actor
		bullet   *bullet.Bullet
		flier    *physics.Projectile
		velocity physics.Vec
	}
	var room [batchSize]reading
	awake := room[:0]
	for _, a := range batch {
		if b := a.body.Bullet(); b != nil && (a.scripts[0].awake(now) || a.tooFast) {
			awake = append(awake, reading{actor: a, bullet: b})
		}
	}
	for i := range awake {
		s := &awake[i]
		s.flier, s.lost = s.bullet.Body(), s.bullet.State() != bullet.Flying
	}
	for i := range awake {
		s := &awake[i]
		s.shot.Position, s.velocity = s.flier.Position(), s.flier.Velocity()
	}
	for i := range awake {
		if s := &awake[i]; s.velocity != s.sent {
			s.deflect(s.velocity)
		}
	}
}

// deflect takes in a velocity that was not the script's doing, such as gravity's or a
// rebound's. Changes in progress carry on from it.
func (a *actor) deflect(velocity physics.Vec) {
	own := a.toPattern(velocity.Scale(1 / metresPerSecond)).Sub(a.push())
	sign := math.Copysign(1, a.motion[speed])
	shift := [...]float64{
		direction: math.Remainder(directionOf(own.Scale(sign))-a.motion[direction], fullTurn),
		speed:     float64(own.Len()*sign) - a.motion[speed],
	}
	for q, by := range shift {
		c := &a.scripts[0].changes[q]
		a.motion[q], c.from, c.to = a.motion[q]+by, c.from+by, c.to+by
	}
	a.sent, a.pointing, a.tooFast = velocity, physics.Vec{}, false
}

func (w *bodies) aim(a *actor) float64 {
	if w.Target != nil {
		if at, found := w.Target(a.shot.Position, a.shot.Tag); found {
			return directionOf(a.toPattern(at.Sub(a.shot.Position)))
		}
	}
	return straightDown
}

func (w *bodies) launch(parent, child *actor) (flies bool, err error) {
	child.link = link{down: parent.down, shot: parent.shot}
	shot := parent.shot
	if !parent.emitter {
		shot.Barrel, shot.Carry = physics.Vec{}, physics.Vec{}
	}
	const farthest = 9e6 // m; an emitter can wander beyond where physics has room
	shot.Position = physics.Vec{X: min(max(shot.Position.X, -farthest), farthest), Y: min(max(shot.Position.Y, -farthest), farthest)}
	own := child.velocity()
	velocity := own.Add(shot.Carry)
	if child.pointing = velocity.Unit(); child.pointing == (physics.Vec{}) {
		child.pointing = child.toWorld(heading(child.motion[direction]))
	}
	shot.Aim, shot.Carry = child.pointing, velocity.Limit(physics.MaxSpeed)

	if child.body, err = w.Launch(shot); errors.Is(err, bullet.ErrFull) {
		return false, nil
	}
	b := child.body.Bullet()
	if err != nil || b == nil {
		return false, err
	}
	child.send(b, velocity)
	if velocity != own { // so that its script takes in what it was given
		child.sent = own
	}
	return true, nil
}

func (*bodies) move(a *actor) bool {
	if a.emitter {
		if v := a.velocity(); v != (physics.Vec{}) {
			a.shot.Position, a.shot.Barrel = a.shot.Position.Add(v.Scale(physics.Tick)), physics.Vec{}
		}
		return false
	}
	if !a.steered && !a.vanished && !a.tooFast {
		return false
	}
	switch b := a.body.Bullet(); {
	case b == nil: // a full pool has recycled it for one of its own bullets
	case a.vanished:
		b.Stop()
	default:
		a.send(b, a.velocity())
	}
	return a.tooFast
}

// send gives a body its velocity for the coming step. No body can pass the top speed,
// but one that can hit nothing loses nothing by leaping the rest of the way.
func (l *link) send(b *bullet.Bullet, velocity physics.Vec) {
	l.sent = velocity.Limit(physics.MaxSpeed)
	l.tooFast = l.sent != velocity && l.shot.Ignores == physics.AllLayers
	err := b.Body().SetVelocity(l.sent)
	if length := l.sent.Len(); err == nil && (l.tooFast || l.sent.Dot(l.pointing) < aligned*length) {
		at := b.Position()
		if l.tooFast {
			at = at.Add(velocity.Sub(l.sent).Scale(physics.Tick))
		}
		l.pointing = l.sent.Scale(1 / length)
		err = b.Body().Place(at, l.sent.Angle())
	}
	if err != nil { // it has left the world
		b.Stop()
	}
}
