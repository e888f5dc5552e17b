package world_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

var everyStorm = flag.Bool("every-storm", false, "try every place and weapon in each storm, and not a few")

// deadline is how many ticks a player who stands still may outlive the start of a storm.
const deadline = 5 * physics.TicksPerSecond

var thrownWeapons = []string{"knife", "spear", "darts", "bolt", "star", "grenade", "wasp", "cluster"}

func weaves() (names []string) {
	for _, w := range tuning.Builtin() {
		if strings.HasPrefix(w.Name, "weave-") {
			names = append(names, w.Name)
		}
	}
	return names
}

// underWeaver has a weaver of the usual health at some offset from the player's feet.
func underWeaver(weapon string, off physics.Vec) *world.Level {
	const x = 100
	l := plain(world.Thing{Class: world.Weaver, Area: area(x+off.X, floor+off.Y, x+off.X, floor+off.Y), Weapon: weapon})
	l.Start.X = x
	return l
}

// A stillness is what a player who does not move does with their hands.
type stillness struct{ weapon, throws string }

func stillnesses() []stillness {
	all := []stillness{{"knife", "nothing"}, {"knife", "and recalls"}}
	for _, name := range thrownWeapons {
		all = append(all, stillness{name, "at it"}, stillness{name, "level"})
	}
	return all
}

// steadyWeapons have no recoil, which would move the player as running does.
func steadyWeapons() []weapon.Weapon {
	weapons := tuning.Builtin()
	for i := range weapons {
		weapons[i].Recoil = 0
	}
	return weapons
}

// standStill returns the ticks until the player dies, or twice the deadline.
func (g *game) standStill(s stillness, enemy func() world.Actor) (ticks int) {
	for ; g.Outcome() == world.Playing && ticks < 2*deadline; ticks++ {
		var c world.Command
		switch s.throws {
		case "level":
			c.Buttons = world.Fire
		case "at it":
			c = world.Fire.Aiming(g.aimAt(enemy().Position))
		case "and recalls":
			c = (world.Fire | world.Recall*world.Input(ticks/5%2)).Aiming(g.aimAt(enemy().Position))
		}
		g.Do(c)
	}
	return ticks
}

// sampled reports whether the i'th of many cases is played.
func sampled(i, stride int) bool { return *everyStorm || i%stride == 0 }

func TestThreeOrFourHitsOfAStormKill(t *testing.T) {
	health := begin(t, plain(), world.Settings{}).Player().FullHealth
	storms := append(weaves(), "needle", "boss-lance", "boss-veil", "boss-crown", "boss-whorl", "boss-shards", "boss-wake", "squall", "boss-spiral", "boss-rain", "boss-ring")
	all := tuning.Builtin()
	for _, name := range storms {
		w := all[slices.IndexFunc(all, func(w weapon.Weapon) bool { return w.Name == name })]
		if hits := math.Ceil(health / w.Damage); hits < 3 || hits > 4 {
			t.Errorf("%s kills in %g hits", name, hits)
		}
	}
}

func TestStandingStillUnderAWeaverKills(t *testing.T) {
	const stride = 19 // It shares no factor with the numbers of places and of ways to stand.
	places := []physics.Vec{v(0, 9), v(4, 5), v(8, 0.5), v(-9, 10), v(15, 9)}
	for n, weave := range weaves() {
		longest, i := 0, n
		for _, off := range places {
			for _, s := range stillnesses() {
				i++
				if !sampled(i, stride) {
					continue
				}
				g := begin(t, underWeaver(weave, off), world.Settings{Weapons: steadyWeapons(), Weapon: s.weapon})
				weaver := func() world.Actor { return g.thing(0) }
				ticks := g.standStill(s, weaver) // This includes the weaver's warning.
				longest = max(longest, ticks)
				if ticks > deadline {
					t.Errorf("%s at %v: with %v the player was %s after %d ticks", weave, off, s, g.Outcome(), ticks)
				}
			}
		}
		t.Logf("%s: dead within %.1f s", weave, float64(longest)*physics.Tick)
	}
}

func TestStandingStillInABossesStormKills(t *testing.T) {
	testenv.Slow(t)
	const stride = 37
	hall := plain(world.Thing{Class: world.Wave, Area: area(20, floor-1, 60, floor+21.5), Group: "boss", Lock: true},
		world.Thing{Class: world.Boss, Area: area(48, floor+7, 48, floor+7), Group: "boss"})
	citadel, ring := lairOf(t, "citadel")
	i := 0
	for _, c := range []struct {
		level   *world.Level
		ring    physics.Rect
		class   string
		phase   int
		stance  world.Stance
		pattern string
	}{
		{hall, area(20, floor, 60, floor), "boss", 0, "petals", ""},
		{hall, area(20, floor, 60, floor), "boss", 0, "fountain", ""},
		{hall, area(20, floor, 60, floor), "boss", 0, "lanes", ""},
		{citadel, ring, "sovereign", 0, "weaving", "veil"},
		{citadel, ring, "sovereign", 0, "weaving", "crown"},
		{citadel, ring, "sovereign", 0, "weaving", "whorl"},
	} {
		// The boss begins with this storm.
		l := *c.level
		weapons := steadyWeapons()
		if c.pattern == "" {
			cast(t, fmt.Sprintf("[actor.boss.warning]\nnext = '%s'", c.stance), &l)
		} else {
			named := func(name string) *weapon.Weapon {
				return &weapons[slices.IndexFunc(weapons, func(w weapon.Weapon) bool { return w.Name == name })]
			}
			named("boss-veil").Pattern = named("boss-" + c.pattern).Pattern
		}
		longest := 0
		for _, across := range []float64{4, 9, 14, 20, 27, 31, 36} {
			for _, s := range stillnesses() {
				i++
				if !sampled(i, stride) {
					continue
				}
				spot := c.ring.Min.Add(v(across, 0))
				d := duel{begin(t, &l, world.Settings{Weapons: weapons, Weapon: s.weapon, Resume: &spot}), c.ring}
				d.until(d.towards(c.ring.Centre().X), func() bool { return d.boss().Stance != "" || d.Tick() > 20 })
				d.await(c.stance, func() world.Command { return world.Command{Buttons: d.towards(spot.X)} })
				ticks := d.standStill(s, d.boss)
				longest = max(longest, ticks)
				if ticks > deadline {
					t.Errorf("%s %s at %v: with %v the player was %s after %d ticks", c.stance, c.pattern, spot, s, d.Outcome(), ticks)
				}
			}
		}
		t.Logf("%s %s %s: dead within %.1f s", c.class, c.stance, c.pattern, float64(longest)*physics.Tick)
	}
}

// thickest returns the aim at which the most glass lies, or that of a weaver if there is little.
func (g *game) thickest(weaver physics.Vec) (degrees float64) {
	const sector, reach, little = 3, 14, 1 // degrees; m; bullets
	var counts [360/sector + 1]int
	degrees, most := g.aimAt(weaver), little
	for b := range g.Bullets().All {
		if id, off := b.Identity(), b.Position().Sub(g.Player().Position); world.Hostile(id) && id.Name != "needle" && off.Len() < reach {
			aim := g.aimAt(b.Position())
			n := &counts[int(aim+180)/sector]
			*n++
			if *n > most {
				most = *n
				degrees = aim
			}
		}
	}
	return degrees
}

// killWeaver returns the ticks from a weaver's first shot to its death, with no harm to the player.
// One who gathers throws where the glass is thickest, and recalls twice a second unless the weaver is hardened.
func killWeaver(t *testing.T, weave string, off physics.Vec, gathers bool) (ticks int) {
	const between = physics.TicksPerSecond / 2
	g := begin(t, underWeaver(weave, off), world.Settings{Weapons: tuning.Builtin()})
	g.until(0, func() bool { return g.thing(0).Striking })
	for ; g.Score().Kills == 0 && ticks < 4*deadline; ticks++ {
		c := world.Fire.Aiming(g.aimAt(g.thing(0).Position))
		if gathers {
			c.Aim = g.thickest(g.thing(0).Position)
		}
		if gathers && ticks%between == 0 && !g.thing(0).Defended() {
			c.Buttons |= world.Recall
		}
		g.Do(spared(c))
	}
	return ticks
}

func TestGatheringKillsAWeaverTwiceAsFastAsPlainThrows(t *testing.T) {
	for _, weave := range weaves() {
		for i, off := range []physics.Vec{v(6, 8), v(0, 9), v(10, 2), v(-12, 10)} {
			if !sampled(i, 4) {
				continue
			}
			plain, gathering := killWeaver(t, weave, off, false), killWeaver(t, weave, off, true)
			t.Logf("%s at %v: %d ticks against %d, or %.1f times as fast", weave, off, gathering, plain, float64(plain)/float64(gathering))
			if plain < 2*gathering {
				t.Errorf("%s at %v: gathering took %d ticks, and plain throws %d", weave, off, gathering, plain)
			}
		}
	}
}
