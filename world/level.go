package world

import (
	"time"

	"kniferunner/physics"
)

// A Level is a place to play, as plain values: metres, y up, the origin at the
// bottom left. A World reads it and never changes it.
type Level struct {
	Size  physics.Vec // the sides are walls to all but bullets, and falling below y = 0 kills
	Start physics.Vec // the player's feet

	Ground [][]physics.Vec // solid polygons of any winding, which may touch, overlap or be concave
	Walls  [][]physics.Vec // solid lines
	Ledges [][]physics.Vec // lines that can be jumped through from below

	Things []Thing

	// Arsenal names the weapons that the player has from the start, besides the
	// one in hand. The name [AllWeapons] stands for every weapon fit for a player.
	Arsenal []string
}

// AllWeapons in a level's Arsenal gives the player every weapon that is not
// an enemy's own or only another weapon's burst.
const AllWeapons = "all"

// A Thing is something that a level places: an enemy, a crate, a pickup. The
// zero value of each field after Area means the class's own choice.
type Thing struct {
	Class Class
	// Area is the space it takes. With no width or height, it is the point at
	// the thing's feet. Enemies and pickups always keep their own size, and
	// stand on the middle of the area's bottom edge.
	Area physics.Rect

	Health float64       // of an enemy, dummy or breakable; what a Health pickup restores
	Weapon string        // what a Weapon pickup gives, or an enemy fires
	Travel physics.Vec   // a Platform or Dummy goes this far and comes back
	Period time.Duration // of one such round trip
	OneWay bool          // a Platform can be jumped through
	Text   string        // what a Sign says

	// Group ties things together, in any letter case. A Gate opens when everything else in its group
	// is destroyed. A Wave holds back its group's enemies until the camera
	// reaches it, and each then appears after its Delay.
	Group string
	Delay time.Duration
	Lock  bool // a Wave keeps the player inside its area until its group is destroyed
}

// A Class says what a [Thing] is. Its value is the class's name in Tiled.
type Class string

// The classes of things.
const (
	Player     Class = "player"     // placed by Level.Start, not by a Thing
	Exit       Class = "exit"       // wins the level; with none, the right edge does
	Platform   Class = "platform"   // a slab that may move
	Crate      Class = "crate"      // a loose box to push, stack and throw
	Dummy      Class = "dummy"      // a target that bullets hit and the player walks through
	Breakable  Class = "breakable"  // a block that bullets destroy
	Gate       Class = "gate"       // a barrier that opens when its group is destroyed
	Seesaw     Class = "seesaw"     // a plank on a pivot in the middle of its area
	Bridge     Class = "bridge"     // planks on joints, hung between the top corners of its area
	Spikes     Class = "spikes"     // hurts the player
	Checkpoint Class = "checkpoint" // where the player comes back after dying
	Sign       Class = "sign"       // shows its Text when the player is near
	Coin       Class = "coin"       // a pickup to count
	Health     Class = "health"     // a pickup that heals
	Weapon     Class = "weapon"     // a pickup that adds to the arsenal
	Walker     Class = "walker"     // an enemy that patrols between walls and edges
	Jumper     Class = "jumper"     // an enemy that hops at the player
	Flyer      Class = "flyer"      // an enemy that hovers, closes in and spits
	Turret     Class = "turret"     // a fixed enemy that aims and fires
	Boss       Class = "boss"       // a flying enemy with three phases of bullet patterns
	Wave       Class = "wave"       // a timeline of enemies; see Thing.Group
	// Piece marks a stretch of the level, from its left edge to its right. A level
	// with pieces is endless: it scrolls by itself over the first piece and then
	// over the others in a seeded order.
	Piece Class = "piece"
)

// Classes lists every class.
func Classes() []Class {
	return []Class{
		Player, Exit, Platform, Crate, Dummy, Breakable, Gate, Seesaw, Bridge, Spikes, Checkpoint, Sign,
		Coin, Health, Weapon, Walker, Jumper, Flyer, Turret, Boss, Wave, Piece,
	}
}
