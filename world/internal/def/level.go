package def

import (
	"slices"
	"strings"
	"time"

	"kniferunner/physics"
	"kniferunner/world/actor"
)

// A Level is a place to play, as plain values: metres, y up, the origin at the
// bottom left. A World reads it and never changes it.
type Level struct {
	Size  physics.Vec // The sides are walls to all but bullets, and falling below y = 0 kills.
	Start physics.Vec // The player's feet begin here.

	Ground [][]physics.Vec // These solid polygons may wind either way, touch, overlap or be concave.
	Walls  [][]physics.Vec // These lines are solid.
	Ledges [][]physics.Vec // These lines can be jumped through from below.
	// Patches say which parts of those are wood or metal. The rest is stone.
	Patches []physics.Patch

	Things []Thing
	// Actors replace the built-in types of the same names, or add to them.
	Actors []actor.Type

	// Arsenal names the weapons that the player has from the start, besides the
	// one in hand. The name [AllWeapons] stands for every weapon fit for a player.
	Arsenal []string
}

// Has reports whether any of the level's ground or things is of a material other than stone.
func (l *Level) Has(m physics.Material) bool {
	classes := l.Catalogue()
	return slices.ContainsFunc(l.Patches, func(p physics.Patch) bool { return p.Material == m }) ||
		slices.ContainsFunc(l.Things, func(t Thing) bool { return t.Material == m || classes.Kind(t.Class).Material == m })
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

	Material physics.Material
	Health   float64       // An enemy, dummy or breakable has this much, and a Health pickup restores it.
	Weapon   string        // A Weapon pickup gives it, or an enemy fires it.
	Travel   physics.Vec   // A Platform or Dummy goes this far and comes back.
	Period   time.Duration // One such round trip takes this long, or a cleared Wave comes again after it.
	OneWay   bool          // A Platform can be jumped through.
	Text     string        // A Sign says it.

	// Group ties things together, in any letter case. When all of a group that has
	// health is destroyed, the signal of its name comes on, and its doors open. A Wave
	// holds back its group's enemies until the camera reaches it, and each then
	// appears after its Delay.
	Group string
	Delay time.Duration
	Lock  bool // A Wave keeps the player inside its area until its group is destroyed.

	Mass   float64       // A loose thing weighs this many kg, and a Plate needs them.
	Path   *Line         // It follows this line, or a Rope lies along it.
	Speed  float64       // A Pin is driven at this many degrees a second, anticlockwise.
	Turn   float64       // It stops after this many degrees.
	Height float64       // A Spring throws this many metres up.
	Signal string        // It turns this signal on. The letter case does not matter.
	Hold   time.Duration // That stays on for this long, or a Hint waits for it.
	// When names the signals that must be on for it to act, with commas between them
	// and ! before any that must be off.
	When string

	Do   Advice  // A Hint says to do this.
	Step float64 // Hints are followed in rising order of this, and then in the level's order.

	Coins float64 // An enemy drops this many as it dies.

	// Overrides changes the numbers of an actor, with text such as "speed=0, contact-damage=5".
	Overrides string

	Zone  string  // A Piece is laid among others of the same zone, in any letter case.
	Haste float64 // Its level's scroll gains this many m/s in each minute.

	// A Spawner does nothing in a world. Reading its map adds the enemies, from these Foes and by its Share.
	Foes  string
	Share float64
}

// Obeys yields the signals that the thing waits for, in lower case, each with whether it must be
// on. A door with no When waits for its group.
func (t *Thing) Obeys(yield func(signal string, on bool) bool) {
	k := KindOf(t.Class)
	if !k.Takes(&whenProperty) {
		return
	}
	if group := Fold(t.Group); k.Traits.Door && t.When == "" && group != "" {
		yield(group, true)
	}
	for term := range strings.SplitSeq(t.When, ",") {
		name, off := strings.CutPrefix(Fold(term), "!")
		name = Fold(name)
		if name != "" && !yield(name, !off) {
			return
		}
	}
}

// Sets returns the signal that the thing turns on or helps to, in lower case, or "".
func (t *Thing) Sets() string {
	switch k := KindOf(t.Class); {
	case k.Traits.Signals:
		return Fold(t.Signal)
	case k.Health > 0:
		return Fold(t.Group)
	}
	return ""
}

// Fold returns the name of a signal, a group or a zone as it is compared.
func Fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// An Advice is what a Hint says to do at its point.
type Advice string

// These are the sorts of advice. Package world says what each means.
const (
	GoTo     Advice = "go"
	Push     Advice = "push"
	ThrowAt  Advice = "throw"
	Foothold Advice = "foothold"
	CallBack Advice = "recall"
	Wait     Advice = "wait"
	Bank     Advice = "bank"
	Repeat   Advice = "repeat"
	DashTo   Advice = "dash"
)
