package bench_test

import (
	"cmp"
	"slices"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

// peaks are the most bullets that each pool has had in the air. A body serves only one weapon, so they add up.
type peaks map[string]int

func (p peaks) note(t *testing.T, w *world.World) {
	t.Helper()
	for _, pool := range w.Pools() {
		counts := pool.Counts()
		p[pool.Name()] = max(p[pool.Name()], counts.Peak)
		if counts.Late > 0 || counts.Refused > 0 {
			t.Errorf("%s has %+v", pool.Name(), counts)
		}
	}
}

func (p peaks) sum() (bullets int) {
	for _, peak := range p {
		bullets += peak
	}
	return bullets
}

// stormyPlaces returns the points of a level's hints that are near weavers, those with the most first.
// After them come places beside its bosses and thunderheads.
func stormyPlaces(rules *world.Level) (places []physics.Vec) {
	weavers := map[physics.Vec]int{}
	for _, hint := range rules.Things {
		if at := hint.Area.Min; hint.Class == world.Hint && weavers[at] == 0 {
			view := physics.RectAt(at, physics.Vec{X: world.ViewWidth, Y: world.ViewHeight})
			for _, t := range rules.Things {
				if t.Class == world.Weaver && view.Contains(t.Area.Min) {
					weavers[at]++
				}
			}
			if weavers[at] > 0 {
				places = append(places, at)
			}
		}
	}
	slices.SortStableFunc(places, func(a, b physics.Vec) int { return cmp.Compare(weavers[b], weavers[a]) })
	for _, t := range rules.Things {
		if t.Class.Traits().Boss || t.Class == "thunderhead" {
			places = append(places, t.Area.Min.Sub(physics.Vec{X: 6}))
		}
	}
	return places
}

// waitAt has a player who cannot be hurt stand at a place until the air is full. No weaver waits for a signal.
func waitAt(t *testing.T, rules world.Level, settings world.Settings, place physics.Vec) *world.World {
	t.Helper()
	rules.Things = slices.Clone(rules.Things)
	for i := range rules.Things {
		if thing := &rules.Things[i]; thing.Class == world.Weaver {
			thing.When = ""
		}
	}
	settings.Resume = &place
	w := newWorld(t, &rules, settings)
	for range 14 * second {
		w.Step(world.NoDamage)
	}
	return w
}

// The autopilot hurries past a storm or kills its weaver, so a player also waits in each, until the bodies are accounted for.
func TestNoLevelBuildsOverFourTimesWhatItCanHaveInTheAir(t *testing.T) {
	const few = 200 // So many bodies are built in under a millisecond, and most are spare knives.
	testenv.Slow(t)
	for _, name := range testenv.Sample(level.Names()) {
		t.Run(name, func(t *testing.T) {
			rules, settings := readLevel(t, name)
			w, seen := newWorld(t, rules, settings), peaks{}
			built := w.Bullets().Counts().Built
			if w.Endless() {
				t.Skip("its pools allow for a weaver's piece coming again and again, which no player can bring about")
			}
			if built <= few {
				return
			}
			autopilotRun(w)
			seen.note(t, w)
			for _, place := range stormyPlaces(rules) {
				if built > 4*seen.sum() {
					seen.note(t, waitAt(t, *rules, settings, place))
				}
			}
			if built > 4*seen.sum() {
				t.Errorf("%d bodies are built for %v", built, seen)
			}
			t.Logf("%d bodies are built for at least %d", built, seen.sum())
		})
	}
}
