package bullet_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/internal/core/hash"
	"kniferunner/physics"
)

func (r *rig) launchFrom(x, y float64) bullet.Handle {
	r.t.Helper()
	h, err := r.Launch("shot", bullet.Shot{Position: v(x, y)})
	r.must(err)
	return h
}

func TestOldHandlesWorkAfterARestoreAndLaterOnesStayStale(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(bullet.Knife(), 1, bullet.Grow)
		var before, after physics.Snapshot
		old := r.launchFrom(0, 1)
		r.space.Save(&before)
		old.Bullet().Stop()
		r.Reclaim(r.view)
		later := [...]bullet.Handle{r.launchFrom(0, 2), r.launchFrom(0, 3)}
		r.space.Save(&after)

		r.must(r.space.Restore(&before))
		if b := old.Bullet(); b == nil || b.Position() != v(0, 1) || r.Counts().Built != 1 {
			t.Fatalf("the old handle gives %v, of %+v", b, r.Counts())
		}
		other := r.launchFrom(0, 4) // It takes the same body and place as the second of the later ones.
		if later[0].Bullet() != nil || later[1].Bullet() != nil {
			t.Error("a handle from after the snapshot is honoured")
		}
		r.must(r.space.Restore(&after))
		if old.Bullet() != nil || other.Bullet() != nil || later[1].Bullet().Position() != v(0, 3) {
			t.Error("the later snapshot does not have just the later handles")
		}
	})
}

// busyRig has a pool for each of many kinds of flight, and things for them to meet.
func busyRig(t *testing.T, engine physics.Engine) *rig {
	r := newRig(t, engine)
	r.view = physics.RectAt(v(0, 0), v(24, 24))
	r.body(physics.BodyDef{Position: v(0, -6), Shape: physics.Box(40, 1), Terrain: true})
	r.body(physics.BodyDef{Position: v(-8, 0), Shape: physics.Box(1, 12), Terrain: true}).Material = physics.Metal
	r.target(7, 0).Material = physics.Wood
	for i := range 4 {
		r.body(physics.BodyDef{Motion: physics.Dynamic, Position: v(3, float64(i)-5), Shape: physics.Box(1, 1), Density: 1})
	}
	for i, change := range []func(*bullet.Flight){
		func(*bullet.Flight) {},
		func(f *bullet.Flight) { f.Stick = 3 },
		func(f *bullet.Flight) { f.Pierce = 2 },
		func(f *bullet.Flight) { f.Homing = 300 },
		func(f *bullet.Flight) { f.Blast = 2 },
		func(f *bullet.Flight) { f.Return = true },
		func(f *bullet.Flight) { f.Wave = 1 },
		func(f *bullet.Flight) { f.Beam = 6 },
		func(f *bullet.Flight) { f.Fragile = true },
		func(f *bullet.Flight) { f.Cling = time.Second / 2 },
	} {
		maker := bullet.Knife()
		maker.Flight.Knockback = 1
		change(&maker.Flight)
		pool, err := r.factory.Register(string(rune('a'+i)), maker)
		r.must(err)
		r.must(pool.Fill(2, []bullet.WhenFull{bullet.Grow, bullet.Grow, bullet.Recycle}[i%3]))
	}
	return r
}

// improvise makes a game's calls in no set order, as its seed says, and returns a hash of what came of them.
func (r *rig) improvise(seed uint64) uint64 {
	rng, h, pools := rand.New(rand.NewPCG(seed, 0)), hash.Empty, r.factory.Pools()
	shooter := r.space.Near(v(7, 0), 0.1, physics.AllLayers)[0].Body
	for range 60 {
		switch roll := rng.IntN(12); {
		case roll < 4:
			shot := bullet.Shot{Position: v(0, rng.Float64()*4-4), Aim: physics.Heading(rng.Float64() * 7), Cuts: physics.AllLayers}
			if roll == 0 {
				shot.Shooter = shooter
			}
			if launched, _ := r.Launch(pools[rng.IntN(len(pools))].Name(), shot); rng.IntN(10) == 0 {
				launched.Detonate()
			}
		case roll < 10:
			r.space.Step()
		case roll == 10:
			for _, hit := range r.Update() {
				h.Ints(hit.Body, int(hit.Effect))
				h.Vecs(hit.Point)
			}
		default:
			for _, each := range r.Reclaim(r.view) {
				h.Ints(each.Body, int(each.Reason))
				h.Vecs(each.Position)
			}
		}
		for b := range r.All {
			h.Word(b.Hash())
			h.Vecs(b.Position(), b.Velocity())
		}
		h.Word(hash.Of(new(r.Counts())))
	}
	return uint64(h)
}

func TestASnapshotMayBeTakenBetweenAnyTwoCalls(t *testing.T) {
	for seed := range uint64(8 * *moreSeeds) {
		engine := []physics.Engine{physics.Swept, physics.Pooled}[seed%2]
		r, straight := busyRig(t, engine), busyRig(t, engine)
		var here, there physics.Snapshot
		for round := range uint64(20) {
			play := 1000*seed + round
			r.space.Save(&here)
			got := r.improvise(play)
			r.space.Save(&there)
			r.must(r.space.Restore(&here))
			r.improvise(play + 500)
			r.must(r.space.Restore(&there))
			if want := straight.improvise(play); got != want {
				t.Fatalf("seed %d: round %d goes otherwise after restores", seed, round)
			}
		}
	}
}

func TestRestockingAPoolRefusesEarlierSnapshots(t *testing.T) {
	for name, restock := range map[string]func(r *rig){
		"fill":     func(r *rig) { r.must(r.pool.Fill(9, bullet.Refuse)) },
		"register": func(r *rig) { r.load(bullet.Spear(), 2, bullet.Grow) },
		"clear":    func(r *rig) { r.pool.Clear() },
	} {
		r := newRig(t, physics.Swept)
		r.load(bullet.Knife(), 2, bullet.Grow)
		var s physics.Snapshot
		r.space.Save(&s)
		restock(r)
		flying := r.launchFrom(0, 0)
		if err := r.space.Restore(&s); err == nil || !strings.Contains(err.Error(), "no longer applies") || flying.Ended() {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestParkedBulletsAreLeftOutOfASnapshot(t *testing.T) {
	const parked, mostBytesEach = 20_000, 6 // One that has flown keeps a place in the stack of free ones.
	sizeWith := func(bodies int, flown bool) int {
		r := newRig(t, physics.Swept)
		r.load(bullet.Knife(), bodies, bullet.Refuse)
		r.launchFrom(0, 0)
		for i := 1; flown && i < bodies; i++ {
			r.launchFrom(float64(i%100), float64(i/100)).Bullet().Stop()
		}
		r.Reclaim(r.view)
		var s physics.Snapshot
		r.space.Save(&s)
		return s.Size()
	}
	alone := sizeWith(1, false)
	if size := sizeWith(parked, false); size != alone {
		t.Errorf("a snapshot takes %d bytes with parked bullets, and %d with none", size, alone)
	}
	if size := sizeWith(parked, true); size > alone+mostBytesEach*parked {
		t.Errorf("a snapshot takes %d bytes after a storm, and %d before", size, alone)
	}
}
