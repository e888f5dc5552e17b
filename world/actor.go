package world

import (
	"math"

	"kniferunner/physics"
)

// An Actor is what can be seen of the player or of a thing.
type Actor struct {
	Class Class
	Thing int // its index in the level's Things; −1 for the player

	Pose
	Before   Pose // a tick ago, to draw between ticks
	Size     physics.Vec
	Material physics.Material // empty for stone
	Velocity physics.Vec      // a walker's is relative to the ground that it stands on
	Facing   float64          // −1 or 1
	Aim      physics.Vec

	Health, FullHealth float64
	Phase              int // of a boss, from 0
	SinceHurt          int // ticks
	SinceDefended      int // ticks since it kept a bullet off
	SinceFired         int // ticks

	Stance     Stance       // of a boss that has any
	StanceLeft float64      // the most seconds that it will last
	Threat     physics.Rect // where that boss is about to strike, or is Striking

	Grounded     bool
	Aiming       bool // the player's command has an aim
	Idle         bool // its signals do not hold
	Poised       bool // an enemy is about to act
	Striking     bool // it is charging, swinging or weaving
	Dazed        bool // its defence is down
	Invulnerable bool
	Lit          bool // a Checkpoint was reached; a Sign is being read; a switch is on; a door is open; a motor runs; a fuse burns
}

// A Pose is where an actor's centre is and how it is turned.
type Pose struct {
	Position physics.Vec
	Angle    float64
}

// Area returns the space that the actor takes, were it upright.
func (a Actor) Area() physics.Rect { return physics.RectAt(a.Position, a.Size) }

// Bounds returns the box round the actor as it is turned.
func (a Actor) Bounds() physics.Rect { return a.bounds(a.Size) }

func (p Pose) bounds(size physics.Vec) physics.Rect {
	sin, cos := math.Abs(math.Sin(p.Angle)), math.Abs(math.Cos(p.Angle))
	return physics.RectAt(p.Position, physics.Vec{X: cos*size.X + sin*size.Y, Y: sin*size.X + cos*size.Y})
}

// Feet returns the middle of the actor's bottom edge. The height is rounded to a
// nanometre, so that standing on ground at 2 m reads 2 and not 1.9999999999999998.
func (a Actor) Feet() physics.Vec {
	const perMetre = 1e9
	return physics.Vec{X: a.Position.X, Y: math.Round((a.Position.Y-a.Size.Y/2)*perMetre) / perMetre}
}

// longAgo is the time since what has not yet happened.
const longAgo = 1 << 20

func newActor(class Class, thing int, pose Pose, size physics.Vec, health float64) Actor {
	return Actor{
		Class: class, Thing: thing, Pose: pose, Before: pose, Size: size, Facing: 1, Aim: physics.Vec{X: 1},
		Health: health, FullHealth: health, SinceHurt: longAgo, SinceFired: longAgo, SinceDefended: longAgo,
	}
}

// follow starts a new tick for an actor, at the place that its body has reached.
func (a *Actor) follow(body *physics.Body) {
	a.Before = a.Pose
	a.SinceHurt, a.SinceFired = min(a.SinceHurt+1, longAgo), min(a.SinceFired+1, longAgo)
	a.SinceDefended = min(a.SinceDefended+1, longAgo)
	if body != nil {
		a.Pose, a.Velocity = Pose{body.Position(), body.Angle()}, body.Velocity()
	}
}

// Player returns the player.
func (w *World) Player() Actor { return w.player.Actor }

// Actors yields everything that is on or near the screen, except the player:
//
//	for a := range w.Actors {
func (w *World) Actors(yield func(Actor) bool) {
	for _, e := range w.stage.active {
		if !yield(e.Actor) {
			return
		}
		for i := range e.planks {
			if !yield(e.planks[i].Actor) {
				return
			}
		}
	}
}
