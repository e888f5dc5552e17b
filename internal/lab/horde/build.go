package horde

import (
	"slices"

	"kniferunner/weapon"
)

// Cards returns those of the player's build, in order. The knife is thrown in rings, in every tick.
// It burns, pulls and chains, and bursts into burning shards, whose kills let out wasps.
func Cards() []string {
	return []string{
		"starburst", "twins", "twins", "twins", "twins", "sprinkler", "sprinkler", "sprinkler",
		"venom", "magnet", "lightning", "conductor",
		"shrapnel", "brand", "hive",
	}
}

// inBuild reports whether a name is that of the first weapon, or of one that it sets off.
func inBuild(name string, weapons []weapon.Weapon) bool {
	return slices.ContainsFunc(weapon.Chain(weapons[0], weapons), func(w weapon.Weapon) bool { return w.Name == name })
}

// withPools returns a copy of the weapons whose pools suit a number of bullets. No payload can have
// over half of them, as the trigger does not hold a payload back.
func withPools(weapons []weapon.Weapon, bullets int) []weapon.Weapon {
	sized := slices.Clone(weapons)
	sized[0].Pool = max(1, 2*bullets)
	for i := 1; i < len(sized); i++ {
		if inBuild(sized[i].Name, weapons) {
			sized[i].Pool = max(1, bullets/2)
		}
	}
	return sized
}
