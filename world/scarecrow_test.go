package world_test

import (
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

// charge runs at the boss until it is in reach, and throws and dashes all the while.
func (d duel) charge() world.Command {
	c := d.throwAt(d.boss().Position)
	c.Buttons |= d.towards(d.boss().Position.X) | world.Dash*world.Input(d.Tick()%2)
	return c
}

// harmOfAThrow returns the damage of the next knife that hurts the boss.
func (d duel) harmOfAThrow() float64 {
	before := d.boss().Health
	for range physics.TicksPerSecond * 2 {
		d.Do(spared(d.throwAt(d.boss().Position)))
		if d.boss().Health < before {
			break
		}
	}
	return before - d.boss().Health
}

func TestOnlyADashOverTheThornsPullsTheScarecrowOver(t *testing.T) {
	d := challenge(t, "meadow")
	neverFalls := func(command func() world.Command) func() world.Command {
		return func() world.Command {
			if d.Signal("scarecrow.falling") {
				t.Fatalf("it fell in tick %d", d.Tick())
			}
			return command()
		}
	}
	d.await("sowing", neverFalls(d.charge))
	d.hold(world.NoDamage, physics.TicksPerSecond/2)
	d.await("rising", neverFalls(d.throwAndRecall))

	d.await("reaping", idle)
	if !d.Signal("scarecrow.reaping") || d.Signal("scarecrow.sowing") {
		t.Error("its signals do not follow its stance")
	}
	d.await("falling", d.charge)
	d.await("fallen", idle)
	if b := d.boss(); !near(b.Bounds().Size().Y, b.Size.X, 0.01) || !near(b.Bounds().Min.Y, d.ring.Min.Y, 0.01) {
		t.Errorf("it lies in %v, and not flat on the floor", b.Bounds())
	}
}

func TestTheScarecrowTakesFourTimesTheDamageAsItLies(t *testing.T) {
	d := challenge(t, "meadow")
	d.await("flinging", idle)
	upright := d.harmOfAThrow()
	d.await("falling", d.charge)
	d.await("fallen", idle)
	if lying := d.harmOfAThrow(); upright == 0 || lying != 4*upright {
		t.Errorf("a knife does %g as it stands, and %g as it lies", upright, lying)
	}
}

func TestThornsHurtAPlayerOnTheFloorAfterTheirWarning(t *testing.T) {
	d := challenge(t, "meadow")
	d.await("vaulting", idle)
	d.Do(spared(idle()))
	floor, warned := d.boss().Threat, 0
	for ; d.boss().Stance != "reaping"; warned++ {
		d.Do(spared(idle()))
	}
	if floor.Size().X < d.ring.Size().X || warned < 2*physics.TicksPerSecond {
		t.Errorf("it warned of %v for %d ticks; want the whole floor for 2 s", floor, warned)
	}
	if p := d.hold(0, 2).Player(); p.Health == p.FullHealth {
		t.Error("the thorns did not hurt")
	}
}

// throwAndRecall throws into the glass that comes from the boss, and lets it fly twice a second.
func (d duel) throwAndRecall() world.Command {
	c := d.throwAt(d.boss().Position)
	if d.Tick()%(physics.TicksPerSecond/2) == 0 {
		c.Buttons |= world.Recall
	}
	return c
}

// A player who never dashes or jumps dies before the last phase, whether they gather, hide in a corner or keep inside it.
func TestTheScarecrowKillsAPlayerWhoKeepsToOnePlace(t *testing.T) {
	testenv.Slow(t)
	l, ring := lairOf(t, "meadow")
	places := map[string]func(duel) float64{
		"the left corner":  func(duel) float64 { return ring.Min.X },
		"the right corner": func(duel) float64 { return ring.Max.X },
		"the middle":       func(duel) float64 { return ring.Centre().X },
		"where it sows":    func(duel) float64 { return ring.Max.X - 5 },
		"inside it":        func(d duel) float64 { return d.boss().Position.X },
	}
	for name, place := range places {
		for _, weapon := range []string{"knife", "spear", "wasp", "darts"} {
			d := enter(t, l, ring, weapon)
			for end := d.Tick() + 60*physics.TicksPerSecond; d.Outcome() == world.Playing && d.Tick() < end; {
				c := d.throwAndRecall()
				c.Buttons |= d.towards(place(d))
				d.Do(c)
			}
			if b := d.boss(); d.Outcome() != world.Died || b.Class == "" || b.Phase == 2 {
				t.Errorf("%s, with the %s: %s, and it has %g health", name, weapon, d.Outcome(), b.Health)
			}
		}
	}
}

func TestAKnifeInTheWallIsNoShelterFromTheScarecrow(t *testing.T) {
	const upAndBack = 135 // degrees
	d := challenge(t, "meadow")
	d.until(world.Right, d.past(d.ring.Min.X+6))
	d.do(world.Fire.Aiming(upAndBack), 1)
	d.do(world.Dash.Aiming(upAndBack), physics.TicksPerSecond*2/3)
	if !d.Player().Hanging {
		t.Fatalf("the player is at %v, and not on the wall", d.feet())
	}
	if p := d.hold(0, 5*physics.TicksPerSecond).Player(); p.Health == p.FullHealth {
		t.Errorf("no stamp reached the player at %v", d.feet())
	}
}

func TestTheScarecrowCanBeHurtForMostOfItsFight(t *testing.T) {
	testenv.Slow(t)
	l, ring := lairOf(t, "meadow")
	duel{begin(t, l, world.Settings{Weapons: tuning.Builtin()}), ring}.wantBossOpenForHalfOfAWin(t)
}
