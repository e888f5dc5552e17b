package physics

import (
	"errors"
	"slices"

	"github.com/ByteArena/box2d"
)

// A ProjectileDef describes a projectile's body, pointing along +x.
type ProjectileDef struct {
	Shape   Shape
	Density float64 // kg/m²
}

// Check returns the error that [World.NewProjectile] would give.
func (def ProjectileDef) Check() error {
	return errors.Join(def.Shape.check(), checkDensity(def.Density))
}

// A Launch is everything that a projectile starts a flight with.
type Launch struct {
	Position Vec
	Angle    float64
	Velocity Vec
	Gravity  float64 // share of the world's

	// Steered says that [Projectile.Steer] will be called in most ticks. That makes those
	// calls cheaper, and changes nothing about where it goes or what it hits.
	Steered bool

	// Barrel is the way from inside the shooter to Position. Whatever stands in it
	// is hit first, so that nothing can be fired through a thin wall. It may be zero.
	Barrel  Vec
	Shooter *Body // is never hit; may be nil

	Layer   Layers // the first layer if zero
	Ignores Layers
}

// A Projectile is a dynamic box2d body with the bullet flag and fixed rotation,
// built once and launched many times. It never tunnels, and never pushes or is
// pushed: it flies on through whatever it meets and reports that in [World.Hits].
type Projectile struct {
	*motion
	*details
	model *model
	slot  int // It is its place in the projectileSet.
	status
}

// A status is plain data.
type status struct {
	angle     float64 // It is always the body's own.
	heading   Vec     // So is this, which is the angle as a direction.
	flying    bool
	stuck     bool
	queued    bool // It awaits its barrel's check.
	destroyed bool
	swept     bool // Its world has that engine.
	steered   bool // It was launched to be steered, under the swept engine.
	deflected bool // Its velocity has been changed in this flight.
}

// details are the part of a projectile that steering and drawing never read. They lie
// apart, so that the rest is one cache line, beside the next projectile's.
type details struct {
	flight
	fixture  *box2d.B2Fixture
	world    *World
	serial   int
	searched int  // This search was the last to come upon it.
	hold     hold // It means nothing unless the projectile is stuck.
}

// A flight is the details that each launch sets anew.
type flight struct {
	leaf   int32 // This is its proxy's node in box2d's tree.
	slides int32 // The proxy has slid this often since it was last inserted.

	shooter *Body
	barrel  Vec
	breech  Vec // The barrel began here.
}

func (f *flight) node() int { return int(f.leaf) }

// A model is what projectiles of one shape share.
type model struct {
	shape Shape
	b2    box2d.B2ShapeInterface
	reach float64 // of the shape from the origin
	size  Vec
}

// NewProjectile builds a parked projectile, and takes all the memory that its
// flights will need.
func (w *World) NewProjectile(def ProjectileDef) (*Projectile, error) {
	if err := def.Check(); err != nil {
		return nil, err
	}
	w.serials++
	if w.model == nil || w.model.shape != def.Shape {
		w.model = &model{def.Shape, def.Shape.toBox2D(), def.Shape.reach(), def.Shape.Size()}
	}
	p := &Projectile{status: status{heading: Heading(0), swept: w.swept != nil}, model: w.model, details: &details{world: w, serial: w.serials}}

	w.flying.enrol(p)
	b2def := box2d.MakeB2BodyDef()
	b2def.Type = box2d.B2BodyType.B2_dynamicBody
	b2def.Bullet = true
	b2def.FixedRotation = true
	b2def.Active = false
	b2def.AllowSleep = false
	b2def.UserData = p
	p.b2 = w.b2.CreateBody(&b2def)
	// A solid fixture whose contacts are disabled, because a sensor would tunnel.
	p.fixture = p.b2.CreateFixtureFromDef(&box2d.B2FixtureDef{Shape: p.model.b2, Density: def.Density, UserData: projectile})
	streamline(p.fixture, p.model.b2)
	if w.swept != nil {
		w.shelveProjectile(p.b2)
	}
	w.projectiles++
	w.reserve()
	return p, nil
}

// Launch activates the projectile. Nothing of an earlier flight remains.
func (p *Projectile) Launch(l Launch) error {
	if p.destroyed {
		return errDestroyed
	}
	if err := l.Check(); err != nil {
		return err
	}
	w := p.world
	p.Park()
	p.angle = l.Angle
	p.heading = Heading(l.Angle)
	p.flying = true
	p.deflected = false
	p.gravity = l.Gravity
	p.shooter = l.Shooter
	p.barrel = l.Barrel
	p.breech = l.Position.Sub(l.Barrel)
	p.steered = l.Steered && w.swept != nil
	p.layer = l.Layer
	p.meets = ^l.Ignores
	p.fixture.SetFilterData(newFilter(l.Layer, l.Ignores))
	p.pose(l.Position, l.Angle)
	p.b2.SetGravityScale(l.Gravity)
	p.b2.SetAwake(true)
	p.setVelocity(l.Velocity)
	w.flying.add(p)
	if w.swept != nil {
		w.swept.add(p)
	} else {
		p.b2.SetActive(true)
		w.askForContacts()
	}
	if l.Barrel != (Vec{}) && !p.queued {
		p.queued = true
		w.launched = append(w.launched, p)
	}
	return nil
}

// Check returns the error that [Projectile.Launch] would give for these values.
func (l *Launch) Check() error {
	for _, err := range [...]error{
		checkPose(l.Position, l.Angle),
		checkVelocity(l.Velocity),
		checkNumber("the share of gravity", l.Gravity, -maxQuantity, maxQuantity),
		checkVec("barrel", l.Barrel, maxExtent),
	} {
		if err != nil {
			return err
		}
	}
	return nil
}

// Park deactivates the projectile. It stays in the box2d world, where nothing
// finds it. Parking twice does nothing.
func (p *Projectile) Park() {
	if !p.flying {
		return
	}
	p.Release()
	p.flying = false
	if p.world.swept != nil {
		p.world.swept.remove(p)
	} else {
		p.b2.SetActive(false)
	}
	p.world.flying.remove(p)
	p.b2.SetAwake(false)
	p.setVelocity(Vec{})
}

// ParkAll parks some of the world's projectiles. In a storm that is quicker than parking each.
func (w *World) ParkAll(projectiles []*Projectile) {
	for batch := range slices.Chunk(projectiles, wordBits) {
		if w.swept != nil && w.swept.crowded() {
			w.swept.fetched = w.fetchForParking(batch)
		}
		for _, p := range batch {
			p.Park()
		}
	}
}

// Destroy removes the projectile for good. Doing so twice does nothing.
func (p *Projectile) Destroy() {
	if p.destroyed {
		return
	}
	p.Park()
	p.destroyed = true
	w := p.world
	w.flying.release(p)
	if w.swept != nil {
		w.unshelve(p.b2)
	}
	w.projectiles--
	w.destroyedProjectiles++
	if w.game != nil {
		p.b2.DestroyFixture(p.fixture) // A destruction listener does not hear of this.
	}
	w.b2.DestroyBody(p.b2)
}

// MakeNewest puts the projectile after all others in [World.Hits], as if it had just been built.
// A pool that grows again after a [World.Restore] can so reuse what it built the first time.
func (p *Projectile) MakeNewest() {
	w := p.world
	w.serials++
	w.reordered.Set(&p.serial, w.serials)
}

// Index numbers the projectile in its world, from 0, so that your own data about it can be
// kept in a slice. The number of a destroyed one is given to the next that is built.
func (p *Projectile) Index() int { return p.slot }

// Flying reports whether the projectile is active.
func (p *Projectile) Flying() bool { return p.flying }

// Position returns where the projectile is.
func (p *Projectile) Position() Vec { return p.at }

// PreviousPosition returns where the projectile was as the last step began, or where it was
// launched if that was since.
func (p *Projectile) PreviousPosition() Vec { return previousOf(p.b2) }

// Angle returns the way that the projectile points.
func (p *Projectile) Angle() float64 { return p.angle }

// Velocity returns the projectile's velocity, which is its host's while it is stuck.
func (p *Projectile) Velocity() Vec {
	if p.stuck && !p.hold.host.destroyed() {
		return p.hold.host.VelocityAt(p.Position())
	}
	return p.velocity
}

// Mass returns the projectile's mass in kg.
func (p *Projectile) Mass() float64 { return p.b2.GetMass() }

// Box2D returns the body underneath, to be read and not changed.
func (p *Projectile) Box2D() *box2d.B2Body { return p.b2 }
