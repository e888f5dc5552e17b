package world_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/physics"
	"kniferunner/world"
)

// island returns a level whose floor is 6 m thick, with a pit from x = 20 to 26 and
// another beyond 40.
func island(things ...world.Thing) *world.Level {
	return &world.Level{Size: v(100, 40), Start: v(5, 6), Ground: [][]physics.Vec{block(0, 0, 20, 6), block(26, 0, 40, 6)}, Things: things}
}

func flagAt(x, y float64) world.Thing {
	return world.Thing{Class: world.Checkpoint, Area: area(x, y, x, y)}
}

// dieAndRetry runs right, leaping the first pit, until the second has been fallen into.
func (g *game) dieAndRetry() *game {
	g.until(world.Right, g.past(19.5))
	g.hold(world.Right|world.Jump, 40).until(world.Right, func() bool { return g.Outcome() == world.Died })
	return g.hold(world.Retry, 1)
}

func TestARetryComesBackOnSafeFootingNearTheFlag(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		flag := v(pick("x", 12, 38), pick("y", 1, 7))
		l := island(flagAt(flag.X, flag.Y), world.Thing{Class: world.Spikes, Area: area(20, 0, 26, 0.5)})
		l.Ground = append(l.Ground, block(20, -1, 26, 0))
		g := begin(t, l, world.Settings{})
		g.dieAndRetry().hold(0, 120)
		if g.feet().Y != 6 || g.Player().Health != 100 || !near(g.feet().X, flag.X, 4.5) || len(g.Warnings()) > 0 {
			r.Fatalf("the player is at %v with %v health; warnings: %v", g.feet(), g.Player().Health, g.Warnings())
		}
	})
}

func TestARetryAvoidsSpikesBlocksAndTheFarSideOfAGate(t *testing.T) {
	for name, hazard := range map[string]world.Thing{
		"spikes": {Class: world.Spikes, Area: area(29, 6, 32, 6.5)},
		"block":  {Class: world.Breakable, Area: area(29, 6, 32, 6.4)},
	} {
		g := begin(t, island(flagAt(30, 6), hazard), world.Settings{}).dieAndRetry().hold(0, 90)
		if x := g.feet().X; g.Player().Health != 100 || x > 28.6 && x < 32.4 || !near(x, 30, 3) {
			t.Errorf("with %s the player is at %v with %v health", name, g.feet(), g.Player().Health)
		}
	}
	g := begin(t, island(flagAt(24.5, 6), world.Thing{Class: world.Gate, Area: area(26, 6, 26.5, 20)}), world.Settings{})
	g.dieAndRetry()
	if g.feet().X > 20 || g.feet().X < 18 {
		t.Errorf("the player came back at %v", g.feet())
	}
}

func TestAFlagWithNoFootingIsWarnedOfAndKeepsTheLastOne(t *testing.T) {
	l := island(flagAt(30, 6), flagAt(54, 1))
	g := begin(t, l, world.Settings{})
	if w := g.Warnings(); len(w) != 1 || !strings.Contains(w[0].Error(), "the checkpoint at (54, 1): there is no safe footing") {
		t.Errorf("got %v", w)
	}
	g = begin(t, l, world.Settings{Resume: new(v(54, 8))})
	g.until(0, func() bool { return g.Outcome() == world.Died })
	g.hold(world.Retry, 1)
	if g.count(world.Collected) != 1 || g.feet() != l.Start {
		t.Errorf("after %d flags the player came back at %v", g.count(world.Collected), g.feet())
	}
}

func TestAnEnemyThrownOutOfReachComesInAgain(t *testing.T) {
	wave := world.Thing{Class: world.Wave, Area: area(0, 0, 40, 22), Group: "g", Lock: true}
	gate := world.Thing{Class: world.Gate, Area: area(27, floor, 28, 20), Group: "g"}
	wired := world.Thing{Class: world.Gate, Area: gate.Area, When: "g"}
	for _, holder := range []world.Thing{wave, gate, wired} {
		for _, class := range []world.Class{world.Jumper, world.Walker, world.Flyer} {
			for name, place := range map[string]physics.Vec{"on the wall": v(32, 13), "behind the wall": v(37, 3)} {
				enemy := standing(class, 20)
				enemy.Group = "g"
				g := begin(t, with(plain(holder, enemy), block(30, 0, 34, 12), block(15, 0, 16, 2.6)), world.Settings{}).hold(0, 2)
				for _, n := range g.Physics().Near(g.thing(1).Position, 0.1, physics.AllLayers) {
					if err := n.Body.Place(place, 0); err != nil {
						t.Fatal(err)
					}
				}
				g.until(0, func() bool { return g.Tick() > 5 && g.thing(1).Position.X < 27 })
				if g.Tick() > 10*60 {
					t.Errorf("with a %s, a %s %s came back after %d ticks", holder.Class, class, name, g.Tick())
				}
			}
		}
	}
}

func TestAStrayMayComeIntoPlayAfterItsGate(t *testing.T) {
	enemy := standing(world.Walker, 22)
	enemy.Group = "g"
	gate := world.Thing{Class: world.Gate, Area: area(20, floor, 21, 20), Group: "g"}
	if g := begin(t, plain(gate, enemy), world.Settings{}).hold(0, 9*60); g.count(world.Appeared) != 2 {
		t.Errorf("it was seen to leave or arrive %d times", g.count(world.Appeared))
	}
}

func twoPieces(things ...world.Thing) *world.Level {
	l := plain(append(things, world.Thing{Class: world.Piece, Area: area(0, 0, 40, 20)}, world.Thing{Class: world.Piece, Area: area(40, 0, 80, 20)})...)
	l.Size.X = 120
	return l
}

func TestAGateOpensEachTimeItsPieceComes(t *testing.T) {
	target := dummy(60, 1, 10)
	target.Group = "g"
	g := begin(t, twoPieces(target, world.Thing{Class: world.Gate, Area: area(70, floor, 71, 20), Group: "G"}), world.Settings{})
	g.until(world.Right|world.Fire, g.past(40*6))
	opened := 0
	for _, e := range g.events {
		if e.Kind == world.Toggled && e.Class == world.Gate {
			opened++
		}
	}
	if opened < 5 || len(g.Warnings()) > 0 {
		t.Errorf("%d gates opened; warnings: %v", opened, g.Warnings())
	}

	target.Area = area(20, floor, 21, floor+2)
	g = begin(t, twoPieces(target, world.Thing{Class: world.Gate, Area: area(70, floor, 71, 20), Group: "g"}), world.Settings{})
	if w := g.Warnings(); len(w) != 1 || !strings.Contains(w[0].Error(), "it would never open") {
		t.Errorf("with its group in another piece, got %v", w)
	}
}

func TestAGateWithNoWhenOpensForGoodOrNever(t *testing.T) {
	g := begin(t, plain(
		world.Thing{Class: world.Switch, Area: area(14, floor, 15, floor+1), Signal: "g", Hold: time.Second},
		world.Thing{Class: world.Gate, Area: area(20, floor, 21, 20), Group: "g"},
		world.Thing{Class: world.Gate, Area: area(30, floor, 31, 20)},
	), world.Settings{})
	g.hold(world.Fire, 1).hold(0, 120).hold(world.Right, 240)
	if g.Signal("g") || !near(g.feet().X, 29.6, pixel) {
		t.Errorf("the player is at %v, and not at the second gate", g.feet())
	}
}

func TestOnlyWhatWasDrawnCollidesAtTheSeamOfAPiece(t *testing.T) {
	hook := []physics.Vec{v(75, 4), v(85, 4), v(85, 12), v(75, 12)} // it leaves the piece and comes back
	thick := []physics.Vec{v(75, 4), v(85, 4), v(85, 12), v(75, 12), v(75, 11), v(84, 11), v(84, 5), v(75, 5)}
	for name, draw := range map[string]func(*world.Level){
		"wall":   func(l *world.Level) { l.Walls = append(l.Walls, hook) },
		"ledge":  func(l *world.Level) { l.Ledges = append(l.Ledges, hook) },
		"ground": func(l *world.Level) { l.Ground = append(l.Ground, thick) },
	} {
		l := twoPieces()
		draw(l)
		g := begin(t, l, world.Settings{})
		g.until(world.Right, g.past(60))
		if hit, met := g.Physics().RayCast(v(76, 8), v(83, 8), world.Footing); met {
			t.Errorf("the %s has a phantom at %v", name, hit.Point)
		}
		for _, to := range []float64{3, 13} {
			if _, met := g.Physics().RayCast(v(78, 8), v(78, to), world.Footing); !met {
				t.Errorf("the %s has lost an arm", name)
			}
		}
	}
}
