package rigging

import (
	"errors"
	"fmt"
	"math"

	"kniferunner/internal/core/hash"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// A pin is the component that hinges the things under a point. Its state is in its joints.
type pin struct {
	ties   []entity.Tie // Those that can move are last.
	joints []*physics.Pin
}

func pinOf(e *entity.Entity) *pin { return e.Component.(*pin) }

func (*pin) Describe(a def.Actor) def.Actor { return a }

func (p *pin) Hash() uint64 {
	h := hash.Empty
	for _, joint := range p.joints {
		h.Floats(joint.Angle())
	}
	return uint64(h)
}

func (*pin) Save(*physics.Snapshot) {}

// linkPin hinges the things under a pin to each other, or a single one to the world.
func linkPin(space *physics.World, e *entity.Entity, ties []entity.Tie) error {
	const mostTies = 8
	p := &pin{ties: ties}
	e.Component = p
	switch {
	case len(ties) > mostTies:
		return fmt.Errorf("it is on %d things; the limit is %d", len(ties), mostTies)
	case len(ties) == 0 || !ties[len(ties)-1].Entity.Movable():
		e.Mistake = errors.New("it is on nothing that could turn; put it on a crate, a barrel or spikes")
		return nil
	}
	point, base := e.StartArea.Centre(), e.Body
	if len(ties) > 1 {
		base = ties[0].Entity.BodyNear(point)
		ties = ties[1:]
	}
	for _, t := range ties {
		if !t.Entity.Movable() {
			continue
		}
		joint, err := space.NewPin(base, t.Entity.BodyNear(point), point)
		if err != nil {
			return err
		}
		p.joints = append(p.joints, joint)
	}
	return nil
}

func resetPin(e *entity.Entity) {
	for _, joint := range pinOf(e).joints {
		joint.Reset()
	}
}

func drivePin(c *entity.Context, e *entity.Entity) {
	p := pinOf(e)
	if len(p.joints) == 0 {
		return
	}
	if p.ties[0].Entity.Presence == entity.Gone {
		c.Destroy(e)
		return
	}
	if len(p.ties) > 1 { // It goes where they go.
		e.Position = p.joints[0].Point()
	}
	running := false
	for _, joint := range p.joints {
		switch speed := motorSpeed(e.Thing, joint.Angle(), !e.Idle); {
		case speed != 0:
			running = true
			c.Check(joint.Drive(speed, p.torque()))
		case !e.Idle && e.Thing.Speed == 0:
			c.Check(joint.Drive(0, 0))
		default:
			joint.Lock()
		}
	}
	if running != e.Running {
		e.Running = running
		c.ReportToggle(e, running)
	}
}

// motorSpeed returns the radians a second that a pin should turn at.
func motorSpeed(t *def.Thing, angle float64, on bool) float64 {
	const radiansPerDegree = math.Pi / 180
	const nearEnough = 0.005 // radians
	speed, goal := t.Speed*radiansPerDegree, 0.0
	switch {
	case t.Turn == 0 && on:
		return speed
	case on:
		goal = math.Copysign(t.Turn*radiansPerDegree, speed)
	}
	if t.Turn == 0 || math.Abs(goal-angle) < nearEnough {
		return 0
	}
	return math.Copysign(min(math.Abs(speed), math.Abs(goal-angle)/physics.Tick/2), goal-angle)
}

// torque is enough to swing what the pin holds with a load on its end, and no more, so that a motor
// stalls before it forces anything through the ground.
func (p *pin) torque() (torque float64) {
	const load, margin = 10, 3 // kg; a factor
	for _, t := range p.ties {
		torque += margin * def.Gravity * (t.Entity.BodyNear(physics.Vec{}).Mass() + load) * t.Entity.Size.Len()
	}
	return torque
}
