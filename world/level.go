package world

import (
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/firing"
)

type (
	// A Level is a place to play, as plain values in metres, with y up and the origin at the bottom
	// left: its Size, the player's Start, its Ground, Walls and Ledges, the Patches of those that are
	// wood or metal, its Things, the Actors that it changes or adds, and the Arsenal that the player starts with.
	Level = def.Level
	// A Thing is something that a level places: a Class, an Area, and that class's properties.
	Thing = def.Thing
	// A Class says what a [Thing] is. Its value is the class's name in Tiled.
	Class = def.Class
	// Traits are what things of a class are like, such as Solid or Pickup.
	Traits = def.Traits
	// A Catalogue has the classes of one level, with its own actors; see the level's method of that name.
	// Its methods are Classes, Actors, Kind of a class, and KindOf a thing.
	Catalogue = def.Catalogue
	// A Kind is what all things of a class share: their Traits, Size, Health and Help, and an actor's Type.
	Kind = def.Kind
	// A Property is something that a level can say about a [Thing].
	Property = def.Property
	// A Form is the shape of a thing that is not just its upright area.
	Form = def.Form
	// A Line is a path through the level.
	Line = def.Line
	// An Advice is what a [Hint] says to do at its point.
	Advice = def.Advice

	// A ThingError is an error or a warning about the thing of a Class in an Area.
	ThingError = def.ThingError
	// An UnknownWeaponError is a Name, in a level or its settings, that no weapon has.
	UnknownWeaponError = def.UnknownWeaponError
	// A WeaponError is a fault in how weapons fit together. Its fields are Weapon, which is that
	// weapon's name; Param, the parameter to change; and Cause, a phrase that follows "weapon.param".
	WeaponError = firing.WeaponError
)

// AllWeapons in a level's Arsenal gives the player every weapon that is not an enemy's own or only
// another weapon's burst.
const AllWeapons = def.AllWeapons

// These are the classes. Each one's Help says what it is, and Properties what a level can say about it.
// A level cannot place a Player, who begins at its Start, or a Plank, which is part of a Seesaw or a Bridge.
const (
	Player     = def.Player
	Exit       = def.Exit
	Platform   = def.Platform
	Crate      = def.Crate
	Dummy      = def.Dummy
	Breakable  = def.Breakable
	Gate       = def.Gate
	Seesaw     = def.Seesaw
	Bridge     = def.Bridge
	Plank      = def.Plank
	Spikes     = def.Spikes
	Checkpoint = def.Checkpoint
	Sign       = def.Sign
	Coin       = def.Coin
	Secret     = def.Secret
	Health     = def.Health
	Weapon     = def.Weapon
	Walker     = def.Walker
	Jumper     = def.Jumper
	Flyer      = def.Flyer
	Turret     = def.Turret
	Guard      = def.Guard
	Beetle     = def.Beetle
	Charger    = def.Charger
	Batter     = def.Batter
	Weaver     = def.Weaver
	Boss       = def.Boss
	Scarecrow  = def.Scarecrow
	Borer      = def.Borer
	Sovereign  = def.Sovereign
	Wave       = def.Wave
	Piece      = def.Piece
	Rope       = def.Rope
	Pin        = def.Pin
	Barrel     = def.Barrel
	Spring     = def.Spring
	Switch     = def.Switch
	Plate      = def.Plate
	Trigger    = def.Trigger
	Restock    = def.Restock
	Hint       = def.Hint
	Spawner    = def.Spawner
	Offer      = def.Offer
)

// OfferWait is how many ticks of a level pass before an [Offer] can be taken.
const OfferWait = def.OfferWait

// These are the sorts of advice. An empty one is GoTo.
const (
	GoTo     = def.GoTo     // Stand there.
	Push     = def.Push     // Run there with no jump, pushing what is in the way.
	ThrowAt  = def.ThrowAt  // Hit that.
	Foothold = def.Foothold // Stick a knife there, and stand on it.
	CallBack = def.CallBack // Call back the knives that are stuck.
	Wait     = def.Wait     // Stay put.
	Bank     = def.Bank     // Hit that, by a rebound off metal overhead.
	Repeat   = def.Repeat   // Go round the hints of this step again, until the signals hold.
	DashTo   = def.DashTo   // Stick a knife there or hit that enemy, and dash to it.
)

// Classes lists every built-in class but that of planks.
func Classes() []Class { return new(Level).Catalogue().Classes() }

// Properties lists those of every class, each once.
func Properties() []Property { return def.Properties() }
