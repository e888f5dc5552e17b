package bench_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

const second = physics.TicksPerSecond

func slab(left, bottom, width, height float64) []physics.Vec {
	return []physics.Vec{{X: left, Y: bottom}, {X: left + width, Y: bottom}, {X: left + width, Y: bottom + height}, {X: left, Y: bottom + height}}
}

// gameSide plays a level with the same buttons held, and a round of it is a second.
func gameSide(b *testing.B, name string, rules *world.Level, settings world.Settings, held world.Input, warmUp int) side {
	w, err := world.New(rules, settings)
	must(b, err)
	step := func() error {
		w.Step(held)
		if w.Outcome() != world.Playing {
			return fmt.Errorf("%s: the player has %s", name, w.Outcome())
		}
		return w.Err()
	}
	repeat(b, warmUp, step)
	return side{name, second, step}
}

// roomSide fills a closed room with 1,260 rebounding stars. Its blocks lie under the floor.
func roomSide(b *testing.B, name string, blocks int) side {
	const width, floor = 40, 26
	rules := &world.Level{
		Size: physics.Vec{X: width, Y: 50}, Start: physics.Vec{X: width / 2, Y: floor + 1},
		Ground: [][]physics.Vec{slab(0, floor, width, 1), slab(0, floor+15, width, 1), slab(0, floor+1, 1, 14), slab(width-1, floor+1, 1, 14)},
	}
	for i := range blocks {
		centre := physics.Vec{X: float64(i%width) + 0.5, Y: float64(floor-i/width) - 0.5}
		rules.Things = append(rules.Things, world.Thing{Class: world.Breakable, Area: physics.RectAt(centre, physics.Vec{X: 1, Y: 1})})
	}
	weapons := tuning.Builtin()
	star := &weapons[slices.IndexFunc(weapons, func(w weapon.Weapon) bool { return w.Name == "star" })]
	star.Bounces, star.Count, star.Spread, star.Delay = 100, 7, 360, 0
	star.Burst, star.Reload = 0, 0
	return gameSide(b, name, rules, world.Settings{Weapons: weapons, Weapon: star.Name}, world.Fire, 4*second)
}

// The ratio should be 2 or less.
func BenchmarkUntouchedBlocks(b *testing.B) {
	compare(b, roomSide(b, "blocks", 1000), roomSide(b, "none", 0))
}

// crowdSide scatters enemies over one screen. A wall keeps them from the player, or else
// they attack one who cannot be hurt.
func crowdSide(b *testing.B, class world.Class, count int, walled bool) side {
	rules := &world.Level{Size: physics.Vec{X: 40, Y: 23}, Start: physics.Vec{X: 3, Y: 2}, Ground: [][]physics.Vec{slab(0, 0, 40, 2)}}
	if walled {
		rules.Ground = append(rules.Ground, slab(8, 2, 1, 21))
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range count {
		feet := physics.Vec{X: 12 + 24*rng.Float64(), Y: 3 + 17*rng.Float64()}
		rules.Things = append(rules.Things, world.Thing{Class: class, Area: physics.Rect{Min: feet, Max: feet}})
	}
	return gameSide(b, fmt.Sprint(count), rules, world.Settings{Weapons: tuning.Builtin()}, world.NoDamage, 3*second)
}

// Each ratio should be 14 or less.
func BenchmarkTenTimesTheEnemies(b *testing.B) {
	for _, class := range []world.Class{
		world.Turret, world.Flyer, world.Walker, world.Jumper, world.Guard, world.Beetle, world.Charger, world.Batter,
	} {
		for _, walled := range []bool{true, false} {
			b.Run(fmt.Sprintf("class=%s/walled=%t", class, walled), func(b *testing.B) {
				compare(b, crowdSide(b, class, 1000, walled), crowdSide(b, class, 100, walled))
			})
		}
	}
}

// heapSide reads a map of solid shapes, 1 to 5 m across, and builds its world.
func heapSide(b *testing.B, shape string, count int, width float64) side {
	const pixels = 16 // to a metre
	var text strings.Builder
	fmt.Fprintf(&text, `<map orientation="orthogonal" width="%g" height="30" tilewidth="16" tileheight="16"><objectgroup>`, width+5)
	text.WriteString(`<object class="player" x="40" y="40"><point/></object><object class="exit" x="99" y="40"><point/></object>`)
	rng := rand.New(rand.NewPCG(1, 2))
	between := func(least, most float64) float64 { return pixels * (least + (most-least)*rng.Float64()) }
	for range count {
		fmt.Fprintf(&text, `<object class="solid" x="%.2f" y="%.2f" width="%.2f" height="%.2f">%s</object>`+"\n",
			between(0, width), between(10, 25), between(1, 5), between(1, 5), shape)
	}
	path := filepath.Join(b.TempDir(), "heap.tmx")
	must(b, os.WriteFile(path, []byte(text.String()+"</objectgroup></map>"), 0o600))
	return side{fmt.Sprint(count), 5000 / count, func() error {
		l, err := level.Load(path, level.Options{})
		if err == nil {
			_, err = world.New(l.Rules, world.Settings{})
		}
		return err
	}}
}

// Each ratio should be 14 or less. Ten times as many shapes lie in the same space.
func BenchmarkTenTimesTheShapes(b *testing.B) {
	for _, shape := range []struct{ name, element string }{{"ellipse", "<ellipse/>"}, {"rectangle", ""}} {
		for _, width := range []float64{5, 40, 400} {
			b.Run(fmt.Sprintf("shape=%s/metres=%g", shape.name, width), func(b *testing.B) {
				compare(b, heapSide(b, shape.element, 5000, width), heapSide(b, shape.element, 500, width))
			})
		}
	}
}
