package autopilot

import (
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/world"
)

// A pilot that brawls keeps to the weapon that it began with, aims it at the nearest enemy and
// holds fire. Its legs are free to dodge.

// StandAndFire returns the command of a player who does only that, and never moves.
func StandAndFire(w *world.World) world.Command {
	g := gunOf(w.InHand(), w.Physics().Gravity())
	return g.fireAtNearest(w, w.Actors, 0)
}

// fireAtNearest adds a throw to some buttons, if there is an enemy to throw at.
func (g *gun) fireAtNearest(w *world.World, actors func(func(world.Actor) bool), buttons world.Input) world.Command {
	const lastResort = 100 // An enemy that is hidden or defended counts as this many metres farther.
	from, view := w.Player().Position, w.View()
	var target world.Actor
	nearest := math.Inf(1)
	for a := range actors {
		distance := a.Position.Sub(from).Len()
		if a.Health == 0 || a.Traits.Solid || distance >= nearest || !view.Contains(a.Position) {
			continue
		}
		if a.Defended() || isHidden(w, from, a.Position) {
			distance += lastResort
		}
		if distance < nearest {
			target = a
			nearest = distance
		}
	}
	if math.IsInf(nearest, 1) {
		return world.Command{Buttons: buttons}
	}
	c := g.throwAlong(g.wayTo(from, &target), buttons)
	if w.Charge() == 1 {
		c.Buttons &^= world.Fire
	}
	return c
}

func isHidden(w *world.World, from, to physics.Vec) bool {
	_, hidden := w.Physics().Obstacle(from, to, world.Footing)
	return hidden
}

// wayTo leads a target, but by no more than it can be trusted to keep its course.
func (g *gun) wayTo(from physics.Vec, target *world.Actor) physics.Vec {
	const foresight, longestLob = 0.4, 1.5 // s
	off := target.Position.Sub(from)
	seconds := min(off.Len()/max(g.velocity.Len(), 1), longestLob)
	return off.Add(target.Velocity.Scale(min(seconds, foresight))).Add(physics.Vec{Y: g.fall * seconds * seconds / 2})
}

func (s *scene) all(yield func(world.Actor) bool) {
	for i := range s.actors {
		if !yield(s.actors[i]) {
			return
		}
	}
}

// brawl adds the hands to a command that has no use for them.
func (p *Pilot) brawl(c world.Command) world.Command {
	l, s := &p.lesson, &p.scene
	if kills := p.world.Score().Kills; kills > p.kills { // What it kills is seldom its quarry.
		p.kills = kills
		p.advanced = p.clock
	}
	if s.gun.name != p.weaponForNow() {
		return world.Command{Buttons: c.Buttons&legButtons | world.Next&^p.held}
	}
	if c.Aimed || l.needsPlainKnife() || s.gun.recoils && !p.canBearRecoil() {
		return c
	}
	return s.gun.fireAtNearest(p.world, s.all, c.Buttons)
}

// canBearRecoil is false near an edge, and while a boss has marked a place. On the way to a hint it
// is true only if an enemy is close, or the pilot would never get there.
func (p *Pilot) canBearRecoil() bool {
	const near = 8 // m
	s := &p.scene
	isThreat := func(a world.Actor) bool { return a.Traits.Boss && a.Threat != physics.Rect{} }
	isClose := func(a world.Actor) bool {
		return a.Traits.Enemy && a.Harmful && a.Position.Sub(s.player.Position).Len() < near
	}
	isTravelling := p.lesson.open || s.scroll > 0
	return p.roomForRecoil() && !slices.ContainsFunc(s.actors, isThreat) && (!isTravelling || slices.ContainsFunc(s.actors, isClose))
}

const legButtons = world.Left | world.Right | world.Down | world.Jump

func (l *lesson) needsPlainKnife() bool {
	return l.open && (l.throws() || l.Do == world.DashTo || l.Do == world.CallBack)
}

// weaponForNow names the build, or the plain knife for a hint or for a quarry that the build has failed to hurt.
func (p *Pilot) weaponForNow() string {
	const giveUp = 2 * patience
	if p.lesson.needsPlainKnife() || p.errand.hunting && p.errand.vain/giveUp%2 == 1 {
		for each := range p.world.Arsenal {
			if each.Name != p.build {
				return each.Name
			}
		}
	}
	return p.build
}

// reaches is [gun.hits] for a throw that is aimed.
func (g *gun) reaches(from physics.Vec, target *world.Actor, c *chart) bool {
	off := target.Position.Sub(from)
	gap := off.Len() - target.Size.X/2
	if gap > g.reach() {
		return false
	}
	step, last := off.Unit().Scale(columnWidth), from
	for d := columnWidth; d < gap; d += columnWidth {
		next := last.Add(step)
		if c.stops(last, next) {
			return false
		}
		last = next
	}
	return true
}

// reach returns how many metres its bullets get.
func (g *gun) reach() float64 { return handReach + g.velocity.Len()*g.life }

// costOfBrawling likes a stand from which the quarry can be hit, as far from it as the gun is good for.
func (p *Pilot) costOfBrawling(st *stand, g *gun) float64 {
	const farthest = 9.0 // m
	q, from := &p.errand.quarry, st.at.Add(physics.Vec{Y: handHeight})
	gap := q.Position.Sub(from).Len() - q.Size.X/2
	cost := math.Abs(gap - min(farthest, 0.7*g.reach()))
	if !g.reaches(from, q, &p.chart) {
		cost += blindCost + 2*gap
	}
	return cost
}

// costOfSearching sends the pilot to each end of a room in turn, as the last enemies may be out of view.
func (p *Pilot) costOfSearching(st *stand) float64 {
	const turnAfter = 5 * physics.TicksPerSecond
	end := p.scene.room.Min.X
	if p.Stalled()/turnAfter%2 == 1 {
		end = p.scene.room.Max.X
	}
	return detourCost * math.Abs(st.at.X-end)
}
