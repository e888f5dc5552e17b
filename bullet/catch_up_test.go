package bullet_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/bullet"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
)

// frame takes some steps, and only then updates and reclaims.
func (r *rig) frame(steps int) {
	for range steps {
		r.space.Step()
	}
	r.hits = append(r.hits, r.Update()...)
	r.reclaimed = append(r.reclaimed, r.Reclaim(r.view)...)
}

func TestEveryBulletHitsAThinWallWithAnyNumberOfStepsToAFrame(t *testing.T) {
	for _, steps := range []int{1, 2, 3, 4, 7, 60} {
		onBothEngines(t, func(t *testing.T, r *rig) {
			wall := r.body(physics.BodyDef{Position: v(10, 0), Shape: physics.Box(0.2, 2)})
			r.load(tuned(bullet.Ball(), func(f *bullet.Flight) { f.Speed, f.Damage = 60, 1 }), 100, bullet.Refuse)
			for i := range 100 {
				r.fire(v(float64(i)/25, 0), v(1, 0))
			}
			for range 60 / steps {
				r.frame(steps)
			}
			if hits := r.damageTo(wall); hits != 100 || r.Counts().Collision != 100 {
				t.Errorf("with %d steps to a frame %v hit, and the counts are %+v", steps, hits, r.Counts())
			}
		})
	}
}

var flightTraits = map[string]func(*bullet.Flight){
	"falls":    func(f *bullet.Flight) { f.Gravity = 0.5 },
	"rebounds": func(f *bullet.Flight) { f.Bounces, f.Rebound = 3, 0.8 },
	"pierces":  func(f *bullet.Flight) { f.Pierce = 2 },
	"homes":    func(f *bullet.Flight) { f.Homing = 200 },
	"turns":    func(f *bullet.Flight) { f.Turn = 90 },
	"waves":    func(f *bullet.Flight) { f.Wave = 0.5 },
	"explodes": func(f *bullet.Flight) { f.Blast = 3 },
	"clings":   func(f *bullet.Flight) { f.Cling = time.Second / 4 },
	"sticks":   func(f *bullet.Flight) { f.Stick = 2 },
	"returns":  func(f *bullet.Flight) { f.Return = true },
	"beams":    func(f *bullet.Flight) { f.Beam = 6 },
	"pushes":   func(f *bullet.Flight) { f.Knockback = 3 },
	"parries":  func(f *bullet.Flight) { f.Parry = true },
}

// playInFrames fires a fan in a room, and tells all that came of it.
func playInFrames(t *testing.T, maker bullet.Manufacturer, frames []int) (story []string) {
	r := newRig(t, physics.Swept)
	r.ground(-20, -6, 20, -4)
	r.ground(12, -4, 14, 20).Material = physics.Wood
	r.crate(6, 1).Tag = 1
	r.target(9, -2).Tag = 2
	shooter := r.target(0, 0)
	r.load(maker, 12, bullet.Refuse)
	for i := range 12 {
		aim := physics.Heading(float64(i-6) / 7)
		_, err := r.Launch("shot", bullet.Shot{Position: aim.Scale(2), Aim: aim, Shooter: shooter, Cuts: physics.AllLayers})
		r.must(err)
	}
	for _, steps := range frames {
		r.frame(steps)
	}
	for _, hit := range r.hits {
		story = append(story, fmt.Sprintln(hit.Body, hit.Effect, hit.Point, hit.Velocity, hit.Damage))
	}
	slices.SortFunc(r.reclaimed, func(a, b bullet.Reclaimed) int { return a.Body - b.Body })
	for _, end := range r.reclaimed {
		story = append(story, fmt.Sprintln(end))
	}
	for b := range r.All {
		story = append(story, fmt.Sprintln(b.Position(), b.Velocity(), b.Hash()))
	}
	return story
}

func TestFlightsDoNotDependOnHowStepsFallIntoFrames(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(rt *rapid.T) {
		maker := bullet.Kinds()[rapid.SampledFrom([]string{"knife", "spear", "ball"}).Draw(rt, "kind")]
		maker.Flight.Lifetime = time.Duration(rapid.IntRange(50, 900).Draw(rt, "lifetime in ms")) * time.Millisecond
		for _, trait := range rapid.SliceOfN(rapid.SampledFrom(slices.Sorted(maps.Keys(flightTraits))), 0, 4).Draw(rt, "traits") {
			flightTraits[trait](&maker.Flight)
		}
		frames := rapid.SliceOfN(rapid.IntRange(0, 9), 10, 30).Draw(rt, "steps in each frame")
		var ticks []int
		for _, steps := range frames {
			ticks = append(ticks, slices.Repeat([]int{1}, steps)...)
		}
		if got, want := playInFrames(t, maker, frames), playInFrames(t, maker, ticks); !slices.Equal(got, want) {
			rt.Fatalf("got\n%v\nwant\n%v", got, want)
		}
	})
}

func TestAHitsHandleLastsUntilReclaimThoughStepsFollowIt(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.target(2, 0)
		r.load(bullet.Knife(), 1, bullet.Refuse)
		r.fire(v(0, 0), v(1, 0))
		for range 20 {
			r.space.Step()
		}
		if b := r.Update()[0].Handle.Bullet(); b == nil || !near(b.Position().X, 1, 0.05) {
			t.Errorf("the knife is %+v, and should be at the target's face", b)
		}
	})
}

func TestALaunchBetweenStepsRecyclesNoHitAway(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		target := r.target(1.2, 0)
		r.load(bullet.Knife(), 1, bullet.Recycle)
		for range 5 {
			r.fire(v(0, 0), v(1, 0))
			r.space.Step()
		}
		r.frame(0)
		if r.damageTo(target) != 50 || r.Counts().Collision != 5 {
			t.Errorf("five knives did %v damage, and the counts are %+v", r.damageTo(target), r.Counts())
		}
	})
}

func TestCatchingUpMakesNoGarbage(t *testing.T) {
	r := newRig(t, physics.Swept)
	r.target(3, 0)
	r.load(bullet.Knife(), 6, bullet.Recycle)
	tally := garbage.Count(func() {
		for range 20 {
			for range 4 {
				_, _ = r.Launch("shot", bullet.Shot{})
				r.space.Step()
			}
			r.Update()
			r.Reclaim(r.view)
		}
	})
	if tally.Ours != 0 || r.Counts().Collision == 0 {
		t.Errorf("%+v made %+v", r.Counts(), tally)
	}
}

func TestABulletsPreviousPositionIsWhereTheLastTickLeftIt(t *testing.T) {
	for name, trait := range flightTraits {
		t.Run(name, func(t *testing.T) {
			onBothEngines(t, func(t *testing.T, r *rig) {
				r.ground(-20, -6, 20, -2)
				r.crate(8, 1).Material = physics.Wood
				r.load(tuned(bullet.Knife(), trait), 1, bullet.Recycle)
				for _, aim := range []physics.Vec{v(1, 0), v(1, -1), v(-1, 0)} { // Each flight reuses the body.
					h := r.fire(v(3, 1), aim)
					last := h.Bullet().Position()
					for range 40 {
						b := h.Bullet()
						if b == nil {
							break
						}
						if b.PreviousPosition() != last {
							t.Fatalf("after tick %d it is %v, want %v", r.ticks, b.PreviousPosition(), last)
						}
						last = b.Position()
						r.tick()
					}
				}
			})
		})
	}
}
