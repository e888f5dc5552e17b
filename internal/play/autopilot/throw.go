package autopilot

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world"
)

// nearEnough is how many metres from its point a throw may end.
const nearEnough = 0.8

// aimFrom returns the way to throw from a player's centre so as to hit the hint's point,
// and the seconds that takes. It is false if nothing would.
func (p *Pilot) aimFrom(from physics.Vec) (way physics.Vec, seconds float64, ok bool) {
	const (
		steepest = 0.45 // rise in each metre of a knife that is to be stood on, with some to spare
		slip     = 0.3  // m by which a foothold may be higher or lower for that
	)
	l, g := &p.lesson, &p.scene.gun
	if l.Do == world.Bank {
		return p.bankFrom(from)
	}
	way, there, seconds := g.lead(from, l.point, l.velocity)
	if most := steepest * math.Abs(way.X); l.Do == world.Foothold {
		if math.Abs(way.Y) > most+slip || math.Abs(way.X) > l.reach() {
			return way, seconds, false
		}
		way.Y = min(max(way.Y, -most), most)
	}
	if l.Do == world.DashTo {
		return way, seconds, p.canDash(from, there)
	}
	if l.target.Traits.Staged { // its round says when, and a throw that it turns still carves
		return way, seconds, p.inSight(from, there)
	}
	if !(seconds < g.life) || l.target.Defended() && !l.target.Traits.Hangs || !p.scene.view.Contains(there) {
		return way, seconds, false
	}
	return way, seconds, p.inSight(from, there) && !p.scene.defended(from, there)
}

// lead returns the way to throw at a moving point, and where and when the two would meet.
func (g *gun) lead(from, point, velocity physics.Vec) (way, there physics.Vec, seconds float64) {
	there = point
	for range 3 { // each guess at the time gives a better one
		seconds = there.Sub(from).Len() / g.velocity.Len()
		there = point.Add(velocity.Scale(seconds))
	}
	return there.Sub(from).Add(physics.Vec{Y: g.fall * seconds * seconds / 2}), there, seconds
}

// throwAlong adds a throw to some buttons, allowing for the gun's own angle.
func (g *gun) throwAlong(way physics.Vec, buttons world.Input) world.Command {
	return (buttons | world.Fire).Aiming(degreesOf(way) - degreesOf(g.velocity)*math.Copysign(1, way.X))
}

func degreesOf(way physics.Vec) float64 { return way.Angle() * 180 / math.Pi }

// bankFrom is [Pilot.aimFrom] for a throw at the point's mirror image in metal overhead.
func (p *Pilot) bankFrom(from physics.Vec) (way physics.Vec, seconds float64, ok bool) {
	const short = 0.35 // m below the metal at which a knife's middle turns
	to, space := p.lesson.point, p.world.Physics()
	under := physics.Vec{X: (from.X + to.X) / 2, Y: max(from.Y, to.Y) + p.self.gait.JumpHeight() + p.self.size.Y}
	roof, met := space.RayCast(under, physics.Vec{X: under.X, Y: p.scene.view.Max.Y}, world.Footing)
	if !met {
		return way, 0, false
	}
	mirror := roof.Point.Y - short
	way = physics.Vec{X: to.X, Y: 2*mirror - to.Y}.Sub(from)
	turn := from.Add(way.Scale((mirror - from.Y) / way.Y))
	ok = roof.Body.MaterialAt(physics.Vec{X: turn.X, Y: roof.Point.Y}) == physics.Metal && p.inSight(from, turn) && p.inSight(turn, to)
	return way, way.Len() / p.scene.gun.velocity.Len(), ok
}

// reach returns from how many metres a foothold may be thrown: from a jump away, unless
// no such place has been found for a while.
func (l *lesson) reach() float64 {
	const near, patience = 10, 6 * physics.TicksPerSecond
	return near * max(1, float64(l.ticks)/patience)
}

// inSight reports whether nothing but the hint's own thing lies between two points.
func (p *Pilot) inSight(from, to physics.Vec) bool {
	const blade = 0.12 // m that a throw needs on each side
	l, along := &p.lesson, to.Sub(from).Unit()
	for _, side := range [...]float64{-blade, blade} {
		shift := physics.Vec{X: -along.Y, Y: along.X}.Scale(side)
		hit, met := p.world.Physics().RayCast(from.Add(shift), to.Add(shift), world.Footing)
		if !met || hit.OneWay && along.Y >= 0 || hit.Point.Sub(to).Len() < nearEnough && (l.anchor == none || l.target.Traits.Solid) {
			continue
		}
		if l.Do == world.Foothold || !l.target.Traits.Solid || !l.target.Bounds().Grow(clearance).Contains(hit.Point) {
			return false
		}
	}
	return true
}

// costOfThrowing likes a stand from which the hint's point can be hit, best with no jump.
func (p *Pilot) costOfThrowing(st *stand) float64 {
	for up := 0.0; up < p.self.gait.JumpHeight(); up += hop / 2 {
		from := st.at.Add(physics.Vec{Y: up + handHeight})
		if !p.chart.columns[st.column].free(from.Y, from.Y+p.scene.player.Size.Y/2) {
			break
		}
		if _, _, ok := p.aimFrom(from); ok {
			return min(up/hop, 1) * hopCost
		}
	}
	return blindCost + detourCost*st.at.Sub(p.lesson.point).Len()
}

// throw takes a weapon that sticks, if there is one, and throws it once it would hit.
func (p *Pilot) throw(legs world.Input) world.Command {
	const settling = 12 // ticks
	l, s := &p.lesson, &p.scene
	for each := range p.world.Arsenal {
		if each.Stick > 0 && p.world.InHand().Stick == 0 {
			return world.Command{Buttons: legs | world.Next&^p.held}
		}
	}
	way, seconds, ok := p.aimFrom(s.player.Position)
	if !ok || l.flight > 0 || p.cut.urgent || s.player.SinceFired < s.gun.delay {
		return world.Command{Buttons: legs}
	}
	l.flight = int(seconds*physics.TicksPerSecond) + settling
	l.thrown = true
	if l.round != none && l.hits() { // in a fight, it does not wait to see
		l.flight = 0
	}
	return s.gun.throwAlong(way, legs)
}

// hasHit reports whether a throw has done its work: destroyed, cut or lit its thing, or
// else just arrived.
func (l *lesson) hasHit() bool {
	switch is := l.target.Traits; {
	case l.anchor != none && l.target.Class == "":
		return l.ticks > 1
	case is.Signals:
		return l.target.On
	case is.Strung || l.target.Health > 0:
		return false
	}
	return l.flight == 1
}

// findFoothold moves the hint's point to the knife that it asks for, once that is stuck.
func (l *lesson) findFoothold(w *world.World) {
	l.lodged = l.Do == world.Foothold && anyBullet(w, func(b *bullet.Bullet) bool {
		there := isLedge(b) && b.Position().Sub(l.point).Len() < nearEnough
		if there {
			l.point = b.Position()
		}
		return there
	})
}

func anyBullet(w *world.World, is func(*bullet.Bullet) bool) bool {
	for b := range w.Bullets().All {
		if !world.Hostile(b.Identity()) && is(b) {
			return true
		}
	}
	return false
}

func isOut(b *bullet.Bullet) bool { return b.State() != bullet.Flying && !b.Gathered() }

func isReturning(b *bullet.Bullet) bool { return b.State() == bullet.Returning }

func isLedge(b *bullet.Bullet) bool { return b.Body().IsLedge() }
