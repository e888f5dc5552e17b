package dash

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// throwTicks is how long a throw takes to get to the edge of reach.
const throwTicks = 36

// An anchorID names an anchor in plain data. The zero value is none.
type anchorID struct {
	knife int       // This is 1 more than the number of a stuck bullet's body, so that 0 means no knife.
	enemy entity.ID // It is 0 for a knife.
}

// An anchor is a knife or an enemy, as it is in this tick.
type anchor struct {
	knife  *bullet.Bullet
	enemy  *entity.Entity
	weapon *weapon.Weapon // Its bullet is stuck, or made the mark.
	body   *physics.Body  // A dash pulls this body: the enemy's, or the one that holds the knife.
	at     physics.Vec
	age    int // ticks
}

func (a *anchor) id() anchorID {
	if a.enemy != nil {
		return anchorID{enemy: a.enemy.ID}
	}
	return anchorID{knife: a.knife.Identity().Body + 1}
}

func (a *anchor) velocity() physics.Vec { return a.body.VelocityAt(a.at) }

func (s *System) knifeAnchor(b *bullet.Bullet) anchor {
	return anchor{knife: b, weapon: s.Weapons.Find(b.Identity().Name), body: b.Body().Host(), at: b.Position(), age: b.Age()}
}

func (s *System) enemyAnchor(e *entity.Entity) anchor {
	return anchor{enemy: e, weapon: s.Weapons.All[e.MarkedBy], body: e.Body, at: e.Position, age: entity.MarkLasts - e.MarkTicks}
}

// anchors yields all that there are, in reach or not.
func (s *System) anchors(yield func(anchor) bool) {
	for b := range s.Weapons.Bullets.AllStuck {
		if a := s.knifeAnchor(b); b.Identity().Tag == def.PlayerSide && a.weapon.Dash > 0 && !yield(a) {
			return
		}
	}
	for _, e := range s.Entities.Active {
		if e.MarkTicks == 0 || e.Health == 0 {
			continue
		}
		if a := s.enemyAnchor(e); a.weapon.Dash > 0 && !yield(a) { // The weapon may have been retuned.
			return
		}
	}
}

// find returns the anchor of an ID, unless it has gone. An enemy's mark may have run out.
func (s *System) find(id anchorID) (a anchor, found bool) {
	if id.enemy != 0 {
		e := s.Entities.All()[id.enemy-1]
		if e.Presence != entity.InPlay || e.Health == 0 {
			return a, false
		}
		return s.enemyAnchor(e), true
	}
	for b := range s.Weapons.Bullets.AllStuck {
		if b.Identity().Body+1 == id.knife {
			return s.knifeAnchor(b), true
		}
	}
	return a, false
}

// choose returns the anchor in reach that is nearest to the way that the player means.
func (s *System) choose() (best anchor, found bool) {
	const (
		staleness = 0.1 // An old anchor counts as this many radians further off, so that a new one wins a tie.
		oldAge    = 120 // ticks
	)
	from, least := s.Player.Position(), math.Inf(1)
	way, ahead := s.intent()
	leastCosine := 0.0
	if p := s.Player.Actor(); p.Aiming && p.SinceFired <= throwTicks {
		leastCosine = 0.5 // The press is meant for the throw, and not for an old knife that is square to it.
	}
	for a := range s.anchors {
		to := a.at.Sub(from).Unit()
		off := math.Acos(min(max(to.Dot(way), -1), 1)) + staleness*float64(min(a.age, oldAge))/oldAge
		if off < least && to.Dot(ahead) >= leastCosine && s.inReach(&a) {
			best = a
			least = off
			found = true
		}
	}
	return best, found
}

// intent returns the way that the player aims, holds or faces. An anchor must lie on the side of
// ahead, so that a dash which is pressed early never goes back to the last one. That is zero
// for a player who is at rest, holds nothing and is waiting for no throw.
func (s *System) intent() (way, ahead physics.Vec) {
	const lift = 0.3 // What is overhead counts as ahead, and a foothold below does not.
	p := s.Player.Actor()
	switch run := s.Player.Running(); {
	case p.Aiming:
		return p.Aim, p.Aim
	case s.Sim.Held().Has(def.Down):
		way = physics.Vec{X: run, Y: -1}.Unit()
		return way, way
	case run == 0 && p.SinceFired > throwTicks && (p.Grounded || s.Hanging()):
		return physics.Vec{X: p.Facing}, physics.Vec{}
	}
	return physics.Vec{X: p.Facing}, physics.Vec{X: p.Facing, Y: lift}
}

// inReach reports whether an anchor is near enough and in sight, and the player is not there already.
func (s *System) inReach(a *anchor) bool {
	from := s.Player.Position()
	if a.at.Sub(from).Len() > def.DashReach || !s.Camera.View().Contains(a.at) || s.isAt(a) {
		return false
	}
	wall, hidden := s.Sim.Space.Obstacle(from, a.at, def.GroundLayer|def.PropLayer)
	return !hidden || wall.Point.Sub(a.at).Len() < s.Player.Size().X/4
}

// isAt reports whether the player is touching an enemy, or has a knife within arm's reach.
func (s *System) isAt(a *anchor) bool {
	const fist, arm = 0.2, 0.75 // m beyond the body
	if a.enemy != nil {
		return a.enemy.Overlaps(s.Player.Area().Grow(fist))
	}
	return s.Player.Area().Grow(arm).Contains(a.at)
}

// goal returns where a dash takes the player's middle, and whether their feet are then on a ledge.
func (s *System) goal(a *anchor) (middle physics.Vec, ledge bool) {
	const (
		gap      = 0.03 // The feet arrive this many metres above the ledge.
		thickest = 0.6  // No knife's top is more metres above its middle.
	)
	if a.enemy != nil {
		return a.at, false
	}
	size, out := s.Player.Size(), physics.Heading(a.knife.Angle()).Scale(-1)
	beside := a.at.Add(out.Scale(size.X / 2))
	if !a.knife.Body().IsLedge() {
		return beside.Add(physics.Vec{Y: out.Y * size.Y / 4}), false
	}
	top := max(a.at.Y, beside.Y)
	if tread, met := s.Sim.Space.RayCast(a.at.Add(physics.Vec{Y: thickest}), a.at, def.StuckLayer); met {
		top += tread.Point.Y - a.at.Y
	}
	return physics.Vec{X: beside.X, Y: top + gap + size.Y/2}, true
}

// Anchor returns what a dash is going to, or would go to if it began now.
func (s *System) Anchor() (def.Anchor, bool) {
	a, found := anchor{}, false
	switch {
	case !s.Sim.Playing():
	case s.Dashing():
		a, found = s.find(s.state.anchor)
	default:
		a, found = s.choose()
	}
	if !found {
		return def.Anchor{}, false
	}
	before := a.at.Sub(a.velocity().Scale(physics.Tick))
	return def.Anchor{Position: a.at, Before: before, Enemy: a.enemy != nil, Waiting: !s.Dashing() && !s.ready()}, true
}
