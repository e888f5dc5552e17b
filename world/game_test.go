package world_test

import (
	"math"
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

const (
	pixel    = 1.0 / 16
	runSpeed = 10.0
	floor    = 2.0 // the height of the ground in a plain level
)

func v(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

func area(left, bottom, right, top float64) physics.Rect {
	return physics.Rect{Min: v(left, bottom), Max: v(right, top)}
}

func block(left, bottom, right, top float64) []physics.Vec {
	return []physics.Vec{v(left, bottom), v(right, bottom), v(right, top), v(left, top)}
}

func ledge(left, right, y float64) []physics.Vec { return []physics.Vec{v(left, y), v(right, y)} }

// standing returns a thing with its feet on the floor.
func standing(class world.Class, x float64) world.Thing {
	return world.Thing{Class: class, Area: area(x, floor, x, floor)}
}

func dummy(left, width, health float64) world.Thing {
	return world.Thing{Class: world.Dummy, Area: area(left, floor, left+width, floor+2), Health: health}
}

// plain returns 600 m of flat floor, with the player at x = 10.
func plain(things ...world.Thing) *world.Level {
	return &world.Level{Size: v(600, 40), Start: v(10, floor), Ground: [][]physics.Vec{block(0, 0, 600, floor)}, Things: things}
}

func with(l *world.Level, ground ...[]physics.Vec) *world.Level {
	l.Ground = append(l.Ground, ground...)
	return l
}

func knife(change func(*weapon.Weapon)) weapon.Weapon {
	w := weapon.Weapon{Name: "knife", Kind: "knife", Delay: 200 * time.Millisecond, Count: 1, Speed: 25, Damage: 10, Lifetime: 5 * time.Second}
	if change != nil {
		change(&w)
	}
	return w
}

// A game is a world that keeps its events, and fails the test on any fault.
type game struct {
	*world.World
	t      testing.TB
	events []world.Event
}

// A starter begins a game on the engine under test.
type starter func(l *world.Level, weapons ...weapon.Weapon) *game

func onBothEngines(t *testing.T, test func(t *testing.T, start starter)) {
	for _, engine := range []physics.Engine{physics.Pooled, physics.Swept} {
		t.Run(string(engine), func(t *testing.T) {
			test(t, func(l *world.Level, weapons ...weapon.Weapon) *game {
				return begin(t, l, world.Settings{Engine: engine, Weapons: weapons})
			})
		})
	}
}

func begin(t testing.TB, l *world.Level, s world.Settings) *game {
	t.Helper()
	w, err := world.New(l, s)
	if err != nil {
		t.Fatal(err)
	}
	return &game{World: w, t: t}
}

// hold plays some ticks with the same buttons.
func (g *game) hold(in world.Input, ticks int) *game {
	g.t.Helper()
	return g.do(world.Command{Buttons: in}, ticks)
}

func (g *game) do(c world.Command, ticks int) *game {
	g.t.Helper()
	for range ticks {
		g.Do(c)
		g.events = append(g.events, g.Events()...)
		if c := g.Bullets().Counts(); g.Err() != nil || c.Fired != c.Live+c.Collision+c.Offscreen+c.Expired+c.Recycled+c.Caught {
			g.t.Fatalf("tick %d: %v, with counts %+v", g.Tick(), g.Err(), c)
		}
	}
	return g
}

// until holds buttons until done, and returns the ticks that took.
func (g *game) until(in world.Input, done func() bool) int {
	g.t.Helper()
	for ticks := 1; ticks < 5000; ticks++ {
		g.hold(in, 1)
		if done() {
			return ticks
		}
	}
	g.t.Fatalf("it never happened; the player is at %v", g.feet())
	return 0
}

func (g *game) feet() physics.Vec {
	p := g.Player()
	return p.Feet()
}

func (g *game) grounded() bool { return g.Player().Grounded }

func (g *game) past(x float64) func() bool { return func() bool { return g.feet().X >= x } }

// thing returns the actor of one of the level's things, or a zero one if it is not in play.
func (g *game) thing(index int) world.Actor {
	for a := range g.Actors {
		if a.Thing == index {
			return a
		}
	}
	return world.Actor{}
}

func (g *game) count(kind world.EventKind) (n int) {
	for _, e := range g.events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

// last returns the latest event of a kind, or a zero one.
func (g *game) last(kind world.EventKind) (last world.Event) {
	for _, e := range g.events {
		if e.Kind == kind {
			last = e
		}
	}
	return last
}

// jump holds buttons, with Jump for some ticks, until the player has landed. It
// returns the height gained and the ticks in the air.
func (g *game) jump(in world.Input, held int) (height float64, ticks int) {
	g.t.Helper()
	from := g.feet().Y
	for ticks == 0 || !g.grounded() && ticks < 600 {
		ticks++
		if ticks <= held {
			g.hold(in|world.Jump, 1)
		} else {
			g.hold(in, 1)
		}
		height = max(height, g.feet().Y-from)
	}
	return height, ticks
}
