package world

import (
	"errors"
	"fmt"
	"math"

	"kniferunner/physics"
)

// Pin hinges the things under its point to each other, or a single one to the
// world. With a Speed it is a motor.
const Pin Class = "pin"

var pinKind = kind{
	class: Pin, help: "A point that hinges the things under it to each other, or a single one to the world. With `speed` it is a motor. It is locked while its `when` does not hold",
	traits:     Traits{Link: true},
	properties: []*Property{&speedProperty, &turnProperty, &whenProperty},
	size:       physics.Vec{X: 0.5, Y: 0.5}, centred: true,
	body: prefab.anchor, link: linkPin, warn: warnIfIdle, act: drivePin,
	entered: func(_ *World, e *entity) {
		for _, pin := range e.link.pins {
			pin.Reset()
		}
	},
}

const maxPinned = 8 // things under one pin

func linkPin(w *World, e *entity) error {
	l, point := e.link, e.spawn.area.Centre()
	switch last := len(l.ties) - 1; {
	case last >= maxPinned:
		return fmt.Errorf("it is on %d things; the limit is %d", len(l.ties), maxPinned)
	case last < 0 || l.ties[last].spawn.freedom() == 0:
		e.spawn.idle = errors.New("it is on nothing that could turn; put it on a crate, a barrel or spikes")
		return nil
	}
	base, turning := e.body, l.ties
	if len(turning) > 1 {
		base, turning = turning[0].bodyAt(point), turning[1:]
	}
	for _, t := range turning {
		if t.spawn.freedom() > 0 {
			pin, err := w.space.NewPin(base, t.bodyAt(point), point)
			if err != nil {
				return err
			}
			l.pins = append(l.pins, pin)
		}
	}
	return nil
}

func drivePin(w *World, e *entity, on bool) {
	l, t := e.link, e.spawn.thing
	if len(l.pins) == 0 {
		return
	}
	if l.ties[0].spawn.state == gone {
		w.destroy(e)
		return
	}
	if len(l.ties) > 1 { // it goes where they go
		e.Position = l.pins[0].Point()
	}
	running := false
	for _, pin := range l.pins {
		speed := motorSpeed(t, pin.Angle(), on)
		switch running = running || speed != 0; {
		case speed != 0:
			w.check(pin.Drive(speed, l.torque()))
		case on && t.Speed == 0:
			w.check(pin.Drive(0, 0))
		default:
			pin.Lock()
		}
	}
	if running != e.Lit {
		w.toggle(e)
	}
}

// motorSpeed returns the radians a second that a pin should turn at.
func motorSpeed(t *Thing, angle float64, on bool) float64 {
	const radians, there = math.Pi / 180, 0.005 // in a degree; from its goal
	speed, goal := t.Speed*radians, 0.0
	switch {
	case t.Turn == 0 && on:
		return speed
	case on:
		goal = math.Copysign(t.Turn*radians, speed)
	}
	if t.Turn == 0 || math.Abs(goal-angle) < there {
		return 0
	}
	return math.Copysign(min(math.Abs(speed), math.Abs(goal-angle)/physics.Tick/2), goal-angle)
}

// torque is enough to swing what the pin holds with a load on its end, and no more, so
// that a motor stalls before it forces anything through the ground.
func (l *link) torque() (torque float64) {
	const load, margin = 10, 3 // kg; times the weight
	for _, t := range l.ties {
		torque += margin * gravity * (t.bodyAt(physics.Vec{}).Mass() + load) * t.spawn.size.Len()
	}
	return torque
}
