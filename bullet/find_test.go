package bullet_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"kniferunner/bullet"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
)

func TestASearchFindsWhatALoopOverAllBulletsWould(t *testing.T) {
	const size = 0.3
	forEachSeed(t, 3, func(r *rig, between func(least, most float64) float64) error {
		anywhere := func() physics.Vec { return v(between(-20, 20), between(-20, 20)) }
		ball := tuned(bullet.Ball(), func(f *bullet.Flight) { f.Gravity, f.Turn = 0.2, 90 })
		ball.Shape = physics.Circle(size)
		r.load(ball, 150, bullet.Recycle)
		r.target(0, 0)
		layers, total := map[*bullet.Bullet]physics.Layers{}, 0
		for tick := range 60 {
			for i := range 4 {
				h, err := r.Launch("shot", bullet.Shot{Position: anywhere(), Aim: anywhere(), Speed: between(1, 30), Layer: 1 << i})
				r.must(err)
				layers[h.Bullet()] = 1 << i
				if between(0, 10) < 1 {
					h.Bullet().Stop()
				}
			}
			from, to, radius, asked := anywhere(), anywhere(), between(0, 6), physics.Layers(between(1, 16))
			got := r.AppendAlong(nil, from, to, radius, asked)
			if tick%2 == 0 {
				got, to = r.AppendNear(nil, from, radius, asked), from
			}
			want := slices.DeleteFunc(slices.Collect(r.All), func(b *bullet.Bullet) bool {
				return b.Handle().Ended() || layers[b]&asked == 0 || b.Position().DistanceTo(from, to) > radius+size
			})
			slices.SortFunc(want, func(a, b *bullet.Bullet) int {
				return cmp.Compare(a.Position().Sub(from).Len(), b.Position().Sub(from).Len())
			})
			total += len(want)
			if !slices.Equal(got, want) {
				return fmt.Errorf("tick %d: found %d bullets, want %d in order", tick, len(got), len(want))
			}
			r.tick()
		}
		if total < 60 {
			return fmt.Errorf("there were only %d to find", total)
		}
		return nil
	})
}

func TestALineWithNoWidthFindsABulletThatItCrossesAndNonsenseFindsNone(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(bullet.Knife(), 1, bullet.Refuse)
		r.fire(v(0, 0), v(1, 1))
		for _, c := range []struct {
			from, to physics.Vec
			radius   float64
			want     int
		}{
			{v(-1e6, 1e6), v(1e6, -1e6), 0, 1},
			{v(0, 0), v(0, 0), 0, 1},
			{v(-5, -4.7), v(5, 5.3), 0, 0}, // beside the blade
			{v(50, 0), v(60, 9), math.Inf(1), 1},
			{v(0, 0), v(0, 0), -1, 0},
			{v(0, 0), v(0, 0), math.NaN(), 0},
			{v(0, 0), v(math.NaN(), 0), 1, 0},
		} {
			if got := len(r.AppendAlong(nil, c.from, c.to, c.radius, physics.AllLayers)); got != c.want {
				t.Errorf("%+v found %d", c, got)
			}
		}
	})
}

func TestFindingAndDetonatingMakeNoGarbage(t *testing.T) {
	r := newRig(t, physics.Swept)
	r.load(shell(), 600, bullet.Refuse)
	found := make([]*bullet.Bullet, 0, 1200)
	for i := range 600 {
		r.fire(physics.Heading(float64(i)).Scale(5), v(1, 0))
	}
	tally := garbage.Count(func() {
		found = r.AppendAlong(r.AppendNear(found, v(0, 0), 6, physics.AllLayers), v(-9, -9), v(9, 9), 1, physics.AllLayers)
		for _, b := range found {
			b.Handle().Detonate()
		}
		r.space.Step()
		r.Update()
		r.Reclaim(r.view)
	})
	if tally.Ours != 0 || r.Counts().Expired != 600 {
		t.Errorf("got %+v and %+v", tally, r.Counts())
	}
}
