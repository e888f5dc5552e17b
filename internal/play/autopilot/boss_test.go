package autopilot_test

import (
	"slices"
	"testing"
	"time"

	"kniferunner/internal/core/walk"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

// throneRoom starts at the door of a hall with a [world.Boss], with one weapon and no other.
func throneRoom(tb testing.TB, weapon string) *world.World {
	tb.Helper()
	rules := yard([]physics.Rect{box(0, 0, 80, floor), box(20, 9, 1, 13), box(59, 9, 1, 13), box(20, 22, 40, 2)},
		world.Thing{Class: world.Wave, Area: box(20, 1, 40, 22.5), Group: "boss", Lock: true},
		world.Thing{Class: world.Boss, Area: box(48, 11, 0, 0), Group: "boss", Delay: time.Second},
		world.Thing{Class: world.Health, Area: box(26.5, 7, 0, 0)}, world.Thing{Class: world.Health, Area: box(53.5, 7, 0, 0)})
	rules.Start.X, rules.Ledges = 15, [][]physics.Vec{{{X: 25, Y: 7}, {X: 28, Y: 7}}, {{X: 52, Y: 7}, {X: 55, Y: 7}}}
	return start(tb, rules, world.Settings{Weapon: weapon})
}

func bulletsInView(w *world.World) (n int) {
	view := w.View()
	for b := range w.Bullets().All {
		if world.Hostile(b.Identity()) && view.Contains(b.Position()) {
			n++
		}
	}
	return n
}

// fightBoss returns the fight's length in seconds, and each phase's most bullets in view.
func fightBoss(t *testing.T, weapon string) (seconds int, peaks [3]int) {
	t.Helper()
	w, ticks := throneRoom(t, weapon), 0
	fly(t, w, 4*minute, func() {
		for a := range w.Actors {
			if a.Class == world.Boss {
				ticks++
				peaks[a.Phase] = max(peaks[a.Phase], bulletsInView(w))
			}
		}
	})
	want(t, w, world.Won)
	return ticks / second, peaks
}

func TestTheKnifeAloneBeatsTheBossThroughAThousandBullets(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	seconds, peaks := fightBoss(t, "knife")
	if seconds < 60 || seconds > 120 {
		t.Errorf("the fight took %d s; want one to two minutes", seconds)
	}
	if slices.Min(peaks[:]) <= 1000 {
		t.Errorf("the phases put at most %v bullets in view; want over 1000 in each", peaks)
	}
}

// Darts do the most damage, and wasps reach the boss even in a barrage.
func TestStrongWeaponsSkipNoPhase(t *testing.T) {
	testenv.Slow(t)
	for _, weapon := range []string{"darts", "wasp"} {
		t.Run(weapon, func(t *testing.T) {
			t.Parallel()
			if seconds, peaks := fightBoss(t, weapon); seconds < 35 || slices.Min(peaks[:]) <= 1000 {
				t.Errorf("the fight took %d s, with at most %v bullets in its phases", seconds, peaks)
			}
		})
	}
}

// BenchmarkPilotInBossFight times the pilot and the world together, over the whole fight.
func BenchmarkPilotInBossFight(b *testing.B) {
	w, pilot := throneRoom(b, "knife"), autopilot.New()
	for b.Loop() {
		if w.Outcome() != world.Playing {
			b.StopTimer()
			w = throneRoom(b, "knife")
			b.StartTimer()
		}
		w.Do(pilot.Command(w))
	}
}

// The autopilot's reflexes prove nothing about a person's. So this follows every place
// on the floor that could be reached unhurt with no jump, at half speed, and with a metre
// to spare on either side. Only the aimed fan is left out, which is for jumping.
func TestAWalkerFindsAWayThroughEveryBarrage(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	const (
		stride = walk.RunSpeed / 2 * physics.Tick // m
		spare  = 1.0                              // m
		corner = 10.0                             // m at each end that do not count, so that hiding there is no answer
		places = int(world.ViewWidth / (walk.RunSpeed / 2) * second)
	)
	w := throneRoom(t, "knife")
	player := w.Player()
	body, floor := player.Size, player.Feet().Y
	var cutOff [places]bool
	fly(t, w, 4*minute, func() {
		arena, locked := w.Arena()
		if !locked {
			return
		}
		before := cutOff
		for i := range cutOff {
			cutOff[i] = before[i] && before[max(i-1, 0)] && before[min(i+1, places-1)]
			cutOff[i] = cutOff[i] || float64(min(i, places-i))*stride < corner
		}
		for b := range w.Bullets().All {
			if at, id := b.Position(), b.Identity(); world.Hostile(id) && id.Name != "boss-fan" && at.Y < floor+body.Y+spare/4 {
				x, reach := at.X-arena.Min.X, body.X/2+spare
				for i := max(0, int((x-reach)/stride)); i < min(places, int((x+reach)/stride)+1); i++ {
					cutOff[i] = true
				}
			}
		}
		if !slices.Contains(cutOff[:], false) {
			t.Fatalf("no way is left after %d ticks", w.Tick())
		}
	})
	want(t, w, world.Won)
}
