package world_test

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/seeded"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

const minute = 60 * physics.TicksPerSecond

func only(w weapon.Weapon) []weapon.Weapon { return []weapon.Weapon{w} }

// wall returns crates of a metre, from x = 20.
func wall(columns, rows int) (crates []world.Thing) {
	for i := range columns * rows {
		x, y := 20+float64(i/rows), floor+float64(i%rows)
		crates = append(crates, weight(0, area(x, y, x+1, y+1)))
	}
	return crates
}

// wander plays some ticks, and returns the farthest that a thing gets from a place.
func (g *game) wander(thing int, from physics.Vec, ticks int) float64 {
	return g.highest(ticks, func() float64 { return g.thing(thing).Position.Sub(from).Len() })
}

func TestARopeHolds200KilogramsStill(t *testing.T) {
	g := begin(t, plain(rope(v(20, 18), v(20, 6)), weight(200, area(19.5, 5, 20.5, 6))), world.Settings{})
	if far := g.wander(1, v(20, 5.5), 10*minute); far > pixel/4 {
		t.Errorf("it moved %g m", far)
	}
}

func TestARopeCatchesAFallingWeightAndSwingsItNoHigher(t *testing.T) {
	g := begin(t, plain(rope(v(20, 18), v(23, 14), v(26, 18)), weight(200, area(25.5, 17.5, 26.5, 18.5))), world.Settings{})
	if far := g.wander(1, v(20, 18), minute); far > 10+2*pixel {
		t.Errorf("a rope of 10 m let it go %g m", far)
	}
	if top := g.highest(minute, func() float64 { return g.thing(1).Position.Y }); top > 18 {
		t.Errorf("it swung up to %g", top)
	}
}

func TestATowerOfTwentyCratesStands(t *testing.T) {
	g := begin(t, plain(wall(1, 20)...), world.Settings{})
	if far := g.wander(19, v(20.5, floor+19.5), 180); far > 2*pixel {
		t.Errorf("the top sank or swayed %g m", far)
	}
	if far := g.wander(19, g.thing(19).Position, 10*minute); far > pixel/4 {
		t.Errorf("the top crept %g m", far)
	}
}

func TestAMotorKeepsItsPlaceAndItsSpeedForTenMinutes(t *testing.T) {
	g := begin(t, plain(weight(50, area(19.75, 10, 20.25, 16)), pin(20, 10.25, 90)), world.Settings{}).hold(0, 60)
	before := g.thing(0).Angle
	worst := g.highest(10*minute, func() float64 {
		arm := g.thing(0)
		return arm.Position.Add(v(0, -2.75).Rotate(arm.Angle)).Sub(v(20, 10.25)).Len()
	})
	if turns := (g.thing(0).Angle - before) / (2 * math.Pi); worst > pixel/4 || !near(turns, 150, 0.5) {
		t.Errorf("it made %g turns, and left its pin by %g m", turns, worst)
	}
}

// workshop has a bit of everything, between x = 14 and 60.
func workshop() *world.Level {
	hinge := when(pin(40, 6, 45), "!off")
	return plain(append([]world.Thing{
		rope(v(16, 14), v(16, 8)), weight(200, area(15, 6, 17, 8)),
		wooden(world.Crate, area(37, 5.75, 43, 6.25)), hinge,
		rope(v(50, 14), v(50, 8)), rope(v(58, 14), v(58, 8)), weight(20, area(49.5, 7.5, 58.5, 8)),
		sets(standing(world.Switch, 5), "off"), standing(world.Barrel, 30), standing(world.Spring, 33),
	}, wall(1, 6)...)...)
}

func (g *game) travel(x float64) *game {
	way := world.Right
	if x < g.feet().X {
		way = world.Left
	}
	g.until(way, func() bool { return near(g.feet().X, x, 0.2) })
	return g.hold(0, 10)
}

func TestAMachineThatLeavesTheViewComesBackWhole(t *testing.T) {
	l := workshop()
	l.Start, l.Ledges = v(10, 16), [][]physics.Vec{ledge(0, 600, 16)}
	g := begin(t, l, world.Settings{}).hold(0, 120)
	for range 3 {
		g.travel(150)
		if g.thing(1).Class != "" {
			t.Fatal("it never left")
		}
		g.travel(35)
		for i, want := range map[int]physics.Vec{1: v(16, 7), 2: v(40, 6), 6: v(54, 7.75), 15: v(20.5, floor+5.5)} {
			if got := g.thing(i).Position; got.Sub(want).Len() > pixel {
				t.Errorf("thing %d is at %v, want %v", i, got, want)
			}
		}
		if before := g.thing(2).Angle; !near(g.hold(0, 60).thing(2).Angle-before, math.Pi/4, 0.01) || g.pieces() != 3 {
			t.Errorf("the motor has stopped, or there are %d ropes", g.pieces())
		}
	}
}

func TestGoingBackToTheFlagMendsWhatIsBeyondItAndNotWhatIsBehind(t *testing.T) {
	hanging := func(x float64) []world.Thing {
		return []world.Thing{rope(v(x, 14), v(x, 8)), weight(50, area(x-0.5, 7, x+0.5, 8))}
	}
	things := append(append(hanging(6), hanging(24)...), standing(world.Checkpoint, 14), standing(world.Barrel, 30), sets(standing(world.Switch, 20), "a"))
	g := begin(t, plain(things...), world.Settings{}).travel(15)
	g.throw(g.aimAt(v(6, 11))).throw(g.aimAt(v(24, 11))).throw(0).hold(0, 300)
	if g.pieces() != 4 || !g.Signal("a") {
		t.Fatalf("there are %d pieces of rope", g.pieces())
	}
	g.hold(world.Respawn, 1).hold(0, 60)
	if behind, beyond := g.thing(1).Position, g.thing(3).Position; behind.Y > 3 || !near(beyond.Y, 7.5, pixel) || g.Signal("a") {
		t.Errorf("the weights are at %v and %v", behind, beyond)
	}
	g.hold(world.Respawn, 1).hold(0, 60)
	if !near(g.thing(1).Position.Y, 7.5, pixel) || g.pieces() != 2 {
		t.Errorf("after going back twice the first weight is at %v", g.thing(1).Position)
	}
}

func TestNothingIsPushedThroughGround(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(t *rapid.T) {
		thickness := rapid.Float64Range(0.1, 2).Draw(t, "thickness")
		size := rapid.Float64Range(0.3, 1.5).Draw(t, "size")
		shelf := 10.0
		l := with(plain(weight(0, area(20, shelf, 20+size, shelf+size))), block(5, shelf-thickness, 35, shelf))
		l.Start = v(rapid.SampledFrom([]float64{10, 22.2}).Draw(t, "player"), shelf)
		switch rapid.IntRange(0, 3).Draw(t, "press") {
		case 0:
			l.Things = append(l.Things, weight(rapid.Float64Range(50, 10_000).Draw(t, "kg"), area(19, 25, 23, 27)))
		case 1:
			l.Things = append(l.Things, weight(100, area(16.75, 12, 17.25, 19)), pin(17, 12.25, -rapid.Float64Range(20, 1800).Draw(t, "speed")))
		case 2:
			l.Things = append(l.Things, world.Thing{Class: world.Platform, Area: area(19, 13, 23, 13.5), Period: 2 * time.Second,
				Path: &world.Line{Points: []physics.Vec{v(21, 13.25), v(21, shelf+0.25)}}})
		default:
			l.Things = append(l.Things, world.Thing{Class: world.Barrel, Area: area(20, 12, 21, 13)}, weight(500, area(19.5, 18, 21.5, 20)))
		}
		w, err := world.New(l, world.Settings{})
		if err != nil {
			t.Fatal(err)
		}
		for range 240 {
			w.Step(0)
			for a := range w.Actors {
				if a.Class.Traits().Loose && a.Position.X > 5.5 && a.Position.X < 34.5 && a.Position.Y < shelf && a.Before.Position.Y >= shelf {
					t.Fatalf("tick %d: thing %d is at %v", w.Tick(), a.Thing, a.Position)
				}
			}
			if p := w.Player(); w.Outcome() == world.Playing && p.Position.X > 5.5 && p.Position.X < 34.5 && p.Position.Y < shelf && p.Before.Position.Y >= shelf {
				t.Fatalf("tick %d: the player is at %v", w.Tick(), p.Position)
			}
		}
	})
}

// BenchmarkKnockDownAWall times the three seconds in which 200 blocks fall.
func BenchmarkKnockDownAWall(b *testing.B) {
	const ticks = 180
	l := plain(append(wall(10, 20), standing(world.Barrel, 19.4), weight(2000, area(15, 22, 18, 25)), rope(v(25, 30), v(16.5, 25)))...)
	l.Start = v(8, floor)
	var worst, total time.Duration
	for b.Loop() {
		g := begin(b, l, world.Settings{})
		g.Step(world.Fire)
		for range ticks {
			began := time.Now()
			g.Step(0)
			worst, total = max(worst, time.Since(began)), total+time.Since(began)
		}
		if g.thing(19).Position.Y > floor+15 {
			b.Fatal("the wall stands")
		}
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N*ticks), "ms/tick")
	b.ReportMetric(worst.Seconds()*1000, "ms/worst")
}

func TestMachinesBuildNothingAndMakeNoGarbage(t *testing.T) {
	l := workshop()
	l.Things = append(l.Things, sets(standing(world.Plate, 12), "p"), gate(7, "p"), dummy(15.5, 1, 1e6))
	g := begin(t, l, world.Settings{Weapons: only(sticky(nil))})
	space, seen := g.Physics().Box2D(), map[world.EventKind]int{}
	bodies, joints := space.GetBodyCount(), space.GetJointCount()
	play := func() {
		for tick := range 1200 {
			c := (world.Fire | world.Right).Aiming(float64(tick * 37 % 80))
			if tick%40 < 20 {
				c.Buttons |= world.Jump
			}
			if tick%100 > 90 {
				c.Buttons |= world.Recall
			}
			if tick%600 == 599 {
				c.Buttons = world.Respawn
			}
			g.Do(c)
			for _, e := range g.Events() {
				seen[e.Kind]++
			}
		}
	}
	play()
	if tally := garbage.Count(play); tally.Ours != 0 || space.GetBodyCount() != bodies || space.GetJointCount() != joints || g.Err() != nil {
		t.Errorf("%d allocations at %v, %d more bodies and %d more joints; %v", tally.Ours, tally.Where, space.GetBodyCount()-bodies, space.GetJointCount()-joints, g.Err())
	}
	for _, kind := range []world.EventKind{world.Severed, world.Toggled, world.Crashed, world.Stuck} {
		if seen[kind] == 0 {
			t.Errorf("no event of kind %d happened", kind)
		}
	}
}

func TestEachCopyOfAnEndlessPieceHasAWholeMachine(t *testing.T) {
	l := plain(rope(v(50, 14), v(50, 8)), weight(50, area(49.5, 7, 50.5, 8)),
		world.Thing{Class: world.Piece, Area: area(0, 0, 40, 23)}, world.Thing{Class: world.Piece, Area: area(40, 0, 65, 23)})
	l.Size.X = 65
	g, met := begin(t, l, world.Settings{}), map[int]bool{}
	for range 30 * physics.TicksPerSecond {
		g.hold(world.Right, 1)
		for a := range g.Actors {
			if a.Class != world.Crate {
				continue
			}
			met[int(a.Position.X/25)] = true
			if !near(a.Position.Y, 7.5, pixel) || !near(math.Mod(a.Position.X+1, 25), 1, pixel) {
				t.Fatalf("tick %d: a weight is at %v", g.Tick(), a.Position)
			}
		}
	}
	if len(met) < 5 {
		t.Errorf("only %d weights came by", len(met))
	}
}

func TestAWallOf200BlocksStandsUntilItIsHit(t *testing.T) {
	testenv.Slow(t)
	bonded := wall(10, 20)
	for i := range bonded {
		bonded[i].Area = bonded[i].Area.Shift(v(float64(i%2)*0.4, 0))
	}
	for name, blocks := range map[string][]world.Thing{"columns": wall(10, 20), "bonded": bonded, "low": wall(20, 10)} {
		g := begin(t, plain(blocks...), world.Settings{})
		if far := g.wander(19, blocks[19].Area.Centre(), 300); far > 2*pixel || g.thing(19).Velocity != v(0, 0) {
			t.Errorf("%s: the top sank or swayed %g m, and moves at %v", name, far, g.thing(19).Velocity)
		}
	}
}
