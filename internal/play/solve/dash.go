package solve

import (
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// chainDashes throws at something to dash to, and goes there. It may go on to the next.
func (r *rollout) chainDashes() {
	const longestThrow = 45 // ticks
	for range r.between(1, 4) {
		goal := r.someAnchorage()
		if goal == nil {
			return
		}
		r.takeStickingWeapon()
		throwing, way := r.throwAt(goal), r.someWayOrNone()
		if r.chance(0.5) {
			way |= r.held() & world.Jump
		}
		throw := throwing()
		r.hands = idleHands
		throw.Buttons |= way
		r.do(throw)
		for tick := 0; !r.player.Dashing; tick++ {
			if tick == longestThrow || r.over {
				return
			}
			r.do((way | world.Dash).Aiming(throw.Aim))
		}
		r.rideDash()
	}
}

// dashToAnchor goes to one that is there already.
func (r *rollout) dashToAnchor() {
	if _, found := r.world.Anchor(); found && !r.held().Has(world.Dash) {
		r.press(world.Dash)
		r.rideDash()
	}
}

// rideDash stays with a dash to its end or leaves it early, and more often than not jumps out.
func (r *rollout) rideDash() {
	const longestDash = 40 // ticks
	jumps, way := r.chance(0.7), r.someWayOrNone()
	ticks := longestDash
	if jumps && r.chance(0.5) {
		ticks = r.between(1, longestDash/2)
	}
	var riding world.Input // With nothing held, the player lands on the knife.
	if jumps {
		riding = way
		way |= world.Jump
	}
	for ; ticks > 0 && r.player.Dashing && !r.over; ticks-- {
		r.press(riding)
	}
	for range r.between(3, fullJump) {
		r.press(way)
	}
}

// keepSpeed jumps at each landing, for as long as the speed of a dash lasts.
func (r *rollout) keepSpeed() {
	way := world.Right
	if r.player.Velocity.X < 0 {
		way = world.Left
	}
	for hops := r.between(1, 3); hops > 0 && r.player.Rushing && !r.over; hops-- {
		for tick := 0; tick < longestJump && !r.player.Grounded && !r.over; tick++ {
			r.press(way)
		}
		for range r.between(1, fullJump) {
			r.press(way | world.Jump)
		}
	}
}

// someAnchorage returns a point that a throw would make an anchor of: wood or an enemy that is within
// a dash, or will soon be. Of a few that it finds, it takes one near the exit. It may return nil.
func (r *rollout) someAnchorage() target {
	const reach, whim = 1.4 * world.DashReach, 4 // m
	rays := int(r.pick(12, 60))
	if !r.canDash() {
		return nil
	}
	var found []target
	for a := range r.world.Actors {
		if a.Health > 0 && !a.Traits.Solid && a.Position.Sub(r.player.Position).Len() < reach && r.chance(0.5) {
			found = append(found, r.pointOn(&a))
		}
	}
	for range rays {
		hit, met := r.ray(r.player.Position, r.someDirection())
		if met && isOf(hit, physics.Wood) && hit.Point.Sub(r.player.Position).Len() < reach {
			point := hit.Point.Add(hit.Normal.Scale(0.1)) // The way to the exit is not known inside ground.
			found = append(found, func() physics.Vec { return point })
		}
	}
	var best target
	least := math.Inf(1)
	for _, each := range found {
		distance := r.survey.distance.at(each()) + r.within(whim)
		if best == nil || distance < least {
			best = each
			least = distance
		}
	}
	return best
}

func (r *rollout) canDash() bool {
	return slices.ContainsFunc(slices.Collect(r.world.Arsenal), func(w weapon.Weapon) bool { return w.Dash > 0 })
}
