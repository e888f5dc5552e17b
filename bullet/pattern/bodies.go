package pattern

import (
	"errors"
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// metresPerSecond is a speed of one pixel a tick.
const metresPerSecond = float64(physics.TicksPerSecond) / PixelsPerMetre

// A link ties an actor to its place in the world.
type link struct {
	body  bullet.Handle       // of a bullet
	flier *physics.Projectile // that bullet's
	sent  physics.Vec         // the velocity that the body was last given
	down  physics.Vec         // the pattern's, of length 1
}

// bodies is the medium of a [Runner].
type bodies struct{ Host }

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
	b := a.body.Bullet()
	return b != nil && !b.Gathered()
}

// sense finds the bullets that something else has moved. Most of the time goes in waiting
// for memory, so it reads as little as it can, and the velocities in a loop of their own,
// short enough for the processor to wait for many at once.
func (*bodies) sense(batch []*actor, now int) {
	var room [batchSize]*actor
	awake := room[:0]
	for _, a := range batch {
		if !a.emitter && (a.script.awake(now) || a.tooFast) {
			awake = append(awake, a)
		}
	}
	var velocities [batchSize]physics.Vec
	for i, a := range awake {
		velocities[i] = a.flier.Velocity()
	}
	for i, a := range awake {
		deflected := velocities[i] != a.sent
		if !deflected && !a.script.isDue(now) {
			continue
		}
		b := a.body.Bullet()
		a.shot.Position = a.flier.Position()
		a.lost = b == nil || b.State() != bullet.Flying
		if deflected && !a.lost {
			a.deflect(velocities[i].Sub(b.Sway()))
			a.sent = velocities[i]
			a.tooFast = false
			a.nudged = true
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
		a.motion[q] += by
		a.script.changes[q].to += by
	}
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
	shot := parent.shot
	child.down = parent.down
	child.shot = shot
	if !parent.emitter {
		shot.Barrel = physics.Vec{}
		shot.Carry = physics.Vec{}
	}
	const farthest = 9e6 // m; an emitter can wander beyond where physics has room
	shot.Position = physics.Vec{X: min(max(shot.Position.X, -farthest), farthest), Y: min(max(shot.Position.Y, -farthest), farthest)}
	own := child.velocity()
	velocity := own.Add(shot.Carry)
	shot.Aim = velocity.Unit()
	if shot.Aim == (physics.Vec{}) {
		shot.Aim = child.toWorld(heading(child.motion[direction]))
	}
	shot.Carry = velocity
	shot.Exact = true
	shot.Steered = !child.script.ended()

	if child.body, err = w.Launch(shot); errors.Is(err, bullet.ErrFull) {
		return false, nil
	}
	b := child.body.Bullet()
	if err != nil || b == nil {
		return false, err
	}
	child.flier = b.Body()
	child.sent = own // so that its script takes in whatever else it was given
	if own.Len() > physics.MaxSpeed && child.send(b, velocity) != nil {
		b.Stop()
	}
	return true, nil
}

func (*bodies) move(a *actor) bool {
	if a.emitter {
		if v := a.velocity(); v != (physics.Vec{}) {
			a.shot.Position = a.shot.Position.Add(v.Scale(physics.Tick))
			a.shot.Barrel = physics.Vec{}
		}
		return false
	}
	if !a.steered && !a.vanished && !a.tooFast {
		return false
	}
	// A full pool may have recycled it for one of its own bullets.
	if b := a.body.Bullet(); b != nil && (a.vanished || a.send(b, a.velocity()) != nil) {
		b.Stop()
	}
	return a.tooFast
}

// send gives a body its velocity for the coming step, and turns it to match. No body can
// pass the top speed, but one that can hit nothing loses nothing by leaping the rest of
// the way. The error says that it has left the world.
func (a *actor) send(b *bullet.Bullet, velocity physics.Vec) error {
	line := velocity.Limit(physics.MaxSpeed)
	a.tooFast = line != velocity && a.shot.Ignores == physics.AllLayers
	if a.script.changing != 0 && !a.tooFast && !a.nudged {
		a.sent = line
		return a.flier.Steer(line)
	}
	// Its change is over, or more than its script moves it, so it is turned exactly.
	a.sent = line.Add(b.Sway()).Limit(physics.MaxSpeed)
	if err := a.flier.SetVelocity(a.sent); err != nil || line == (physics.Vec{}) {
		return err
	}
	at := a.flier.Position()
	if a.tooFast {
		at = at.Add(velocity.Sub(line).Scale(physics.Tick))
	}
	return a.flier.Place(at, line.Angle())
}
