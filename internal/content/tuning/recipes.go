package tuning

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"kniferunner/weapon"
)

// A Recipe is a well-known kind of weapon, as the flags that make it.
type Recipe struct{ Name, Help, Flags string }

// Recipes returns the range's presets, which are also the manual's table of recipes.
func Recipes() []Recipe {
	return []Recipe{
		{"Boomerang", "slows, turns round and is caught",
			"-accel -24 -lifetime 1.8s -return -pierce 8 -delay 700ms -stick 0 -sprite star"},
		{"Sine wave", "swings to each side of its line",
			"-wave 0.5 -wavelength 5 -speed 12 -delay 100ms -size 0.4 -stick 0 -sprite orb"},
		{"Accelerating rocket", "starts slowly and ends in a blast",
			"-speed 3 -accel 50 -blast 3 -damage 30 -knockback 30 -delay 800ms -stick 0 -sprite spear"},
		{"Charge shot", "hold to charge it, and let go to fire",
			"-charge 1s -speed 60 -damage 60 -knockback 20 -stick 0 -sprite bolt"},
		{"Three-round burst", "one press fires three, and then reloads",
			"-burst 3 -delay 100ms -reload 800ms -speed 45"},
		{"Shotgun", "a short scatter that kicks back",
			"-count 9 -jitter 24 -speed 45 -lifetime 250ms -delay 700ms -recoil 8 -size 0.5 -stick 0 -sprite dart"},
		{"Flamethrower", "a stream that slows and rises",
			"-drag 2.5 -jitter 12 -gravity -0.15 -lifetime 700ms -delay 0 -damage 1 -pierce 3 -size 0.5 -stick 0 -sprite ember"},
		{"Sticky mine", "sticks, and goes off when a target is near",
			"-weapon grenade -bounces 0 -cling 10s -proximity 1.5"},
		{"Wall knife", "sticks in any wall, as a ledge",
			"-cling 8s -stick 5"},
		{"Beam", "hits at once along a ray",
			"-beam 25 -speed 0 -lifetime 17ms -delay 0 -damage 1 -pierce 2 -size 0.25 -stick 0 -sprite bolt"},
		{"Orbiting shield", "circles you and cuts down bullets",
			"-orbit 2 -count 4 -spread 360 -speed 10 -lifetime 4s -delay 4s -pierce 16 -parry -stick 0 -sprite star"},
		{"Timed airburst", "bursts into shards in the air",
			"-weapon cluster -angle 50 -lifetime 700ms -on-expire shard -impact none"},
		{"Rotating spiral", "each ring is turned from the last",
			"-spin 13 -count 3 -spread 360 -delay 50ms -speed 8 -size 0.4 -stick 0 -sprite diamond"},
		{"Aimed fan", "aims itself at the nearest target",
			"-lock-on 20 -count 5 -spread 24 -delay 500ms"},
		{"Bullet cutter", "cuts down any enemy bullet",
			"-parry"},
		{"Fading damage", "hits hardest from close by",
			"-falloff 25 -damage 30"},
		{"Curve ball", "curves upwards",
			"-turn 60 -speed 15 -stick 0 -sprite orb -size 0.5"},
		{"Machine gun", "small, fast and many",
			"-delay 50ms -speed 60 -damage 3 -size 0.4"},
		{"Mortar", "a high lob with a wide blast",
			"-weapon grenade -angle 70 -speed 24 -bounces 0 -lifetime 4s -blast 5"},
		{"Swarm", "six that home in",
			"-weapon wasp -count 6 -spread 120 -delay 600ms"},
		{"Knives of shards", "bursts where it hits",
			"-impact shard"},
		{"Black hole", "hangs in the air, draws a crowd in, and collapses",
			"-pull 60 -drag 2.5 -lifetime 2s -pierce 16 -blast 3 -damage 25 -delay 2s -stick 0 -kind ball -sprite orb"},
		{"Chain lightning", "a ray that jumps from target to target",
			"-chain 4 -beam 15 -speed 0 -lifetime 17ms -delay 400ms -size 0.4 -stick 0 -sprite bolt"},
		{"Holy water", "a flask that leaves the ground burning",
			"-card holy-water"},
		{"Poison dart", "does its damage slowly",
			"-burn 6 -duration 6s -damage 1 -speed 40 -size 0.5 -delay 500ms -sprite dart"},
		{"Frost shot", "slows what it hits",
			"-chill 0.7 -duration 2s -damage 4 -size 0.6 -stick 0 -sprite icicle"},
		{"Harpoon", "drags its catch towards you",
			"-knockback -45 -return -speed 35 -lifetime 500ms -delay 800ms -stick 0 -sprite spear -size 1.5"},
		{"Leaf shield", "circles you, stops shots, and then flies at a target",
			"-card leaf-shield"},
		{"Trigger spell", "a hit casts another weapon onwards",
			"-impact darts -emit onward -damage 2 -delay 450ms -stick 0 -size 0.5 -sprite shard"},
		{"Banana bomb", "bursts into more bombs",
			"-weapon grenade -new-weapon bananas -impact bananas -emit up -set bananas.count=5 -set bananas.spread=70 -set bananas.speed=13 " +
				"-set bananas.gravity=1 -set bananas.blast=2.5 -set bananas.damage=25 -set bananas.size=0.6 -set bananas.sprite=banana"},
		{"Knife trail", "leaves knives hanging in its path",
			"-new-weapon dropped -trail dropped -emit onward -delay 800ms -set dropped.delay=100ms -set dropped.speed=0 -set dropped.accel=12"},
		{"Three at a time", "a fourth must wait for a free body",
			"-pool 3 -when-full refuse"},
	}
}

// Apply returns a copy of the weapons with the recipe's flags on top, and the name of
// the one that it tunes.
func (r Recipe) Apply(weapons []weapon.Weapon) (tuned []weapon.Weapon, inHand string, err error) {
	l, err := r.Over(Loadout{Weapons: weapons})
	return l.Weapons, l.InHand, err
}

// Over returns a loadout with the recipe's flags on top, and with the weapon that it tunes in hand.
func (r Recipe) Over(l Loadout) (Loadout, error) {
	set := flag.NewFlagSet(r.Name, flag.ContinueOnError)
	flags := NewFlags(set)
	if err := set.Parse(strings.Fields(r.Flags)); err != nil {
		return Loadout{}, err
	}
	if set.NArg() > 0 {
		return Loadout{}, fmt.Errorf("%s: %q is not a flag", r.Name, set.Arg(0))
	}
	l.InHand = r.Weapon()
	return flags.Over(l)
}

// Weapon names the one that the recipe tunes.
func (r Recipe) Weapon() string {
	words := strings.Fields(r.Flags)
	if i := slices.Index(words, "-weapon"); i >= 0 && i+1 < len(words) {
		return words[i+1]
	}
	return builtin()[0].Name
}

// RecipesMarkdown returns the manual's table of recipes.
func RecipesMarkdown() string {
	var table strings.Builder
	table.WriteString("| Recipe | Effect | Flags |\n|---|---|---|\n")
	for _, r := range Recipes() {
		fmt.Fprintf(&table, "| %s | %s | `%s` |\n", r.Name, r.Help, r.Flags)
	}
	return table.String()
}
