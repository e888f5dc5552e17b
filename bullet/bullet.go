package bullet

import (
	"kniferunner/internal/core/hash"
	"kniferunner/internal/core/pool"
	"kniferunner/physics"
)

// A Bullet is one body and its present flight. The pointer outlives the flight:
// to keep hold of a bullet from tick to tick, keep its [Handle].
type Bullet struct {
	body *physics.Projectile
	pool *Pool // in the first cache line, with all else that drawing reads
	*memory
	flight // It is reset whole at each launch.

	number     int
	detonation detonation // It means nothing unless the bullet is lit.
}

// A memory is what a plain bullet has no use for. It lies apart, so that only others need have one.
type memory struct {
	guidance                          // It is reset whole at each launch.
	passed   [MaxPierce]*physics.Body // It has pierced the first so many of these.
}

type flight struct {
	cuts physics.Layers // first, beside the body, as the cutter reads both of every bullet

	ended    Reason // why the reclaim system will take it, or 0
	state    State
	glanced  bool // it has rebounded off metal
	floats   bool // gravity will not bring it back from above the view
	mirrored bool // It was thrown to the left, where upwards is clockwise.
	lit      bool // it was detonated, and has yet to go off
	lifetime int  // ticks
	launched int  // after this many steps of the world
	freed    int  // likewise, or never
	serial   int  // of its launch, among all of its factory's
	handle   pool.Handle

	maker    *Manufacturer // as it was at the launch
	tag      int
	damage   float64
	power    float64 // share of its damage and knockback
	weight   float64 // It deals the damage of this many bullets.
	shooter  *physics.Body
	source   *physics.Body // It was set off by this target; see [Shot].
	harms    physics.Layers
	seeks    physics.Layers
	layer    physics.Layers
	ledge    physics.Layers
	free     physics.Vec // the last place known to be on the right side of all terrain
	origin   physics.Vec // It was fired from here, or this is the middle of its orbit.
	rebounds int
}

// guidance is the part of a flight that stays zero unless [Manufacturer.guides] or it pierces.
type guidance struct {
	ray
	piercing
	chase
	course
}

// A Handle names one flight of one bullet. It turns stale when the bullet is
// reclaimed, and stays so when the body flies again.
type Handle struct {
	pool   *Pool
	flight pool.Handle
}

// Bullet returns the handle's bullet, or nil if the handle is stale.
func (h Handle) Bullet() *Bullet {
	if h.pool == nil {
		return nil
	}
	b, _ := h.pool.bullets.Get(h.flight)
	return b
}

// Ended reports whether the flight is over: the bullet will hit nothing more, though
// [Manager.Reclaim] may not have taken it yet. A stale handle's has ended.
func (h Handle) Ended() bool {
	b := h.Bullet()
	return b == nil || b.ended != 0
}

// Handle returns the handle of the bullet's present flight.
func (b *Bullet) Handle() Handle { return Handle{b.pool, b.handle} }

// Identity tells a bullet's flight in values that stay true after it has ended.
type Identity struct {
	Name string // that its manufacturer was registered under
	Body int    // numbers the box2d body in its factory, from 0, so that reuse shows
	Tag  int    // of its Shot
}

// Identity returns what the bullet is.
func (b *Bullet) Identity() Identity { return Identity{b.pool.name, b.number, b.tag} }

// Position returns where the bullet's centre is.
func (b *Bullet) Position() physics.Vec { return b.body.Position() }

// PreviousPosition returns where the bullet's centre was as the last step began, or where it
// was launched if that was since. To draw between two steps, go from there towards Position.
func (b *Bullet) PreviousPosition() physics.Vec { return b.body.PreviousPosition() }

// Velocity returns the bullet's velocity.
func (b *Bullet) Velocity() physics.Vec { return b.body.Velocity() }

// Angle returns the way that the bullet points, in radians.
func (b *Bullet) Angle() float64 { return b.body.Angle() }

// State returns what the bullet is doing.
func (b *Bullet) State() State { return b.state }

// Age returns how many ticks the bullet has flown, or been stuck, or been on its way back.
func (b *Bullet) Age() int { return max(0, min(b.pool.factory.aged, b.freed)-b.launched) }

// Shooter returns the body that fired the bullet or has gathered it, or nil.
func (b *Bullet) Shooter() *physics.Body { return b.shooter }

// Weight returns how many bullets' damage it deals; see [Thin].
func (b *Bullet) Weight() float64 { return b.weight }

// Body returns the bullet's body, through which a Steer function moves it.
// Launching, parking and destroying it are the pool's business.
func (b *Bullet) Body() *physics.Projectile { return b.body }

// Hash returns a hash of what the bullet remembers, which with its position and
// velocity decides the rest of its flight.
func (b *Bullet) Hash() uint64 {
	h := hash.Empty
	h.Ints(b.number, b.serial, b.tag, b.Age(), b.lifetime, int(b.state), int(b.ended), b.rebounds, b.pierced, int(b.spared), int(b.reflections))
	h.Ints(int(b.layer), int(b.harms), int(b.seeks), int(b.cuts), int(b.ledge))
	h.Floats(b.damage, b.power, b.weight, b.phase, b.pace, b.circled)
	h.Vecs(b.origin, b.sway, b.inward, b.free, b.bullseye, b.legStart)
	h.Bools(b.glanced, b.floats, b.mirrored, b.reversed, b.beaming, b.lit, b.moved, b.looping, b.Gathered())
	h.Text(b.pool.name)
	h.Ints(b.handle.Index())
	h.Bodies(b.shooter, b.source, b.target)
	h.Bodies(b.passed[:b.pierced]...)
	return uint64(h)
}

// Stop ends the flight. The next [Manager.Reclaim] takes the bullet back, as
// [Recycled] unless it had ended already.
func (b *Bullet) Stop() { b.end(Recycled) }

func (b *Bullet) end(why Reason) {
	if b.ended == 0 {
		b.ended = why
		b.reviewAt(now)
	}
}

// guided reports whether the bullet needs more in each tick than to be moved.
func (b *Bullet) guided() bool { return b.maker.guides() || b.bouncy() || b.source != nil }

// guides reports whether all of a manufacturer's bullets do.
func (m *Manufacturer) guides() bool {
	f := &m.Flight
	mayFallBack := f.Pierce > 0 && f.Gravity != 0 // through what it has pierced
	return m.Steer != nil || f.Homing > 0 || m.fused() || f.shaped() || f.Beam > 0 || mayFallBack || m.ReportsEvery > 0
}

// bouncy reports whether the bullet outlives a touch of terrain.
func (b *Bullet) bouncy() bool {
	return b.maker.Flight.Bounces > 0 && b.maker.Flight.Orbit == 0 || b.glanced
}

// place, face and steer pass on values worked out from the body's own. Physics refuses
// those only once the bullet has left its world, which ends the flight.

func (b *Bullet) place(position physics.Vec, angle float64) {
	if b.body.Place(position, angle) != nil {
		b.end(Offscreen)
	}
}

func (b *Bullet) face(direction physics.Vec) {
	if b.body.Face(direction) != nil {
		b.end(Offscreen)
	}
}

func (b *Bullet) steer(velocity physics.Vec) {
	if b.body.SetVelocity(velocity.Limit(physics.MaxSpeed)) != nil {
		b.end(Offscreen)
	}
}
