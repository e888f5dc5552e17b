package world_test

import (
	"math"
	"testing"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

const dashSpeed = 26.0

func dashing(change func(*weapon.Weapon)) weapon.Weapon {
	return sticky(func(w *weapon.Weapon) {
		w.Dash = dashSpeed
		if change != nil {
			change(w)
		}
	})
}

// posted has a wooden post from x = 20 that is low enough to jump.
func posted() *world.Level {
	return of(physics.Wood, plain(), block(20, floor, 21, floor+2))
}

func (g *game) isDashing() bool { return g.Player().Dashing }

func (g *game) arrived() bool { return !g.isDashing() }

func (g *game) anchored() bool {
	_, found := g.Anchor()
	return found
}

// dash presses the button, and fails the test unless that sets the player off.
func (g *game) dash() *game {
	g.t.Helper()
	if g.hold(world.Dash, 1); !g.isDashing() {
		g.t.Fatalf("no dash began at %v", g.feet())
	}
	return g
}

func TestADashGoesStraightAtItsWeaponsSpeedAndLandsOnTheKnife(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for _, speed := range []float64{8, dashSpeed, 60} {
			g := start(walled(), dashing(func(w *weapon.Weapon) { w.Dash = speed })).throw(20)
			from, knife := g.Player().Position, g.stuck()[0].Position()
			if anchor, _ := g.Anchor(); anchor.Position != knife || anchor.Enemy {
				t.Errorf("the anchor is %+v, and the knife is at %v", anchor, knife)
			}
			first := g.dash().Player().Velocity
			ticks := 1 + g.until(0, g.arrived)
			way := g.Player().Position.Sub(from)
			if !near(first.Len(), speed, 1e-9) || first.Unit().Sub(way.Unit()).Len() > 1e-6 || !near(float64(ticks), way.Len()/speed*60, 1) {
				t.Errorf("at %v m/s it set off at %v, and went %v in %d ticks", speed, first, way, ticks)
			}
			if g.hold(0, 120); !g.grounded() || !near(g.feet().Y, knife.Y+0.125, 0.2) {
				t.Errorf("at %v m/s the feet ended at %v, and the knife is at %v", speed, g.feet(), knife)
			}
		}
	})
}

func TestThereIsNoAnchorOutOfReachOrSightOrOfAWeaponWithNoDash(t *testing.T) {
	far := walled()
	far.Start.X = 20 - world.DashReach - 1
	behindAWall := with(walled(), block(12, floor, 13, floor+2))
	for name, g := range map[string]*game{
		"too far": begin(t, far, world.Settings{}).throw(0),
		"no dash": begin(t, walled(), world.Settings{Weapons: only(sticky(nil))}).throw(0),
		"hidden":  begin(t, behindAWall, world.Settings{}).hold(world.Jump, 20).throw(0),
	} {
		if g.hold(world.Dash, 30); len(g.stuck()) != 1 || g.anchored() || g.count(world.Dashed) != 0 {
			t.Errorf("%s: %d knives are stuck, and there were %d dashes", name, len(g.stuck()), g.count(world.Dashed))
		}
	}
}

func TestTheAnchorIsTheOneNearestToTheAimOrElseToTheWayHeld(t *testing.T) {
	g := begin(t, of(physics.Wood, walled(), block(0, floor, 2, 14)), world.Settings{}).throw(0).throw(30).throw(180)
	level, high, behind := g.stuck()[0].Position(), g.stuck()[1].Position(), g.stuck()[2].Position()
	for _, each := range []struct {
		command world.Command
		want    physics.Vec
	}{
		{world.Input(0).Aiming(10), level}, {world.Input(0).Aiming(20), high}, {world.Input(0).Aiming(130), behind},
		{world.Left.Aiming(0), level}, {world.Command{Buttons: world.Right}, level}, {world.Command{Buttons: world.Left}, behind},
	} {
		if got, _ := g.do(each.command, 1).Anchor(); got.Position != each.want {
			t.Errorf("with %+v the anchor is at %v, want %v", each.command, got.Position, each.want)
		}
	}
}

func TestAnEarlyPressWaitsForTheThrowAndNeverGoesBack(t *testing.T) {
	const flight = 22 // ticks for 9 m at 25 m/s
	for name, press := range map[string]func(*game){
		"held":   func(g *game) { g.hold(world.Dash, flight+2) },
		"tapped": func(g *game) { g.hold(0, flight-12).hold(world.Dash, 1).hold(0, 13) },
	} {
		g := begin(t, of(physics.Wood, walled(), block(0, floor, 2, 14)), world.Settings{}).throw(180)
		press(g.do(world.Fire.Aiming(0), 1))
		if e := g.last(world.Dashed); g.count(world.Dashed) != 1 || e.Direction.X < 0.99 {
			t.Errorf("%s: there were %d dashes, and the last went along %v", name, g.count(world.Dashed), e.Direction)
		}
	}
}

func TestAnEarlyAimedPressPassesOverAKnifeThatIsSquareToTheThrow(t *testing.T) {
	g := begin(t, of(physics.Wood, walled(), block(0, 12, 30, 13)), world.Settings{}).throw(80)
	g.do(world.Fire.Aiming(0), 1).do(world.Dash.Aiming(0), 24)
	if e := g.last(world.Dashed); g.count(world.Dashed) != 1 || e.Direction.X < 0.99 {
		t.Errorf("there were %d dashes, and the last went along %v", g.count(world.Dashed), e.Direction)
	}
}

func TestAJumpOnTheWayOrSoonAfterArrivingFliesOn(t *testing.T) {
	const window = 12 // ticks
	plainly := begin(t, posted(), world.Settings{}).throw(0).dash()
	onTheWay := plainly.until(0, plainly.arrived)
	for wait := 14; wait < onTheWay+window+4; wait++ {
		g := begin(t, posted(), world.Settings{}).throw(0).dash().hold(0, wait).hold(world.Jump, 18)
		if speed, flies := g.Player().Velocity.X, wait < onTheWay+window; flies != (speed > 0.85*dashSpeed) {
			t.Errorf("after %d ticks a jump went on at %.1f m/s, to %v", wait, speed, g.feet())
		}
	}
}

func TestMomentumLastsThroughAPromptJumpAndIsGivenUpByHoldingBack(t *testing.T) {
	flying := func() *game {
		return begin(t, posted(), world.Settings{}).throw(0).dash().hold(0, 15).hold(world.Right|world.Jump, 30)
	}
	for late, keeps := range map[int]bool{0: true, 7: true, 20: false} {
		g := flying()
		g.until(world.Right, g.grounded)
		if speed := g.hold(world.Right, late).hold(world.Right|world.Jump, 10).Player().Velocity.X; keeps != (speed > 1.5*runSpeed) || speed < runSpeed {
			t.Errorf("a jump %d ticks after landing goes at %.1f m/s", late, speed)
		}
	}
	if speed := flying().hold(world.Left, 20).Player().Velocity.X; speed > 0 {
		t.Errorf("holding back leaves %.1f m/s", speed)
	}
}

func TestThePlayerHangsFromAKnifeThatIsNoLedge(t *testing.T) {
	hanging := func() *game {
		g := begin(t, of(physics.Wood, plain(), block(0, 12, 30, 13)), world.Settings{}).throw(70).dash().hold(0, 200)
		if p := g.Player(); !p.Hanging || p.Position.Sub(g.stuck()[0].Position()).Len() > 1.2 {
			t.Fatalf("the player is %+v", p)
		}
		return g
	}
	for _, button := range []world.Input{world.Jump, world.Down, world.Left, world.Recall} {
		if g := hanging().hold(button, 1).hold(0, 60); !g.grounded() {
			t.Errorf("after the button %d the player is at %v", button, g.feet())
		}
	}
}

func TestInMidAirTheNextDashWaitsAndLessAfterACleanJumpOut(t *testing.T) {
	for name, each := range map[string]struct {
		onTheWay, atTheEnd world.Input
		wait               int // ticks
	}{
		"hanging":                       {0, 0, 60},
		"a jump out":                    {0, world.Jump, 30},
		"a jump out while holding fire": {world.Fire, world.Jump, 60},
	} {
		l := of(physics.Wood, plain(), block(20, floor, 30, 30))
		l.Start.X = 13
		g := begin(t, l, world.Settings{}).throw(63).throw(45).do(world.Dash.Aiming(45), 1)
		for g.isDashing() {
			g.do(each.onTheWay.Aiming(120), 1) // These throws meet nothing.
		}
		if anchor, _ := g.do((world.Dash | each.atTheEnd).Aiming(80), 1).Anchor(); !anchor.Waiting {
			t.Errorf("%s: during the rest, the anchor is %+v", name, anchor)
		}
		if ticks := 1 + g.until(each.atTheEnd, g.isDashing); ticks != each.wait {
			t.Errorf("%s: the wait was %d ticks", name, ticks)
		}
	}
}

func TestAJumpOutKeepsHalfOfTheSpeedAtFirstAndAllFromHalfway(t *testing.T) {
	const drag, length = 8 * physics.Tick, 9.75 // m/s; m
	for _, ticks := range []int{1, 7, 14, 18} {
		g := begin(t, walled(), world.Settings{}).throw(0).dash().hold(0, ticks-1).hold(world.Jump, 1)
		metres := dashSpeed * float64(ticks) * physics.Tick
		if got, want := g.Player().Velocity.X+drag, dashSpeed*min(0.5+metres/length, 1); !near(got, want, 0.2) {
			t.Errorf("after %d ticks it goes on at %.2f m/s, want %.2f", ticks, got, want)
		}
	}
}

func TestWithNothingHeldInMidAirADashNeverGoesBack(t *testing.T) {
	g := begin(t, plain(dummy(18, 1, 1000)), world.Settings{}).throw(0).dash()
	g.until(0, g.arrived)
	g.hold(world.Fire, 1).until(world.Dash, g.grounded)
	if g.count(world.Hit) != 2 || g.count(world.Dashed) != 1 {
		t.Errorf("after %d hits there were %d dashes", g.count(world.Hit), g.count(world.Dashed))
	}
}

func TestAnEnemyIsAnAnchorForAWhileAfterAHit(t *testing.T) {
	g := begin(t, plain(dummy(18, 1, 100)), world.Settings{}).hold(world.Fire, 1)
	g.until(0, g.anchored)
	if anchor, _ := g.Anchor(); !anchor.Enemy || !g.thing(0).Marked || g.Bullets().Counts().Collision != 1 {
		t.Errorf("the anchor is %+v, and the counts are %+v", anchor, g.Bullets().Counts())
	}
	if ticks := g.until(0, func() bool { return !g.anchored() }); ticks != 72 {
		t.Errorf("the mark lasted %d ticks", ticks)
	}
}

func TestADashBouncesOffAnEnemyUnhurtAndDamagesOneWithNoDefence(t *testing.T) {
	for class, damage := range map[world.Class]float64{world.Turret: 10 + 20, world.Guard: 0, world.Beetle: 0, world.Batter: 0} {
		enemy := standing(class, 20)
		enemy.Health = 100
		g := begin(t, plain(enemy), world.Settings{}).hold(world.Fire, 1)
		g.until(world.Dash, g.isDashing)
		g.until(0, g.arrived)
		bounce := g.hold(0, 1).Player().Velocity
		g.hold(world.Right, 40)
		if g.thing(0).Health != 100-damage || g.Player().Health != 100 || bounce.Y < 12 || bounce.X < runSpeed || g.thing(0).Marked {
			t.Errorf("the %s has %v health and the player %v, after a bounce at %v", class, g.thing(0).Health, g.Player().Health, bounce)
		}
	}
}

// It takes no aim and no timing: right and throw are held, and dash is pressed some ticks after an anchor shows.
func TestALineOfFlyersIsABridge(t *testing.T) {
	const flyers = 5
	for _, apart := range []float64{10, 11, 12, 13} { // With right held, a bounce would pass one that is nearer.
		for _, reaction := range []int{0, 6, 12, 18} {
			l := &world.Level{Size: v(120, 40), Start: v(10, 12), Ground: [][]physics.Vec{block(0, 0, 11, 12), block(14+apart*flyers, 0, 120, 12)}}
			for i := range flyers {
				x := 10 + apart*float64(i+1)
				l.Things = append(l.Things, world.Thing{Class: "lantern", Area: area(x, 12.2, x, 12.2), Health: 1000})
			}
			g := begin(t, l, world.Settings{}).hold(world.Fire, 40).dash().hold(0, 5)
			for seen := 0; !g.grounded() && g.Outcome() == world.Playing; {
				buttons := world.Right | world.Fire
				seen++
				if !g.anchored() || g.isDashing() {
					seen = 0
				}
				if seen > reaction {
					buttons |= world.Dash
				}
				g.hold(buttons, 1)
			}
			if g.Outcome() != world.Playing || g.feet().X < apart*flyers || g.Player().Health != 100 {
				t.Errorf("%v m apart, %d ticks late: the player ended at %v with %v health", apart, reaction, g.feet(), g.Player().Health)
			}
		}
	}
}

func TestALanternThatHasJustBeenHitDoesNotFlare(t *testing.T) {
	for fire, flares := range map[world.Input]bool{0: true, world.Fire: false} {
		g := begin(t, plain(world.Thing{Class: "lantern", Area: area(12, 2.2, 12, 2.2), Health: 1000}), world.Settings{})
		if hurt := g.hold(fire, 240).count(world.Hurt) > 0; hurt != flares {
			t.Errorf("with the buttons %d, hurt is %v", fire, hurt)
		}
	}
}

func TestADashPullsItsAnchorByTheRatioOfTheMasses(t *testing.T) {
	const playersMass = 2 // kg
	for _, kg := range []float64{2, 10, 200} {
		crate := weight(kg, area(20, floor, 21.5, floor+1.5))
		crate.Material = physics.Wood
		g := begin(t, plain(crate), world.Settings{}).throw(0).hold(0, 60).dash()
		const friction = 0.6 * 30 * physics.Tick // m/s lost in a tick
		if got, want := -g.thing(0).Velocity.X, max(0, dashSpeed*playersMass/(playersMass+kg)-friction); !near(got, want, 0.15*want+0.05) {
			t.Errorf("%v kg comes at %.2f m/s, want %.2f", kg, got, want)
		}
		if g.hold(0, 120); g.Player().Health != 100 {
			t.Errorf("%v kg left the player %v health", kg, g.Player().Health)
		}
	}
}

func TestADashSwingsAHangingCrate(t *testing.T) {
	crate := weight(20, area(19, 4, 21, 6))
	crate.Material = physics.Wood
	g := begin(t, plain(crate, rope(v(20, 14), v(20, 5.9))), world.Settings{}).throw(13)
	before := g.thing(0).Velocity.X
	if gain := before - g.dash().thing(0).Velocity.X; !near(gain, dashSpeed*2/22, 0.3) {
		t.Errorf("the crate gained %.2f m/s towards the player", gain)
	}
}

func TestADashCutsAndGathersTheFragileBulletsInItsWay(t *testing.T) {
	for _, fragile := range []bool{true, false} {
		glass := knife(func(w *weapon.Weapon) { w.Name, w.Kind, w.Speed, w.Fragile = "glass", "ball", 3, fragile })
		turret := standing(world.Turret, 21)
		turret.Weapon = "glass"
		l := of(physics.Wood, plain(turret), block(19, floor+1.2, 20, 14))
		g := begin(t, l, world.Settings{Weapons: []weapon.Weapon{dashing(func(w *weapon.Weapon) { w.Gather = 5 }), glass}}).throw(4).hold(0, 150)
		g.dash().until(0, g.arrived)
		if cut, hurt := g.count(world.Cut), g.count(world.Hurt); fragile && (cut < 6 || hurt > 0 || g.circling() != 5) || !fragile && cut > 0 {
			t.Errorf("fragile is %v: %d were cut, %d circle and %d hurt", fragile, cut, g.circling(), hurt)
		}
	}
}

func (g *game) circling() (n int) {
	for b := range g.Bullets().All {
		if b.State() == bullet.Circling {
			n++
		}
	}
	return n
}

func TestTheCameraLooksFurtherAheadOfADash(t *testing.T) {
	l := of(physics.Wood, plain(), block(110, floor, 111, floor+2))
	l.Start.X = 100
	g := begin(t, l, world.Settings{}).throw(0).dash().hold(0, 15).hold(world.Jump, 20)
	if lead := g.View().Centre().X - g.feet().X; lead < 6 {
		t.Errorf("it leads by %.1f m", lead)
	}
}

func TestBulletsHitOnlyTheHurtbox(t *testing.T) {
	const radius, distance = 0.125, 9.5 // m: of the bullet; from the turret
	for _, each := range []struct {
		hurtbox string
		above   float64 // The bullet passes this many metres over the player's middle.
		hits    bool
	}{{"0.375", 0.25, true}, {"0.375", 0.4, false}, {"0", 0.85, true}, {"0", 1.1, false}} {
		shot := knife(func(w *weapon.Weapon) {
			w.Name, w.Kind, w.Size, w.Angle = "shot", "ball", 2*radius, math.Atan(each.above/distance)*180/math.Pi
		})
		turret := world.Thing{Class: world.Turret, Weapon: "shot", Area: area(10+distance, floor+0.3, 10+distance, floor+0.3)}
		g := begin(t, cast(t, "actor.player.hurtbox = "+each.hurtbox, plain(turret)), world.Settings{Weapons: []weapon.Weapon{knife(nil), shot}})
		if hurt := g.hold(0, 150).count(world.Hurt) > 0; hurt != each.hits {
			t.Errorf("%+v: hurt is %v", each, hurt)
		}
	}
}

func TestWithNoDashInTheWeaponTheButtonChangesNothing(t *testing.T) {
	play := func(extra world.Input) physics.Vec {
		g := begin(t, walled(dummy(15, 1, 50)), world.Settings{Weapons: only(sticky(nil))})
		for range 20 {
			g.hold(world.Right|world.Fire|world.Jump|extra, 20).hold(world.Right, 3)
		}
		return g.feet()
	}
	if with, without := play(world.Dash), play(0); with != without {
		t.Errorf("the player ends at %v with it, and %v without", with, without)
	}
}
