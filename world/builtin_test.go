package world_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

var soak = flag.Duration("soak", 0, "game time of random input for each level and weapon; 0 is a few seconds")

func builtIn(t testing.TB, name string) *world.Level {
	t.Helper()
	l, err := level.Load(name, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return l.Rules
}

// A monkey holds random buttons for random times. It leans to the right, so that
// it gets somewhere, and starts over when the run has ended.
type monkey struct {
	dice *rand.Rand
	in   world.Input
}

func newMonkey(seed uint64) *monkey { return &monkey{dice: rand.New(rand.NewPCG(seed, 0))} }

func (m *monkey) input(w *world.World) world.Input {
	if m.dice.IntN(12) == 0 {
		m.in = []world.Input{world.Right, world.Right, world.Right, world.Left, 0, world.Left | world.Right}[m.dice.IntN(6)] | world.Input(m.dice.Uint32())&(world.Jump|world.Fire|world.Dash) |
			world.Input(m.dice.Uint32()&m.dice.Uint32())&(world.Down|world.Recall)
		if w.Outcome() == world.Died {
			m.in |= world.Retry
		} else if w.Outcome() == world.Won || m.dice.IntN(3000) == 0 {
			m.in |= world.Restart
		}
	}
	return m.in
}

func TestTheSameInputsGiveTheSameState(t *testing.T) {
	for _, name := range testenv.Sample(level.Names()) {
		l, settings := builtIn(t, name), world.Settings{Weapons: tuning.Builtin(), Seed: 7}
		a, b, m := begin(t, l, settings), begin(t, l, settings), newMonkey(1)
		for range 1500 {
			if in := m.input(a.World); a.hold(in, 1).Hash() != b.hold(in, 1).Hash() {
				t.Fatalf("%s: they part in tick %d", name, a.Tick())
			}
		}
		if a.hold(world.Restart, 1).hold(world.Left, 1).Hash() == b.hold(world.Restart, 1).hold(world.Right, 1).Hash() {
			t.Errorf("%s: different inputs gave one hash", name)
		}
	}
}

func TestUntilABulletFliesBothEnginesGiveTheSameRun(t *testing.T) {
	// With only the plain knife, enemies go unarmed.
	var stack []world.Thing
	for i := range 12 {
		x, y := 14+float64(i%3), floor+float64(i/3)
		stack = append(stack, world.Thing{Class: world.Crate, Area: area(x, y, x+1, y+1)})
	}
	l := plain(append(stack, standing(world.Jumper, 25), world.Thing{Class: world.Seesaw, Area: area(20, floor, 28, floor+1.5)})...)
	for seed := range uint64(4) {
		pooled, swept := begin(t, l, world.Settings{Engine: physics.Pooled}), begin(t, l, world.Settings{Engine: physics.Swept})
		m := newMonkey(seed)
		for range 400 {
			in := m.input(pooled.World) &^ world.Fire
			if pooled.hold(in, 1).Hash() != swept.hold(in, 1).Hash() {
				t.Fatalf("seed %d: they diverge in tick %d", seed, pooled.Tick())
			}
		}
	}
}

func TestOurTickAllocatesNothingInTheRealLevels(t *testing.T) {
	testenv.Slow(t)
	for _, name := range testenv.Sample(level.Names()) {
		l := builtIn(t, name)
		l.Arsenal = []string{world.AllWeapons}
		g, m := begin(t, l, world.Settings{Weapons: tuning.Builtin()}), newMonkey(2)
		const ticks = 1500
		tally := garbage.Count(func() {
			for tick := range ticks {
				g.Step(m.input(g.World))
				if tick%100 == 0 {
					g.Step(world.Next)
				}
			}
		})
		t.Logf("%s: box2d allocates %d times a tick", name, tally.Box2D/ticks)
		if tally.Ours != 0 || g.Bullets().Counts().Fired < 20 {
			t.Errorf("%s: %+v, with allocations at %v", name, g.Bullets().Counts(), tally.Where)
		}
	}
}

func liveHeap() int64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

func TestRandomInputNeverBreaksTheGame(t *testing.T) {
	testenv.Slow(t)
	ticks := max(300, int(soak.Seconds()*physics.TicksPerSecond))
	for _, name := range testenv.Sample(level.Names()) {
		t.Run(name, func(t *testing.T) {
			l := builtIn(t, name)
			for seed, each := range slices.DeleteFunc(tuning.Builtin(), tuning.IsStockPattern) {
				g := begin(t, l, world.Settings{Weapons: tuning.Builtin(), Weapon: each.Name, Seed: uint64(seed)})
				m, heap, bodies := newMonkey(uint64(seed)), liveHeap(), g.Physics().Box2D().GetBodyCount()
				for range ticks {
					g.Step(m.input(g.World))
					if g.InHand().Name != each.Name && g.Tick()%2 == 0 {
						g.Step(world.Next) // back from a pickup
					}
					checkSound(t, g.World, l, each.Name)
				}
				if grown := liveHeap() - heap; grown > 512<<10 || g.Physics().Box2D().GetBodyCount() != bodies {
					t.Errorf("%s: the heap grew by %d bytes, and the bodies from %d to %d, with %+v",
						each.Name, grown, bodies, g.Physics().Box2D().GetBodyCount(), g.Bullets().Counts())
				}
			}
		})
	}
}

func checkSound(t *testing.T, w *world.World, l *world.Level, weapon string) {
	const pit, sky = 4, 40 // m below and above the level
	bounds := physics.Rect{Min: v(0, -pit), Max: l.Size.Add(v(0, sky))}
	if w.Endless() {
		bounds.Max.X = math.Inf(1)
	}
	check := func(a world.Actor) {
		if !bounds.Contains(a.Position) || math.IsNaN(a.Velocity.Len()+a.Angle+a.Health) {
			t.Fatalf("%s, tick %d: %+v", weapon, w.Tick(), a)
		}
	}
	check(w.Player())
	for a := range w.Actors {
		check(a)
	}
	for b := range w.Bullets().All {
		if math.IsNaN(b.Position().Len() + b.Velocity().Len()) {
			t.Fatalf("%s, tick %d: a bullet is NaN", weapon, w.Tick())
		}
	}
	if w.Err() != nil {
		t.Fatalf("%s, tick %d: %v", weapon, w.Tick(), w.Err())
	}
}
