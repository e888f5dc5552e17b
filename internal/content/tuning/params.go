package tuning

import (
	"maps"
	"slices"
	"time"

	"kniferunner/bullet"
	"kniferunner/weapon"
)

// A Param is one thing about a weapon that can be tuned.
type Param struct {
	Name string // of its flag and of its TOML key
	Unit string // such as "m/s"; empty for a count, a share, a duration or a name
	Help string

	example string
	allowed span    // in seconds, for a duration
	slider  span    // the part of allowed that is useful in play
	step    float64 // of the slider
	choices []string

	// Exactly one of these is set, and says what sort of value the parameter takes.
	number   func(*arms) *float64
	whole    func(*arms) *int
	duration func(*arms) *time.Duration
	choice   func(*arms) *string // one of choices
	other    func(*arms) *string // another weapon's name, or ""
}

type span struct{ min, max float64 }

// arms keeps the table's rows short.
type arms = weapon.Weapon

const oneTick = time.Second / 60

// Params returns every parameter, in the manual's order.
func Params() []Param {
	return []Param{
		{Name: "delay", Help: "time between shots; under one tick means every tick", example: "150ms",
			allowed: span{0, 60}, slider: span{0, 2}, step: 0.01,
			duration: func(w *arms) *time.Duration { return &w.Delay }},
		{Name: "speed", Unit: "m/s", Help: "speed at launch", example: "30",
			allowed: span{0, 120}, slider: span{0, 120}, step: 1,
			number: func(w *arms) *float64 { return &w.Speed }},
		{Name: "damage", Unit: "hp", Help: "health points that a hit takes", example: "25",
			allowed: span{0, 1e6}, slider: span{0, 100}, step: 1,
			number: func(w *arms) *float64 { return &w.Damage }},
		{Name: "gravity", Help: "share of the world's gravity that a bullet feels", example: "0.5",
			allowed: span{-10, 10}, slider: span{-1, 3}, step: 0.05,
			number: func(w *arms) *float64 { return &w.Gravity }},
		{Name: "angle", Unit: "degrees", Help: "aim above the horizontal", example: "35",
			allowed: span{-90, 90}, slider: span{-90, 90}, step: 1,
			number: func(w *arms) *float64 { return &w.Angle }},
		{Name: "spread", Unit: "degrees", Help: "width of a shot's fan; 360 is an even ring", example: "20",
			allowed: span{0, 360}, slider: span{0, 360}, step: 2,
			number: func(w *arms) *float64 { return &w.Spread }},
		{Name: "count", Help: "bullets a shot", example: "5",
			allowed: span{1, 360}, slider: span{1, 36}, step: 1,
			whole: func(w *arms) *int { return &w.Count }},
		{Name: "knockback", Unit: "N·s", Help: "push given to what is hit", example: "15",
			allowed: span{0, 1000}, slider: span{0, 60}, step: 1,
			number: func(w *arms) *float64 { return &w.Knockback }},
		{Name: "lifetime", Help: "the longest flight; a tick is 16.7ms", example: "2s",
			allowed: span{oneTick.Seconds(), 60}, slider: span{0.05, 10}, step: 0.05,
			duration: func(w *arms) *time.Duration { return &w.Lifetime }},
		{Name: "pierce", Help: "targets that a bullet passes through", example: "3",
			allowed: span{0, 16}, slider: span{0, 16}, step: 1,
			whole: func(w *arms) *int { return &w.Pierce }},
		{Name: "bounces", Help: "rebounds from the ground", example: "4",
			allowed: span{0, 100}, slider: span{0, 20}, step: 1,
			whole: func(w *arms) *int { return &w.Bounces }},
		{Name: "pool", Unit: "bodies", Help: "size of the pool; 0 works it out from the other numbers", example: "8",
			allowed: span{0, 200_000}, slider: span{0, 100}, step: 1,
			whole: func(w *arms) *int { return &w.Pool }},
		{Name: "when-full", Help: "what a shot does when the whole pool is in flight", example: "recycle",
			choices: []string{"grow", "refuse", "recycle"},
			choice:  func(w *arms) *string { return &w.WhenFull }},
		{Name: "kind", Help: "the bullet's shape and how it turns in flight", example: "ball",
			choices: slices.Sorted(maps.Keys(bullet.Kinds())),
			choice:  func(w *arms) *string { return &w.Kind }},
		{Name: "sprite", Help: "the bullet's picture", example: "star",
			// A test holds this list to the atlas, which is slow to decode.
			choices: []string{"knife", "spear", "dart", "bolt", "star", "grenade", "wasp", "cluster", "shard", "ring", "ember", "diamond", "orb"},
			choice:  func(w *arms) *string { return &w.Sprite }},
		{Name: "size", Unit: "m", Help: "a bullet's length", example: "0.5",
			allowed: span{0.1, 4}, slider: span{0.125, 4}, step: 0.125,
			number: func(w *arms) *float64 { return &w.Size }},
		{Name: "recoil", Unit: "m/s", Help: "speed at which a shot pushes the shooter back", example: "5",
			allowed: span{0, 30}, slider: span{0, 30}, step: 0.5,
			number: func(w *arms) *float64 { return &w.Recoil }},
		{Name: "rebound", Help: "share of the speed into the ground that a bounce gives back", example: "0.8",
			allowed: span{0, 1}, slider: span{0, 1}, step: 0.05,
			number: func(w *arms) *float64 { return &w.Rebound }},
		{Name: "inherit", Help: "share of the shooter's velocity that a bullet keeps", example: "0.5",
			allowed: span{0, 1}, slider: span{0, 1}, step: 0.05,
			number: func(w *arms) *float64 { return &w.Inherit }},
		{Name: "homing", Unit: "degrees/s", Help: "how fast a bullet turns towards a target", example: "180",
			allowed: span{0, 3600}, slider: span{0, 720}, step: 10,
			number: func(w *arms) *float64 { return &w.Homing }},
		{Name: "blast", Unit: "m", Help: "radius within which a bullet's end does its damage and knockback", example: "3",
			allowed: span{0, 20}, slider: span{0, 10}, step: 0.25,
			number: func(w *arms) *float64 { return &w.Blast }},
		{Name: "impact", Help: "a weapon fired once from where a bullet hits", example: "shard",
			other: func(w *arms) *string { return &w.Impact }},
	}
}
