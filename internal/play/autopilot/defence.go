package autopilot

import (
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world"
)

// crosses reports whether the line between two points meets a rectangle.
func crosses(r physics.Rect, from, to physics.Vec) bool {
	way, off, half := to.Sub(from), r.Centre().Sub(from), r.Size().Scale(0.5)
	span := physics.Rect{Min: from, Max: from}.Union(physics.Rect{Min: to, Max: to})
	return span.Overlaps(r) && math.Abs(way.X*off.Y-way.Y*off.X) <= half.X*math.Abs(way.Y)+half.Y*math.Abs(way.X)
}

// defended reports whether an enemy would keep off a throw between two points.
func (s *scene) defended(from, to physics.Vec) bool {
	const berth = 0.3 // m
	for i := range s.actors {
		if a := &s.actors[i]; a.Defended() && !a.Traits.Hangs && crosses(a.Area().Grow(berth), from, to) {
			return true
		}
	}
	return false
}

// wouldBeParried reports whether a level throw would only be sent back.
func (p *Pilot) wouldBeParried() bool {
	s := &p.scene
	return slices.ContainsFunc(s.actors, func(a world.Actor) bool {
		return a.Traits.Parries && s.gun.hits(s.player.Position, s.player.Facing, &a, 0, &p.chart)
	})
}

// costOfLuring likes a stand in sight of the hint's charger, with a wall at its back.
func (p *Pilot) costOfLuring(st *stand) float64 {
	const bait, run = 9, 34 // m from the charger: to stand at; within which the wall must be
	a := &p.lesson.target
	off := st.at.Sub(a.Feet())
	cost := math.Abs(math.Abs(off.X)-bait) + math.Abs(off.Y)
	wall, met := p.world.Physics().RayCast(a.Position, a.Position.Add(physics.Vec{X: math.Copysign(run, off.X)}), world.Footing)
	if !met || math.Abs(wall.Point.X-a.Position.X) < math.Abs(off.X) {
		cost += blindCost
	}
	return cost
}

// recallsThrough reports whether the hint is to call a knife back through an enemy.
func (l *lesson) recallsThrough() bool {
	return l.Do == world.CallBack && l.target.Traits.Enemy
}

// linedUp reports whether a stuck knife would pass through the hint's enemy on its way
// to a player's centre.
func (p *Pilot) linedUp(hand physics.Vec) bool {
	const margin = 0.1 // m
	l := &p.lesson
	return slices.ContainsFunc(l.knives[:l.stuck], func(knife physics.Vec) bool { return crosses(l.target.Area().Grow(-margin), knife, hand) })
}

// findKnives notes where the player's knives are stuck.
func (l *lesson) findKnives(w *world.World) {
	l.stuck = 0
	if l.recallsThrough() {
		anyBullet(w, func(b *bullet.Bullet) bool {
			if b.State() == bullet.Stuck {
				l.knives[l.stuck] = b.Position()
				l.stuck++
			}
			return l.stuck == len(l.knives)
		})
	}
}

// costOfRecalling likes a stand that is lined up, and not too near the enemy.
func (p *Pilot) costOfRecalling(st *stand) float64 {
	const room = 3 // m
	distance := st.at.Sub(p.lesson.target.Feet()).Len()
	if p.linedUp(st.at.Add(physics.Vec{Y: handHeight})) {
		return max(0, room-distance)
	}
	return blindCost + detourCost*distance
}

// recallThrough recalls once lined up. If the enemy turns to parry that, it is thrown at.
func (p *Pilot) recallThrough(legs world.Input) world.Command {
	const opening = 60 // ticks to wait for the parry
	l, s := &p.lesson, &p.scene
	parries, way := l.target.Traits.Parries, l.target.Position.Sub(s.player.Position)
	linedUp := p.linedUp(s.player.Position) && s.player.Grounded
	if linedUp || s.player.Grounded && anyBullet(p.world, isReturning) {
		legs = 0
		p.move = standStill() // the knife follows the hand
	}
	switch {
	case linedUp:
		if parries {
			l.flight = opening
		}
		return world.Command{Buttons: legs | world.Recall}
	case parries && l.target.Striking && l.target.Facing*way.X > 0:
		return s.gun.throwAlong(way, legs)
	}
	return world.Command{Buttons: legs}
}

// hasMissed reports whether the hint is to recall through an enemy, and the throw before it has left no knife to recall.
func (p *Pilot) hasMissed(w *world.World) bool {
	l := &p.lesson
	if l.ticks > 0 || l.before == none || !l.recallsThrough() || w.Endless() || p.trail.falls >= mostFalls {
		return false
	}
	return w.Level().Things[l.before].Do == world.ThrowAt && !anyBullet(w, isOut)
}
