package world_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

// gravity is what loose things fall by, in m/s².
const gravity = 30

func weight(kg float64, a physics.Rect) world.Thing {
	return world.Thing{Class: world.Crate, Area: a, Mass: kg}
}

func rope(points ...physics.Vec) world.Thing {
	box := physics.Rect{Min: points[0], Max: points[0]}
	for _, p := range points {
		box = box.Union(physics.Rect{Min: p, Max: p})
	}
	return world.Thing{Class: world.Rope, Area: box, Path: &world.Line{Points: points}}
}

func pin(x, y, speed float64) world.Thing {
	return world.Thing{Class: world.Pin, Area: area(x, y, x, y), Speed: speed}
}

func sets(t world.Thing, signal string) world.Thing {
	t.Signal = signal
	return t
}

func when(t world.Thing, signals string) world.Thing {
	t.When = signals
	return t
}

func gate(x float64, signals string) world.Thing {
	return world.Thing{Class: world.Gate, Area: area(x, floor, x+1, floor+8), When: signals}
}

// aimAt returns the degrees from the player to a point.
func (g *game) aimAt(p physics.Vec) float64 {
	way := p.Sub(g.Player().Position)
	return math.Atan2(way.Y, way.X) * 180 / math.Pi
}

func (g *game) pieces() (n int) {
	for range g.Strands {
		n++
	}
	return n
}

// highest plays some ticks, and returns the most that a height reaches.
func (g *game) highest(ticks int, height func() float64) (most float64) {
	for range ticks {
		g.hold(0, 1)
		most = max(most, height())
	}
	return most
}

func TestARopeIsCutWhereABulletPassesAndItsWeightKills(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(plain(rope(v(20, 14), v(20, 8)), weight(200, area(19, 6, 21, 8)), dummy(19.5, 1, 100)))
		g.hold(0, 60).throw(g.aimAt(v(20, 11)))
		if cut := g.last(world.Severed); cut.At.Sub(v(20, 11)).Len() > 0.3 || g.pieces() != 2 {
			t.Errorf("cut at %v into %d pieces", cut.At, g.pieces())
		}
		g.hold(0, 60)
		if !near(g.thing(1).Position.Y, floor+1, 0.03) || g.Score().Kills != 1 {
			t.Errorf("the weight is at %v, with %d kills", g.thing(1).Position, g.Score().Kills)
		}
	})
}

func TestOnlyABulletThatReachesARopeCutsIt(t *testing.T) {
	hanging := []world.Thing{rope(v(20, 14), v(20, 8)), weight(50, area(19, 6, 21, 8))}
	if g := begin(t, with(plain(hanging...), block(19.5, 9, 19.8, 14)), world.Settings{}); g.throw(g.aimAt(v(20, 12))).pieces() != 1 {
		t.Error("it was cut through a wall")
	}
	if g := begin(t, plain(hanging...), world.Settings{}); g.throw(g.aimAt(v(20, 15))).pieces() != 1 {
		t.Error("it was cut by a miss")
	}
}

func TestARecalledKnifeCutsARopeOnItsWayBack(t *testing.T) {
	l := of(physics.Wood, plain(rope(v(15, 14), v(15, 6)), weight(50, area(14.5, 5, 15.5, 6))), block(20, floor, 22, 20), block(0, 11, 1, 12))
	l.Start = v(17, floor)
	g := begin(t, l, world.Settings{Weapons: only(sticky(nil))})
	g.throw(g.aimAt(v(20, 12))).until(world.Left, func() bool { return g.feet().X < 8 })
	if g.pieces() != 1 || g.hold(world.Recall, 60).pieces() != 2 {
		t.Errorf("the rope is in %d pieces", g.pieces())
	}
}

func TestAWeightHurtsByItsMomentum(t *testing.T) {
	const drop = 4.0 // m
	for _, kg := range []float64{5, 20} {
		g := begin(t, plain(weight(kg, area(20, floor+2+drop, 21, floor+3+drop)), dummy(20, 1, 1000)), world.Settings{}).hold(0, 120)
		if got, want := 1000-g.thing(1).Health, kg*math.Sqrt(2*gravity*drop)/4; !near(got, want, want/10) {
			t.Errorf("%g kg dealt %g, want %g", kg, got, want)
		}
	}
	g := begin(t, plain(weight(0, area(20, 8, 21, 9)), dummy(20, 1, 1000), weight(500, area(12, floor, 13, floor+1))), world.Settings{}).hold(world.Right, 120)
	if g.thing(1).Health != 1000 || g.count(world.Hurt) > 0 {
		t.Error("a crate with no mass hurt a dummy, or running into a heavy one hurt the player")
	}
	if g := begin(t, plain(weight(200, area(9, 8, 11, 10))), world.Settings{}).hold(0, 120); g.Outcome() != world.Died {
		t.Errorf("200 kg fell on the player, who has %g health", g.Player().Health)
	}
}

func TestAKnifeTopplesATallBeamAwayAndItsRecallTowardsThePlayer(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(plain(wooden(world.Crate, area(20, floor, 20.5, floor+8))), sticky(nil))
		g.throw(g.aimAt(v(20, floor+7))).hold(0, 180)
		if !near(g.thing(0).Angle, -math.Pi/2, 0.1) {
			t.Errorf("the beam stands at %g", g.thing(0).Angle)
		}
		g = start(with(plain(wooden(world.Crate, area(20, floor, 20.5, floor+8))), block(20.5, floor, 22, floor+8)), sticky(nil))
		g.throw(g.aimAt(v(20, floor+7))).hold(0, 120)
		if !near(g.thing(0).Angle, 0, 0.02) {
			t.Errorf("against a wall the beam stands at %g", g.thing(0).Angle)
		}
		g.hold(world.Recall, 1).hold(0, 240)
		if !near(g.thing(0).Angle, math.Pi/2, 0.1) {
			t.Errorf("after the recall the beam stands at %g", g.thing(0).Angle)
		}
	})
}

func TestABarrelThrowsThePlayerAndSetsOffOthersButNotThroughAWall(t *testing.T) {
	g := begin(t, with(plain(standing(world.Barrel, 12), standing(world.Barrel, 16), standing(world.Barrel, 19.5), dummy(17, 0.5, 50)),
		block(18, floor, 18.5, 10)), world.Settings{})
	g.hold(world.Fire, 1)
	if top := g.highest(120, func() float64 { return g.feet().Y }); top < floor+walk.JumpHeight || g.feet().X > 8 {
		t.Errorf("the player was thrown %g m high, to %v", top-floor, g.feet())
	}
	if g.count(world.Exploded) != 2 || g.thing(2).Class != world.Barrel || g.Score().Kills != 1 {
		t.Errorf("%d exploded, with %d kills", g.count(world.Exploded), g.Score().Kills)
	}
}

func TestACatapultLaunchesThePlayer(t *testing.T) {
	l := plain(world.Thing{Class: world.Seesaw, Area: area(9, floor, 19, floor+1.5)}, rope(v(17.5, 16), v(17.5, 12)), weight(200, area(16.5, 10, 18.5, 12)))
	l.Start = v(9.8, floor+1.5)
	g := begin(t, l, world.Settings{}).hold(0, 180)
	g.do(world.Fire.Aiming(g.aimAt(v(17.5, 14))), 1)
	if top := g.highest(150, func() float64 { return g.feet().Y }); top < floor+7 {
		t.Errorf("it threw the player %g m up", top-floor)
	}
}

func TestASpringThrowsToItsHeightWhileItsSignalsHold(t *testing.T) {
	for given, want := range map[float64]float64{0: 8, 2: 2, 20: 20} {
		spring := func(x float64) world.Thing {
			return world.Thing{Class: world.Spring, Area: area(x-1, floor, x+1, floor+0.5), Height: given}
		}
		g := begin(t, plain(spring(10), spring(15), weight(0, area(14.5, 3, 15.5, 4))), world.Settings{})
		crate := 0.0
		player := g.highest(300, func() float64 {
			crate = max(crate, g.thing(2).Area().Min.Y)
			return g.feet().Y
		})
		if !near(player-floor-0.5, want, 0.15) || !near(crate-floor-0.5, want, 0.15) {
			t.Errorf("height %g: the player rose %g m and a crate %g", given, player-floor-0.5, crate-floor-0.5)
		}
	}
	if g := begin(t, plain(when(standing(world.Spring, 10), "never")), world.Settings{}).hold(0, 60); g.count(world.Sprang) > 0 {
		t.Error("it sprang with its signal off")
	}
}

func TestASlantedSpringThrowsOnceWhicheverWayItIsRunOnTo(t *testing.T) {
	for _, degrees := range []float64{-30, -15, 15, 30} {
		form := &world.Form{Size: v(2, 0.5), Angle: degrees * math.Pi / 180}
		g := begin(t, plain(world.Thing{Class: world.Spring, Area: area(14, floor-0.5, 16, floor+0.5), Form: form}), world.Settings{})
		g.hold(world.Right, 50)
		if g.count(world.Sprang) != 1 {
			t.Errorf("turned by %g°, it sprang %d times", degrees, g.count(world.Sprang))
		}
	}
}

func TestSwitchesPlatesAndTriggersOpenGates(t *testing.T) {
	timed := sets(standing(world.Switch, 16), " Lamp ")
	timed.Hold = 2 * time.Second
	g := begin(t, plain(timed, sets(standing(world.Plate, 13), "plate"), sets(standing(world.Trigger, 6), "trigger"),
		gate(20, "LAMP"), gate(22, "lamp, plate"), gate(24, "!plate"), gate(26, "trigger")), world.Settings{})
	want := func(story, open string) {
		t.Helper()
		got := ""
		for i := range 4 {
			got += map[bool]string{true: "o", false: "#"}[g.thing(3+i).Open]
		}
		if got != open {
			t.Errorf("%s the gates are %s, want %s", story, got, open)
		}
	}
	g.hold(0, 1)
	want("at first", "##o#")
	g.hold(world.Fire, 1).hold(0, 30)
	want("with the switch hit", "o#o#")
	g.until(world.Right, g.past(12.5))
	g.hold(0, 10)
	want("on the plate", "oo##")
	g.hold(0, 120)
	want("after the switch's time", "####")
	g.hold(world.Left, 90)
	want("past the trigger", "##oo")
}

func TestAPlateNeedsItsMass(t *testing.T) {
	plate := sets(standing(world.Plate, 10), "down")
	plate.Mass = 10
	if g := begin(t, plain(plate), world.Settings{}).hold(0, 30); g.Signal("down") {
		t.Error("the player weighs 10 kg")
	}
	plate.Area = area(14, floor, 17, floor+0.25)
	if g := begin(t, plain(plate, weight(4, area(14, 3, 15, 4)), weight(6, area(16, 3, 17, 4))), world.Settings{}).hold(0, 60); !g.Signal("down") {
		t.Error("4 and 6 kg do not weigh 10")
	}
}

func TestAGateNeverClosesOnThePlayer(t *testing.T) {
	g := begin(t, plain(world.Thing{Class: world.Plate, Area: area(9, floor, 11.5, floor+0.25), Signal: "a"}, gate(11.5, "a")), world.Settings{})
	g.hold(0, 2).until(world.Right, g.past(11.8))
	g.hold(0, 60)
	if !g.thing(1).Open {
		t.Errorf("it closed on the player at %v", g.feet())
	}
	g.hold(world.Right, 30)
	if g.thing(1).Open {
		t.Error("it stayed open behind the player")
	}
}

func TestALoopOfSignalsTakesTurns(t *testing.T) {
	// The spring throws the crate off the plate that turns the spring on.
	g := begin(t, plain(sets(standing(world.Plate, 15), "a"), when(standing(world.Spring, 15), "a"), gate(20, "a, !a"), gate(22, "!a"),
		weight(0, area(14.5, 3, 15.5, 4))), world.Settings{}).hold(0, 600)
	if n := g.count(world.Sprang); n < 5 || n > 8 || g.thing(2).Open {
		t.Errorf("it sprang %d times in ten seconds, and each flight takes 1.5", n)
	}
}

func TestADrawbridgeTurnsWhileItsSignalHoldsAndBearsThePlayer(t *testing.T) {
	hinge := when(pin(20.25, floor-0.25, -90), "down")
	hinge.Turn = 90
	l := plain(weight(0, area(20, floor-0.5, 20.5, floor+7)), hinge, sets(standing(world.Switch, 14), "down"))
	l.Ground = [][]physics.Vec{block(0, 0, 19.8, floor), block(28, 0, 60, floor)}
	g := begin(t, l, world.Settings{})
	g.hold(0, 120)
	if !near(g.thing(0).Angle, 0, 0.01) {
		t.Errorf("with no signal it turned to %g", g.thing(0).Angle)
	}
	g.hold(world.Fire, 1).hold(0, 120)
	if !near(g.thing(0).Angle, -math.Pi/2, 0.02) {
		t.Errorf("it turned to %g", g.thing(0).Angle)
	}
	g.until(world.Right, g.past(29))
	if g.Outcome() != world.Playing || !near(g.feet().Y, floor, 0.1) {
		t.Errorf("the player is at %v", g.feet())
	}
}

func TestAKnifeInAWindmillCarriesItRoundAndASawHurts(t *testing.T) {
	g := begin(t, plain(wooden(world.Crate, area(17, 7, 23, 7.5)), pin(20, 7.25, 30)), world.Settings{Weapons: only(sticky(nil))})
	g.throw(g.aimAt(v(18.5, 6.7)))
	reach := g.stuck()[0].Position().Sub(v(20, 7.25)).Len()
	g.hold(0, 360)
	if !near(g.stuck()[0].Position().Sub(v(20, 7.25)).Len(), reach, 0.02) || g.stuck()[0].Position().X < 20 {
		t.Errorf("half a turn later the knife is at %v", g.stuck()[0].Position())
	}
	saw := world.Thing{Class: world.Spikes, Area: area(7, 5.5, 13, 6)}
	if g := begin(t, plain(saw, pin(10, 5.75, 90)), world.Settings{}); g.hold(0, 15).count(world.Hurt) > 0 || g.hold(0, 45).count(world.Hurt) != 1 {
		t.Errorf("the saw hurt %d times", g.count(world.Hurt))
	}
}

func TestThingsFollowTheirPaths(t *testing.T) {
	corner := &world.Line{Points: []physics.Vec{v(10, 4), v(16, 4), v(16, 10)}}
	lift := world.Thing{Class: world.Platform, Area: physics.RectAt(v(10, 4), v(3, 0.5)), Path: corner, Period: 8 * time.Second}
	ring := &world.Line{Points: block(22, 8, 26, 12), Closed: true}
	l := plain(lift, world.Thing{Class: world.Flyer, Area: area(22, 7.5, 22, 7.5), Path: ring, Period: 8 * time.Second}, when(lift, "never"))
	l.Start, l.Things[2].Path = v(10, 4.25), &world.Line{Points: []physics.Vec{v(2, 12), v(6, 12)}}
	g := begin(t, l, world.Settings{})
	still := g.thing(2).Position
	g.hold(0, 240)
	if g.feet().Sub(v(16, 10.25)).Len() > 0.1 || g.thing(1).Position.Sub(v(26, 12)).Len() > 0.6 || g.thing(2).Position != still {
		t.Errorf("half way the player is at %v, the flyer at %v and the idle lift at %v", g.feet(), g.thing(1).Position, g.thing(2).Position)
	}
	g.hold(0, 240)
	if g.feet().Sub(v(10, 4.25)).Len() > 0.1 {
		t.Errorf("after a round trip the player is at %v", g.feet())
	}
}

func TestAnEnemyAndAWaveWaitForTheirSignals(t *testing.T) {
	g := begin(t, plain(when(standing(world.Walker, 22), "go"), sets(standing(world.Switch, 5), "go"),
		world.Thing{Class: world.Wave, Area: area(0, 0, 30, 20), Group: "late", When: "go"},
		world.Thing{Class: world.Turret, Area: area(26, floor, 26, floor), Group: "late"}), world.Settings{}).hold(0, 120)
	if !near(g.thing(0).Position.X, 22, 0.01) || g.count(world.Appeared) > 0 {
		t.Errorf("the walker is at %v, and %d appeared", g.thing(0).Position, g.count(world.Appeared))
	}
	g.throw(180)
	if near(g.thing(0).Position.X, 22, 0.5) || g.count(world.Appeared) != 1 {
		t.Errorf("with the signal on, the walker is at %v, and %d appeared", g.thing(0).Position, g.count(world.Appeared))
	}
}

func TestAWaveThatComesAgainAtOnceBringsEachEnemyBackOnce(t *testing.T) {
	g := begin(t, plain(
		world.Thing{Class: world.Wave, Area: area(0, 0, 30, 20), Group: "again", Period: time.Millisecond},
		world.Thing{Class: world.Turret, Area: area(20, floor, 20, floor), Group: "again", Health: 1},
	), world.Settings{})
	g.until(world.Fire, func() bool { return g.Score().Kills == 3 })
	g.hold(0, 2)
	if actors := slices.Collect(g.Actors); len(actors) != 1 {
		t.Errorf("%d turrets are in play", len(actors))
	}
}

func TestAWaveComesAgainOnlyWhileItsSignalsHold(t *testing.T) {
	g := begin(t, plain(
		world.Thing{Class: world.Wave, Area: area(0, 0, 30, 20), Group: "help", Period: time.Second, When: "!leader"},
		world.Thing{Class: world.Turret, Area: area(18, floor, 18, floor), Group: "help", Health: 1},
		world.Thing{Class: world.Turret, Area: area(20, floor, 20, floor), Group: "leader", Health: 1},
	), world.Settings{})
	g.until(world.Fire, func() bool { return g.Score().Kills == 2 })
	g.hold(0, 2*physics.TicksPerSecond)
	if actors := slices.Collect(g.Actors); len(actors) != 0 {
		t.Errorf("%d turrets are in play after their leader's end", len(actors))
	}
}

func TestWiringMistakesAreExplained(t *testing.T) {
	for want, things := range map[string][]world.Thing{
		`the gate at (20, 2): it waits for the signal "dor", which nothing sets; did you mean "door"?`: {gate(20, "dor"), gate(22, "door"), sets(standing(world.Switch, 15), "door")},
		`the switch at (15, 2): it sets the signal "a", which nothing obeys`:                           {sets(standing(world.Switch, 15), "a")},
		`the plate at (15, 2): it turns nothing on`:                                                    {standing(world.Plate, 15)},
		`the rope at (20, 8): it holds nothing`:                                                        {rope(v(20, 14), v(20, 8))},
		`the pin at (20, 8): it is on nothing`:                                                         {pin(20, 8, 90)},
	} {
		if got := begin(t, plain(things...), world.Settings{}).hold(0, 10).Warnings(); len(got) != 1 || !strings.HasPrefix(got[0].Error(), want) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestATriggerMayBeForAHintAloneButASwitchMayNot(t *testing.T) {
	for class, want := range map[world.Class]int{world.Trigger: 0, world.Switch: 1} {
		g := begin(t, plain(sets(standing(class, 15), "here"), when(standing(world.Hint, 20), "here")), world.Settings{})
		if got := g.Warnings(); len(got) != want {
			t.Errorf("a %s has the warnings %v", class, got)
		}
	}
}

func TestMachinesPastALimitAreRefused(t *testing.T) {
	var pins, stack []world.Thing
	for i := range 1001 {
		pins = append(pins, pin(float64(i)/2, 8, 0))
	}
	for range 9 {
		stack = append(stack, weight(0, area(19, 7, 21, 9)))
	}
	for want, things := range map[string][]world.Thing{
		"it is 101 m long; the limit is 100 m": {rope(v(20, 8), v(121, 8))},
		"the limit of 1000 ropes and pins":     pins,
		"it is on 9 things; the limit is 8":    append(stack, pin(20, 8, 0)),
		"the limit of 1000 hints":              slices.Repeat([]world.Thing{standing(world.Hint, 20)}, 1001),
		"its line has no length":               {rope(v(20, 8), v(20, 8))},
	} {
		if _, err := world.New(plain(things...), world.Settings{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEachChangeOfASignalIsReportedOnce(t *testing.T) {
	button, target := sets(standing(world.Switch, 14), "Door"), dummy(18, 1, 10)
	button.Hold = time.Second
	target.Group = "cleared"
	g := begin(t, plain(button, target), world.Settings{}).throw(-2).hold(0, 60).hold(world.Right, 40).throw(0)
	var got []string
	for _, e := range g.events {
		if e.Kind == world.Signalled {
			got = append(got, fmt.Sprint(e.Signal, " ", e.Amount))
		}
	}
	if want := []string{"door 1", "door 0", "cleared 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
