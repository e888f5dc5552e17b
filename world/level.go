package world

import (
	"slices"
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
	// Patches say which parts of those are wood or metal. The rest is stone.
	Patches []physics.Patch

	Things []Thing

	// Arsenal names the weapons that the player has from the start, besides the
	// one in hand. The name [AllWeapons] stands for every weapon fit for a player.
	Arsenal []string
}

// Has reports whether any of the level's ground or things is of a material other than stone.
func (l *Level) Has(m physics.Material) bool {
	return slices.ContainsFunc(l.Patches, func(p physics.Patch) bool { return p.Material == m }) ||
		slices.ContainsFunc(l.Things, func(t Thing) bool { return t.Material == m || t.Class.kind().material == m })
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
	// Form is nil for an upright rectangle. Only a class that is Shaped heeds it.
	Form *Form

	Material physics.Material // of its body
	Health   float64          // of an enemy, dummy or breakable; what a Health pickup restores
	Weapon   string           // what a Weapon pickup gives, or an enemy fires
	Travel   physics.Vec      // a Platform or Dummy goes this far and comes back
	Period   time.Duration    // of one such round trip
	OneWay   bool             // a Platform can be jumped through
	Text     string           // what a Sign says

	// Group ties things together, in any letter case. When all of a group that has
	// health is destroyed, the signal of its name comes on, and its doors open. A Wave
	// holds back its group's enemies until the camera reaches it, and each then
	// appears after its Delay.
	Group string
	Delay time.Duration
	Lock  bool // a Wave keeps the player inside its area until its group is destroyed

	Mass   float64       // kg of a loose thing, or that it takes to weigh a plate down
	Path   *Line         // what it follows, or how a rope lies
	Speed  float64       // degrees a second, anticlockwise, at which a pin is driven
	Turn   float64       // degrees after which it stops
	Height float64       // m that a spring throws
	Signal string        // that it turns on, in any letter case
	Hold   time.Duration // for which that stays on, or a hint waits
	// When names the signals that must be on for it to act, with commas between them
	// and ! before any that must be off.
	When string

	Do   Advice  // of a Hint
	Step float64 // hints are followed in rising order of this, and then in the level's order

	Zone  string  // a Piece is laid among others of the same, in any letter case
	Haste float64 // m/s that the scroll of its level gains in each minute
}
