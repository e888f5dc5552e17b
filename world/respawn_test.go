package world_test

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/physics"
	"kniferunner/world"
)

func TestRespawnTakesALivingPlayerToTheCheckpointAndRetryDoesNot(t *testing.T) {
	g := begin(t, plain(standing(world.Coin, 12), standing(world.Checkpoint, 15)), world.Settings{})
	g.until(world.Right, func() bool { return g.feet().X > 20 })
	g.hold(world.Retry, 1)
	if g.feet().X < 20 {
		t.Errorf("Retry took a living player to %v", g.feet())
	}
	ticks := g.Score().Ticks
	g.hold(world.Respawn, 1)
	if s := g.Score(); g.feet() != v(15, floor) || s.Coins != 1 || s.Deaths != 0 || s.Ticks != ticks {
		t.Errorf("the player is at %v with %+v", g.feet(), s)
	}
}

func TestAFlagLightsFromAboveUnlessAFloorIsBetween(t *testing.T) {
	for gap, want := range map[float64]bool{0: false, 0.5: true} {
		l := plain(standing(world.Checkpoint, 15))
		l.Start = v(10, floor+5)
		for _, slab := range [][2]float64{{5, 15 - gap/2}, {15 + gap/2, 25}} {
			l.Ground = append(l.Ground, []physics.Vec{v(slab[0], floor+4), v(slab[1], floor+4), v(slab[1], floor+5), v(slab[0], floor+5)})
		}
		g := begin(t, l, world.Settings{})
		g.until(world.Right, func() bool { return g.feet().X > 20 })
		if g.thing(0).Reached != want {
			t.Errorf("under a gap of %g m, lit is %t", gap, !want)
		}
	}
}

// switchback has an upper floor that the player runs along to the right and drops off, and
// a flag on the way back along the lower one. The things up there are out of reach by then.
func switchback(things ...world.Thing) *world.Level {
	l := with(plain(append(things, flagAt(22, floor), world.Thing{Class: world.Gate, Area: area(12, floor, 13, 7), When: "a"})...), block(0, 7, 34, 8))
	l.Start = v(16, 8)
	return l
}

func TestWhatWasDoneBeforeAFlagStaysDoneWhereverItLies(t *testing.T) {
	upstairs := func(class world.Class, x float64) world.Thing {
		return world.Thing{Class: class, Area: area(x, 8, x, 8)}
	}
	inGroup := func(t world.Thing) world.Thing {
		t.Group, t.Health = "a", 1
		return t
	}
	deeds := map[string]func(x float64) []world.Thing{
		"trigger": func(x float64) []world.Thing { return []world.Thing{sets(upstairs(world.Trigger, x), "a")} },
		"switch":  func(x float64) []world.Thing { return []world.Thing{sets(upstairs(world.Switch, x), "a")} },
		"timed switch": func(x float64) []world.Thing {
			timed := sets(upstairs(world.Switch, x), "a")
			timed.Hold = 9 * time.Second
			return []world.Thing{timed}
		},
		"block": func(x float64) []world.Thing { return []world.Thing{inGroup(upstairs(world.Breakable, x))} },
		"weight on a plate": func(x float64) []world.Thing {
			plate := sets(upstairs(world.Plate, x), "a")
			plate.Mass = 50
			return []world.Thing{plate, weight(60, area(x-0.5, 11, x+0.5, 11.4)), rope(v(x, 11.3), v(x, 16))}
		},
	}
	for name, deed := range deeds {
		t.Run(name, func(t *testing.T) {
			each(t, func(r *rapid.T, pick pick) {
				things := deed(pick("x", 19, 31))
				g := begin(t, switchback(things...), world.Settings{})
				target := things[len(things)-1].Area.Centre()
				g.throw(g.aimAt(v(target.X, max(target.Y, 8.8))))
				g.until(world.Right, g.past(36))
				g.hold(0, 20).until(world.Left, func() bool { return g.feet().X < 20 })
				g.hold(0, 60*int(pick("dawdle", 0, 2.9)))
				for range int(pick("respawns", 1, 3.9)) {
					g.hold(world.Respawn, 1).hold(0, 5)
				}
				if g.hold(world.Left, 90).feet().X > 11 {
					r.Fatalf("the gate has stopped the player at %v", g.feet())
				}
			})
		})
	}
}

func TestAFlagKeepsTheTimeThatASwitchHadLeft(t *testing.T) {
	timed := sets(standing(world.Switch, 12), "a")
	timed.Hold = 3 * time.Second
	g := begin(t, plain(timed, standing(world.Checkpoint, 16), gate(30, "a")), world.Settings{}).hold(world.Fire, 1)
	g.until(world.Right, func() bool { return g.thing(1).Reached })
	left := g.until(0, func() bool { return !g.Signal("a") })
	if again := g.hold(world.Respawn, 1).until(0, func() bool { return !g.Signal("a") }); again != left {
		t.Errorf("it had %d ticks left at the flag, and %d after going back", left, again)
	}
}

func TestGoingBackUndoesOnlyWhatWasDoneSinceTheFlag(t *testing.T) {
	hanging := func(x float64) []world.Thing {
		return []world.Thing{rope(v(x, 14), v(x, 8)), weight(50, area(x-0.5, 7, x+0.5, 8))}
	}
	g := begin(t, plain(append(append(hanging(20), hanging(26)...), standing(world.Checkpoint, 14))...), world.Settings{})
	g.throw(g.aimAt(v(20, 11))).travel(15).throw(g.aimAt(v(26, 11))).hold(0, 240)
	g.hold(world.Respawn, 1).hold(0, 60)
	if before, since := g.thing(1).Position, g.thing(3).Position; before.Y > 3 || !near(since.Y, 7.5, pixel) || g.pieces() != 3 {
		t.Errorf("the weights are at %v and %v, with %d pieces of rope", before, since, g.pieces())
	}
	g.hold(world.Respawn, 1).hold(0, 60)
	if !near(g.thing(1).Position.Y, 7.5, pixel) {
		t.Errorf("after going back twice the first weight is at %v", g.thing(1).Position)
	}
}

func TestWhatWasRollingAtTheFlagRollsOnAfterGoingBack(t *testing.T) {
	ball := weight(50, area(20, 8, 22, 10))
	ball.Form = &world.Form{Size: v(2, 2), Round: true}
	g := begin(t, with(plain(ball, standing(world.Checkpoint, 16)), []physics.Vec{v(19, floor), v(19, 8), v(24, floor)}), world.Settings{})
	g.hold(0, 30).until(world.Right, func() bool { return g.thing(1).Reached })
	first := g.hold(0, 30).thing(0).Position
	if again := g.hold(world.Respawn, 1).hold(0, 30).thing(0).Position; again.Sub(first).Len() > 2*pixel {
		t.Errorf("the ball got to %v, and after going back to %v", first, again)
	}
}

func TestATriggerThatShutTheWaySinceTheFlagIsClearedWhereverItLies(t *testing.T) {
	l := switchback(sets(standing(world.Trigger, 8), "a"))
	l.Things[2].When = "!a"
	g := begin(t, l, world.Settings{})
	g.until(world.Right, g.past(36))
	g.hold(0, 20).until(world.Left, func() bool { return g.feet().X < 6 })
	if g.hold(world.Respawn, 1).hold(world.Left, 90).feet().X > 11 {
		t.Errorf("the gate has stopped the player at %v", g.feet())
	}
}

func TestThePlayerComesBackOnTopOfWhatIsAtTheFlag(t *testing.T) {
	g := begin(t, plain(standing(world.Checkpoint, 15), shuttle(area(23, floor, 27, floor+3), v(-10, 0), 8)), world.Settings{})
	g.travel(15).travel(5).until(0, func() bool { return g.thing(1).Position.X < 15.5 })
	g.hold(world.Respawn, 1).hold(0, 5)
	if g.Outcome() != world.Playing || !near(g.feet().Y, floor+3, pixel) {
		t.Errorf("the player is %s at %v", g.Outcome(), g.feet())
	}
}
