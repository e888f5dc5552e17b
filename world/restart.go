package world

import (
	"slices"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

// startOver obeys Restart, Retry and Respawn, or makes a rescue, and reports whether it
// did. Nothing else happens in such a tick. None builds a body, so all are instant.
func (w *World) startOver(pressed Input) bool {
	retry := pressed.Has(Retry) && w.outcome == Died || pressed.Has(Respawn) && w.outcome != Won
	switch {
	case pressed.Has(Restart), retry && w.road != nil:
		w.restart(w.level.Start)
	case retry:
		w.retry()
	case w.player.lifeline.taut && w.outcome == Playing:
		w.rescue()
	default:
		return false
	}
	return true
}

// restart puts everything back as the level has it.
func (w *World) restart(feet physics.Vec) {
	w.dismiss(nil)
	if w.road != nil {
		w.road.rewind(w)
	}
	for _, s := range w.stage.sections {
		s.reset(physics.Vec{})
	}
	w.wiring.reset()
	w.dice.Seed(w.settings.Seed, uint64(w.tick)) // so that each try at an endless level is new
	w.weapons.Seed(w.settings.Seed, w.tick)
	w.clock, w.score = 0, Score{}
	w.player.checkpoint, w.player.mendedAt = w.level.Start, -longAgo
	w.issueWeapons()
	w.resume(feet)
}

// retry goes on from the last checkpoint. What was destroyed or collected stays
// so, except for health and the enemies of an unfinished wave.
func (w *World) retry() {
	w.dismiss(nil)
	w.mendPuzzles()
	for _, s := range w.stage.sections {
		s.weighed = false
	}
	for p := range w.stage.spawns {
		unfinished := p.group != nil && p.group.wave != nil && !p.group.cleared() && p.fullHealth() > 0
		if !p.isPuzzle() && (p.state != gone || p.kind.respawns) || unfinished {
			p.reset()
		}
	}
	for _, g := range w.wiring.groups {
		if g.wave != nil && !g.cleared() {
			g.reset()
		}
	}
	w.resume(w.player.checkpoint)
}

// resume clears the air and brings the player in.
func (w *World) resume(feet physics.Vec) {
	w.weapons.StopPatterns()
	for b := range w.weapons.Bullets.All {
		b.Stop()
	}
	w.reclaimBullets()

	p := &w.player
	w.outcome, w.arena = Playing, nil
	w.placePlayer(feet)
	w.cutToPlayer()
	if w.road != nil {
		w.road.pave(w, w.View())
	}
	w.recycleThings()
	w.climbOut()

	w.check(p.legs.Stand()) // only now is there all that can be stood on
	p.Position, p.Grounded = p.legs.Body.Position(), p.legs.Grounded
	p.Before = p.Pose
	w.report(Event{Kind: Restarted, At: p.Position})
}

// climbOut lifts a player who has been put inside a solid thing on to its top, if there
// is room. A crate or a platform may have come to be where the flag is.
func (w *World) climbOut() {
	const give, mostThings = 0.2, 32 // m by which a thing may overlap the hull
	p := &w.player
	feet := p.legs.Feet()
	for range mostThings {
		hull := physics.Rect{Min: feet.Add(physics.Vec{X: -playerWidth / 2, Y: walk.StepHeight}), Max: feet.Add(physics.Vec{X: playerWidth / 2, Y: playerHeight})}
		i := slices.IndexFunc(w.stage.active, func(e *entity) bool {
			is := &e.kind.traits
			return is.Solid && !is.Jointed && !e.spawn.oneWay && e.body.Active() && e.overlaps(hull.Grow(-give))
		})
		if i < 0 {
			break
		}
		feet.Y = w.stage.active[i].Bounds().Max.Y
	}
	if feet == p.legs.Feet() || !w.roomFor(feet) {
		return
	}
	if _, roofed := w.terrainBetween(p.Position, feet, groundLayer); !roofed {
		w.check(p.legs.Body.Place(feet.Add(physics.Vec{Y: playerHeight / 2}), 0))
		p.Position = p.legs.Body.Position()
		p.Before = p.Pose
	}
}
