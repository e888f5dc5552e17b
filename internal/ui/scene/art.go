package scene

import (
	"cmp"

	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// An art is how one kind of thing looks and sounds.
type art struct {
	depth  depth
	sprite string
	fill   string                           // repeated over a round or polygonal form, if not the sprite
	round  string                           // stretched over a round form, in place of that
	pace   int                              // ticks to a frame
	floats bool                             // its sprite is centred, and does not stand on its feet
	draw   func(*Scene, *world.Actor, *art) // if there is more to it than [Scene.drawSprite]
	poses  poses

	// These are for an actor.
	isActor     bool
	states      map[world.Stance]*art
	picture     *picture    // It stands in for a built-in sprite.
	body        physics.Vec // The sprite was drawn for a body of this size, or for none if that is zero.
	defence     string
	showsWindup bool // The sprite needs no mark for that.
	showsState  bool // It was drawn for this state, so it needs none for a defence or a blow.

	clad bool   // If it is of wood or metal, it is drawn as a block of that.
	mark string // This sprite is drawn over such a block, to say what kind of thing it is.

	debris  string       // that it leaves
	chips   bool         // hits knock some of that off
	counts  bool         // hits on it show their damage
	ends    sound.Effect // when it is collected or destroyed
	on, off sound.Effect // when it is toggled
	alarm   sound.Effect
	defends sound.Effect // when it keeps a bullet off
	banners banners
}

// poses are the sprites that stand in for an enemy's own. Any may be empty.
type poses struct{ stunned, windup, striking, moving string }

// banners are what the screen says when something happens to a thing.
type banners map[world.EventKind]string

// A depth is one pass over the actors, from back to front.
type depth uint8

const (
	fixtures depth = iota
	props
	creatures
	depths
)

const wood, timber, stone, iron, shell = "debris-wood", "debris-timber", "debris-stone", "debris-iron", "debris-shell"

// thingArt has a row for every class that is not an actor.
var thingArt = map[world.Class]*art{
	world.Exit:       {depth: fixtures, sprite: "exit", pace: 8, draw: (*Scene).drawExit},
	world.Platform:   {depth: props, sprite: "platform-middle", fill: "block", draw: (*Scene).drawPlatform, clad: true},
	world.Crate:      {depth: props, sprite: "crate", fill: rock, draw: (*Scene).drawCrate, clad: true, mark: "mark-brace", debris: stone, chips: true, ends: sound.BlockBreak},
	world.Dummy:      {depth: fixtures, sprite: "dummy", draw: (*Scene).drawDummy, debris: wood, counts: true, ends: sound.BlockBreak},
	world.Breakable:  {depth: props, sprite: "breakable", draw: (*Scene).drawCracked, clad: true, mark: "mark-cracks", debris: stone, chips: true, ends: sound.BlockBreak},
	world.Gate:       {depth: props, sprite: "gate", draw: (*Scene).drawTiled, clad: true, mark: "mark-band", debris: stone, ends: sound.Unlock, on: sound.Unlock, off: sound.DoorShut},
	world.Seesaw:     {depth: fixtures, sprite: "pivot", draw: (*Scene).drawPivot},
	world.Bridge:     {depth: fixtures, sprite: "post", draw: (*Scene).drawPosts},
	world.Plank:      {depth: props, sprite: "slab", draw: (*Scene).drawPlank, debris: stone, chips: true},
	world.Spikes:     {depth: fixtures, sprite: "spikes", round: "saw", draw: (*Scene).drawSpikes},
	world.Checkpoint: {depth: fixtures, sprite: "checkpoint-off", draw: (*Scene).drawFlag, ends: sound.Checkpoint},
	world.Sign:       {depth: fixtures, sprite: "sign"},
	world.Coin:       {depth: creatures, sprite: "coin", pace: 6, floats: true, draw: (*Scene).drawCoin, ends: sound.Coin},
	world.Secret:     {depth: creatures, sprite: "secret", pace: 6, draw: (*Scene).drawHovering, ends: sound.Secret, banners: banners{world.Collected: "A secret!"}},
	world.Health:     {depth: creatures, sprite: "health", pace: 9, draw: (*Scene).drawHovering, ends: sound.Health},
	world.Weapon:     {depth: creatures, sprite: "pickup", pace: 7, draw: (*Scene).drawPickup, ends: sound.WeaponPickup, banners: banners{world.Collected: "New weapon: "}},
	world.Wave:       {alarm: sound.WaveAlarm, banners: banners{world.Alarmed: "Here they come!"}},
	world.Piece:      {},

	world.Rope:    {sprite: "rope", debris: "debris-fibre"},
	world.Pin:     {depth: creatures, sprite: "pin", draw: (*Scene).drawPin, debris: iron, ends: sound.Clink, on: sound.MotorStart, off: sound.MotorStop},
	world.Barrel:  {depth: props, sprite: "barrel", draw: (*Scene).drawBarrel, debris: "debris-barrel", ends: sound.BlockBreak},
	world.Spring:  {depth: fixtures, sprite: "spring-pad", draw: (*Scene).drawSpring},
	world.Switch:  {depth: fixtures, sprite: "switch", draw: (*Scene).drawSwitch, on: sound.SwitchOn, off: sound.SwitchOff},
	world.Plate:   {depth: creatures, sprite: "plate-pad", draw: (*Scene).drawPlate, on: sound.PlateDown, off: sound.PlateUp},
	world.Trigger: {},
	world.Restock: {},
	world.Hint:    {},
	world.Spawner: {sprite: "spawner", draw: func(*Scene, *world.Actor, *art) {}}, // Only drawRifts shows one.
	world.Offer:   {depth: fixtures, sprite: "card-own", draw: (*Scene).drawOffer},
}

// spriteArt has a row for each actor's sprite that has a way of its own to be drawn. It goes to any
// actor that wears the sprite. The other sprites are drawn in a loop.
var spriteArt = map[string]*art{
	"jumper-idle": {pace: 9, draw: (*Scene).drawJumper, showsWindup: true},
	"flyer":       {pace: 5, floats: true, draw: (*Scene).drawSpitting, showsWindup: true},
	"turret":      {pace: 8, draw: (*Scene).drawTurret, showsWindup: true},
	"guard":       {pace: 8, draw: (*Scene).drawPosed, poses: poses{moving: "guard-walk"}},
	"beetle":      {pace: 7},
	"charger":     {pace: 4, draw: (*Scene).drawPosed, poses: poses{windup: "charger-paw", moving: "charger-run", stunned: "charger-dazed"}, alarm: sound.Snort},
	"batter":      {pace: 8, draw: (*Scene).drawBatter, defends: sound.Whack},
	"weaver":      {pace: 6, floats: true, draw: (*Scene).drawWeaver, poses: poses{windup: "weaver-spin", striking: "weaver-spin"}},
	"boss-1":      {pace: 6, floats: true, draw: (*Scene).drawByPhase},
	"scarecrow":   {pace: 8, floats: true, draw: (*Scene).drawScarecrow},
	"borer":       {pace: 3, floats: true, draw: (*Scene).drawBorer},
	"sovereign":   {pace: 8, floats: true, draw: (*Scene).drawSovereign},
}

var noArt art

// in returns the art for a state.
func (a *art) in(stance world.Stance) *art { return cmp.Or(a.states[stance], a) }
