package def

import (
	"math"

	"kniferunner/physics"
)

// An Actor is what can be seen of the player or of a thing. It is a copy, made when it is asked for.
type Actor struct {
	Class  Class
	Traits Traits // These are the class's, in this level.
	Thing  int    // It is an index of the level's Things, or −1 for the player. A spawned actor has that of its parent.

	Pose
	Before   Pose // It is the pose a tick ago, to draw between ticks.
	Size     physics.Vec
	Material physics.Material // It is empty for stone.
	Velocity physics.Vec      // A walker's is relative to the ground that it stands on.
	Facing   float64          // It is −1 or 1.
	Aim      physics.Vec

	Health, FullHealth float64

	// These count the ticks since it was hurt, kept a bullet off, and fired or otherwise acted.
	SinceHurt, SinceDefended, SinceFired int

	Phase      int // A boss counts its phases from 0.
	Stance     Stance
	StanceLeft float64      // The stance will last for at most this many seconds.
	Threat     physics.Rect // A boss is about to strike here, or is striking.

	Grounded     bool
	Aiming       bool // The player's command has an aim.
	Invulnerable bool // The player has just been hurt.
	Dashing      bool // The player is on the way to an anchor.
	Rushing      bool // The player is dashing, or still has the speed of that.
	Hanging      bool // The player has dashed to a stuck bullet that is no ledge, and holds on to it.
	Marked       bool // The player's bullet has just hit it, so it can be dashed to.
	Idle         bool // Its signals do not hold.
	Harmful      bool // It would now hurt a player who touched it.
	Windup       bool // An enemy is about to act.
	Striking     bool // It is charging, swinging or weaving.
	Stunned      bool // Its defence is down.
	Guarded      bool // Its state has a defence.
	Shielded     bool // Another enemy gives it armour.
	Ablaze       bool // A weapon's burn is taking its health.
	Chilled      bool // A weapon's chill is slowing it.
	Pulled       bool // A bullet is drawing it in or driving it off.

	Reached bool // The player has passed this checkpoint, or has left by this exit or offer.
	Reading bool // The player is near enough to read this sign, or is below this offer.
	On      bool // A switch, plate or trigger has its signal on.
	Open    bool // A door is open.
	Running bool // A motor is turning.
	Burning bool // A barrel's fuse is alight.
	Dropped bool // A coin has fallen from an enemy. With Windup, it is about to fade.
}

// An Anchor is what a dash would go to: a stuck bullet, or an enemy that one has just hit.
type Anchor struct {
	Position, Before physics.Vec // They are as of now and a tick ago.
	Enemy            bool
	Waiting          bool // The player is resting from the last dash, so one to here would begin a little later.
}

// DashReach is how many metres from the player an anchor may be.
const DashReach = 14.0

// A Stance names the state that an actor is in. While a boss's lasts, the signal CLASS.STANCE is on.
type Stance string

// A Pose is where a centre is and how it is turned.
type Pose struct {
	Position physics.Vec
	Angle    float64
}

// Area returns the space that the actor takes, were it upright.
func (a Actor) Area() physics.Rect { return physics.RectAt(a.Position, a.Size) }

// Bounds returns the box round the actor as it is turned.
func (a Actor) Bounds() physics.Rect { return BoundsAt(a.Pose, a.Size) }

// Feet returns the middle of the actor's bottom edge.
func (a Actor) Feet() physics.Vec { return FeetAt(a.Position, a.Size) }

// Defended reports whether the actor would now keep off a plain throw from the player.
func (a Actor) Defended() bool { return a.Shielded || a.Guarded }

// BoundsAt returns the box round a rectangle of some size in a pose.
func BoundsAt(pose Pose, size physics.Vec) physics.Rect {
	return physics.RectAt(pose.Position, TurnedSize(size, pose.Angle))
}

// TurnedSize returns the size of that box.
func TurnedSize(size physics.Vec, angle float64) physics.Vec {
	sin, cos := math.Abs(math.Sin(angle)), math.Abs(math.Cos(angle))
	return physics.Vec{X: cos*size.X + sin*size.Y, Y: sin*size.X + cos*size.Y}
}

// FeetAt returns the middle of a rectangle's bottom edge. The height is rounded to a nanometre,
// so that standing on ground at 2 m reads 2 and not 1.9999999999999998.
func FeetAt(centre, size physics.Vec) physics.Vec {
	const perMetre = 1e9
	return physics.Vec{X: centre.X, Y: math.Round((centre.Y-size.Y/2)*perMetre) / perMetre}
}

// LongAgo is the count of ticks since what has not yet happened.
const LongAgo = 1 << 20

// Older returns such a count a tick later.
func Older(ticks int) int { return min(ticks+1, LongAgo) }

// A Strand is a rope, or one of the two pieces of a cut one.
type Strand struct {
	Thing          int           // It is an index of the level's Things.
	Points, Before []physics.Vec // They are as of now and a tick ago, and only to be read.
	Tied           [2]bool       // These are for its first end and its last. One that is not tied hangs free.
}

// A Stretch says that the level from x = Left to x = Right stands in the world, moved to the right by Shift.
type Stretch struct{ Left, Right, Shift float64 }
