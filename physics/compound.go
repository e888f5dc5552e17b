package physics

import (
	"errors"

	"github.com/ByteArena/box2d"
)

// AddShape gives a body one more solid shape, so that it can be concave or have more
// than eight corners. The shape is like the body's first in all else.
func (b *Body) AddShape(shape Shape) error {
	if b.destroyed() {
		return errDestroyed
	}
	if err := shape.check(); err != nil {
		return err
	}
	for like := b.b2.GetFixtureList(); like != nil; like = like.GetNext() {
		if roleOf(like) != hitBox {
			b.world.attach(b.b2, box2d.B2FixtureDef{
				Shape: shape.toBox2D(), Density: like.GetDensity(), Friction: like.GetFriction(), Restitution: like.GetRestitution(),
				Filter: rawFilter(like), UserData: roleOf(like),
			})
			b.world.reserve()
			return nil
		}
	}
	return errors.New("physics: the body has no solid shape to add to")
}
