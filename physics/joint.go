package physics

import (
	"errors"

	"github.com/ByteArena/box2d"
)

// Hinge joins two bodies at a point of the world, about which they turn freely.
// They no longer collide with each other. The joint lasts until either is destroyed.
func (w *World) Hinge(a, b *Body, point Vec) error {
	switch {
	case a == nil || b == nil || a == b || a.world != w || b.world != w:
		return errors.New("physics: a hinge needs two different bodies of this world")
	case a.destroyed() || b.destroyed():
		return errDestroyed
	}
	if err := checkVec("a hinge's point", point, maxCoordinate); err != nil {
		return err
	}
	def := box2d.MakeB2RevoluteJointDef()
	def.Initialize(a.b2, b.b2, box2d.B2Vec2(point))
	w.b2.CreateJoint(&def)
	return nil
}
