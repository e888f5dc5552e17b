package firing

import (
	"cmp"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// A socket is a moment at which a bullet fires another weapon, its payload. It is an index of
// what [weapon.Weapon.Fires] returns.
type socket int

const (
	impact socket = iota
	onExpire
	onKill
	onCatch
	trail
)

var socketNames = [...]string{"impact", "on-expire", "on-kill", "on-catch", "trail"}

// These are the values of a weapon's Emit.
const (
	emitBack    = "back"
	emitOnward  = "onward"
	emitUp      = "up"
	emitNearest = "nearest"
)

const (
	emitSight    = 30.0 // A payload looks this many metres for the nearest target.
	trailSpacing = 2.0  // A beam takes no time, so it fires its trail after each so many metres.
)

// A cause is what sets a payload off.
type cause struct {
	socket socket
	bullet.Identity
	shooter *physics.Body
	weight  float64

	at       physics.Vec
	velocity physics.Vec   // This is the carrier's.
	usual    physics.Vec   // The payload leaves this way if no weapon has an Emit.
	stopper  *physics.Body // The carrier ran into this, or is nil.
}

// SetOff fires the payload that a hit calls for, if there is one.
func (s *Set) SetOff(hit bullet.Hit) {
	c := cause{Identity: hit.Identity, weight: 1, at: hit.Point, velocity: hit.Velocity, usual: hit.Normal, stopper: hit.Stopper}
	if b := hit.Handle.Bullet(); b != nil {
		c.shooter = b.Shooter()
		c.weight = b.Weight()
	}
	switch hit.Effect {
	case bullet.Ended:
		c.socket = impact
	case bullet.TimedOut:
		c.socket = onExpire
	case bullet.CameBack:
		c.socket = onCatch
		c.usual = hit.Normal.Scale(-1)
	case bullet.Passed:
		c.socket = trail
		c.usual = hit.Normal.Scale(-1)
	case bullet.Beamed:
		s.trailBeam(c, hit.From)
		return
	default:
		return
	}
	s.firePayload(c)
}

// SetOffKill fires the payload of a bullet that has killed a target, from that target's centre.
// Of the hit it reads the Identity, the Target and the Velocity.
func (s *Set) SetOffKill(hit bullet.Hit, shooter *physics.Body) {
	s.firePayload(cause{
		socket: onKill, Identity: hit.Identity, shooter: shooter, weight: 1,
		at: hit.Target.Position(), velocity: hit.Velocity, usual: physics.Vec{Y: 1}, stopper: hit.Target,
	})
}

func (s *Set) trailBeam(c cause, from physics.Vec) {
	if s.Find(c.Name).Trail == "" {
		return
	}
	leg := c.at.Sub(from)
	c.socket = trail
	c.velocity = leg.Unit()
	c.usual = c.velocity.Scale(-1)
	for along := trailSpacing; along < leg.Len(); along += trailSpacing {
		c.at = from.Add(leg.Limit(along))
		s.firePayload(c)
	}
}

// firePayload fires nothing from a weapon that has overflowed its pool in this tick.
func (s *Set) firePayload(c cause) {
	carrier := s.Find(c.Name)
	name := carrier.Fires()[c.socket]
	if name == "" {
		return
	}
	i, pool := s.byName[name], s.Factory.Pool(name)
	if pool == nil { // A burn has outlasted the last shooter of its weapon, which has since been retuned.
		return
	}
	arm := s.All[i]
	emit := cmp.Or(arm.Emit, carrier.Emit)
	shot := s.shotOf(c.Tag, c.shooter)
	shot.Weight = c.weight
	if c.socket != onCatch && (arm.Orbit > 0 || patterned(arm)) {
		shot.Shooter = nil // Those stay with their shooter, and this one belongs where it was set off.
	}
	if c.stopper != nil && !c.stopper.Terrain() && (emit != "" || !s.lingers(i)) {
		shot.Source = c.stopper
	}

	count := &s.setOff[i]
	if thins(arm) {
		if !pool.Admit(&shot, max(1, arm.Count)*max(1, s.players[i].bullets)) {
			return
		}
	} else if !count.allows(s.space.Steps(), capacity(arm, pool)) {
		return
	}
	if carrier.Orbit > 0 && c.shooter != nil {
		if _, buried := s.space.Obstacle(c.shooter.Position(), c.at, s.Sides[c.Tag].Cover); buried {
			c.at = c.shooter.Position() // An orbit passes through ground, which its payload could not leave.
		}
	}
	from := weapon.Shooter{Centre: c.at, Aim: s.aimOf(&c, emit, &shot)}
	if c.socket == onExpire || c.socket == trail {
		from.Velocity = c.velocity
	}
	s.parent = c.Body
	s.socket = socketNames[c.socket]
	count.tried += max(1, arm.Count)
	count.launched += arm.Fire(s.ready(arm, from, shot), &s.launcher)
	s.parent = noParent
	s.socket = ""
}

// lingers reports whether the i'th weapon's bullets stay where they are fired, as a pool of fire does.
// Those are meant for the target that set them off.
func (s *Set) lingers(i int) bool {
	const moment = 0.25 // s
	arm := s.All[i]
	return arm.Speed*moment < s.makers[i].Shape.Size().X/2 && arm.Beam == 0 && arm.Orbit == 0 && !patterned(arm)
}

// aimOf returns the way that a payload leaves its socket.
func (s *Set) aimOf(c *cause, emit string, shot *bullet.Shot) (aim physics.Vec) {
	switch emit {
	case emitBack:
		aim = c.velocity.Scale(-1)
	case emitOnward:
		aim = c.velocity
		if c.stopper != nil && c.stopper.Terrain() { // There is no way on, so it glances off.
			aim = aim.Sub(c.usual.Scale(2 * min(0, aim.Dot(c.usual))))
		}
	case emitUp:
		aim = physics.Vec{Y: 1}
	case emitNearest:
		aim = s.sight(c.at, emitSight, shot)
	}
	return cmp.Or(aim, c.usual)
}
