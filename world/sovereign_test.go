package world_test

import (
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

// pressing adds a button to a command in every other tick, as if it were tapped.
func (d duel) pressing(button world.Input, c world.Command) world.Command {
	c.Buttons |= button * world.Input(d.Tick()%2)
	return c
}

// breakMirrors waits for the Sovereign's storm to spread, and dashes through it.
func (d duel) breakMirrors() {
	d.t.Helper()
	beside := func() world.Command { return world.Command{Buttons: d.towards(d.boss().Position.X - 6)} }
	d.await("weaving", beside)
	for range 3 * physics.TicksPerSecond {
		d.Do(spared(beside()))
	}
	d.await("stunned", func() world.Command { return d.pressing(world.Dash, d.throwAt(d.boss().Position)) })
}

// sovereignInPhase returns a fight in which she has just begun a phase. The first is 0.
func sovereignInPhase(t *testing.T, phase int) duel {
	t.Helper()
	d := challenge(t, "citadel")
	for d.boss().Phase < phase {
		d.breakMirrors()
		d.await("rising", func() world.Command { return d.pressing(world.Recall, d.throwAt(d.boss().Position)) })
	}
	return d
}

// sovereignFrom returns a fight that begins with the player some metres across her hall.
func sovereignFrom(t *testing.T, across float64, s world.Settings) duel {
	t.Helper()
	l, ring := lairOf(t, "citadel")
	d := duel{begin(t, l, s), ring}
	d.until(world.Right, d.past(ring.Min.X+4))
	d.await("weaving", func() world.Command { return world.Command{Buttons: d.towards(ring.Min.X + across)} })
	for range 2 * physics.TicksPerSecond {
		d.Do(spared(world.Command{Buttons: d.towards(ring.Min.X + across)}))
	}
	return d
}

func TestADashBreaksTheSovereignsMirrorsAndGathersTheGlassToHurtHer(t *testing.T) {
	const load = 40 * 30 // This is all that a knife can gather, at the damage of her glass.
	d := challenge(t, "citadel")
	d.breakMirrors()
	before := d.boss().Health
	d.hold(0, physics.TicksPerSecond/2).hold(world.Recall, 1).hold(0, 2*physics.TicksPerSecond)
	if lost := before - d.boss().Health; lost < load {
		t.Errorf("the recall took %g of her health; want %d", lost, load)
	}
}

func TestNothingHurtsTheSovereignFromOneSpot(t *testing.T) {
	testenv.Slow(t)
	const stride = 7 // It shares no factor with the number of weapons.
	i := 0
	for _, across := range []float64{0, 7, 14, 20, 26, 33, 40} {
		for _, weapon := range thrownWeapons {
			i++
			if !*everySpot && i%stride != 1 {
				continue
			}
			d := sovereignFrom(t, across, world.Settings{Weapons: tuning.Builtin(), Weapon: weapon})
			for range 15 * physics.TicksPerSecond {
				d.Do(spared(d.pressing(world.Recall, d.throwAt(d.boss().Position))))
			}
			if b := d.boss(); b.Health < b.FullHealth {
				t.Errorf("the %s left her %g health from %v", weapon, b.Health, d.feet())
			}
		}
	}
}

func TestTheSovereignsGlassAloneKillsInEitherCorner(t *testing.T) {
	weapons := tuning.Builtin()
	for i := range weapons {
		if weapons[i].Name == "boss-lance" {
			weapons[i].Damage = 0
		}
	}
	for _, across := range []float64{0, 40} {
		d := sovereignFrom(t, across, world.Settings{Weapons: weapons})
		d.hold(0, 30*physics.TicksPerSecond)
		if d.Outcome() != world.Died {
			t.Errorf("at %v the player has %g health", d.feet(), d.Player().Health)
		}
	}
}

func TestAPlayerWhoClingsToTheSovereignDies(t *testing.T) {
	d := challenge(t, "citadel")
	for d.Outcome() == world.Playing && d.boss().Class != "" && d.Tick() < 180*physics.TicksPerSecond {
		c := d.pressing(world.Dash|world.Recall, d.throwAt(d.boss().Position))
		c.Buttons |= d.towards(d.boss().Position.X)
		d.Do(c)
	}
	if d.Outcome() != world.Died {
		t.Errorf("the player has %g health, and she has %g", d.Player().Health, d.boss().Health)
	}
}

func TestTheSovereignsLaterBlowsAreWarnedOfAndReachTheCorners(t *testing.T) {
	testenv.Slow(t)
	for i, c := range []struct{ warning, blow world.Stance }{{"aiming", "charging"}, {"kindling", "blazing"}} {
		for _, across := range []float64{0, 40} {
			d := sovereignInPhase(t, i+1)
			d.breakMirrors()
			corner := func() world.Command { // The recall takes away any knife to stand on.
				return d.pressing(world.Recall, world.Command{Buttons: d.towards(d.ring.Min.X + across)})
			}
			d.await(c.warning, corner)
			began, health := d.Tick(), d.Player().Health
			d.await(c.blow, corner)
			warned := d.Tick() - began
			for d.boss().Stance != "rising" && d.Player().Health == health {
				d.Do(corner())
			}
			if warned < physics.TicksPerSecond-1 || d.Player().Health == health {
				t.Errorf("%s: warned for %d ticks, and the player at %v has %g health", c.blow, warned, d.feet(), d.Player().Health)
			}
		}
	}
}

func TestTheSovereignCanBeHurtForHalfOfHerFight(t *testing.T) {
	testenv.Slow(t)
	duel{game: begin(t, builtIn(t, "citadel"), world.Settings{Weapons: tuning.Builtin(), Seed: 1})}.wantBossOpenForHalfOfAWin(t)
}

func TestAWeightBreaksTheSovereignsMirrorsToo(t *testing.T) {
	l := plain(world.Thing{Class: world.Sovereign, Area: area(20, floor, 20, floor)},
		world.Thing{Class: world.Crate, Area: area(19.4, floor+12.2, 20.6, floor+13.4), Mass: 40},
		world.Thing{Class: world.Rope, Area: area(20, floor+13.3, 20, floor+16), Path: &world.Line{Points: []physics.Vec{v(20, floor+16), v(20, floor+13.3)}}})
	d := duel{game: armed(t, l)}
	d.await("weaving", idle)
	d.await("stunned", func() world.Command { return d.throwAt(v(20, floor+15.2)) })
	if d.boss().Defended() || !near(d.feet().Y, floor, 0.1) {
		t.Errorf("with the player at %v, she is %+v", d.feet(), d.boss())
	}
}
