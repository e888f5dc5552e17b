package solve

import (
	"context"
	"math/rand/v2"

	"kniferunner/physics"
	"kniferunner/world"
)

// A rollout is some play from a node, in one worker's world.
type rollout struct {
	ctx     context.Context
	cancel  context.CancelFunc
	from    *node
	survey  *survey
	without world.Input
	rng     *rand.Rand
	// A rollout that hurries seldom goes back, stands or throws for no reason.
	hurries bool

	world    *world.World
	player   world.Actor
	hands    hands                 // They add to the buttons of the move.
	watch    func() (carryOn bool) // It is called after each tick that leaves the player alive.
	commands []world.Command       // There is one for each tick so far.
	over     bool                  // No more ticks are played.
	won      bool
}

func (r *rollout) begin(w *world.World) {
	r.world = w
	r.player = w.Player()
	r.hands = idleHands
}

// do plays one tick, unless the rollout is over.
func (r *rollout) do(command world.Command) {
	if r.over {
		return
	}
	command.Buttons &^= r.without
	r.world.Do(command)
	r.commands = append(r.commands, command)
	r.player = r.world.Player()
	r.won = r.world.Outcome() == world.Won
	r.over = r.world.Outcome() != world.Playing || r.ctx.Err() != nil || !r.watch()
}

// press plays one tick with some buttons for the legs, and whatever the hands add.
func (r *rollout) press(legs world.Input) {
	if r.over {
		return
	}
	command := r.hands()
	command.Buttons |= legs
	r.do(command)
}

// held returns the buttons of the tick before.
func (r *rollout) held() world.Input {
	if len(r.commands) > 0 {
		return r.commands[len(r.commands)-1].Buttons
	}
	return r.from.held()
}

// between returns a random whole number from low to high, both included.
func (r *rollout) between(low, high int) int { return low + r.rng.IntN(high-low+1) }

// brief is [rollout.between] with the odds on the low numbers.
func (r *rollout) brief(low, high int) int { return r.between(low, r.between(low, high)) }

// within returns a random number that is at most reach from 0.
func (r *rollout) within(reach float64) float64 { return reach * (2*r.rng.Float64() - 1) }

func (r *rollout) chance(share float64) bool { return r.rng.Float64() < share }

// ray returns the first footing in a direction from a point, if that is in view.
func (r *rollout) ray(from, way physics.Vec) (physics.RayHit, bool) {
	hit, met := r.world.Physics().RayCast(from, from.Add(way.Scale(world.ViewWidth)), world.Footing)
	return hit, met && r.world.View().Contains(hit.Point)
}

// isFighting reports whether the player is locked in a room.
func (r *rollout) isFighting() bool {
	_, locked := r.world.Arena()
	return locked
}
