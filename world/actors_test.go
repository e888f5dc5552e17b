package world_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/manual"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// cast gives a level the actors of a file.
func cast(t testing.TB, file string, l *world.Level) *world.Level {
	t.Helper()
	types, mistakes := actor.Apply(actor.Builtin(), actor.Parse("test", []byte(file)), actor.Known{})
	if err := errors.Join(mistakes...); err != nil {
		t.Fatal(err)
	}
	l.Actors = types
	return l
}

func armed(t testing.TB, l *world.Level) *game {
	t.Helper()
	return begin(t, l, world.Settings{Weapons: tuning.Builtin()})
}

func (g *game) alive(class world.Class) (n int) {
	for a := range g.Actors {
		if a.Class == class {
			n++
		}
	}
	return n
}

func TestThePlayerHasTheNumbersOfItsRow(t *testing.T) {
	g := armed(t, cast(t, "[actor.player]\nspeed = 14\njump = 5\nheight = 1\nhealth = 250\nweapon = 'spear'", plain()))
	height, _ := g.hold(0, 1).jump(0, 600)
	usual, _ := armed(t, plain()).hold(0, 1).jump(0, 600)
	p := g.hold(world.Right, 60).Player()
	if !near(height-usual, 5-3.3, pixel) || p.Velocity.X != 14 || p.Size.Y != 1 || p.Health != 250 || g.InHand().Name != "spear" || g.feet().Y != floor {
		t.Errorf("it jumped %.2f m, holds the %s, and is %+v", height, g.InHand().Name, p)
	}
}

func TestHowLongAHitProtectsAndWhatATouchDealsAreThePlayersToo(t *testing.T) {
	const file = "[actor.player]\ninvulnerable = 0\ncontact-damage = 15\n[actor.post]\nbody = 'still'\nwidth = 20\ncontact-damage = 1\nhealth = 100"
	g := armed(t, cast(t, file, plain(standing("post", 10)))).hold(0, 5)
	if player, post := g.Player().Health, g.thing(0).Health; player > 98 || post != 85 {
		t.Errorf("the player has %g, and the post %g", player, post)
	}
}

func TestAnObjectOverridesItsActorAndNoOther(t *testing.T) {
	l := plain(standing(world.Walker, 20), standing(world.Walker, 25))
	l.Things[0].Overrides = "speed=0, height=2"
	g := armed(t, l).hold(0, 30)
	if still, other := g.thing(0), g.thing(1); still.Position != v(20, floor+1) || other.Size.Y != 1 || other.Velocity.X == 0 {
		t.Errorf("they are %+v and %+v", still, other)
	}
	l.Things[0].Overrides = "speed=fast"
	if _, err := world.New(l, world.Settings{}); err == nil || !strings.Contains(err.Error(), `its speed is "fast"`) {
		t.Errorf("a bad override gave %v", err)
	}
}

const broods = `
[actor.pod]
body = "still"
health = 10
height = 2
on-death = "spawn seed 3"
[actor.seed]
health = 10
height = 2
[actor.nest]
body = "still"
do = "spawn seed 4"
`

func podAndGate(t *testing.T) *game {
	t.Helper()
	pod := standing("pod", 18)
	pod.Group = "pods"
	return armed(t, cast(t, broods, plain(pod, world.Thing{Class: world.Gate, Area: area(28, floor, 29, 8), Group: "pods"})))
}

func TestAGroupIsNotBeatenUntilWhatItSpawnedIs(t *testing.T) {
	g := podAndGate(t)
	if g.hold(world.Fire, 1).hold(0, 60).alive("seed") != 3 || g.thing(1).Open {
		t.Fatalf("there are %d seeds; open: %t", g.alive("seed"), g.thing(1).Open)
	}
	g.until(world.Fire, func() bool { return g.alive("seed") == 0 })
	if !g.hold(0, 5).thing(1).Open {
		t.Error("the gate is still shut")
	}
}

func TestASpawnerKeepsUpItsNumber(t *testing.T) {
	nest := standing("nest", 20)
	nest.Area = area(20, floor+4, 20, floor+4)
	g := armed(t, cast(t, broods, plain(nest, standing("pod", 14))))
	g.hold(world.Fire, 400).hold(0, 60)
	if g.alive("seed") != 4 || g.count(world.Destroyed) < 8 {
		t.Errorf("there are %d seeds, after %d kills", g.alive("seed"), g.count(world.Destroyed))
	}
}

func TestARetryTakesAwayWhatWasSpawnedAndLeavesNoGateShutForGood(t *testing.T) {
	g := podAndGate(t).hold(world.Fire, 1).hold(0, 60).hold(world.Respawn, 1).hold(0, 120)
	if g.alive("seed") != 0 || !g.thing(1).Open {
		t.Errorf("there are %d seeds; open: %t", g.alive("seed"), g.thing(1).Open)
	}
	if g.hold(world.Restart, 1).hold(0, 120); g.alive("pod") != 1 || g.alive("seed") != 0 || g.thing(1).Open {
		t.Errorf("a restart left %d pods and %d seeds; open: %t", g.alive("pod"), g.alive("seed"), g.thing(1).Open)
	}
}

func TestAShieldLastsAsLongAsItsGiver(t *testing.T) {
	const file = "[actor.post]\nbody = 'still'\nheight = 2\n[actor.giver]\nbase = 'post'\ndo = 'shield-others 12'"
	g := armed(t, cast(t, file, plain(standing("post", 15), standing("giver", 5), standing("giver", 4)))).hold(world.Fire, 60)
	if !g.unhurt() || !g.thing(0).Shielded || g.thing(1).Shielded {
		t.Fatalf("it has %g health; shielded: %t and %t", g.thing(0).Health, g.thing(0).Shielded, g.thing(1).Shielded)
	}
	g.hold(world.Left, 1).until(world.Fire, func() bool { return g.alive("giver") == 0 })
	if g.hold(world.Right, 1).hold(world.Fire, 90).alive("post") != 0 {
		t.Error("the shield outlasted its givers")
	}
}

func TestAnActorThatHoldsItsFireFiresNothing(t *testing.T) {
	for _, held := range []string{"true", "false"} {
		g := armed(t, cast(t, "[actor.turret]\nholds-fire = "+held, plain(standing(world.Turret, 18)))).hold(0, 200)
		if fired := g.Bullets().Counts().Fired; (fired == 0) != (held == "true") {
			t.Errorf("with %s it fired %d", held, fired)
		}
	}
}

func TestTheManualsBossFallsOnlyFromBehindAndShowsEveryPhase(t *testing.T) {
	g := armed(t, cast(t, manual.Read(t, "docs/bell.toml"), plain(standing("bell", 20))))
	if !g.hold(world.Fire|world.NoDamage, 800).unhurt() {
		t.Fatal("it was hurt from the front")
	}
	seen, mites := map[world.Stance]bool{}, 0
	for tick := 0; g.alive("bell") > 0; tick++ {
		bell := g.thing(0)
		seen[bell.Stance] = true
		mites = max(mites, g.alive("mite"))
		g.do(circling(bell, g.Player()), 1)
		if tick > 120*physics.TicksPerSecond {
			t.Fatalf("it still has %g health", bell.Health)
		}
	}
	if len(seen) != 7 || mites != 6 {
		t.Errorf("it called %d mites, and was seen %v", mites, seen)
	}
}

// circling gets behind a boss as it rests, and throws at it.
func circling(boss, player world.Actor) world.Command {
	behind := (boss.Position.X - player.Position.X) * boss.Facing
	switch {
	case !boss.Stunned:
		return world.Command{Buttons: world.NoDamage}
	case behind > 3:
		return (world.Fire | world.NoDamage).Aiming(boss.Position.Sub(player.Position).Angle() * 180 / math.Pi)
	case boss.Facing > 0:
		return world.Command{Buttons: world.Left | world.NoDamage}
	}
	return world.Command{Buttons: world.Right | world.NoDamage}
}

func TestTheFlyingBossWarnsOfEachPatternAndShowsThemAllThoughDying(t *testing.T) {
	const warning = 58 // ticks
	l := plain(standing(world.Boss, 20))
	l.Things[0].Health = 30
	g := armed(t, l)
	var shown []world.Stance
	for warned := 0; len(shown) < 3 && g.Tick() < 4000; {
		boss := g.thing(0)
		in := world.NoDamage
		if boss.Health > 10 && g.Tick()%60 == 0 {
			in |= world.Fire
		}
		g.do(in.Aiming(boss.Position.Sub(g.Player().Position).Angle()*180/math.Pi), 1)
		if boss.Windup {
			warned++
		}
		if slices.Contains([]world.Stance{"petals", "fountain", "lanes"}, boss.Stance) && !slices.Contains(shown, boss.Stance) {
			if warned < warning {
				t.Errorf("%s came after %d ticks of warning", boss.Stance, warned)
			}
			shown = append(shown, boss.Stance)
			warned = 0
		}
	}
	if want := []world.Stance{"petals", "fountain", "lanes"}; !slices.Equal(shown, want) {
		t.Errorf("it showed %v; want %v", shown, want)
	}
}

func TestEveryActorPlaysWithNoGarbage(t *testing.T) {
	for _, each := range cast(t, manual.Read(t, "docs/bell.toml"), plain()).Actors[1:] {
		class := world.Class(each.Name)
		g := armed(t, cast(t, manual.Read(t, "docs/bell.toml"), plain(standing(class, 18), standing(class, 24))))
		tally := garbage.Count(func() {
			for range 400 {
				g.Step(world.Fire | world.NoDamage)
			}
		})
		if tally.Ours != 0 || g.Err() != nil {
			t.Errorf("%s: %d allocations, at %v; %v", class, tally.Ours, tally.Where, g.Err())
		}
	}
}

func TestAnActorCanFireAsItIsKilled(t *testing.T) {
	const bomb = "[actor.bomb]\nbody = 'still'\nheight = 2\nhealth = 10\n"
	for rest, want := range map[string]int{
		"on-death = 'spray spit 90 180 270'":                    3,
		"on-death = 'fire charged up'":                          1,
		"on-death = 'spray spit 90 180 270'\nholds-fire = true": 0,
		"on-death = 'thud'\ndo = 'fire slow up'":                1,
		"on-death = 'fire slow up'\ndo = 'fire slow up'":        2,
	} {
		weapons := append(tuning.Builtin(),
			knife(func(w *weapon.Weapon) { w.Name, w.Charge = "charged", time.Second }),
			knife(func(w *weapon.Weapon) { w.Name, w.Delay = "slow", time.Minute }))
		g := begin(t, cast(t, bomb+rest, plain(standing("bomb", 18))), world.Settings{Weapons: weapons}).hold(world.Fire, 1).hold(0, 120)
		if fired := g.count(world.Fired) - 1; fired != want || g.alive("bomb") > 0 {
			t.Errorf("with %q it fired %d, want %d", rest, fired, want)
		}
	}
	g := armed(t, cast(t, bomb+"on-death = 'fire weave-petals up'", plain(standing("bomb", 18)))).hold(world.Fire, 1).hold(0, 120)
	if fired := g.count(world.Fired); fired < 20 {
		t.Errorf("a pattern stopped after %d bullets", fired)
	}
}
