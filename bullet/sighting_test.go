package bullet_test

import (
	"slices"
	"testing"

	"kniferunner/bullet"
	"kniferunner/physics"
)

type sight struct {
	body             *physics.Projectile
	tag, number, age int
	state            bullet.State
	gathered         bool
}

// wantSeen checks that a watcher sees the rig's pool as it is, and returns the states that it saw.
func (r *rig) wantSeen(w *bullet.Watcher) (states []bullet.State) {
	r.t.Helper()
	var got, want []sight
	for s, age := range w.Look(r.pool) {
		got = append(got, sight{s.Body, s.Tag, int(s.Number), age, s.State, s.Gathered})
		states = append(states, s.State)
	}
	for b := range r.pool.All {
		want = append(want, sight{b.Body(), b.Identity().Tag, b.Identity().Body, b.Age(), b.State(), b.Gathered()})
	}
	if !slices.Equal(got, want) {
		r.t.Fatalf("in tick %d the watcher sees %v, want %v", r.ticks, got, want)
	}
	return states
}

func TestAWatcherFollowsAKnifeIntoWoodAndBackThroughASnapshot(t *testing.T) {
	r, w := newRig(t, physics.Swept), new(bullet.Watcher)
	r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Stick = 1 }), 1, bullet.Grow)
	r.ground(3, -1, 4, 1).Material = physics.Wood
	r.fire(v(0, 0), v(1, 0))
	var flying physics.Snapshot
	r.space.Save(&flying)
	for range 20 {
		r.wantSeen(w)
		r.tick()
	}
	if states := r.wantSeen(w); !slices.Equal(states, []bullet.State{bullet.Stuck}) {
		t.Fatalf("the states are %v", states)
	}
	r.must(r.space.Restore(&flying))
	r.wantSeen(w)
	for range 30 { // The pool grows, and each knife that sticks frees the body of the last.
		r.fire(v(0, 0), v(1, 0))
		r.tick()
		r.wantSeen(w)
	}
}

func TestAWatcherSeesBulletsChangeSidesWhileItLookedAway(t *testing.T) {
	h, w := newHarvest(newRig(t, physics.Swept), bullet.Knife(), 8), new(bullet.Watcher)
	h.sow(6)
	h.wantSeen(w)
	h.reap(3)
	h.wait(2)
	if len(h.circling()) == 0 {
		t.Fatal("none was gathered")
	}
	h.Recall(h.hero)
	h.wait(1)
	h.wantSeen(w)
}
