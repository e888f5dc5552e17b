package autopilot

import (
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/world"
)

const (
	// patience is how many ticks the pilot spends on a quarry without hurting it, before
	// it tries another weapon. After twice that it passes by, if it can.
	patience = 150
	// stallTicks without getting on or hurting anything make it turn back, for half as
	// long, to look for what it has missed.
	stallTicks = 600
	maxSpared  = 8

	// What a place to shoot from costs if it takes a jump, or if there is no shot at all.
	hopCost, blindCost = 4.0, 30.0
	hop                = 0.75 // m between the heights that a shot is tried from
)

// An errand is what the pilot is about.
type errand struct {
	hunting bool
	quarry  world.Actor
	vain    int // ticks since it was last hurt
	spared  [maxSpared]int
	spares  int // how many ever were

	weapon string      // wanted in hand, if any
	swap   world.Input // the quicker way to it
	failed string      // one that did not hurt the quarry

	farthest float64
	stalled  int     // ticks
	distance float64 // from the goal, by the route
}

// track finds the quarry in a new scene, and reports false if it has gone.
func (e *errand) track(s *scene) bool {
	if !e.hunting {
		return true
	}
	for i := range s.actors {
		if a := &s.actors[i]; a.Thing == e.quarry.Thing && a.Position.Sub(e.quarry.Position).Len() < world.ViewHeight/2 {
			if a.Health < e.quarry.Health {
				e.vain = 0
				e.stalled = 0
			}
			e.quarry = *a
			return true
		}
	}
	e.hunting = false
	e.stalled = 0
	return false
}

func (p *Pilot) chooseErrand() {
	s, e := &p.scene, &p.errand
	farthest := e.farthest
	e.track(s)
	e.noteProgress(s)
	if e.farthest > farthest || e.hunting && e.vain <= rethink && (!s.gun.aimed || e.quarry.Traits.Boss) {
		p.advanced = p.clock
	}
	// Where there are hints, turning back for a fight may undo a climb.
	e.chooseQuarry(s, &p.chart)
	mustFight := s.locked || s.gun.aimed && s.hasShutDoor()
	if p.lesson.open || p.trail.guided && !mustFight && e.quarry.Position.X < s.player.Position.X {
		e.hunting = false
	}
	if s.gun.aimed && e.quarry.Position.Y < p.trail.top-world.ViewHeight/3 {
		e.hunting = false
	}
	g := s.gun
	e.weapon = ""
	if e.hunting && !p.wantsToGather() && !g.aimed {
		g = p.chooseWeapon()
	}

	p.route.survey(&p.chart, s)
	prize := s.prize()
	for i := range p.route.stands {
		st := &p.route.stands[i]
		st.cost = p.costOfEnding(st, prize, &g)
	}
	p.route.spread(&p.chart, &p.self)
	e.distance = p.distanceNow()
}

// distanceNow returns the route's cost from the player, or in the air from the ground nearest.
func (p *Pilot) distanceNow() float64 {
	best, cost := math.Inf(1), 0.0
	for i := range p.route.stands {
		st := &p.route.stands[i]
		if off := st.at.Sub(p.self.feet); off.Dot(off) < best {
			best = off.Dot(off)
			cost = st.cost
		}
	}
	return cost
}

func (e *errand) noteProgress(s *scene) {
	e.stalled += rethink
	if x := s.player.Position.X; x > e.farthest+1 {
		e.farthest = x
		e.stalled = 0
	}
	if e.stalled > stallTicks*3/2 {
		e.stalled = 0
		e.spares = 0
	}
	e.vain += rethink
	if !e.hunting {
		return
	}
	if e.vain%patience < rethink && e.vain >= patience {
		e.failed = s.gun.name
	}
	if e.vain > 2*patience && e.quarry.Traits.Enemy && !s.locked && !s.hasShutDoor() {
		e.spared[e.spares%maxSpared] = e.quarry.Thing
		e.spares++
	}
}

func (e *errand) chooseQuarry(s *scene, c *chart) {
	const loyalty = 3 // m by which another must be nearer
	var best *world.Actor
	nearest := math.Inf(1)
	for i := range s.actors {
		a := &s.actors[i]
		distance := a.Position.Sub(s.player.Position).Len()
		if e.hunting && a.Thing == e.quarry.Thing {
			distance -= loyalty
		}
		if distance < nearest && e.worthHunting(a, s, c) {
			best = a
			nearest = distance
		}
	}
	if best != nil && (!e.hunting || best.Thing != e.quarry.Thing) {
		e.vain = 0
		e.failed = ""
	}
	e.hunting = best != nil
	if e.hunting {
		e.quarry = *best
	}
}

func (e *errand) worthHunting(a *world.Actor, s *scene, c *chart) bool {
	const notice = 17 // m
	off := a.Position.Sub(s.player.Position)
	switch {
	case a.Health == 0 || a.Defended() || a.Traits.Hangs && !s.gun.aimed || !s.room.Contains(a.Position):
		return false
	case s.gun.aimed && !s.locked && !a.Harmful: // It may be there to dash to.
		return false
	case s.scroll > 0:
		return off.X > 0
	case a.Traits.Solid:
		inWay := math.Abs(off.Y) < (a.Size.Y+s.player.Size.Y)/2-clearance && s.player.Grounded
		for x := s.player.Position.X; x < a.Position.X && inWay; x += columnWidth {
			inWay = c.at(x).passable(a.Position.Y, a.Position.Y)
		}
		return off.X > 0 && off.X < notice/2 && (inWay || e.hunting && a.Thing == e.quarry.Thing)
	case !s.locked && slices.Contains(e.spared[:min(e.spares, maxSpared)], a.Thing):
		return false
	}
	return s.locked || math.Abs(off.X) < notice || s.gun.aimed && s.hasShutDoor() || e.stalled > stallTicks/4
}

// prize returns the nearest pickup or exit that is worth going for, or nil.
func (s *scene) prize() (best *world.Actor) {
	const (
		notice  = 12 // m
		scratch = 15 // health points not worth a detour
	)
	nearest := float64(notice)
	if s.gun.aimed && !s.locked { // A room's exit need not be to the right.
		nearest = world.ViewWidth
	}
	for i := range s.actors {
		a := &s.actors[i]
		off := a.Position.Sub(s.player.Position)
		is := a.Traits
		wanted := is.Arms || is.Goal && !a.Idle || is.Heals && s.player.Health < s.player.FullHealth-scratch
		wanted = wanted || a.Dropped && !a.Windup && off.Len() < notice/2
		if wanted && off.Len() < nearest && s.room.Contains(a.Position) && (s.scroll == 0 || off.X > 0) {
			best = a
			nearest = off.Len()
		}
	}
	return best
}

// costOfEnding returns how poor a place a stand is to stay in.
func (p *Pilot) costOfEnding(st *stand, prize *world.Actor, g *gun) float64 {
	const lead = 0.62 // of a scrolling view, to keep behind the player
	s, e := &p.scene, &p.errand
	switch {
	case p.lesson.open:
		return p.costOfLearning(st)
	case s.scroll > 0:
		return detourCost * max(0, s.view.Min.X+lead*world.ViewWidth+s.scroll*horizon*physics.Tick-st.at.X)
	case e.stalled > stallTicks && !s.locked:
		return detourCost * (st.at.X - s.view.Min.X)
	case prize != nil && e.stalled < stallTicks/2:
		return detourCost * st.at.Sub(prize.Feet()).Len()
	case e.hunting && g.aimed:
		return p.costOfBrawling(st, g)
	case e.hunting:
		return p.costOfFiring(st, g)
	case s.locked && g.aimed && p.Stalled() > patience:
		return p.costOfSearching(st)
	case s.locked:
		return math.Abs(st.at.X - s.room.Centre().X)
	}
	return detourCost * (s.view.Max.X - st.at.X)
}

// costOfFiring likes a stand from which the quarry can be hit, best with no jump, at a
// distance that leaves time to dodge.
func (p *Pilot) costOfFiring(st *stand, g *gun) float64 {
	const nearest, farthest = 3.0, 8.0 // m between the player and the quarry's side
	s, q := &p.scene, &p.errand.quarry
	off := q.Position.X - st.at.X
	gap := math.Abs(off) - q.Size.X/2
	if gap < s.player.Size.X && q.Traits.Enemy {
		return 2 * blindCost
	}
	cost := 2*max(0, nearest-gap) + 4*math.Sqrt(max(0, gap-farthest))
	for up := 0.0; up < p.self.gait.JumpHeight() && !st.lift; up += hop {
		from := st.at.Add(physics.Vec{Y: up + handHeight})
		if !p.chart.columns[st.column].free(from.Y, from.Y+s.player.Size.Y/2) {
			break
		}
		if g.hits(from, math.Copysign(1, off), q, 0, &p.chart) {
			return cost + min(up/hop, 1)*hopCost
		}
	}
	return cost + blindCost
}
