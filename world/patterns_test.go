package world_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"kniferunner/bullet/pattern"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// aimedShot is a bullet for the target, at 30 m/s.
const aimedShot = "<fire><speed>8</speed><bullet/></fire>"

func times(n int, commands string) string {
	return fmt.Sprintf("<repeat><times>%d</times><action>%s</action></repeat>", n, commands)
}

// playing returns a knife with a pattern, whose commands are on its second line.
func playing(commands string, change func(*weapon.Weapon)) weapon.Weapon {
	w := knife(change)
	w.Pattern = weapon.Pattern{Name: "p.xml", Text: "<bulletml><action label='top'>\n" + commands + "</action></bulletml>"}
	return w
}

func TestAPatternAimsTheWeaponsBulletsAtTheNearestFoe(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		behind, ahead := dummy(3, 1, 100), dummy(22, 1, 100)
		g := start(plain(ahead, behind, standing(world.Barrel, 13)), playing(times(3, aimedShot+"<wait>5</wait>"), nil))
		g.hold(world.Fire, 1).hold(0, 60)
		if s := g.Score(); g.thing(1).Health != 70 || g.thing(0).Health != 100 || s.Shots != 3 || g.Bullets().Counts().Collision != 3 {
			t.Errorf("they have %v and %v health; %+v", g.thing(0).Health, g.thing(1).Health, s)
		}
	})
}

func TestAnEnemysPatternAimsAtThePlayer(t *testing.T) {
	cannon := playing("<wait>3</wait>"+aimedShot, func(w *weapon.Weapon) { w.Name, w.Angle, w.Damage, w.Delay = "cannon", 70, 7, time.Minute })
	g := begin(t, plain(standing(world.Turret, 20)), world.Settings{Weapons: []weapon.Weapon{knife(nil), cannon}})
	if p := g.hold(0, 240).Player(); p.Health != p.FullHealth-7 || g.Score().Shots != 0 {
		t.Errorf("the player has %v health; %+v", p.Health, g.Bullets().Counts())
	}
}

func TestAPatternsBulletsStickInWood(t *testing.T) {
	g := begin(t, walled(), world.Settings{Weapons: []weapon.Weapon{playing(times(2, aimedShot), func(w *weapon.Weapon) { w.Stick = 3 })}})
	if stuck := g.throw(0).stuck(); len(stuck) != 2 {
		t.Errorf("%+v", g.Bullets().Counts())
	}
}

func TestAPatternPlaysWholeUnlessItIsEndless(t *testing.T) {
	for repeats, want := range map[int]int{19: 19, 9999: 2} {
		w := playing(times(repeats, aimedShot+"<wait>60</wait>"), func(w *weapon.Weapon) { w.Lifetime = 2 * time.Second })
		g := begin(t, plain(), world.Settings{Weapons: []weapon.Weapon{w}}).hold(world.Fire, 1)
		g.until(0, func() bool { return !g.Patterning() })
		if g.Score().Shots != want {
			t.Errorf("a shot a second, %d times, fired %d; want %d", repeats, g.Score().Shots, want)
		}
	}
}

func TestHeldFireWithAPatternBuildsNothingAndMakesNoGarbage(t *testing.T) {
	const lingering = "<fire><direction type='absolute'>90 + 90 * $rand</direction><speed>0.1</speed><bullet><action>" +
		"<changeSpeed><speed>0</speed><term>99</term></changeSpeed></action></bullet></fire><wait>20</wait>"
	for _, repeats := range []int{10, 9999} {
		w := playing(times(repeats, lingering), func(w *weapon.Weapon) { w.Lifetime, w.Count = time.Second, 2 })
		g := begin(t, plain(), world.Settings{Weapons: []weapon.Weapon{w}})
		tally := garbage.Count(func() {
			for range 400 {
				g.Step(world.Fire)
			}
		})
		if c := g.Bullets().Counts(); tally.Ours != 0 || c.Late != 0 || c.Peak < c.Built/2 {
			t.Errorf("%d repeats: %d allocations at %v; %+v", repeats, tally.Ours, tally.Where, c)
		}
	}
}

// weaving returns a weaver's weapon, which fires a ring of 12 at some pixels a tick, twice in each shot.
func weaving(speed float64, delay, lifetime time.Duration) weapon.Weapon {
	ring := times(12, fmt.Sprintf("<fire><direction type='sequence'>30</direction><speed>%g</speed><bullet/></fire>", speed))
	first := "<fire><direction type='absolute'>0</direction><speed>0</speed><bullet/></fire>"
	return playing(first+ring+"<wait>9</wait>"+ring, func(w *weapon.Weapon) {
		w.Name = "weave-petals"
		w.Delay = delay
		w.Lifetime = lifetime
	})
}

func weaverAt(x, y float64) world.Thing {
	return world.Thing{Class: world.Weaver, Area: area(x, y, x, y)}
}

func TestAShooterAddsNothingToAPoolIfItsBulletsCannotReachAnothersView(t *testing.T) {
	// These fly 7.5 m. The view and its margins are 44 m wide.
	weapons := []weapon.Weapon{knife(nil), weaving(0.2, time.Second, 10*time.Second)}
	built := func(gap float64) int {
		g := begin(t, plain(weaverAt(20, 12), weaverAt(20+gap, 12)), world.Settings{Weapons: weapons})
		return g.Pools()[1].Counts().Built
	}
	const alone = 10 * 25 // bullets: ten shots
	if together, apart := built(40), built(70); together < 2*alone || apart < alone || apart >= alone*3/2 {
		t.Errorf("two weavers get %d bodies in one view, and %d apart", together, apart)
	}
}

func TestShootersAtTheirPostsNeverOutgrowTheirPool(t *testing.T) {
	for seed := range uint64(testenv.Cases(6, 200)) {
		rng := rand.New(rand.NewPCG(seed, 0))
		seconds := func(least, most float64) time.Duration {
			return time.Duration((least + (most-least)*rng.Float64()) * float64(time.Second))
		}
		var weavers []world.Thing
		for range 12 {
			weavers = append(weavers, weaverAt(10+80*rng.Float64(), 6+12*rng.Float64()))
		}
		storm := weaving(rng.Float64(), seconds(0.3, 2), seconds(1, 8))
		g := begin(t, plain(weavers...), world.Settings{Weapons: []weapon.Weapon{knife(nil), storm}})
		for _, way := range []world.Input{world.Right, 0, 0, world.Right, world.Left, 0} {
			g.hold(way|world.NoDamage, 120+rng.IntN(180))
		}
		if c := g.Pools()[1].Counts(); c.Late > 0 || c.Fired == 0 {
			t.Errorf("seed %d: %+v", seed, c)
		}
	}
}

func TestRandInAPatternFollowsTheSeed(t *testing.T) {
	way := func(seed uint64) physics.Vec {
		w := playing("<fire><direction>$rand * 90</direction><bullet/></fire>", nil)
		return begin(t, plain(), world.Settings{Seed: seed, Weapons: []weapon.Weapon{w}}).hold(world.Fire, 1).last(world.Fired).Direction
	}
	if first, again, other := way(1), way(1), way(2); first != again || first == other {
		t.Errorf("got %v, %v and %v", first, again, other)
	}
}

func TestRestartingOrAnotherPatternStopsAPattern(t *testing.T) {
	for name, stop := range map[string]func(*game){
		"a restart": func(g *game) { g.hold(world.Restart, 1) },
		"another":   func(g *game) { _ = g.Retune([]weapon.Weapon{playing(aimedShot, nil)}) },
	} {
		g := begin(t, plain(), world.Settings{Weapons: []weapon.Weapon{playing("<wait>9</wait>"+aimedShot, nil)}})
		stop(g.hold(world.Fire, 1))
		if g.hold(0, 20).count(world.Fired) != 0 || g.Patterning() {
			t.Errorf("after %s: %+v", name, g.Bullets().Counts())
		}
	}
}

func TestABadPatternIsRefusedBeforePlayWithItsLine(t *testing.T) {
	for cause, commands := range map[string]string{
		"label": "<fireRef label='x'/>", "zero": "<wait>9</wait><wait>1/($rank-0.5)</wait>", "never waits": times(1e9, aimedShot),
	} {
		_, err := world.New(plain(), world.Settings{Weapons: []weapon.Weapon{playing(commands, nil)}})
		if e, ok := errors.AsType[*pattern.Error](err); !ok || e.Line != 2 || !strings.Contains(e.Cause, cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}
