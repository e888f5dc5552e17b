package physics_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
)

var sceneCount = flag.Int("scenes", 150, "how many random scenes the engines are compared on")

// An ending is the first thing that a projectile hit, and when. Tick 0 is a miss.
type ending struct {
	target, tick int
	dynamic      bool
	from, to     physics.Vec // its centre's path in that tick
}

// A trial is one seeded scene on one engine.
type trial struct {
	scene
	rng   *rand.Rand
	hills []physics.Vec
	shots []*physics.Projectile
}

func (tr *trial) between(least, most float64) float64 { return least + (most-least)*tr.rng.Float64() }

func (tr *trial) shape(least, most float64) physics.Shape {
	if tr.rng.IntN(3) == 0 {
		return physics.Circle(tr.between(least, most) / 2)
	}
	return physics.Box(tr.between(least, most), tr.between(least, most))
}

func newTrial(t *testing.T, engine physics.Engine, seed uint64) *trial {
	tr := &trial{scene: newScene(t, engine), rng: rand.New(rand.NewPCG(seed, 0))}
	for x := -30.0; x <= 30; x += math.Round(tr.between(1, 5)) {
		tr.hills = append(tr.hills, v(x, math.Round(tr.between(-16, -11)*8)/8))
	}
	tr.ground(append([]physics.Vec{v(30, -20), v(-30, -20)}, tr.hills...)).Tag = 1
	ledge, err := tr.NewGround(physics.GroundDef{Lines: [][]physics.Vec{{v(-25, -9), v(-15, -9+tr.between(-1, 1))}}, OneWay: true})
	tr.must(err)
	ledge.Tag = 2

	// Each target has a cell of its own, so that they do not disturb each other.
	for i := range 15 {
		def := physics.BodyDef{
			Motion: physics.Motion(tr.rng.IntN(3)), Position: v(float64(i%5)*10-20, float64(i/5)*10-2), Angle: tr.between(0, 3),
			Shape: tr.shape(0.1, 4), Density: 1, Weightless: true,
		}
		if def.Motion != physics.Dynamic && tr.rng.IntN(4) == 0 {
			def.OneWay, def.Angle = true, 0
		}
		body := tr.body(def)
		body.Tag = 3 + i
		tr.must(body.SetVelocity(v(tr.between(-2, 2), tr.between(-2, 2))))
		tr.must(body.Push(v(0, body.Mass()/8), def.Position.Add(v(0.3, 0)))) // a little spin
	}
	return tr
}

func (tr *trial) shoot(count int, aim func() physics.Launch) {
	for range count {
		p := tr.projectile(tr.shape(0.2, 1.2))
		tr.must(p.Launch(aim()))
		tr.shots = append(tr.shots, p)
	}
}

func (tr *trial) anywhere() physics.Launch {
	angle := tr.between(-math.Pi, math.Pi)
	return physics.Launch{
		Position: v(tr.between(-28, 28), tr.between(-9, 22)), Angle: angle,
		Velocity: physics.Heading(angle).Scale(min(max(tr.between(-5, 125), 0), physics.MaxSpeed)), Gravity: float64(tr.rng.IntN(3)) / 2,
	}
}

func (tr *trial) endings(ticks int) []ending {
	ends, index := make([]ending, len(tr.shots)), map[*physics.Projectile]int{}
	for i, p := range tr.shots {
		index[p] = i
	}
	for tick := 1; tick <= ticks; tick++ {
		tr.Step()
		for _, hit := range tr.Hits() {
			if p := hit.Projectile; p.Flying() {
				ends[index[p]] = ending{hit.Body.Tag, tick, hit.Body.Mass() > 0, p.Position().Sub(p.Velocity().Scale(physics.Tick)), p.Position()}
				p.Park()
			}
		}
	}
	return ends
}

// underground reports, by arithmetic alone, whether a point lies below the hills.
func (tr *trial) underground(p physics.Vec) bool {
	for i := 1; i < len(tr.hills); i++ {
		if a, b := tr.hills[i-1], tr.hills[i]; a.X <= p.X && p.X <= b.X {
			return p.Y < a.Y+(b.Y-a.Y)*(p.X-a.X)/(b.X-a.X)
		}
	}
	return false
}

// tunnelled reports whether the plain step let through a projectile whose centre
// went into the hills.
func (tr *trial) tunnelled(plain, swept ending) bool {
	return swept.target == 1 && !tr.underground(swept.from) && tr.underground(swept.to) && (plain.tick == 0 || plain.tick > swept.tick)
}

func TestBothEnginesGiveEachProjectileTheSameTargetAndTick(t *testing.T) {
	testenv.Slow(t)
	hits, tunnels := map[bool]int{}, 0
	for seed := range uint64(*sceneCount) {
		a, b := newTrial(t, physics.Pooled, seed), newTrial(t, physics.Swept, seed)
		a.shoot(60, a.anywhere)
		b.shoot(60, b.anywhere)
		plain, swept := a.endings(45), b.endings(45)
		for i, want := range plain {
			got, slack := swept[i], 0
			if want.dynamic {
				slack = 1
			}
			switch {
			case b.tunnelled(want, got):
				tunnels++
			case got.target != want.target || max(got.tick-want.tick, want.tick-got.tick) > slack:
				t.Errorf("seed %d, shot %d: pooled %+v, swept %+v", seed, i, want, got)
			case got.tick > 0:
				hits[got.dynamic]++
			}
		}
	}
	t.Logf("%d equal hits on dynamic targets, %d on others, and %d that the plain step let through", hits[true], hits[false], tunnels)
	if hits[true] < *sceneCount || hits[false] < 10**sceneCount {
		t.Error("too few hits to prove anything")
	}
}

func TestTheSweptEngineStopsWhatThePlainStepLetsThroughASlope(t *testing.T) {
	testenv.Slow(t)
	tunnels := 0
	for seed := uint64(0); tunnels == 0; seed++ {
		if seed == 400 {
			t.Fatal("the plain step never tunnelled")
		}
		var ends [2][]ending
		var tr *trial
		for i, engine := range []physics.Engine{physics.Pooled, physics.Swept} {
			tr = newTrial(t, engine, seed)
			tr.shoot(100, func() physics.Launch {
				angle := tr.between(-0.7, -0.3)
				return physics.Launch{Position: v(tr.between(-14, 0), -9.5), Velocity: physics.Heading(angle).Scale(tr.between(60, physics.MaxSpeed))}
			})
			ends[i] = tr.endings(30)
		}
		for i, swept := range ends[1] {
			if swept.tick == 0 || tr.underground(swept.from) {
				t.Fatalf("seed %d: shot %d got into the hills under the swept engine: %+v", seed, i, swept)
			}
			if tr.tunnelled(ends[0][i], swept) {
				tunnels++
			}
		}
	}
}
