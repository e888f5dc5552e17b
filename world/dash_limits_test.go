package world_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// cave returns a wooden room that is cut in two by a shut gate, with thin walls, slopes and
// heavy crates on the player's side.
func cave(draw pick) *world.Level {
	l := of(physics.Wood, plain(gate(30, "never"), sets(standing(world.Switch, 500), "never")),
		block(0, floor, 2, 18), block(0, 18, 40, 20), block(38, floor, 40, 18), block(30, floor+4, 31, 18))
	l.Things[0].Area = area(30, floor, 30+draw("the gate's width", 0.25, 1), floor+4)
	l.Things[0].Material = physics.Wood
	for i := range 4 {
		x, y := 12+4.5*float64(i), draw("height", floor, 14)
		width, height, lean := draw("width", 0.1, 3), draw("thickness", 0.1, 3), draw("lean", -1, 1)
		of(physics.Wood, l, []physics.Vec{v(x, y), v(x+width, y), v(x+width+lean, y+height), v(x+lean, y+height)})
	}
	crate := weight(draw("kg", 1, 200), area(5, floor, 7, floor+2))
	crate.Material = physics.Wood
	l.Things = append(l.Things, crate)
	return l
}

func TestADashAtAnyAngleNeverEndsInGroundOrBeyondAGate(t *testing.T) {
	t.Parallel()
	dashes, caves := 0, 0
	each(t, func(r *rapid.T, draw pick) {
		arm := dashing(func(w *weapon.Weapon) { w.Dash = draw("speed", 10, 60) })
		g := begin(t, cave(draw), world.Settings{Weapons: only(arm)})
		play := func(c world.Command, ticks float64) {
			for range int(ticks) {
				before := g.Player().Position
				p := g.do(c, 1).Player()
				_, crossed := g.Physics().Obstacle(before.Add(v(0, 0.25)), p.Position.Add(v(0, 0.25)), physics.FirstLayer)
				if crossed || g.Physics().Buried(p.Position.Add(v(0, 0.25)), physics.AllLayers) || p.Position.X > 30 || g.Outcome() != world.Playing {
					r.Fatalf("tick %d: from %v the player went to %v, and has %s", g.Tick(), before, p.Position, g.Outcome())
				}
			}
		}
		for range 6 {
			aim := draw("aim", -180, 180)
			play(world.Fire.Aiming(aim), 1)
			play(world.Dash.Aiming(aim), draw("ticks", 15, 70))
			play(world.Command{Buttons: world.Jump}, draw("jump", -10, 20))
		}
		play(world.Command{Buttons: world.Down}, 100)
		if g.isDashing() || g.Physics().Buried(g.feet().Add(v(0, 0.1)), physics.AllLayers) {
			r.Fatalf("the player ended at %v", g.feet())
		}
		dashes += g.count(world.Dashed)
		caves++
	})
	if dashes < 2*caves {
		t.Errorf("there were only %d dashes in %d caves, so the test proves too little", dashes, caves)
	}
}

func TestADashOrItsMomentumNeverWedgesThePlayerUnderAHeavyBeam(t *testing.T) {
	for _, gap := range []float64{0.95, 1.2, 1.45} { // The beam's underside comes down to this many metres.
		for _, jumpAt := range []int{2, 6, 100} {
			beam := weight(300, area(15, floor+gap, 22, floor+3))
			top := beam.Area.Size().Y / 2
			beam.Form = &world.Form{Polygons: [][]physics.Vec{{v(-3.5, top-0.8), v(3.5, -top), v(3.5, top), v(-3.5, top)}}}
			g := begin(t, of(physics.Wood, plain(beam, pin(15.5, floor+2.7, 0), pin(21.5, floor+2.7, 0)), block(23.5, floor, 25, 14)), world.Settings{})
			g.do(world.Fire.Aiming(-1), 1).hold(0, 50).dash().hold(0, jumpAt).hold(world.Jump, 1).hold(0, 60)
			if g.Outcome() != world.Playing || g.feet().X > 22 {
				t.Errorf("with a gap of %v m and a jump after %d ticks, the player has %s at %v", gap, jumpAt, g.Outcome(), g.feet())
			}
		}
	}
}

func TestAGateThatShutsOnTheWayStopsADash(t *testing.T) {
	trigger := sets(world.Thing{Class: world.Trigger, Area: area(12, floor, 13, floor+4)}, "shut")
	g := begin(t, walled(gate(16, "!shut"), trigger), world.Settings{}).hold(0, 5).throw(0).dash()
	if ticks := g.until(0, g.arrived); g.hold(0, 60).feet().X > 16 || ticks > 20 || g.Outcome() != world.Playing {
		t.Errorf("after %d ticks the player has %s at %v", ticks, g.Outcome(), g.feet())
	}
}

func TestADashFollowsAnAnchorThatMovesOrSpins(t *testing.T) {
	lift := wooden(world.Platform, area(19, floor, 22, floor+3))
	lift.Travel = v(2, 6)
	lift.Period = 4 * time.Second
	sail := wooden(world.Crate, area(19.5, 3, 20.5, 11))
	for name, things := range map[string][]world.Thing{"a lift": {lift}, "a sail": {sail, pin(20, 7, 60)}, "a walker": {standing(world.Walker, 20)}} {
		for wait := range 12 {
			g := begin(t, plain(things...), world.Settings{})
			g.do(world.Fire.Aiming(g.aimAt(g.thing(0).Position.Add(v(0, 0.2)))), 1).until(0, g.anchored)
			g.hold(0, 3*wait).dash()
			var anchor world.Anchor
			g.until(0, func() bool {
				if g.isDashing() {
					anchor, _ = g.Anchor()
				}
				return g.arrived()
			})
			if gap := anchor.Position.Sub(g.Player().Position).Len(); g.count(world.Arrived) != 1 || gap > 2 || g.hold(0, 20).Player().Health != 100 {
				t.Errorf("%s, after %d ticks: the dash ended %.1f m from the anchor, with %v health", name, 3*wait, gap, g.Player().Health)
			}
		}
	}
}

func TestAPlayerWhoseAnchorGoesFliesOn(t *testing.T) {
	block := wooden(world.Breakable, area(22, floor, 23, floor+3))
	block.Health = 15
	runaway := wooden(world.Platform, area(20, floor, 22, floor+3))
	runaway.Travel = v(300, 0)
	runaway.Period = 15 * time.Second
	slow := dashing(func(w *weapon.Weapon) { w.Dash, w.Speed = 11, 100 })
	for name, each := range map[string]struct {
		level  *world.Level
		button world.Input
	}{
		"it is recalled":        {walled(), world.Recall},
		"its host is destroyed": {plain(block), world.Fire},
		"it is killed":          {plain(dummy(22, 1, 15)), world.Fire},
		"it outruns the dash":   {plain(runaway), 0},
	} {
		g := begin(t, each.level, world.Settings{Weapons: only(slow)}).hold(world.Fire, 1)
		g.until(world.Dash, g.isDashing)
		ticks := g.hold(0, 5).until(each.button, g.arrived)
		if speed := g.Player().Velocity.X; g.count(world.Arrived) != 0 || ticks > 150 || each.button != 0 && speed < 10 {
			t.Errorf("%s: after %d ticks the player goes at %.1f m/s", name, ticks, speed)
		}
		if !g.hold(0, 90).grounded() {
			t.Errorf("%s: the player is left at %v", name, g.feet())
		}
	}
}

func TestADashEndsWhenItsKnifeLeavesTheView(t *testing.T) {
	rocket := wooden(world.Platform, area(20, floor, 22, floor+3))
	rocket.Travel = v(400, 0)
	rocket.Period = 20 * time.Second
	crawl := dashing(func(w *weapon.Weapon) { w.Dash, w.Speed = 2, 120 })
	g := begin(t, plain(rocket), world.Settings{Weapons: only(crawl)}).hold(world.Fire, 1)
	g.until(world.Dash, g.isDashing)
	g.until(0, g.arrived)
	if g.Bullets().Counts().Offscreen != 1 || !g.hold(0, 60).grounded() {
		t.Errorf("the counts are %+v, and the player is at %v", g.Bullets().Counts(), g.feet())
	}
}

func TestADeathOrARetryInMidDashLeavesNothingOfIt(t *testing.T) {
	spikes := world.Thing{Class: world.Spikes, Area: area(15, floor, 16, floor+3)}
	dead := begin(t, cast(t, "actor.player.health = 1", walled(spikes)), world.Settings{}).throw(0).dash()
	dead.until(0, func() bool { return dead.Outcome() == world.Died })
	if dead.hold(0, 1); dead.isDashing() || dead.anchored() {
		t.Errorf("a dead player is %+v", dead.Player())
	}
	alive := func() *game { return begin(t, walled(), world.Settings{}).throw(0).dash().hold(0, 5) }
	for button, g := range map[world.Input]*game{world.Retry: dead, world.Respawn: alive(), world.Restart: alive()} {
		g.hold(button, 1).hold(world.Jump, 20)
		if p := g.Player(); p.Dashing || p.Rushing || p.Position.X != 10 || g.anchored() {
			t.Errorf("after the button %d the player is %+v", button, p)
		}
	}
}

func TestARestoreInMidDashGoesOnAsItWouldHave(t *testing.T) {
	g := begin(t, posted(), world.Settings{}).throw(0).dash()
	var s world.Snapshot
	rest := func() (hashes []uint64) {
		for _, buttons := range slices.Concat(slices.Repeat([]world.Input{0}, 10), slices.Repeat([]world.Input{world.Jump}, 40)) {
			hashes = append(hashes, g.hold(buttons, 1).Hash())
		}
		return hashes
	}
	for range 30 {
		g.Save(&s)
		first := rest()
		g.hold(world.Respawn, 1)
		if err := g.Restore(&s); err != nil || !slices.Equal(first, rest()) {
			t.Fatalf("tick %d: play differs, with the error %v", g.Tick(), err)
		}
		if err := g.Restore(&s); err != nil {
			t.Fatal(err)
		}
		g.hold(0, 1)
	}
}

func TestThePoolHasRoomForKnivesThatThePlayerKeepsUpWith(t *testing.T) {
	var row []world.Thing
	for x := 22.0; x < 400; x += 12 {
		row = append(row, dummy(x, 1, 1e6))
	}
	g := begin(t, plain(row...), world.Settings{})
	for tick := 0; g.feet().X < 380; tick++ {
		buttons := world.Right | world.Fire | []world.Input{world.Dash, world.Jump}[tick/4%2]
		g.do(buttons.Aiming(5*math.Sin(float64(tick))), 1)
	}
	if late := g.Bullets().Counts().Late; late != 0 || g.count(world.Dashed) < 10 {
		t.Errorf("%d bodies were built late, in %d dashes", late, g.count(world.Dashed))
	}
}
