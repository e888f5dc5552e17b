package physics

import (
	"errors"
	"math"

	"github.com/ByteArena/box2d"

	"kniferunner/internal/room"
)

const (
	// Bite is the share of a stuck projectile's length that is inside its host.
	Bite = 0.25
	// leastBite is the sine of the flattest angle at which one enters a surface: 35°.
	leastBite = 0.574
	// mostTilt is the sine of the steepest angle at which one is a ledge: 30°.
	mostTilt = 0.5 + 1e-9
)

// A hold is how a projectile sits in its host. No joint is built: the projectile is
// put back in its place after each step.
type hold struct {
	host  *Body
	lives int     // the host's, when it stuck
	entry Vec     // where it goes in, from the host's origin
	angle float64 // relative to the host's
	ledge Layers
}

// Stick fixes the projectile, point first, in the body that it has just hit. It stays
// active, moves with its host and hits nothing.
//
// While it lies within 30° of level, a [World.RayCast] from above that asks for one of
// the ledge layers finds it as a one-way part of its host. So whoever stands on it is
// carried by the host, and leans on the host.
func (p *Projectile) Stick(hit Hit, ledge Layers) error {
	if !p.flying || hit.Projectile != p || !hit.Body.Active() {
		return errors.New("physics: a projectile sticks only in an active body that it has hit")
	}
	p.Release()
	entry, way := p.entryFor(hit)
	p.stuck = true
	p.barrel = Vec{}
	p.hold = hold{hit.Body, hit.Body.lives, hit.Body.toLocal(entry), way.Angle() - hit.Body.Angle(), ledge}
	p.world.stuck = append(p.world.stuck, p)
	if ledge != 0 {
		p.world.ledges = append(p.world.ledges, p)
	}
	p.gravity = 0
	p.b2.SetGravityScale(0)
	p.setVelocity(Vec{})
	return p.followHost()
}

// Release frees a stuck projectile where it is. It is at rest, and weightless.
func (p *Projectile) Release() {
	if p.stuck {
		p.stuck = false
		p.hold = hold{}
		p.world.stuck = room.Without(p.world.stuck, p)
		p.world.ledges = room.Without(p.world.ledges, p)
	}
}

// Host returns the body that the projectile is stuck in. It is nil if there is none, or
// if that body has been deactivated since, even if it is active again.
func (p *Projectile) Host() *Body {
	if h := &p.hold; p.stuck && h.host.lives == h.lives && h.host.Active() {
		return h.host
	}
	return nil
}

// IsLedge reports whether the projectile is stuck, and level enough to be stood on.
func (p *Projectile) IsLedge() bool {
	return p.Host() != nil && p.hold.ledge != 0 && math.Abs(math.Sin(p.hold.host.Angle()+p.hold.angle)) <= mostTilt
}

func (w *World) carryStuck() {
	for _, p := range w.stuck {
		if p.Host() != nil && p.followHost() != nil {
			p.hold.lives-- // its host has left the world
		}
	}
}

func (p *Projectile) followHost() error {
	h, blade := &p.hold, p.model.shape.bounds(Vec{X: 1})
	angle := h.host.Angle() + h.angle
	at := h.host.toWorld(h.entry).Sub(Heading(angle).Scale(blade.Max.X - Bite*blade.Size().X))
	if at == p.Position() && angle == p.Angle() {
		return nil
	}
	return p.Place(at, angle)
}

// entryFor returns where a projectile should enter a surface, and which way. One that
// comes in flat is tilted, and one at a corner is moved along, so that the whole of its
// width goes into one face and the rest of it stands in the open.
func (p *Projectile) entryFor(hit Hit) (entry, way Vec) {
	const places = 6 // to each side
	inward, along := hit.Normal.Scale(-1), Vec{-hit.Normal.Y, hit.Normal.X}
	way = hit.Velocity.Unit()
	if way.Dot(inward) < leastBite {
		way = inward.Scale(leastBite).Add(along.Scale(math.Copysign(math.Sqrt(1-leastBite*leastBite), way.Dot(along))))
	}
	half := p.model.size.Y / 2
	for _, way := range [...]Vec{way, inward} {
		for i := range 2*places + 1 {
			shift := float64((i+1)/2*(i%2*2-1)) * half / 2 // 0, 1, −1, 2, −2…
			if entry, ok := p.fits(hit, hit.Point.Add(along.Scale(shift)), way); ok {
				return entry, way
			}
		}
	}
	return hit.Point, way // the face is narrower than the projectile
}

// fits reports whether the projectile can go in near a point, and exactly where.
func (p *Projectile) fits(hit Hit, near, way Vec) (entry Vec, ok bool) {
	const sameFace = 0.8 // the least cosine between two normals
	size := p.model.size
	reach := way.Scale(1.6*size.Y + hit.Body.VelocityAt(near).Len()*Tick) // the host has moved on since the hit
	for _, side := range [...]float64{-0.5, 0.5, 0} {
		point := near.Add(Vec{-way.Y, way.X}.Scale(side * size.Y))
		face, met := p.castAtHost(hit.Body, point.Sub(reach), point.Add(reach))
		if !met || face.Body != hit.Body || face.Normal.Dot(hit.Normal) < sameFace {
			return entry, false
		}
		entry = face.Point
		// Ground that is level with the face, such as a floor at the foot of a wall, is met on the way out.
		if _, blocked := p.castAtHost(hit.Body, entry.Sub(way.Scale(skin)), entry.Sub(way.Scale((1-Bite)*size.X))); blocked {
			return entry, false
		}
	}
	return entry, hit.Body.patches == nil || hit.Body.MaterialAt(entry) == hit.Body.MaterialAt(hit.Point)
}

// castAtHost casts a ray that sees the host, and solid terrain that would stop the projectile.
func (p *Projectile) castAtHost(host *Body, from, to Vec) (hit RayHit, met bool) {
	return p.world.cast(from, to, sieve{layers: AllLayers}, func(body *Body, f *box2d.B2Fixture) bool {
		return body == host || isSolidTerrain(body, f) && layersMeet(filterOf(p.fixture), filterOf(f))
	})
}

// castAtLedge casts a ray at the upper edge of the part that stands out of the host.
func (p *Projectile) castAtLedge(from, to Vec, layers Layers) (hit RayHit, met bool) {
	h, size := &p.hold, p.model.size
	if h.ledge&layers == 0 || !span(from, to).Grow(2*size.X+maxTravel).Contains(p.Position()) || !p.IsLedge() {
		return hit, false
	}
	out := Heading(h.host.Angle() + h.angle).Scale(-1)
	up := Vec{-out.Y, out.X}.Scale(math.Copysign(1, out.X))
	root := h.host.toWorld(h.entry).Add(up.Scale(size.Y / 2))
	above, below := from.Sub(root).Dot(up), root.Sub(to).Dot(up)
	if !(above > 0 && below >= 0) {
		return hit, false
	}
	point := from.Lerp(to, above/(above+below))
	along := point.Sub(root).Dot(out)
	return RayHit{h.host, point, up, true}, along >= -size.Y/2 && along <= (1-Bite)*size.X
}
