package physics

import (
	"cmp"
	"errors"

	"github.com/ByteArena/box2d"
)

// A Pin is a hinge that can be driven and locked. It holds while both of its bodies
// are active.
type Pin struct{ b2 *box2d.B2RevoluteJoint }

// NewPin joins two bodies at a point of the world, about which they turn freely until it
// is driven or locked. They no longer collide with each other. The joint lasts until
// either is destroyed.
func (w *World) NewPin(a, b *Body, point Vec) (*Pin, error) {
	if err := cmp.Or(w.checkPair(a, b, "hinge"), checkVec("a hinge's point", point, maxCoordinate)); err != nil {
		return nil, err
	}
	def := box2d.MakeB2RevoluteJointDef()
	def.Initialize(a.b2, b.b2, box2d.B2Vec2(point))
	joint, _ := w.b2.CreateJoint(&def).(*box2d.B2RevoluteJoint)
	return &Pin{joint}, nil
}

func (w *World) checkPair(a, b *Body, joint string) error {
	switch {
	case a == nil || b == nil || a == b || a.world != w || b.world != w:
		return errors.New("physics: a " + joint + " needs two different bodies of this world")
	case a.destroyed() || b.destroyed():
		return errDestroyed
	}
	return nil
}

// Point returns where the pin is.
func (p *Pin) Point() Vec { return Vec(p.b2.GetAnchorA()) }

// Angle returns how far the second body has turned against the first, anticlockwise.
func (p *Pin) Angle() float64 { return p.b2.GetJointAngle() }

// Drive turns the pin at a speed in radians a second, with at most a torque in N·m.
// With no torque it turns freely.
func (p *Pin) Drive(speed, torque float64) error {
	if err := cmp.Or(checkNumber("a pin's speed", speed, -maxQuantity, maxQuantity), checkNumber("a pin's torque", torque, 0, maxQuantity*maxQuantity)); err != nil {
		return err
	}
	p.b2.EnableLimit(false)
	p.b2.EnableMotor(torque > 0)
	p.b2.SetMotorSpeed(speed)
	p.b2.SetMaxMotorTorque(torque)
	return nil
}

// Lock holds the pin at its present angle, whatever the load, until it is driven. A
// motor that stands still would creep.
func (p *Pin) Lock() {
	if !p.b2.IsLimitEnabled() {
		p.b2.EnableMotor(false)
		p.b2.SetLimits(p.Angle(), p.Angle())
		p.b2.EnableLimit(true)
	}
}

// Reset frees the pin, and forgets the load that it bore. Call it after moving its bodies by hand.
func (p *Pin) Reset() {
	p.b2.EnableLimit(false)
	p.b2.EnableMotor(false)
	forgetPinLoad(p.b2)
}

// A Rope keeps a point of one body within a length of a point of another, while both
// are active. It is one joint, and not a chain of them, so no weight stretches it.
type Rope struct {
	b2     *box2d.B2RopeJoint
	length float64
}

// NewRope ties two bodies together at two points of the world. They still collide.
func (w *World) NewRope(a, b *Body, atA, atB Vec, length float64) (*Rope, error) {
	if err := cmp.Or(w.checkPair(a, b, "rope"), checkVec("a rope's end", atA, maxCoordinate), checkVec("a rope's end", atB, maxCoordinate),
		checkNumber("a rope's length", length, minThickness, maxExtent)); err != nil {
		return nil, err
	}
	def := box2d.MakeB2RopeJointDef()
	def.BodyA = a.b2
	def.BodyB = b.b2
	def.CollideConnected = true
	def.MaxLength = length
	def.LocalAnchorA = box2d.B2Vec2(a.toLocal(atA))
	def.LocalAnchorB = box2d.B2Vec2(b.toLocal(atB))
	joint, _ := w.b2.CreateJoint(&def).(*box2d.B2RopeJoint)
	return &Rope{joint, length}, nil
}

// Ends returns where the rope is tied.
func (r *Rope) Ends() [2]Vec { return [2]Vec{Vec(r.b2.GetAnchorA()), Vec(r.b2.GetAnchorB())} }

// SetCut lets the bodies go, or ties them again. The joint stays, so neither builds anything.
func (r *Rope) SetCut(cut bool) {
	r.b2.SetMaxLength(r.length)
	if cut {
		r.b2.SetMaxLength(4 * maxCoordinate)
	}
	forgetRopeLoad(r.b2)
	r.b2.GetBodyA().SetAwake(true)
	r.b2.GetBodyB().SetAwake(true)
}
