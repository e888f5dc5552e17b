package def

import (
	"errors"
	"fmt"
	"slices"

	"kniferunner/physics"
	"kniferunner/world/actor"
)

// These are the classes. The table of kinds says what each is.
const (
	Player     Class = "player"
	Exit       Class = "exit"
	Platform   Class = "platform"
	Crate      Class = "crate"
	Dummy      Class = "dummy"
	Breakable  Class = "breakable"
	Gate       Class = "gate"
	Seesaw     Class = "seesaw"
	Bridge     Class = "bridge"
	Plank      Class = "plank"
	Spikes     Class = "spikes"
	Checkpoint Class = "checkpoint"
	Sign       Class = "sign"
	Coin       Class = "coin"
	Secret     Class = "secret"
	Health     Class = "health"
	Weapon     Class = "weapon"
	Walker     Class = "walker"
	Jumper     Class = "jumper"
	Flyer      Class = "flyer"
	Turret     Class = "turret"
	Guard      Class = "guard"
	Beetle     Class = "beetle"
	Charger    Class = "charger"
	Batter     Class = "batter"
	Weaver     Class = "weaver"
	Boss       Class = "boss"
	Scarecrow  Class = "scarecrow"
	Borer      Class = "borer"
	Sovereign  Class = "sovereign"
	Wave       Class = "wave"
	Piece      Class = "piece"
	Rope       Class = "rope"
	Pin        Class = "pin"
	Barrel     Class = "barrel"
	Spring     Class = "spring"
	Switch     Class = "switch"
	Plate      Class = "plate"
	Trigger    Class = "trigger"
	Restock    Class = "restock"
	Hint       Class = "hint"
	Spawner    Class = "spawner"
	Offer      Class = "offer"
)

// These are in metres.
const (
	MinPieceWidth = 20
	BarrelRadius  = 4.5
	maxRopeLength = 100
)

// OfferWait is how many ticks of a level pass before an offer can be taken.
const OfferWait = physics.TicksPerSecond / 2

func size(width, height float64) physics.Vec { return physics.Vec{X: width, Y: height} }

// Kinds has a row for every built-in class, in the manual's order.
var Kinds = slices.Concat(actorKinds[:1], propKinds, actorKinds[1:], machineKinds)

// actorKinds begins with the player.
var actorKinds = kindsOfActors(actor.Builtin())

var propKinds = []Kind{
	{
		Class: Exit, Help: "Wins the level, while its `when` holds. With none, the right edge does",
		Traits: Traits{Goal: true}, Size: size(2, 3), Resizes: true,
		Properties: []*Property{&whenProperty},
	},
	{
		Class: Platform, Help: "Ground; a ledge if it is a polyline or `oneway`; a moving slab with `dx`, `dy` or `path`",
		Traits: Traits{Shaped: true, Solid: true, Travels: true}, Size: size(3, 0.5), Resizes: true,
		Properties: []*Property{&dxProperty, &dyProperty, &periodProperty, &OneWayProperty, &materialProperty, &PathProperty, &whenProperty},
	},
	{
		Class: Crate, Help: "A loose box, ball or beam. One with a `mass` hurts what it lands on",
		Traits: Traits{Shaped: true, Solid: true, Loose: true}, Size: size(1, 1), Resizes: true, Respawns: true,
		Properties: []*Property{&materialProperty, &MassProperty},
	},
	{
		Class: Dummy, Help: "A target that the player walks through",
		Traits: Traits{Travels: true}, Size: size(1, 2), Resizes: true, Health: 30,
		Properties: []*Property{&healthProperty, &dxProperty, &dyProperty, &periodProperty, &groupProperty, &materialProperty, &PathProperty},
	},
	{
		Class: Breakable, Help: "A block that bullets destroy",
		Traits: Traits{Shaped: true, Solid: true}, Size: size(1, 1), Resizes: true, Health: 20,
		Properties: []*Property{&healthProperty, &groupProperty, &materialProperty},
	},
	{
		Class: Gate, Help: "Opens for good when the rest of its group is destroyed, or is open while its `when` holds",
		Traits: Traits{Shaped: true, Solid: true, Door: true}, Size: size(1, 4), Resizes: true,
		Properties: []*Property{&groupProperty, &materialProperty, &whenProperty},
	},
	{
		Class: Seesaw, Help: "A plank on a pivot",
		Traits: Traits{Solid: true, Jointed: true}, Size: size(8, 1.5), Resizes: true,
		Properties: []*Property{&materialProperty, &MassProperty},
	},
	{
		Class: Bridge, Help: "Planks hung between its top corners",
		Traits: Traits{Solid: true, Jointed: true}, Size: size(8, 1.5), Resizes: true,
		Properties: []*Property{&materialProperty},
	},
	{Class: Plank, Traits: Traits{Solid: true, Part: true}},
	{
		Class: Spikes, Help: "Hurts on touch. On a pin or a rope, it is a saw or a flail",
		Traits: Traits{Shaped: true, Harmful: true}, Size: size(1, 0.5), Resizes: true, ContactDamage: 25,
	},
	{
		Class: Checkpoint, Help: "Where the player comes back",
		Traits: Traits{Respawn: true}, Size: size(1, 2.25),
	},
	{
		Class: Sign, Help: "Shows its text to a player nearby",
		Traits: Traits{Readable: true}, Size: size(1, 1.125),
		Properties: []*Property{&textProperty},
	},
	{
		Class: Coin, Help: "A pickup to count",
		Traits: Traits{Pickup: true, Treasure: true}, Size: size(0.75, 0.75),
	},
	{
		Class: Secret, Help: "A gem to hide. The world map shows who has found it",
		Traits: Traits{Pickup: true, Secret: true}, Size: size(1, 1),
	},
	{
		Class: Health, Help: "A pickup that heals",
		Traits: Traits{Pickup: true, Heals: true}, Size: size(0.75, 0.75), Respawns: true,
		Properties: []*Property{&healthProperty},
	},
	{
		Class: Weapon, Help: "A pickup that gives a weapon",
		Traits: Traits{Pickup: true, Arms: true}, Size: size(1.5, 1.5),
		Properties: []*Property{&weaponProperty}, Check: checkWeaponPickup,
	},
}

var machineKinds = []Kind{
	{
		Class: Wave, Help: "Holds back its group's enemies until the camera reaches it. With a `period`, they come again that long after the last is destroyed",
		Traits: Traits{Region: true}, Size: size(1, 1), Resizes: true,
		Properties: []*Property{&groupProperty, &lockProperty, &periodProperty, &whenProperty},
	},
	{
		Class: Piece, Help: fmt.Sprintf("A stretch of an endless level, at least %d m wide. The first is played first, and the others in a seeded order", MinPieceWidth),
		Traits: Traits{Region: true, Endless: true}, Size: size(1, 1), Resizes: true,
		Properties: []*Property{&zoneProperty, &hasteProperty}, Check: checkPiece,
	},
	{
		Class: Rope, Help: fmt.Sprintf("A polyline of up to %d m. Each end is tied to the thing under it, or else fixed. Any bullet cuts it", maxRopeLength),
		Traits: Traits{Link: true, Strung: true}, Size: size(1, 1), Resizes: true, Check: checkRope,
	},
	{
		Class: Pin, Help: "A point that hinges the things under it to each other, or a single one to the world. With `speed` it is a motor. It is locked while its `when` does not hold",
		Traits: Traits{Link: true}, Size: size(0.5, 0.5), Centred: true,
		Properties: []*Property{&speedProperty, &turnProperty, &whenProperty},
	},
	{
		Class: Barrel, Help: "Explodes when shot, blasted or crushed. It hurts what has health, throws things and the player, and sets off others",
		Traits: Traits{Solid: true, Loose: true, Throws: true}, Size: size(1, 1.25), Health: 1, Respawns: true, Explodes: true,
		Properties: []*Property{&MassProperty, &groupProperty},
	},
	{
		Class: Spring, Help: "Throws whatever lands on it, 8 m up unless `height` says otherwise. Turned, it throws at a slant",
		Traits: Traits{Shaped: true, Throws: true}, Size: size(1.5, 0.5), Resizes: true,
		Properties: []*Property{&heightProperty, &whenProperty},
	},
	{
		Class: Switch, Help: "Turns its signal on when a bullet hits it, for good or for `hold` seconds",
		Traits: Traits{Signals: true, Button: true}, Size: size(1, 1),
		Properties: []*Property{&signalProperty, &holdProperty},
	},
	{
		Class: Plate, Help: "Has its signal on while the player, an enemy or a loose thing weighs it down. It bears all that is stacked on it",
		Traits: Traits{Signals: true}, Size: size(2, 0.25), Resizes: true, Weighs: true,
		Properties: []*Property{&signalProperty, &MassProperty},
	},
	{
		Class: Trigger, Help: "An unseen area that turns its signal on for good once the player enters it",
		Traits: Traits{Signals: true, Hidden: true}, Size: size(2, 4), Resizes: true,
		Properties: []*Property{&signalProperty},
	},
	{
		Class: Restock, Help: "An unseen area that puts back the loose things and ropes which began in it, once one has been moved or destroyed for its `period`, or 5 s. It counts only while its `when` holds",
		Traits: Traits{Hidden: true}, Size: size(8, 8), Resizes: true,
		Properties: []*Property{&periodProperty, &whenProperty},
	},
	{
		Class: Hint, Help: "A point that tells the autopilot what to `do` there, until its `when` holds if it has one. Players never see it",
		Traits: Traits{Region: true, Advises: true}, Size: size(1, 1),
		Properties: []*Property{&doProperty, &stepProperty, &whenProperty, &holdProperty},
	},
	{
		Class: Spawner, Help: "An area that is filled with enemies from the level's budget. With a `period` it is a rift, and they come out over that time once its group's wave has begun",
		Size: size(2, 2), Resizes: true,
		Properties: []*Property{&foesProperty, &shareProperty, &groupProperty, &delayProperty, &periodProperty},
	},
	{
		Class: Offer, Help: "An exit that hangs overhead, as the Gauntlet's cards do. The player takes it by jumping into it, or by throwing up at it from below",
		Traits: Traits{Goal: true}, Size: size(3, 3), Resizes: true,
	},
}

func checkWeaponPickup(t *Thing) error {
	if t.Weapon == "" {
		return errors.New("it names no weapon; give it the property weapon")
	}
	return nil
}

func checkPiece(t *Thing) error {
	if width := t.Area.Size().X; width < MinPieceWidth {
		return fmt.Errorf("it is %g m wide; the least is %d", width, MinPieceWidth)
	}
	return nil
}

func checkRope(t *Thing) error {
	switch {
	case t.Path == nil || t.Path.Closed:
		return errors.New("it is not a line; draw it as a polyline")
	case t.Path.Length() > maxRopeLength:
		return fmt.Errorf("it is %.4g m long; the limit is %d m", t.Path.Length(), maxRopeLength)
	}
	return nil
}
