package autopilot

import (
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world"
)

const maxThreats = 32

// A cut is the throw that does most to clear the way of the present move.
type cut struct {
	found  bool
	urgent bool // It cannot wait for another throw to go first.
	missile
	clock int // The bullet was where it says at this time.
}

// A threat is a fragile bullet that is in the way of the present move.
type threat struct {
	*shard
	tick  int     // They would meet then.
	worth float64 // Cutting it is worth this much.
}

// firstCut returns the first tick from now by which a throw is sure to have cut a bullet.
func (p *Pilot) firstCut() int {
	const lead = 9 // ticks to see that it has, and to step aside if not
	s := &p.scene
	if !p.mayCarve() {
		return never
	}
	return max(s.gun.delay-s.player.SinceFired, 0) + lead
}

// mayCarve reports whether the pilot's hands are free to throw at glass.
func (p *Pilot) mayCarve() bool {
	l := &p.lesson
	return !p.scene.gun.kicks && (!l.open || !l.recallsThrough())
}

// listThreats appends the soonest of them, in order.
func (p *Pilot) listThreats(threats []threat) []threat {
	const margin = 0.3 // m
	var path [sliceCount]physics.Vec
	f, m, s := p.self, p.move, &p.scene
	area := physics.RectAt(f.centre(), physics.Vec{})
	for tick := 1; tick <= horizon; tick++ {
		f.step(m.buttons(&f), tick, &p.chart, &s.room)
		path[sliceOf(tick)] = f.centre()
		area = area.Union(physics.RectAt(f.centre(), physics.Vec{}))
	}
	for i := range p.hazards.storm.shards {
		each := &p.hazards.storm.shards[i]
		reach, end := s.hurtbox.Y+each.size/2, each.after(horizon*physics.Tick)
		if !area.Grow(reach + margin).Overlaps(physics.Rect{Min: each.at, Max: each.at}.Union(physics.Rect{Min: end, Max: end})) {
			continue
		}
		t, nearest := threat{shard: each}, reach+margin
		for slice := 1; slice <= sliceOf(each.lasts) && nearest > reach; slice++ {
			if miss := each.after(float64(slice*sliceTicks) * physics.Tick).Sub(path[slice]).Len(); miss < nearest {
				nearest = miss
				t.tick = slice * sliceTicks
			}
		}
		if t.tick == 0 {
			continue
		}
		t.worth = soonness(t.tick) * min(1, (reach+margin-nearest)/margin)
		place := slices.IndexFunc(threats, func(other threat) bool { return other.worth < t.worth })
		switch {
		case place >= 0:
			threats = slices.Insert(threats[:min(len(threats), maxThreats-1)], place, t)
		case len(threats) < maxThreats:
			threats = append(threats, t)
		}
	}
	return threats
}

// chooseCut picks the bullet to throw at, by all that such a throw would cut in time.
func (p *Pilot) chooseCut() {
	const tried, urgent = 12, 0.5 // threats; worth
	s := &p.scene
	p.cut = cut{}
	if len(p.hazards.storm.shards) == 0 || s.player.SinceFired+glance < s.gun.delay || !p.mayCarve() {
		return
	}
	threats, best := p.listThreats(p.threats[:0]), 0.0
	for _, t := range threats[:min(len(threats), tried)] {
		way, _, _ := s.gun.lead(s.player.Position, t.at, t.velocity)
		b := blade{at: s.player.Position, velocity: way.Unit().Scale(s.gun.velocity.Len()), until: s.gun.life}
		b.at = b.at.Add(way.Unit().Scale(handReach))
		worth := 0.0
		for _, other := range threats {
			if seconds, will := b.cuts(&other.missile); will && seconds < float64(other.tick)*physics.Tick || other == t {
				worth += other.worth
			}
		}
		if worth > best && !p.costsAKnife(way) {
			best = worth
			p.cut = cut{found: true, urgent: worth > urgent, missile: t.missile, clock: p.clock}
		}
	}
}

// costsAKnife reports whether a throw could stick, and so take the place of a knife that is needed.
func (p *Pilot) costsAKnife(way physics.Vec) bool {
	s := &p.scene
	if !s.gun.sticks || !p.needsKnives() {
		return false
	}
	from := s.player.Position
	hit, met := p.world.Physics().Obstacle(from, from.Add(way.Unit().Scale(world.ViewWidth)), world.Footing)
	return met && hit.Body.MaterialAt(hit.Point) != physics.Stone
}

// needsKnives reports whether the player stands on a stuck knife, or the hint is about one.
func (p *Pilot) needsKnives() bool {
	const near = 4 // m
	l := &p.lesson
	if l.open && (l.Do == world.Foothold || l.Do == world.CallBack || l.Do == world.DashTo) || p.climbs() || p.scene.player.Hanging {
		return true
	}
	return anyBullet(p.world, func(b *bullet.Bullet) bool {
		return isLedge(b) && b.Position().Sub(p.self.feet).Len() < near
	})
}

// carve adds a throw at the glass in the way, or else at an enemy that hangs out of a level throw's reach.
// While a hint says to wait, it only defends itself.
func (p *Pilot) carve(c world.Command) world.Command {
	s := &p.scene
	if c.Aimed || c.Buttons.Has(world.Next|world.Prev) {
		return c
	}
	if !s.gun.gathers && !s.gun.aimed && p.wantsToGather() {
		c.Buttons = c.Buttons&^world.Fire | world.Next&^p.held
		return c
	}
	if !p.mayCarve() || s.player.SinceFired < s.gun.delay || p.world.Charge() == 1 {
		return c
	}
	if t := &p.cut; t.found {
		way, _, _ := s.gun.lead(s.player.Position, t.after(float64(p.clock-1-t.clock)*physics.Tick), t.velocity)
		*t = cut{}
		return s.gun.throwAlong(way, c.Buttons)
	}
	if l := &p.lesson; c.Buttons.Has(world.Fire) || s.gun.aimed || l.open && l.Do == world.Wait || p.needsKnives() {
		return c
	}
	var best physics.Vec
	soonest := math.Inf(1)
	for i := range s.actors {
		if a := &s.actors[i]; a.Traits.Hangs && a.Traits.Harmful {
			way, _, seconds := s.gun.lead(s.player.Position, a.Position, a.Velocity)
			if _, hidden := p.world.Physics().RayCast(s.player.Position, a.Position, world.Footing); !hidden && seconds < min(soonest, s.gun.life) {
				best = way
				soonest = seconds
			}
		}
	}
	if math.IsInf(soonest, 1) {
		return c
	}
	return s.gun.throwAlong(best, c.Buttons)
}
