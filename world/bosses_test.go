package world_test

import (
	"flag"
	"math"
	"slices"
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

var everySpot = flag.Bool("every-spot", false, "try every weapon from every metre of each boss's ring, and not from a few")

// A duel is a built-in level's boss fight, from the flag before it.
type duel struct {
	*game
	ring physics.Rect // from the floor up
}

// lairOf returns a built-in level with only what lies beyond its last flag, and the ring there.
func lairOf(t *testing.T, name string) (l *world.Level, ring physics.Rect) {
	l = builtIn(t, name)
	for _, thing := range l.Things {
		if thing.Class == world.Checkpoint && thing.Area.Min.X > l.Start.X {
			l.Start = thing.Area.Min
		}
	}
	l.Things = slices.DeleteFunc(l.Things, func(t world.Thing) bool { return t.Area.Min.X < l.Start.X })
	l.Ground = slices.DeleteFunc(l.Ground, func(corners []physics.Vec) bool {
		return !slices.ContainsFunc(corners, func(c physics.Vec) bool { return c.X > l.Start.X })
	})
	ring = l.Things[slices.IndexFunc(l.Things, func(t world.Thing) bool { return t.Class == world.Wave })].Area
	ring.Min.Y = l.Start.Y
	return l, ring
}

func enter(t *testing.T, l *world.Level, ring physics.Rect, weapon string) duel {
	t.Helper()
	d := duel{begin(t, l, world.Settings{Weapons: tuning.Builtin(), Weapon: weapon}), ring}
	d.until(world.Right, d.past(ring.Min.X+4))
	d.until(0, func() bool { return d.boss().Stance != "" })
	return d
}

func challenge(t *testing.T, name string) duel {
	t.Helper()
	l, ring := lairOf(t, name)
	return enter(t, l, ring, "knife")
}

// boss returns an actor of no class once it is beaten.
func (d duel) boss() world.Actor {
	for a := range d.Actors {
		if a.Class.Traits().Boss {
			return a
		}
	}
	return world.Actor{}
}

// await lets the fight go on, with no harm to the player, until the boss takes a stance.
func (d duel) await(stance world.Stance, command func() world.Command) {
	d.t.Helper()
	for end := d.Tick() + 60*physics.TicksPerSecond; d.boss().Stance != stance; d.Do(spared(command())) {
		if d.Tick() > end {
			d.t.Fatalf("it was never %s: %+v", stance, d.boss())
		}
	}
}

func spared(c world.Command) world.Command {
	c.Buttons |= world.NoDamage
	return c
}

func idle() world.Command { return world.Command{} }

func (d duel) throwAt(point physics.Vec) world.Command {
	return world.Fire.Aiming(point.Sub(d.Player().Position).Angle() * 180 / math.Pi)
}

func (d duel) towards(x float64) world.Input {
	switch off := x - d.Player().Position.X; {
	case off > 0.5:
		return world.Right
	case off < -0.5:
		return world.Left
	}
	return 0
}

// cunning throws at the boss, and lets what it has gathered fly into the borer's back.
func (d duel) cunning() world.Command {
	b := d.boss()
	if b.Class == world.Borer && d.isBehind(b) {
		return d.pressing(world.Recall, d.throwAt(b.Position))
	}
	return d.throwAt(b.Position)
}

// holdOut fights from one spot until someone is beaten or some seconds are up, and
// returns the share of its health that the boss has lost.
func (d duel) holdOut(x float64, assists world.Input, seconds int) float64 {
	for end := d.Tick() + seconds*physics.TicksPerSecond; d.Outcome() == world.Playing && d.Tick() < end; {
		if d.boss().Class == "" {
			return 1
		}
		c := d.cunning()
		c.Buttons |= d.towards(x) | assists
		if d.Charge() == 1 {
			c.Buttons &^= world.Fire
		}
		d.Do(c)
	}
	b := d.boss()
	return 1 - b.Health/b.FullHealth
}

var lairs = []string{"meadow", "caverns", "citadel"}

func TestNoBossIsBeatenFromOneSpot(t *testing.T) {
	testenv.Slow(t)
	weapons := []string{"knife", "spear", "darts", "bolt", "star", "grenade", "wasp", "cluster"}
	for _, name := range lairs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l, ring := lairOf(t, name)
			spots, most := []physics.Vec{}, 0.0
			for x := ring.Min.X + 0.5; x < ring.Max.X; x++ {
				spots = append(spots, v(x, ring.Min.Y))
			}
			for _, ledge := range l.Ledges {
				if at := ledge[0].Lerp(ledge[1], 0.5); ring.Contains(at) {
					spots = append(spots, at)
				}
			}
			for i, spot := range spots {
				for j, weapon := range weapons {
					const stride = 5 // spots, with the weapons taking turns
					if !*everySpot && (i%stride != 0 || i/stride%len(weapons) != j) {
						continue
					}
					d := duel{begin(t, l, world.Settings{Weapons: tuning.Builtin(), Weapon: weapon, Resume: &spot}), ring}
					d.until(d.towards(ring.Centre().X), func() bool { return d.boss().Stance != "" || d.Tick() > 20 })
					d.until(0, func() bool { return d.boss().Stance != "" })
					lost := d.holdOut(spot.X, 0, 180)
					most = max(most, lost)
					if lost == 1 {
						t.Errorf("the %s won from %v", weapon, spot)
					}
				}
			}
			t.Logf("from %d spots, it lost at most %.0f%% of its health", len(spots), 100*most)
		})
	}
}

func TestADeathInAFightRetriesItWholeFromTheDoor(t *testing.T) {
	for _, name := range lairs[:2] {
		d := challenge(t, name)
		d.await(map[string]world.Stance{"meadow": "flinging", "caverns": "jammed"}[name], d.cunning)
		if lost := d.holdOut(d.ring.Centre().X, 0, 300); lost == 0 || d.Outcome() != world.Died {
			t.Fatalf("%s: %s, with the boss down by %g", name, d.Outcome(), lost)
		}
		d.hold(world.Retry, 1)
		if d.ring.Min.X-d.feet().X > 10 || d.boss().Class != "" {
			t.Errorf("%s: the player came back at %v, to %+v", name, d.feet(), d.boss())
		}
		d.until(world.Right, d.past(d.ring.Min.X+4))
		d.until(0, func() bool { return d.boss().Stance != "" })
		if b := d.boss(); b.Health != b.FullHealth || b.Phase != 0 || b.Angle != 0 {
			t.Errorf("%s: the boss came back as %+v", name, b)
		}
	}
}

func TestAFightAllocatesNothing(t *testing.T) {
	testenv.Slow(t)
	for name, seconds := range map[string]int{"meadow": 16, "caverns": 22, "citadel": 6} {
		rehearsal, d := challenge(t, name), challenge(t, name)
		commands := make([]world.Command, seconds*physics.TicksPerSecond)
		for i := range commands {
			commands[i] = spared(rehearsal.cunning())
			rehearsal.Do(commands[i])
		}
		tally := garbage.Count(func() {
			for _, c := range commands {
				d.Do(c)
			}
		})
		if tally.Ours != 0 || d.Bullets().Counts().Late != 0 {
			t.Errorf("%s: %d allocations, at %v, with %+v", name, tally.Ours, tally.Where, d.Bullets().Counts())
		}
	}
}

// wantBossOpenForHalfOfAWin has the autopilot play, and counts the ticks of the fight in which the boss has no defence up.
func (d duel) wantBossOpenForHalfOfAWin(t *testing.T) {
	t.Helper()
	pilot, fought, open := autopilot.New(), 0, 0
	for d.Outcome() == world.Playing && d.Tick() < 120*physics.TicksPerSecond {
		d.Do(pilot.Command(d.World))
		b := d.boss()
		if b.Class == "" {
			continue
		}
		fought++
		if !b.Defended() {
			open++
		}
	}
	t.Logf("the boss could be hurt for %d ticks of %d", open, fought)
	if d.Outcome() != world.Won || 2*open < fought {
		t.Errorf("%s, and the boss could be hurt for %d ticks of %d", d.Outcome(), open, fought)
	}
}
