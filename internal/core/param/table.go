package param

import (
	"math"
	"slices"
	"time"

	"kniferunner/physics"
)

// The limits that other packages build on.
const (
	MaxPierce = 16      // each bullet has room to remember this many targets
	MaxChain  = 16      // jumps of one hit
	MaxBodies = 200_000 // in all pools together
	MaxDamage = plenty  // of one hit
	MaxDash   = 60      // m/s
	OneTick   = time.Second / physics.TicksPerSecond
)

// What some parameters are when they are left at 0.
const (
	UsualWavelength = 8 // m
	UsualReach      = 8 // m
	UsualDuration   = 3 * time.Second
)

// plenty is more than any game needs, and leaves every product finite.
const plenty = 1e6

// farthest is as far from its shooter as physics can start a bullet, with room to spare, in metres.
const farthest = 1e4

// unchecked leaves a number to physics, which refuses a shape that it cannot build.
var unchecked = Range{math.Inf(-1), math.Inf(1)}

// Table has every parameter, in the manual's order: what a newcomer wants comes first.
// It is never changed.
var Table = slices.Concat(group("Basics", []Row{
	{Name: "delay", Shooter: true, Held: true, Help: "time between shots; under one tick means every tick", Example: "150ms",
		Game: Range{0, 60}, Library: Range{0, plenty}, Slider: Range{0, 2}, Step: 0.01},
	{Name: "speed", Unit: "m/s", Help: "speed at launch", Example: "30",
		Game: Range{0, physics.MaxSpeed}, Step: 1},
	{Name: "damage", Unit: "hp", Help: "health points that a hit takes", Example: "25",
		Game: Range{0, MaxDamage}, Slider: Range{0, 100}, Step: 1},
	{Name: "gravity", Help: "share of the world's gravity that a bullet feels", Example: "0.5",
		Game: Range{-10, 10}, Library: Range{-plenty, plenty}, Slider: Range{-1, 3}, Step: 0.05},
	{Name: "angle", Unit: "degrees", Shooter: true, Help: "aim above the horizontal", Example: "35",
		Game: Range{-90, 90}, Library: Range{-360, 360}, Step: 1},
	{Name: "spread", Unit: "degrees", Shooter: true, Help: "width of a shot's fan; 360 is an even ring", Example: "20",
		Game: Range{0, 360}, Step: 2},
	{Name: "count", Shooter: true, Help: "bullets a shot", Example: "5",
		Game: Range{1, 360}, Library: Range{0, plenty}, Slider: Range{1, 36}, Step: 1},
	{Name: "lifetime", Help: "the longest flight; a tick is 16.7ms", Example: "2s",
		Game: Range{OneTick.Seconds(), 60}, Library: Range{0.001, plenty}, Slider: Range{0.05, 10}, Step: 0.05},
	{Name: "size", Unit: "m", Shooter: true, Help: "a bullet's length", Example: "0.5",
		Game: Range{0.1, 4}, Library: unchecked, Slider: Range{0.125, 4}, Step: 0.125},
}), group("Firing", []Row{
	{Name: "burst", Shooter: true, Held: true, Help: "shots that one press fires, a delay apart; 0 means 1", Example: "3", Zero: 1,
		Game: Range{0, 1000}, Library: Range{0, plenty}, Slider: Range{0, 20}, Step: 1},
	{Name: "reload", Shooter: true, Held: true, Help: "the wait after a burst's last shot; 0 means the delay", Example: "1s",
		Game: Range{0, 60}, Library: Range{0, plenty}, Slider: Range{0, 4}, Step: 0.05},
	{Name: "charge", Shooter: true, Held: true, Help: "hold this long for full speed and damage, and let go to fire", Example: "1s",
		Game: Range{0, 60}, Library: Range{0, plenty}, Slider: Range{0, 4}, Step: 0.05},
	{Name: "jitter", Unit: "degrees", Shooter: true, Help: "width of the seeded scatter of each bullet's direction", Example: "10",
		Game: Range{0, 360}, Slider: Range{0, 90}, Step: 1},
	{Name: "spin", Unit: "degrees", Shooter: true, Held: true, Help: "how far each shot of held fire is turned from the last", Example: "15",
		Game: Range{-360, 360}, Slider: Range{-90, 90}, Step: 1},
	{Name: "lock-on", Unit: "m", Shooter: true, Help: "distance within which a shot is aimed at the nearest target", Example: "15",
		Game: Range{0, 50}, Library: Range{0, plenty}, Slider: Range{0, 30}, Step: 1},
	{Name: "recoil", Unit: "m/s", Shooter: true, Held: true, Help: "speed at which a shot pushes the shooter back", Example: "5",
		Game: Range{0, 30}, Library: Range{0, plenty}, Step: 0.5},
	{Name: "inherit", Shooter: true, Help: "share of the shooter's velocity that a bullet keeps", Example: "0.5",
		Game: Range{0, 1}, Step: 0.05},
	{Name: "pattern", Shooter: true, Help: "a BulletML pattern that each shot starts in place of a bullet", Example: "spiral"},
}), group("Flight", []Row{
	{Name: "accel", Unit: "m/s²", Help: "acceleration along the path; a negative one brings a bullet back", Example: "40",
		Game: Range{-1000, 1000}, Library: Range{-plenty, plenty}, Slider: Range{-100, 100}, Step: 2},
	{Name: "drag", Unit: "1/s", Help: "slows a bullet, so that it gets no farther than speed / drag", Example: "3",
		Game: Range{0, physics.TicksPerSecond}, Slider: Range{0, 10}, Step: 0.1},
	{Name: "turn", Unit: "degrees/s", Help: "how fast the path curves; positive curves a level throw upwards", Example: "90",
		Game: Range{-3600, 3600}, Library: Range{-plenty, plenty}, Slider: Range{-360, 360}, Step: 5},
	{Name: "homing", Unit: "degrees/s", Help: "how fast a bullet turns towards a target", Example: "180",
		Game: Range{0, 3600}, Library: Range{0, plenty}, Slider: Range{0, 720}, Step: 10},
	{Name: "wave", Unit: "m", Help: "how far a bullet swings to each side of its line", Example: "0.5",
		Game: Range{0, 10}, Library: Range{0, plenty}, Slider: Range{0, 4}, Step: 0.1},
	{Name: "wavelength", Unit: "m", Help: "length of one whole wave; 0 means 8", Example: "5", Zero: UsualWavelength,
		Game: Range{0, 100}, Library: Range{0, plenty}, Slider: Range{0, 20}, Step: 0.5},
	{Name: "orbit", Unit: "m", Help: "radius at which a bullet circles its shooter, through any ground", Example: "2",
		Game: Range{0, 20}, Library: Range{0, farthest}, Slider: Range{0, 8}, Step: 0.25},
	{Name: "beam", Unit: "m", Help: "distance that a bullet covers at once as it is fired, as a ray", Example: "20",
		Game: Range{0, 50}, Library: Range{0, farthest}, Slider: Range{0, 40}, Step: 1},
	{Name: "return", Help: "a bullet that has hit or expired flies back to its shooter", Example: "true"},
}), group("Hits", []Row{
	{Name: "knockback", Unit: "N·s", Help: "push given to what is hit; a negative one drags it", Example: "15",
		Game: Range{-1000, 1000}, Library: Range{-plenty, plenty}, Slider: Range{-60, 60}, Step: 1},
	{Name: "pierce", Help: "targets that a bullet passes through", Example: "3",
		Game: Range{0, MaxPierce}, Step: 1},
	{Name: "falloff", Unit: "m", Help: "distance by which damage has fallen evenly to nothing; 0 for never", Example: "20",
		Game: Range{0, 1000}, Library: Range{0, plenty}, Slider: Range{0, 40}, Step: 1},
	{Name: "bounces", Help: "rebounds from the ground", Example: "4",
		Game: Range{0, 100}, Library: Range{0, plenty}, Slider: Range{0, 20}, Step: 1},
	{Name: "rebound", Help: "share of the speed into the ground that a bounce gives back", Example: "0.8",
		Game: Range{0, 1}, Step: 0.05},
	{Name: "blast", Unit: "m", Help: "radius within which a bullet's end does its damage and knockback", Example: "3",
		Game: Range{0, 20}, Library: Range{0, plenty}, Slider: Range{0, 10}, Step: 0.25},
	{Name: "proximity", Unit: "m", Help: "a target this near ends a bullet's lifetime at once", Example: "2",
		Game: Range{0, 20}, Library: Range{0, plenty}, Slider: Range{0, 8}, Step: 0.25},
}), group("Effects", []Row{
	{Name: "burn", Unit: "hp/s", Shooter: true, Help: "health points that a target loses each second after a hit", Example: "8",
		Game: Range{0, MaxDamage}, Slider: Range{0, 40}, Step: 1},
	{Name: "chill", Shooter: true, Help: "share of its speed that a target loses after a hit", Example: "0.6",
		Game: Range{0, 1}, Step: 0.05},
	{Name: "duration", Shooter: true, Help: "how long burn and chill last; 0 means 3s", Example: "5s", Zero: UsualDuration.Seconds(),
		Game: Range{0, 60}, Library: Range{0, plenty}, Slider: Range{0, 10}, Step: 0.25},
	{Name: "pull", Unit: "m/s²", Help: "draws loose things, enemies and hostile bullets to a bullet; a negative one repels", Example: "40",
		Game: Range{-1000, 1000}, Slider: Range{-100, 100}, Step: 5},
	{Name: "chain", Help: "times that a hit jumps to the nearest other target", Example: "3",
		Game: Range{0, MaxChain}, Step: 1},
	{Name: "reach", Unit: "m", Help: "distance over which pull and chain work; 0 means 8", Example: "5", Zero: UsualReach,
		Game: Range{0, 20}, Library: Range{0, farthest}, Step: 0.5},
}), group("Sockets", []Row{
	{Name: "impact", Shooter: true, Help: "a weapon fired once from where a bullet hits", Example: "shard"},
	{Name: "on-expire", Shooter: true, Help: "a weapon fired once when a bullet's lifetime ends", Example: "shard"},
	{Name: "on-kill", Shooter: true, Help: "a weapon fired once from each target that a bullet kills", Example: "shard"},
	{Name: "on-catch", Shooter: true, Help: "a weapon fired once when a bullet comes back to its shooter", Example: "darts"},
	{Name: "trail", Shooter: true, Help: "a weapon that a bullet fires as it flies, at that weapon's delay", Example: "wasp"},
	{Name: "emit", Shooter: true, Help: "which way a weapon leaves a socket; a payload's own overrides its carrier's", Example: "onward",
		Choices: []string{"auto", "back", "onward", "up", "nearest"}},
}), group("Stick, cut", []Row{
	{Name: "stick", Help: "how many of one shooter's bullets may stay stuck in wood; one more recycles the oldest", Example: "3",
		Game: Range{0, 100}, Library: Range{0, plenty}, Slider: Range{0, 10}, Step: 1},
	{Name: "dash", Unit: "m/s", Shooter: true, Held: true, Help: "speed of a dash to one of its stuck bullets, or to an enemy that one has just hit; 0 for none", Example: "26",
		Game: Range{0, MaxDash}, Step: 1},
	{Name: "cling", Help: "a bullet sticks to whatever stops it, and expires this much later", Example: "5s",
		Game: Range{0, 60}, Library: Range{0, plenty}, Slider: Range{0, 20}, Step: 0.25},
	{Name: "fragile", Help: "of an enemy's weapon: the player's bullets cut its bullets down", Example: "true"},
	{Name: "parry", Help: "of the player's weapon: it cuts down all enemy bullets, fragile or not", Example: "true"},
	{Name: "gather", Help: "how many of the bullets that it cuts its shooter may hold, to let fly with the next recall", Example: "40",
		Game: Range{0, 1000}, Slider: Range{0, 200}, Step: 5},
}), group("Look, pool", []Row{
	{Name: "kind", Shooter: true, Help: "the bullet's shape and how it turns in flight", Example: "ball"}, // its choices are bullet.Kinds
	{Name: "sprite", Shooter: true, Help: "the bullet's picture", Example: "star",
		// A test holds this list to the atlas, which is slow to decode.
		Choices: []string{"knife", "spear", "dart", "bolt", "star", "grenade", "wasp", "cluster", "shard", "ring", "ember", "diamond", "orb", "batted",
			"flask", "banana", "leaf", "icicle", "rocket"}},
	{Name: "pool", Unit: "bodies", Shooter: true, Help: "size of the pool; 0 works it out from the other numbers", Example: "8",
		Game: Range{0, MaxBodies}, Library: Range{0, plenty}, Slider: Range{0, 100}, Step: 1},
	{Name: "when-full", Shooter: true, Help: "what a shot does when the whole pool is in flight", Example: "recycle",
		Choices: []string{"grow", "refuse", "recycle", "thin"}},
}))
