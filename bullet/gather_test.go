package bullet_test

import (
	"fmt"
	"testing"

	"kniferunner/bullet"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
)

const heroTag = 7

// A harvest is a hero who gathers from the pool "shot", which is of glass.
type harvest struct {
	*rig
	hero *physics.Body
}

func newHarvest(r *rig, glass bullet.Manufacturer, bodies int) harvest {
	glass.Flight.Fragile = true
	r.load(glass, bodies, bullet.Refuse)
	return harvest{r, r.body(physics.BodyDef{Motion: physics.Kinematic, Shape: physics.Box(1, 2)})}
}

// sow leaves some bullets at rest, in a row that ends 5 m to the hero's right.
func (h harvest) sow(bullets int) {
	for i := range bullets {
		at := h.hero.Position().Add(v(5-0.01*float64(i), 0))
		h.launch("shot", bullet.Shot{Position: at, Exact: true, Layer: theirs})
	}
}

// reap slashes along that row.
func (h harvest) reap(gather int) []bullet.Hit {
	from, by := h.hero.Position(), bullet.Shot{Shooter: h.hero, Tag: heroTag, Layer: ours, Cuts: theirs}
	return h.Slash(bullet.Slash{From: from, To: from.Add(v(5, 0)), Radius: 0.5, Gather: gather, By: by})
}

func (h harvest) wait(ticks int) {
	for range ticks {
		h.tick()
	}
}

func (h harvest) circling() (all []*bullet.Bullet) {
	for b := range h.All {
		if b.State() == bullet.Circling {
			all = append(all, b)
		}
	}
	return all
}

func TestNoMoreAreHeldThanGatherAllowsAndTheRestAreCut(t *testing.T) {
	for _, gather := range []int{0, 1, 12, 50} {
		h := newHarvest(newRig(t, physics.Swept), bullet.Ball(), 20)
		h.sow(20)
		hits, held := len(h.reap(gather)), min(gather, 20)
		h.wait(600) // They outlive their lifetime.
		if c := h.Counts(); hits != 20+held || len(h.circling()) != held || c.Live != held || c.Collision != 20-held {
			t.Errorf("with %d, there were %d hits and %d circle; the counts are %+v", gather, hits, len(h.circling()), c)
		}
	}
}

func TestGatheredBulletsKeepApartRoundAMovingShooterAndTouchNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		h := newHarvest(r, bullet.Ball(), 40)
		r.ground(-50, -9, 90, -1)
		r.target(20, 1)
		h.sow(40)
		h.reap(40)
		r.must(h.hero.SetVelocity(v(26, 0)))
		h.wait(120)
		all := h.circling()
		for i, b := range all {
			if far := b.Position().Sub(h.hero.Position()).Len(); far < 1.4 || far > 2.6 || b.Identity().Tag != heroTag || !b.Body().Box2D().IsActive() {
				t.Errorf("%+v is %.2f m from the hero", b.Identity(), far)
			}
			for _, other := range all[:i] {
				if gap := b.Position().Sub(other.Position()).Len(); gap < 0.3 {
					t.Errorf("two are %.2f m apart", gap)
				}
			}
		}
		if len(all) != 40 || len(r.hits) != 0 {
			t.Errorf("%d circle, after the hits %+v", len(all), r.hits)
		}
	})
}

func TestEveryReleasedBulletHitsATargetInSightAndKeepsNoneOfItsOldWays(t *testing.T) {
	forEachSeed(t, 25, func(r *rig, between func(least, most float64) float64) error {
		h := newHarvest(r, tuned(bullet.Ball(), func(f *bullet.Flight) { f.Gravity, f.Turn, f.Blast, f.Damage = 2, 300, 3, 25 }), 30)
		r.ground(-50, -9, 50, -1) // Some of them circle through it.
		at := physics.Heading(between(0.1, 3)).Scale(between(6, 20))
		h.sow(30)
		h.reap(30)
		target := r.target(at.X, at.Y)
		h.wait(int(between(30, 90)))
		released := len(r.Recall(h.hero))
		if r.flyOut(); released != 30 || r.damageTo(target) != 30*25 {
			return fmt.Errorf("%d were let fly at %v, for %v damage", released, at, r.damageTo(target))
		}
		return nil
	})
}

func TestNoReleasedBulletStartsBeyondAWall(t *testing.T) {
	h := newHarvest(newRig(t, physics.Swept), bullet.Ball(), 30)
	h.sow(30)
	h.reap(30)
	h.ground(0.6, -20, 0.8, 20)
	hidden := h.target(4, 0)
	h.wait(60)
	h.Recall(h.hero)
	if h.flyOut(); h.damageTo(hidden) != 0 {
		t.Errorf("a target behind the wall took %v", h.damageTo(hidden))
	}
}

func TestGatheredBulletsAreReclaimedWhenTheirShooterGoes(t *testing.T) {
	h := newHarvest(newRig(t, physics.Swept), bullet.Ball(), 5)
	h.sow(5)
	h.reap(5)
	h.hero.SetActive(false)
	if h.wait(1); h.Counts().Live != 0 || h.Counts().Recycled != 5 {
		t.Errorf("the counts are %+v", h.Counts())
	}
}

func TestGatheringAsFastAsPossibleKeepsWithinItsSpareBodiesAndMakesNoGarbage(t *testing.T) {
	const gather, eachTick = 10, 4
	h := newHarvest(newRig(t, physics.Swept), bullet.Ball(), eachTick+bullet.MostGathered(gather))
	_, err := h.factory.Register("knife", tuned(bullet.Knife(), func(f *bullet.Flight) { f.Gather = gather }))
	h.must(err)
	released := 0
	tally := garbage.Count(func() {
		for range 400 {
			h.sow(eachTick) // This fails the test if the pool is full.
			h.reap(gather)
			released += len(h.Recall(h.hero))
			h.space.Step()
			h.Update()
			h.Reclaim(h.view)
		}
	})
	if tally.Ours != 0 || released < 4*bullet.MostGathered(gather) {
		t.Errorf("%d were let fly, with garbage at %q", released, tally.Where)
	}
}

func TestARestoreUndoesAndRedoesGathering(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		h := newHarvest(r, tuned(bullet.Ball(), func(f *bullet.Flight) { f.Wave = 1 }), 10)
		r.target(0, 9)
		h.sow(10)
		acts := []func(){func() { h.reap(6) }, func() { h.Recall(h.hero) }, func() {}}
		saved := make([]physics.Snapshot, len(acts))
		play := func(act int) (seen string) {
			acts[act]()
			h.wait(10)
			for b := range h.All {
				seen += fmt.Sprint(b.Hash(), b.Position())
			}
			return seen + fmt.Sprint(h.Counts())
		}
		var first []string
		for act := range acts {
			r.space.Save(&saved[act])
			first = append(first, play(act))
		}
		for _, act := range []int{0, 2, 1, 0} {
			r.must(r.space.Restore(&saved[act]))
			if again := play(act); again != first[act] {
				t.Errorf("act %d gave\n%s\nand then\n%s", act, first[act], again)
			}
		}
	})
}
