package solve

import (
	"slices"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// Hands give the aim and the buttons for throwing and recalling. They are called once in each tick of a move.
type hands func() world.Command

// A task is something for the hands to do during a move. To teach the search another, add a row to [tasks].
type task struct {
	odds  float64
	needs world.Input // It is left out if one of these buttons is forbidden.
	// plan returns nil if there is no occasion for the task.
	plan func(*rollout) hands
}

var tasks = []task{
	{odds: 5, plan: func(*rollout) hands { return idleHands }},
	{odds: 2, plan: func(r *rollout) hands { return r.hands }}, // They carry on.
	{odds: 6, needs: world.Fire, plan: (*rollout).throwAtSomething},
	{odds: 3, needs: world.Fire, plan: (*rollout).throwAtWood},
	{odds: 3, needs: world.Fire, plan: (*rollout).bankOffMetal},
	{odds: 1, needs: world.Fire, plan: (*rollout).throwAnywhere},
	{odds: 1, needs: world.Recall, plan: (*rollout).recall},
	{odds: 4, needs: world.Recall, plan: (*rollout).recallThroughSomething},
	{odds: 4, needs: world.Recall, plan: (*rollout).release},
	{odds: 0.3, needs: world.Next, plan: func(*rollout) hands { return once(world.Command{Buttons: world.Next}) }},
	{odds: 0.1, needs: world.Prev, plan: func(*rollout) hands { return once(world.Command{Buttons: world.Prev}) }},
}

func (r *rollout) chooseHands() hands {
	if r.hurries && r.chance(0.5) {
		return idleHands
	}
	var odds lottery
	for _, t := range tasks {
		odds.add(r.oddsOf(t.odds, t.needs))
	}
	for {
		if h := tasks[odds.draw(r.rng)].plan(r); h != nil {
			return h
		}
	}
}

func idleHands() world.Command { return world.Command{} }

func always(command world.Command) hands { return func() world.Command { return command } }

// once gives a command in the first tick.
func once(command world.Command) hands { return during(1, always(command)) }

// during leaves hands to their task for some ticks.
func during(ticks int, h hands) hands {
	return func() world.Command {
		ticks--
		if ticks < 0 {
			return world.Command{}
		}
		return h()
	}
}

// after keeps hands from their task for some ticks.
func after(ticks int, h hands) hands {
	return func() world.Command {
		ticks--
		if ticks >= 0 {
			return world.Command{}
		}
		return h()
	}
}

// soon starts a task at once, or at some moment of a jump.
func (r *rollout) soon(h hands) hands { return after(max(0, r.between(-15, 25)), h) }

// throwAtSomething throws once, or keeps throwing.
func (r *rollout) throwAtSomething() hands {
	goal := r.someTarget()
	if goal == nil {
		return nil
	}
	ticks := 1
	if r.chance(0.6) {
		ticks = r.between(10, 120)
	}
	return r.soon(during(ticks, r.throwAt(goal)))
}

func (r *rollout) throwAtWood() hands {
	const rays = 8
	for range rays {
		if hit, met := r.ray(r.player.Position, r.someDirection()); met && isOf(hit, physics.Wood) {
			r.takeStickingWeapon()
			return r.soon(during(1, r.throwAt(func() physics.Vec { return hit.Point })))
		}
	}
	return nil
}

// bankOffMetal takes the best of some throws that rebound, for passing near a target.
func (r *rollout) bankOffMetal() hands {
	const rays, widestMiss = 40, 3.0 // The miss is in metres.
	goal := r.someTarget()
	if goal == nil || !r.survey.hasMetal {
		return nil
	}
	var best hands
	point, leastMiss := goal(), widestMiss
	for range rays {
		way := r.someDirection()
		if miss := r.missAfterRebounds(way, point); miss < leastMiss {
			leastMiss = miss
			best = during(r.between(1, 30), always(throwAlong(way)))
		}
	}
	return best
}

// throwAnywhere holds the button for long enough to charge a weapon, now and then.
func (r *rollout) throwAnywhere() hands {
	return r.soon(during(r.brief(1, 60), always(throwAlong(r.someDirection()))))
}

func (r *rollout) recall() hands {
	if !r.hasStuckKnife() {
		return nil
	}
	return r.soon(once(world.Command{Buttons: world.Recall}))
}

// release lets fly what has been gathered.
func (r *rollout) release() hands {
	if gathered(r.world) == 0 {
		return nil
	}
	return once(world.Command{Buttons: world.Recall})
}

func (r *rollout) hasStuckKnife() bool { return slices.Collect(stuckKnives(r.world)) != nil }

// recallThroughSomething waits until a target lies between a knife and the player.
func (r *rollout) recallThroughSomething() hands {
	const nearEnough = 0.6 // m
	goal := r.someTarget()
	if goal == nil || !r.hasStuckKnife() {
		return nil
	}
	return func() world.Command {
		for knife := range stuckKnives(r.world) {
			if goal().DistanceTo(knife.Position(), r.player.Position) < nearEnough {
				return world.Command{Buttons: world.Recall}
			}
		}
		return world.Command{}
	}
}

// takeStickingWeapon goes on to the next weapon until the one in hand sticks in wood, if the player owns such.
func (r *rollout) takeStickingWeapon() {
	owned := slices.Collect(r.world.Arsenal)
	if r.without.Has(world.Next) || !slices.ContainsFunc(owned, func(w weapon.Weapon) bool { return w.Stick > 0 }) {
		return
	}
	for r.world.InHand().Stick == 0 && !r.over {
		r.do(world.Command{Buttons: world.Next &^ r.held()})
	}
}
