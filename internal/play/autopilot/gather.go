package autopilot

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/world"
)

// wantsToGather reports whether glass is near, and the player owns a weapon that gathers it.
func (p *Pilot) wantsToGather() bool {
	if len(p.hazards.storm.shards) == 0 {
		return false
	}
	for each := range p.world.Arsenal {
		if each.Gather > 0 {
			return true
		}
	}
	return false
}

// release presses Recall when what the player has gathered would hurt something, unless a stuck knife is needed.
func (p *Pilot) release() world.Input {
	const volley = 7 // So many bullets are worth letting fly, though they do not kill.
	if p.clock%glance != 0 || p.held.Has(world.Recall) {
		return 0
	}
	foe := p.nearestFoe()
	if foe == nil {
		return 0
	}
	held, damage, stuck := 0, 0.0, false
	for _, pool := range p.world.Pools() {
		kind, _ := p.world.Weapon(pool.Name())
		for b := range pool.All {
			switch b.State() {
			case bullet.Circling:
				held++
				damage += kind.Damage
			case bullet.Stuck:
				stuck = stuck || !world.Hostile(b.Identity())
			}
		}
	}
	if held < volley && damage < foe.Health || stuck && (p.needsKnives() || p.willRecall()) {
		return 0
	}
	return world.Recall
}

// nearestFoe returns the enemy that gathered bullets would fly at, or nil if they would not hurt it.
func (p *Pilot) nearestFoe() *world.Actor {
	s := &p.scene
	var nearest *world.Actor
	least := math.Inf(1)
	for i := range s.actors {
		a := &s.actors[i]
		distance := a.Position.Sub(s.player.Position).Len()
		if !a.Traits.Enemy || a.Health == 0 || distance >= least {
			continue
		}
		if _, hidden := p.world.Physics().Obstacle(s.player.Position, a.Position, world.Footing); !hidden {
			nearest = a
			least = distance
		}
	}
	if nearest == nil || nearest.Defended() {
		return nil
	}
	return nearest
}

// willRecall reports whether one of the next hints is to recall, so that a knife may be in place for it.
func (p *Pilot) willRecall() bool {
	const foresight = 3 // hints
	l := &p.lesson
	hint := l.hint
	for i := 0; i < foresight && hint != none; i++ {
		if p.world.Level().Things[hint].Do == world.CallBack {
			return true
		}
		hint = hintAfter(p.world, hint, l.stretch)
	}
	return false
}
