package autopilot

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	// dashReach is how many metres away the pilot makes an anchor, with some to spare.
	dashReach = world.DashReach - 1
	// passedBy is how many metres short of its point a dash to wood may end. A knife that is nearer is within arm's reach.
	passedBy = 1.7
)

// A leap is the progress of a hint to dash.
type leap struct {
	way   physics.Vec // It leads from where the hint was taken up to its point.
	begun bool        // The player has dashed for it.
	// The hint lies on a windmill. Its point stays where it was drawn, and any sail that passes will do.
	anySail bool
}

// isWindmill reports whether a motor turns a thing round its middle for ever.
func isWindmill(things []world.Thing, t *world.Thing) bool {
	const offCentre = 1 // m
	return slices.ContainsFunc(things, func(pin world.Thing) bool {
		return pin.Speed != 0 && pin.Turn == 0 && pin.Area.Centre().Sub(t.Area.Centre()).Len() < offCentre
	})
}

func isArrival(e world.Event) bool { return e.Kind == world.Arrived }

// hasDashed reports whether the player has struck the hint's enemy, or has got to its point or beyond.
func (p *Pilot) hasDashed(w *world.World) bool {
	l, player := &p.lesson, &p.scene.player
	off := l.point.Sub(player.Position)
	if l.leap.way == (physics.Vec{}) {
		l.leap.way = off.Unit()
	}
	l.leap.begun = l.leap.begun || player.Dashing
	switch {
	case l.anchor != none && l.target.Class == "":
		return l.ticks > 1
	case l.target.Traits.Enemy, l.leap.anySail:
		return l.leap.begun && slices.ContainsFunc(w.Events(), isArrival)
	case player.Dashing, !l.leap.begun && player.Grounded:
		return false
	}
	return off.Dot(l.leap.way) < passedBy && (off.Len() < passedBy || player.Rushing || player.Hanging)
}

// dash throws at the hint's point until that gives an anchor, and then dashes to it.
func (p *Pilot) dash(legs world.Input) world.Command {
	l, s := &p.lesson, &p.scene
	if s.player.Dashing {
		p.move = standStill()
		return world.Command{}
	}
	if p.world.InHand().Dash == 0 {
		for each := range p.world.Arsenal {
			if each.Dash > 0 {
				return world.Command{Buttons: legs | world.Next&^p.held}
			}
		}
	}
	off := l.point.Sub(s.player.Position)
	if !s.player.Grounded && off.Len() < world.DashReach+p.self.size.Y {
		legs = p.legsInAir(off)
	}
	if a, found := p.world.Anchor(); found && p.leadsOn(a) {
		if l.target.Traits.Boss && p.wouldMeetAShot(a.Position) {
			return world.Command{Buttons: legs}
		}
		return (legs | world.Dash&^p.held).Aiming(degreesOf(a.Position.Sub(s.player.Position)))
	}
	way, seconds, ok := p.aimFrom(s.player.Position)
	if !ok || l.flight > 0 || p.cut.urgent || p.hasKnifeAhead() || s.player.SinceFired < s.gun.delay {
		if !ok || p.cut.urgent {
			return world.Command{Buttons: legs}
		}
		return legs.Aiming(degreesOf(off)) // The aim picks the anchor.
	}
	l.thrown = true
	if !l.target.Traits.Enemy { // More knives in the wood would take the place of the one that holds the player.
		l.flight = int(seconds*physics.TicksPerSecond) + glance
	}
	return s.gun.throwAlong(way.Add(p.offWall(off)), legs)
}

// wouldMeetAShot reports whether a dash to a point would run into a bullet that it cannot cut.
func (p *Pilot) wouldMeetAShot(to physics.Vec) bool {
	const berth = 0.6 // m
	from := p.scene.player.Position
	way, speed := to.Sub(from), p.world.InHand().Dash
	for m := range p.eyes.missiles {
		off, closing := m.at.Sub(from), m.velocity.Sub(way.Unit().Scale(speed))
		seconds := min(max(-off.Dot(closing)/closing.Dot(closing), 0), way.Len()/speed)
		if !m.fragile && off.Add(closing.Scale(seconds)).Len() < berth+m.size/2 {
			return true
		}
	}
	return false
}

// offWall returns how far off a wall to aim, so that a throw which grazes it does not stick too soon.
func (p *Pilot) offWall(way physics.Vec) physics.Vec {
	from := p.scene.player.Position
	hit, met := p.world.Physics().Obstacle(from, from.Add(way).Add(way.Unit()), world.Footing)
	if !met || p.lesson.target.Traits.Enemy {
		return physics.Vec{}
	}
	return hit.Normal.Scale(bladeWidth)
}

// fliesOn reports whether the player has left the last anchor, and the pilot sees no way to land.
// It does not know how slowly a bounce sinks, so it then makes for the next hint.
func (p *Pilot) fliesOn() bool {
	l := &p.lesson
	return p.doomed && !p.self.grounded && l.before != none && p.world.Level().Things[l.before].Do == world.DashTo
}

// canDash reports whether a point is in reach and in sight. A throw may graze a wall to get there.
func (p *Pilot) canDash(from, to physics.Vec) bool {
	if to.Sub(from).Len() > dashReach || !p.scene.view.Contains(to) {
		return false
	}
	hit, met := p.world.Physics().Obstacle(from, to, world.Footing)
	if p.lesson.leap.anySail {
		return !met || hit.Body.MaterialAt(hit.Point) == physics.Wood
	}
	return !met || hit.Point.Sub(to).Len() < passedBy && hit.Body.MaterialAt(hit.Point) == physics.Wood
}

// legsInAir make for a point, and stay up for as long as they can. A player who hangs keeps still.
func (p *Pilot) legsInAir(off physics.Vec) world.Input {
	legs := p.held & world.Jump
	switch {
	case p.scene.player.Hanging:
		return 0
	case off.X > clearance:
		return legs | world.Right
	case off.X < -clearance:
		return legs | world.Left
	}
	return legs
}

// leadsOn reports whether an anchor is the hint's enemy, a knife in that, or one that takes the player towards its point.
func (p *Pilot) leadsOn(a world.Anchor) bool {
	const gain, astray = 0.5, 0.9 // m; the cosine of the widest angle
	l, from := &p.lesson, p.scene.player.Position
	if l.target.Traits.Enemy {
		const hilt = 0.5 // A knife in it sticks out by no more metres.
		body := l.target.Bounds()
		return body.Grow(hilt).Contains(a.Position) || a.Enemy && body.Grow(passedBy).Contains(a.Position)
	}
	way, to := l.point.Sub(from).Unit(), a.Position.Sub(from)
	return !a.Enemy && to.Dot(way) > gain && to.Unit().Dot(way) > astray
}

// hasKnifeAhead reports whether a knife is stuck that will be the anchor, once the player has rested from the last dash.
func (p *Pilot) hasKnifeAhead() bool {
	from := p.scene.player.Position
	return anyBullet(p.world, func(b *bullet.Bullet) bool {
		at := b.Position()
		return b.State() == bullet.Stuck && at.Sub(from).Len() > passedBy && p.leadsOn(world.Anchor{Position: at}) && p.canDash(from, at)
	})
}

// dropsOff reports whether the player hangs just above the floor, with the next hint close by on that floor.
// A jump out would then only take them up into whatever they have dashed down through.
func (p *Pilot) dropsOff(w *world.World) bool {
	const drop, nearby = 1.0, 6.0 // m
	l, player := &p.lesson, &p.scene.player
	if !player.Hanging || l.hint == none || !isGo(l.Thing) {
		return false
	}
	feet := player.Feet()
	if l.point.Y > feet.Y || l.point.Sub(feet).Len() > nearby {
		return false
	}
	_, floored := w.Physics().Obstacle(feet, feet.Sub(physics.Vec{Y: drop}), world.Footing)
	return floored
}

// jumpsOut reports whether to jump out of the dash that has just ended at a knife. The pilot does
// so to leave one that it hangs from, and to fly on to a hint that is further along.
func (p *Pilot) jumpsOut(w *world.World) bool {
	const further = 6 // m
	l, player := &p.lesson, &p.scene.player
	if player.Hanging && (l.hint == none || l.Do != world.DashTo) {
		return !p.held.Has(world.Jump)
	}
	i := slices.IndexFunc(w.Events(), isArrival)
	if i < 0 || w.Events()[i].Class != "" || l.hint == none || l.leap.begun || player.Hanging {
		return false
	}
	return l.point.Sub(player.Position).Dot(w.Events()[i].Direction) > further
}

// jumpOut returns the buttons for that, and has the next moves hold the jump.
func (p *Pilot) jumpOut() world.Input {
	p.move = standStill()
	p.move.keep = fullJump
	p.soaring = true
	return world.Jump
}

// withoutTurningBack keeps a jump out heading for the next hint while it rises. The pilot cannot
// imagine how far it will fly, and would otherwise make for the ground that it has just left.
func (p *Pilot) withoutTurningBack(legs world.Input) world.Input {
	player := &p.scene.player
	p.soaring = p.soaring && player.Velocity.Y > 0 && !player.Dashing
	if !p.soaring || p.lesson.hint == none {
		return legs
	}
	return p.legsInAir(p.lesson.point.Sub(p.self.feet))
}

// withoutStrayJump keeps a move from jumping just after a dash, as it would fly much further than the pilot imagined.
func (p *Pilot) withoutStrayJump(legs world.Input, w *world.World) world.Input {
	const window = 14 // ticks, with some to spare
	p.wary = max(p.wary-1, 0)
	if slices.ContainsFunc(w.Events(), isArrival) {
		p.wary = window
	}
	if p.wary > 0 && !p.held.Has(world.Jump) {
		return legs &^ world.Jump
	}
	return legs
}
