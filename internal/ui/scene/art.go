package scene

import (
	"kniferunner/internal/ui/sound"
	"kniferunner/world"
)

// An art is how one kind of thing looks and sounds.
type art struct {
	depth   depth
	sprite  string
	fill    string                           // repeated over a round or polygonal form, if not the sprite
	round   string                           // stretched over a round form, in place of that
	stances stances                          // of a boss
	pace    int                              // ticks to a frame
	floats  bool                             // its sprite is centred, and does not stand on its feet
	draw    func(*Scene, *world.Actor, *art) // if there is more to it than [Scene.drawSprite]
	poses   poses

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

// artOf has a row for every class.
var artOf = map[world.Class]*art{
	world.Player:     {sprite: "player-idle", ends: sound.Die},
	world.Exit:       {depth: fixtures, sprite: "exit", pace: 8},
	world.Platform:   {depth: props, sprite: "platform-middle", fill: "block", draw: (*Scene).drawPlatform, clad: true},
	world.Crate:      {depth: props, sprite: "crate", fill: rock, draw: (*Scene).drawCrate, clad: true, mark: "mark-brace", debris: stone, chips: true, ends: sound.BlockBreak},
	world.Dummy:      {depth: fixtures, sprite: "dummy", draw: (*Scene).drawDummy, debris: wood, counts: true, ends: sound.BlockBreak},
	world.Breakable:  {depth: props, sprite: "breakable", draw: (*Scene).drawCracked, clad: true, mark: "mark-cracks", debris: stone, chips: true, ends: sound.BlockBreak},
	world.Gate:       {depth: props, sprite: "gate", draw: (*Scene).drawTiled, clad: true, mark: "mark-band", debris: stone, ends: sound.Unlock, on: sound.Unlock, off: sound.DoorShut},
	world.Seesaw:     {depth: fixtures, sprite: "pivot", draw: (*Scene).drawPivot},
	world.Bridge:     {depth: fixtures, sprite: "post", draw: (*Scene).drawPosts},
	world.Plank:      {depth: props, sprite: "slab", draw: (*Scene).drawPlank, debris: stone, chips: true},
	world.Spikes:     {depth: fixtures, sprite: "spikes", round: "saw", draw: (*Scene).drawSpikes},
	world.Checkpoint: {depth: fixtures, sprite: "checkpoint-off", draw: (*Scene).drawFlag, ends: sound.Checkpoint, banners: banners{world.Collected: "Checkpoint"}},
	world.Sign:       {depth: fixtures, sprite: "sign"},
	world.Coin:       {depth: creatures, sprite: "coin", pace: 6, floats: true, ends: sound.Coin},
	world.Secret:     {depth: creatures, sprite: "secret", pace: 6, draw: (*Scene).drawHovering, ends: sound.Secret, banners: banners{world.Collected: "A secret!"}},
	world.Health:     {depth: creatures, sprite: "health", pace: 9, draw: (*Scene).drawHovering, ends: sound.Health},
	world.Weapon:     {depth: creatures, sprite: "pickup", pace: 7, draw: (*Scene).drawPickup, ends: sound.WeaponPickup, banners: banners{world.Collected: "New weapon: "}},
	world.Walker:     {depth: creatures, sprite: "walker", pace: 6, debris: shell, ends: sound.EnemyDeath},
	world.Jumper:     {depth: creatures, sprite: "jumper-idle", pace: 9, draw: (*Scene).drawJumper, debris: shell, ends: sound.EnemyDeath},
	world.Flyer:      {depth: creatures, sprite: "flyer", pace: 5, floats: true, draw: (*Scene).drawSpitting, debris: shell, ends: sound.EnemyDeath},
	world.Turret:     {depth: creatures, sprite: "turret", draw: (*Scene).drawTurret, debris: shell, ends: sound.EnemyDeath},
	world.Guard:      {depth: creatures, sprite: "guard", pace: 8, draw: (*Scene).drawPosed, poses: poses{moving: "guard-walk"}, debris: iron, ends: sound.ArmourBreak, defends: sound.Clang},
	world.Beetle:     {depth: creatures, sprite: "beetle", pace: 7, debris: iron, ends: sound.ArmourBreak, defends: sound.Clang},
	world.Charger: {depth: creatures, sprite: "charger", pace: 4, draw: (*Scene).drawPosed, debris: iron, ends: sound.ArmourBreak, alarm: sound.Snort, defends: sound.Clang,
		poses: poses{windup: "charger-paw", moving: "charger-run", stunned: "charger-dazed"}},
	world.Batter: {depth: creatures, sprite: "batter", pace: 8, draw: (*Scene).drawBatter, debris: shell, ends: sound.EnemyDeath, defends: sound.Whack},
	world.Weaver: {depth: creatures, sprite: "weaver", pace: 6, floats: true, draw: (*Scene).drawWeaver, debris: "debris-glass", ends: sound.GlassBreak, alarm: sound.Chime,
		poses: poses{windup: "weaver-spin", striking: "weaver-spin"}},
	world.Boss: {depth: creatures, sprite: "boss-1", draw: (*Scene).drawBoss, debris: shell, ends: sound.Blast, alarm: sound.BossPhase,
		banners: banners{world.Appeared: "The master awakes", world.Destroyed: "The master falls!"}},
	world.Scarecrow: {depth: creatures, sprite: "scarecrow", pace: 8, draw: (*Scene).drawScarecrow, debris: timber, ends: sound.Blast, alarm: sound.BossPhase,
		stances: stances{"sowing": "scarecrow-sowing", "reaping": "scarecrow-sowing", "falling": "scarecrow-sowing", "tired": "scarecrow-tired",
			"tottering": "scarecrow-tired", "crashing": "scarecrow-fallen", "fallen": "scarecrow-fallen"},
		banners: banners{world.Appeared: "The Scarecrow", world.Destroyed: "The field is yours!"}},
	world.Borer: {depth: creatures, sprite: "borer", pace: 3, draw: (*Scene).drawBorer, debris: iron, defends: sound.Clang, ends: sound.Blast, alarm: sound.BossPhase,
		stances: stances{"stunned": "borer-stunned"},
		banners: banners{world.Appeared: "The Borer", world.Destroyed: "The mine falls quiet!"}},
	world.Sovereign: {depth: creatures, sprite: "sovereign", pace: 8, draw: (*Scene).drawSovereign, debris: "debris-glass", defends: sound.Clang, ends: sound.Blast, alarm: sound.BossPhase,
		stances: stances{"weaving": "sovereign-weaving", "stunned": "sovereign-stunned"},
		banners: banners{world.Appeared: "The Sovereign", world.Destroyed: "The Sovereign shatters!"}},
	world.Wave:  {alarm: sound.WaveAlarm, banners: banners{world.Alarmed: "Here they come!"}},
	world.Piece: {},

	world.Rope:    {sprite: "rope", debris: "debris-fibre"},
	world.Pin:     {depth: creatures, sprite: "pin", draw: (*Scene).drawPin, debris: iron, ends: sound.Clink, on: sound.MotorStart, off: sound.MotorStop},
	world.Barrel:  {depth: props, sprite: "barrel", draw: (*Scene).drawBarrel, debris: "debris-barrel", ends: sound.BlockBreak},
	world.Spring:  {depth: fixtures, sprite: "spring-pad", draw: (*Scene).drawSpring},
	world.Switch:  {depth: fixtures, sprite: "switch", draw: (*Scene).drawSwitch, on: sound.SwitchOn, off: sound.SwitchOff},
	world.Plate:   {depth: creatures, sprite: "plate-pad", draw: (*Scene).drawPlate, on: sound.PlateDown, off: sound.PlateUp},
	world.Trigger: {},
	world.Hint:    {},
}

// lookOf returns a class's art. It is blank for ground, and for a class that only a later
// release's replay can name.
func lookOf(class world.Class) *art {
	if look := artOf[class]; look != nil {
		return look
	}
	return &noArt
}

var noArt art
