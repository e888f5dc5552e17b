package bullet_test

import (
	"fmt"
	"math"
	"testing"

	"kniferunner/bullet"
	"kniferunner/physics"
)

const ours, theirs physics.Layers = 2, 4

// loadGlass adds a pool of fragile balls, a quarter of a metre across.
func (r *rig) loadGlass(size int, fragile bool) {
	glass := bullet.Ball()
	glass.Shape, glass.Flight.Speed, glass.Flight.Fragile = physics.Circle(0.125), 0, fragile
	pool, err := r.factory.Register("glass", glass)
	r.must(err)
	r.must(pool.Fill(size, bullet.Refuse))
}

func (r *rig) launch(name string, shot bullet.Shot) {
	_, err := r.Launch(name, shot)
	r.must(err)
}

func TestAFragileBulletIsCutAtAnySpeedAndOnlyIfItIsMet(t *testing.T) {
	forEachSeed(t, 300, func(r *rig, between func(least, most float64) float64) error {
		knife := bullet.Knife()
		knife.Flight.Speed = between(1, 120)
		r.load(knife, 1, bullet.Refuse)
		r.loadGlass(2, true)
		// One is on course to meet the knife at some moment, and the other passes it by.
		way, velocity := physics.Heading(between(0, 7)), physics.Heading(between(0, 7)).Scale(between(0, 120))
		seconds, closing := between(0.05, 0.3), velocity.Sub(way.Scale(knife.Flight.Speed))
		from := closing.Scale(-seconds)
		r.launch("shot", bullet.Shot{Aim: way, Layer: ours, Cuts: theirs})
		r.launch("glass", bullet.Shot{Position: from, Carry: velocity, Layer: theirs, Tag: 1})
		r.launch("glass", bullet.Shot{Position: from.Add(closing.Unit().Rotate(math.Pi / 2).Scale(0.7)), Carry: velocity, Layer: theirs, Tag: 2})
		for range 20 {
			r.tick()
		}
		if cuts := r.effects(bullet.Cut); len(cuts) != 1 || cuts[0].Tag != 1 || r.Counts().Live != 2 || r.pool.Counts().Live != 1 {
			return fmt.Errorf("the cuts are %+v", cuts)
		}
		return nil
	})
}

func TestHardBulletsAndThoseBehindAWallAreNotCut(t *testing.T) {
	for _, fragile := range []bool{false, true} {
		r := newRig(t, physics.Swept)
		knife := bullet.Knife()
		knife.Flight.Speed = 120
		r.load(knife, 1, bullet.Refuse)
		r.loadGlass(2, fragile)
		r.ground(4.7, -1, 4.8, 1)
		r.launch("shot", bullet.Shot{Cuts: theirs})
		r.launch("glass", bullet.Shot{Position: v(5.2, 0), Layer: theirs})
		r.launch("glass", bullet.Shot{Position: v(2, 0), Layer: map[bool]physics.Layers{false: theirs, true: ours}[fragile]})
		for range 10 {
			r.tick()
		}
		if cuts := r.effects(bullet.Cut); len(cuts) > 0 {
			t.Errorf("fragile is %v, and the cuts are %+v", fragile, cuts)
		}
	}
}

// BenchmarkCut times Update among as many knives as fragile bullets, in lanes that never
// meet, at two of each to the square metre. The time for each should hardly grow.
func BenchmarkCut(b *testing.B) {
	for _, count := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			r, side := newRig(b, physics.Swept), int(math.Sqrt(float64(count)/2))
			r.load(bullet.Knife(), count, bullet.Refuse)
			r.loadGlass(count, true)
			for i := range count {
				at := v(float64(i/side)/2, float64(i%side))
				r.launch("shot", bullet.Shot{Position: at, Cuts: theirs})
				r.launch("glass", bullet.Shot{Position: at.Add(v(0, 0.5)), Layer: theirs})
			}
			r.space.Step()
			for b.Loop() {
				if len(r.Update()) > 0 {
					b.Fatal("something was cut")
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*count), "ns/knife")
		})
	}
}
