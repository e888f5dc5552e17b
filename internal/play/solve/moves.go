package solve

import (
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/world"
)

// A move is a second or so of play. To teach the search another, add a row to [moves].
type move struct {
	odds, inAHurry float64
	needs          world.Input // It is left out if one of these buttons is forbidden.
	// play plays the move, or no tick at all if there is no occasion for it.
	play func(*rollout)
}

var moves = []move{
	{odds: 6, inAHurry: 5, play: (*rollout).run},
	{odds: 2, inAHurry: 0.7, play: (*rollout).wait},
	{odds: 5, inAHurry: 4, needs: world.Jump, play: (*rollout).jump},
	{odds: 5, inAHurry: 1.5, needs: world.Jump, play: (*rollout).jumpOnToSomething},
	{odds: 3, inAHurry: 1, needs: world.Jump | world.Fire, play: (*rollout).climb},
	{odds: 4, inAHurry: 14, needs: world.Dash | world.Fire, play: (*rollout).chainDashes},
	{odds: 1, inAHurry: 2, needs: world.Dash, play: (*rollout).dashToAnchor},
	{odds: 1, inAHurry: 10, needs: world.Jump, play: (*rollout).keepSpeed},
	{odds: 0.5, inAHurry: 0.3, needs: world.Jump | world.Down, play: (*rollout).drop},
}

const (
	fullJump    = 34 // Holding the button for more ticks than this does no more.
	longestJump = 70 // After this many ticks in the air, another move takes over.
)

// playMove plays a random move, with a random task for the hands.
func (r *rollout) playMove() {
	var odds lottery
	for _, m := range moves {
		odds.add(r.oddsOf(r.pick(m.odds, m.inAHurry), m.needs))
	}
	r.hands = r.chooseHands()
	moves[odds.draw(r.rng)].play(r)
}

func (r *rollout) oddsOf(odds float64, needs world.Input) float64 {
	if r.without.Has(needs) {
		return 0
	}
	return odds
}

// pick returns the first of two odds, or the second in a hurry.
func (r *rollout) pick(usual, inAHurry float64) float64 {
	if r.hurries {
		return inAHurry
	}
	return usual
}

// someWay returns left or right, and more often the one that leads to the exit.
func (r *rollout) someWay() world.Input {
	onwards := r.pick(0.7, 0.92)
	step, field := physics.Vec{X: 1}, r.survey.distance
	here := field.at(r.player.Position)
	left, right := field.at(r.player.Position.Sub(step)), field.at(r.player.Position.Add(step))
	shareRight := 0.5
	if right < here {
		shareRight = onwards
	} else if left < here {
		shareRight = 1 - onwards
	}
	if r.chance(shareRight) {
		return world.Right
	}
	return world.Left
}

// someWayOrNone is [rollout.someWay], or now and then neither way.
func (r *rollout) someWayOrNone() world.Input {
	if r.chance(r.pick(0.25, 0.08)) {
		return 0
	}
	return r.someWay()
}

// wayTo returns the button that brings the player to rest at some x.
func (r *rollout) wayTo(x float64) world.Input {
	const braking, nearEnough = 0.07, 0.1 // s, and m
	switch gap := x - r.player.Position.X - r.player.Velocity.X*braking; {
	case gap > nearEnough:
		return world.Right
	case gap < -nearEnough:
		return world.Left
	}
	return 0
}

// run goes one way for a while. More often than not it jumps at an edge or a wall.
func (r *rollout) run() {
	way, jumps := r.someWay(), r.chance(0.7)
	for tick := range r.brief(2, 75) {
		stood := r.player.Grounded
		r.press(way)
		atEdge := stood && !r.player.Grounded
		atWall := tick > 0 && r.player.Grounded && math.Abs(r.player.Velocity.X) < 1
		if jumps && (atEdge || atWall) {
			r.leap(fullJump, func(int) world.Input { return way })
			return
		}
	}
}

func (r *rollout) wait() {
	for range r.brief(2, 100) {
		r.press(0)
	}
}

// jump goes one way, and may change it in the air.
func (r *rollout) jump() {
	first, then, turn := r.someWayOrNone(), r.someWayOrNone(), r.between(1, longestJump)
	r.leap(min(r.between(2, 2*fullJump), fullJump), func(tick int) world.Input {
		if tick < turn {
			return first
		}
		return then
	})
}

// leap holds the jump button for some ticks, and steers until the player lands.
func (r *rollout) leap(hold int, steer func(tick int) world.Input) {
	if r.held().Has(world.Jump) && r.player.Grounded {
		r.press(steer(0))
	}
	for tick := 0; tick < longestJump && !r.over; tick++ {
		legs := steer(tick)
		if tick < hold {
			legs |= world.Jump
		}
		r.press(legs)
		if r.player.Grounded {
			return
		}
	}
}

// jumpOnToSomething steers for a knife, a lift, a spring or a loose thing.
func (r *rollout) jumpOnToSomething() {
	const reach = 10 // m
	var perches []target
	for knife := range stuckKnives(r.world) {
		if knife.Body().IsLedge() {
			perches = append(perches, knife.Position)
		}
	}
	for a := range r.world.Actors {
		if is := a.Traits; is.Throws || is.Solid && (is.Loose || is.Travels) {
			perches = append(perches, r.pointOn(&a))
		}
	}
	perches = slices.DeleteFunc(perches, func(perch target) bool {
		way := perch().Sub(r.player.Feet())
		return math.Abs(way.X) > reach || way.Y > r.survey.jumpHeight+r.player.Size.Y || way.Len() < r.player.Size.X
	})
	if len(perches) > 0 {
		perch := perches[r.rng.IntN(len(perches))]
		r.leap(fullJump, func(int) world.Input { return r.wayTo(perch().X) })
	}
}

// climb jumps at wood, sticks a knife in it on the way, and lands on that. It may go on upwards.
func (r *rollout) climb() {
	const (
		reach    = 12  // m
		steepest = 0.4 // A knife that is tilted by this many radians is still a ledge.
		rising   = 22  // A jump rises for this many ticks.
	)
	side := physics.Vec{X: 1}
	if r.someWay() == world.Left {
		side.X = -1
	}
	for range r.between(1, 4) {
		wall, met := r.ray(r.player.Position.Add(physics.Vec{Y: r.rng.Float64() * r.survey.jumpHeight}), side)
		if !met || !isOf(wall, physics.Wood) || math.Abs(wall.Point.X-r.player.Position.X) > reach {
			return
		}
		r.takeStickingWeapon()
		aim := side.Rotate(r.within(steepest) * r.rng.Float64())
		r.hands = after(r.between(0, rising), once(throwAlong(aim)))
		r.leap(fullJump, func(int) world.Input { return r.wayTo(wall.Point.X - side.X*r.player.Size.X/2) })
	}
}

// drop goes down through a ledge.
func (r *rollout) drop() {
	r.press(world.Down)
	r.press(world.Down | world.Jump)
}
