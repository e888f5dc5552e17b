package autopilot

import (
	"cmp"
	"math"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// A gun is what using a weapon teaches about it.
type gun struct {
	name     string
	delay    int         // ticks
	velocity physics.Vec // of its middle bullet, thrown to the right
	fall     float64     // m/s²
	life     float64     // s
	fan      float64     // m that its outer bullets stray for each metre
	count    float64
	damage   float64

	homes bool
	skips bool // off the floor, in straight lines
	kicks bool // its recoil, or what its blast throws, may push the player

	sticks, gathers, recoils bool

	aimed bool // It is thrown in any direction.
}

func gunOf(w weapon.Weapon, gravity physics.Vec) gun {
	const radians, widest = math.Pi / 180, 45
	burst := float64(max(1, w.Burst))
	delay := ((w.Charge + cmp.Or(w.Reload, w.Delay)).Seconds() + (burst-1)*w.Delay.Seconds()) / burst
	speed, life := steadyFlight(&w)
	return gun{
		name: w.Name, delay: int(math.Ceil(delay * physics.TicksPerSecond)),
		velocity: physics.Heading(w.Angle * radians).Scale(speed), fall: -gravity.Y * w.Gravity, life: life,
		fan: math.Tan(min((w.Spread+w.Jitter)/2, widest) * radians), count: float64(w.Count), damage: w.Damage,
		homes: w.Homing > 0 || w.LockOn > 0, skips: w.Bounces > 0 && w.Gravity == 0, kicks: w.Recoil > 0 || w.Blast > 0,
		sticks: w.Stick > 0, gathers: w.Gather > 0, recoils: w.Recoil > 0,
	}
}

// steadyFlight returns a speed and a time that take a bullet about as far ahead as it
// really gets, and about as soon.
func steadyFlight(w *weapon.Weapon) (speed, seconds float64) {
	speed = w.Speed
	seconds = w.Lifetime.Seconds()
	switch {
	case w.Orbit > 0:
		return physics.MaxSpeed, w.Orbit / physics.MaxSpeed
	case w.Beam > 0:
		return physics.MaxSpeed, (w.Beam + speed*seconds) / physics.MaxSpeed
	case w.Drag > 0:
		return speed, seconds / (1 + w.Drag*seconds)
	case w.Accel < 0:
		return speed / 2, min(seconds, speed/-w.Accel)
	}
	return speed + w.Accel*min(seconds, 1)/2, seconds
}

// hand is how far ahead of the player's middle, and how high above the feet, a throw
// begins, in metres.
const handReach, handHeight = 0.5, 0.8

// height returns how far above the hand a bullet is when it has gone a distance.
func (g *gun) height(distance float64) float64 {
	t := distance / g.velocity.X
	y := (g.velocity.Y - g.fall*t/2) * t
	if g.skips {
		return math.Abs(y+handHeight) - handHeight
	}
	return y
}

// hits reports whether a shot from a player's centre, some ticks from now, would hit.
func (g *gun) hits(from physics.Vec, facing float64, target *world.Actor, tick int, c *chart) bool {
	const foresight = 1.0 // s for which a target is trusted to keep its course
	if g.aimed {
		return g.reaches(from, target, c)
	}
	ahead := (target.Position.X - from.X) * facing
	if ahead < 0 || g.velocity.X <= 0 {
		return false
	}
	at := target.Position
	at.X += target.Velocity.X * min(float64(tick)*physics.Tick+ahead/g.velocity.X, foresight)
	distance := max(0, (at.X-from.X)*facing-handReach-target.Size.X/2)
	if distance > g.velocity.X*g.life {
		return false
	}
	rise, seeks := at.Y-from.Y, g.homes && (!target.Traits.Solid || target.Health == 0)
	slack := target.Size.Y/2 + g.fan*distance/2
	if near, far := g.height(distance)-rise, g.height(distance+target.Size.X/2)-rise; !seeks &&
		(min(near, far) > slack || max(near, far) < -slack) {
		return false
	}
	last := from
	for d := 0.0; d < distance-columnWidth/2; d += columnWidth {
		next := physics.Vec{X: from.X + facing*(handReach+d), Y: from.Y + g.height(d)}
		if seeks {
			next.Y = from.Y + rise*d/distance
		} else if g.skips {
			next.Y += clearance
		}
		if c.stops(last, next) {
			return false
		}
		last = next
	}
	return true
}

// power returns the damage a second that the gun does to a target that it can hit.
func (g *gun) power(target *world.Actor, distance float64) float64 {
	landing := max(1, g.count*min(1, target.Size.Y/(2*g.fan*distance+clearance)))
	return min(g.damage*landing, target.Health) * physics.TicksPerSecond / float64(max(g.delay, 1))
}

// hands returns the buttons for weapons.
func (p *Pilot) hands() world.Input {
	s := &p.scene
	if p.handicap.brawls {
		return 0
	}
	if p.errand.weapon != "" && p.errand.weapon != s.gun.name {
		return p.errand.swap &^ p.held
	}
	if s.gun.kicks && !p.roomForRecoil() || p.world.Charge() == 1 || p.wouldBeParried() {
		return 0
	}
	for i := range s.actors {
		a := &s.actors[i]
		is := a.Traits
		wanted := a.Health > 0 && !is.Solid && !a.Defended() || p.errand.hunting && a.Thing == p.errand.quarry.Thing ||
			is.Loose && !s.gun.kicks && p.lesson.hint == none && !is.Throws
		if wanted && s.gun.hits(s.player.Position, s.player.Facing, a, 0, &p.chart) {
			return world.Fire
		}
	}
	return 0
}

// roomForRecoil reports whether a kick could neither throw the player off an edge nor
// spoil a jump over one.
func (p *Pilot) roomForRecoil() bool {
	const room, depth = 2, 4 // m
	feet := p.self.feet
	for x := feet.X - room; x <= feet.X+room; x++ {
		if _, _, found := p.chart.floor(x, feet.Y-depth, feet.Y+sky); !found {
			return false
		}
	}
	return p.scene.scroll == 0 || p.self.feet.X > p.scene.view.Centre().X
}

// chooseWeapon takes the weapon that does most to the quarry from here. If none can hit
// it, the flattest throw is the easiest to find a place for.
func (p *Pilot) chooseWeapon() gun {
	const (
		loyalty = 1.3  // by which another weapon must be better than the one in hand
		unaimed = 0.05 // the worth of a weapon that cannot hit from here
	)
	s, e := &p.scene, &p.errand
	off := e.quarry.Position.X - s.player.Position.X
	best, bestScore := s.gun, 0.0
	place, inHand, owned := 0, 0, 0
	for each := range p.world.Arsenal {
		g := gunOf(each, p.world.Physics().Gravity())
		score := g.power(&e.quarry, math.Abs(off))
		if !g.hits(s.player.Position, math.Copysign(1, off), &e.quarry, 0, &p.chart) {
			score *= unaimed / (1 + math.Abs(g.velocity.Y))
		}
		if g.name == s.gun.name {
			score *= loyalty
			inHand = owned
		}
		if g.name == e.failed || g.kicks && !p.roomForRecoil() {
			score *= unaimed * unaimed
		}
		if score > bestScore {
			best = g
			bestScore = score
			place = owned
		}
		owned++
	}
	e.weapon = best.name
	e.swap = world.Next
	if (place-inHand+owned)%owned > owned/2 {
		e.swap = world.Prev
	}
	return best
}
