package physics

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/ByteArena/box2d"
)

// A Motion says what moves a body.
type Motion uint8

// The motions, as box2d numbers them.
const (
	Static    Motion = iota // nothing
	Kinematic               // only the velocity that it is given
	Dynamic                 // gravity, pushes and other bodies
)

// A BodyDef describes a body. It needs a Shape or a HitBox; the rest may be zero.
type BodyDef struct {
	Motion   Motion
	Position Vec
	Angle    float64

	Shape    Shape   // what bodies, projectiles and queries meet
	HitBox   Shape   // what only projectiles and queries meet
	Density  float64 // kg/m²; a dynamic body with none weighs 1 kg
	Friction float64
	Damping  float64 // of speed and spin, per second

	// Restitution is the share, from 0 to 1, of a closing speed that a collision gives back.
	// The greater of the two bodies' counts, and nothing bounces below 1 m/s.
	Restitution float64

	Layer       Layers // the first layer if zero
	HitBoxLayer Layers // Layer if zero. A shot that ignores Layer then meets only the HitBox.
	Ignores     Layers

	Upright    bool // it never turns
	Weightless bool // gravity leaves it alone
	OneWay     bool // things pass through it unless they come down on its top; ground still holds it up
	Terrain    bool // bullets treat it as ground, not as a target
}

// A Body is anything in a world that is not a projectile.
type Body struct {
	// Tag is yours, to find what the body stands for.
	Tag int
	// Material is what it is made of, where no [Patch] says otherwise.
	Material Material

	world    *World
	b2       *box2d.B2Body
	serial   int                  // It orders the body among bodies and projectiles.
	number   int                  // It counts bodies only.
	edges    *edgeIndex           // of large ground
	patches  *box2d.B2DynamicTree // of their edges, or nil
	lives    int                  // times that it has been deactivated
	searched int                  // This search was the last to come upon it.
	terrain  bool
	guest    bool // made directly in box2d
}

var errDestroyed = errors.New("physics: the body was destroyed")

// NewBody adds an active body.
func (w *World) NewBody(def BodyDef) (*Body, error) {
	if err := def.check(); err != nil {
		return nil, err
	}
	b2def := box2d.MakeB2BodyDef()
	b2def.Type = uint8(def.Motion)
	b2def.Position = box2d.B2Vec2(def.Position)
	b2def.Angle = def.Angle
	b2def.LinearDamping = def.Damping
	b2def.AngularDamping = def.Damping
	b2def.FixedRotation = def.Upright
	// box2d finds when two dynamic bodies first touch only if one is a bullet. A step
	// later, what falls on a one-way body has sunk too far to be held.
	b2def.Bullet = def.OneWay && def.Motion == Dynamic
	if def.Weightless {
		b2def.GravityScale = 0
	}
	body := w.adopt(w.b2.CreateBody(&b2def))
	body.terrain = def.Terrain

	if def.Shape != (Shape{}) {
		w.attach(body.b2, box2d.B2FixtureDef{
			Shape: def.Shape.toBox2D(), Density: def.Density, Friction: def.Friction, Restitution: def.Restitution,
			Filter: newFilter(def.Layer, def.Ignores), UserData: solidRole(def.OneWay),
		})
	}
	if def.HitBox != (Shape{}) {
		filter := newFilter(cmp.Or(def.HitBoxLayer, def.Layer), def.Ignores)
		w.attach(body.b2, box2d.B2FixtureDef{Shape: def.HitBox.toBox2D(), Filter: filter, UserData: hitBox})
	}
	w.reserve()
	return body, nil
}

func (def *BodyDef) check() error {
	if def.Motion > Dynamic {
		return fmt.Errorf("physics: unknown motion %d", def.Motion)
	}
	errs := []error{
		checkPose(def.Position, def.Angle),
		checkDensity(def.Density),
		checkNumber("friction", def.Friction, 0, maxQuantity),
		checkNumber("restitution", def.Restitution, 0, 1),
		checkNumber("damping", def.Damping, 0, maxQuantity),
	}
	if def.Shape != (Shape{}) || def.HitBox == (Shape{}) {
		errs = append(errs, def.Shape.check())
	}
	if def.HitBox != (Shape{}) {
		errs = append(errs, def.HitBox.check())
	}
	// box2d finds the inertia about the centre by subtraction, and panics if
	// rounding leaves none.
	if bounds := def.Shape.bounds(Vec{X: 1}); def.Motion == Dynamic && bounds.Centre().Len() > 1e3*bounds.Size().Len() {
		errs = append(errs, errors.New("physics: a dynamic body's shape lies too far from its origin"))
	}
	return errors.Join(errs...)
}

func checkDensity(density float64) error {
	if density == 0 {
		return nil
	}
	return checkNumber("density", density, 1/maxQuantity, maxQuantity)
}

func solidRole(fromAboveOnly bool) role {
	if fromAboveOnly {
		return oneWay
	}
	return solid
}

func (w *World) attach(b2 *box2d.B2Body, def box2d.B2FixtureDef) {
	w.proxies += def.Shape.GetChildCount()
	b2.CreateFixtureFromDef(&def)
}

// Position returns where the body's origin is.
func (b *Body) Position() Vec { return positionOf(b.b2) }

// Angle returns how far the body has turned, anticlockwise.
func (b *Body) Angle() float64 { return angleOf(b.b2) }

// Velocity returns the velocity of the body's centre.
func (b *Body) Velocity() Vec { return velocityOf(b.b2) }

// VelocityAt returns the velocity of the part of the body that is at point.
func (b *Body) VelocityAt(point Vec) Vec {
	return Vec(b.b2.GetLinearVelocityFromWorldPoint(box2d.B2Vec2(point)))
}

// Mass returns the body's mass in kg, which is zero unless it is dynamic.
func (b *Body) Mass() float64 { return b.b2.GetMass() }

// Terrain reports whether the body is ground rather than a target. A body made
// directly in box2d is ground if it is static.
func (b *Body) Terrain() bool {
	return b.terrain || b.guest && b.b2.GetType() == box2d.B2BodyType.B2_staticBody
}

func (b *Body) destroyed() bool { return !b.world.holds(b.b2) }

// Active reports whether the body takes part in the world.
func (b *Body) Active() bool { return !b.destroyed() && isActive(b.b2) }

// Box2D returns the body underneath, whose user data is yours; see [World.Box2D].
func (b *Body) Box2D() *box2d.B2Body { return b.b2 }

// Place moves the body at once. It keeps its velocity.
func (b *Body) Place(position Vec, angle float64) error {
	if b.destroyed() {
		return errDestroyed
	}
	if err := checkPose(position, angle); err != nil {
		return err
	}
	b.world.teleport(b.b2, position, angle)
	b.b2.SetAwake(true)
	b.wakeNeighbours()
	return nil
}

// wakeNeighbours wakes what rests on the body or hangs from it, which would
// otherwise sleep on in mid-air.
func (b *Body) wakeNeighbours() {
	for edge := b.b2.GetContactList(); edge != nil; edge = edge.Next {
		if edge.Contact.IsTouching() {
			edge.Other.SetAwake(true)
		}
	}
	for edge := b.b2.GetJointList(); edge != nil; edge = edge.Next {
		if isActive(edge.Other) {
			edge.Other.SetAwake(true)
		}
	}
}

// SetVelocity sets the velocity of a body that is not static.
func (b *Body) SetVelocity(v Vec) error {
	if b.destroyed() {
		return errDestroyed
	}
	if err := checkVelocity(v); err != nil {
		return err
	}
	b.b2.SetLinearVelocity(box2d.B2Vec2(v))
	return nil
}

// SetFast says whether a dynamic body is stopped at its first touch of another dynamic one, as it
// always is by other bodies. That takes time, but one that is not fast may sink in by a tick's travel.
func (b *Body) SetFast(fast bool) { b.b2.SetBullet(fast) }

// Spin returns how fast the body is turning, in radians a second anticlockwise.
func (b *Body) Spin() float64 { return spinOf(b.b2) }

// SetSpin sets that, for a body that is not static.
func (b *Body) SetSpin(spin float64) error {
	if b.destroyed() {
		return errDestroyed
	}
	if err := checkNumber("spin", spin, -maxQuantity, maxQuantity); err != nil {
		return err
	}
	b.b2.SetAngularVelocity(spin)
	return nil
}

// Push gives a dynamic body an impulse, in N·s, at a point of the world.
func (b *Body) Push(impulse, point Vec) error {
	if b.destroyed() {
		return errDestroyed
	}
	if err := checkVec("impulse", impulse, maxQuantity); err != nil {
		return err
	}
	if err := checkVec("point", point, maxCoordinate); err != nil {
		return err
	}
	b.b2.ApplyLinearImpulse(box2d.B2Vec2(impulse), box2d.B2Vec2(point), true)
	return nil
}

// SetActive takes the body out of the world or puts it back, at rest. An
// inactive body touches nothing and costs a step nothing.
func (b *Body) SetActive(active bool) {
	if b.destroyed() || active == b.Active() {
		return
	}
	w := b.world
	b.b2.SetAwake(false) // clears velocity and spin, which SetActive would keep
	b.b2.SetActive(active)
	b.b2.SetAwake(active)
	b.wakeNeighbours()
	switch {
	case b.guest:
	case active:
		w.unshelve(b.b2)
	default:
		w.shelve(b.b2)
	}
	if !active {
		b.lives++
	}
	w.askForContacts()
}

// Destroy removes the body and its joints for good. Doing so twice does nothing.
func (b *Body) Destroy() {
	if b.destroyed() {
		return
	}
	if !b.guest && !b.Active() {
		b.world.unshelve(b.b2)
	}
	delete(b.world.bodies, b.b2)
	for f := b.b2.GetFixtureList(); f != nil; f = f.GetNext() {
		b.world.proxies = max(0, b.world.proxies-f.GetShape().GetChildCount())
	}
	b.world.b2.DestroyBody(b.b2)
}

// Number counts the body among those of its world, from 1, in the order that they were made.
// Projectiles are not counted, so the size of a pool does not change it.
func (b *Body) Number() int { return b.number }
