package world_test

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// each runs a seeded property.
func each(t *testing.T, property func(*rapid.T, pick)) {
	t.Helper()
	seeded.Properties(t)
	rapid.Check(t, func(r *rapid.T) {
		property(r, func(name string, least, most float64) float64 {
			const steps = 1000 // rapid's own floats crowd round the simplest values
			return least + (most-least)*float64(rapid.IntRange(0, steps).Draw(r, name)*617%(steps+1))/steps
		})
	})
}

// A pick draws a number for a property.
type pick = func(name string, least, most float64) float64

func rise(degrees float64) float64 { return math.Tan(degrees * math.Pi / 180) }

func TestWhatCannotBeWalkedGivesNoNewJump(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		run, held := 20/rise(pick("degrees", 51, 89)), int(pick("held", 2, 40))
		l := with(plain(), []physics.Vec{v(14, floor), v(14+run, floor+20), v(90, floor+20), v(90, floor)})
		g, highest := begin(t, l, world.Settings{}), 0.0
		for tick := range 400 {
			in := world.Right | world.Jump
			if tick%held == 0 {
				in = world.Right
			}
			highest = max(highest, g.hold(in, 1).feet().Y-floor)
		}
		g.hold(world.Right, 120)
		if highest > 1.5*3.3 || !g.grounded() {
			r.Fatalf("the player climbed %.2f m, and ended at %v", highest, g.feet())
		}
	})
}

func TestASlopedCeilingMovesAJumpByHalfAMetreAtMost(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		side := math.Copysign(1, pick("side", -1, 1))
		along := physics.Heading(side * pick("degrees", 1, 80) * math.Pi / 180)
		middle := v(10, floor+1.6+pick("gap", 0.1, 3)+0.4*math.Abs(along.Y/along.X))
		a, b := middle.Sub(along.Scale(6)), middle.Add(along.Scale(6))
		g := begin(t, with(plain(), []physics.Vec{a, b, v(b.X, 30), v(a.X, 30)}), world.Settings{})
		g.jump(0, 60)
		if !near(g.hold(0, 20).feet().X, 10, 0.5+1e-9) {
			r.Fatalf("the player came down at %v", g.feet())
		}
	})
}

func TestOnePressDropsThroughOneLedgeOfAnySlope(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		left, right, x := rise(pick("left", -49, 49)), rise(pick("right", -49, 49)), pick("x", 47, 53)
		bent := func(y float64) []physics.Vec { return []physics.Vec{v(35, y-15*left), v(50, y), v(65, y+15*right)} }
		l := plain()
		l.Size.Y, l.Ledges = 80, [][]physics.Vec{bent(30), bent(27)}
		height := func(x float64) float64 { return 30 + min(x-50, 0)*left + max(x-50, 0)*right }
		l.Start = v(x, height(x)+0.5)
		run := rapid.SampledFrom([]world.Input{0, world.Left, world.Right}).Draw(r, "run")
		g := begin(t, l, world.Settings{}).hold(0, 30).hold(run, int(pick("run-up", 0, 12)))
		g.hold(run|world.Down|world.Jump, 1).until(run, g.grounded)
		if feet := g.feet(); !near(feet.Y, height(feet.X)-3, 0.5) {
			r.Fatalf("the player landed %.2f m under the ledge, at %v", height(feet.X)-feet.Y, feet)
		}
	})
}

func TestOnePressDropsThroughALiftAtAnySpeed(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		period, travel := pick("period", 2.5, 8), pick("travel", 1, 20)
		l := plain(world.Thing{
			Class: world.Platform, Area: area(8, 5, 12, 5.5), OneWay: true,
			Travel: v(0, travel), Period: time.Duration(period * float64(time.Second)),
		})
		l.Start = v(10, 5.5)
		g := begin(t, l, world.Settings{}).hold(0, int(pick("moment", 0, 1)*period*60))
		if !g.grounded() {
			return // it has thrown the player
		}
		g.hold(world.Down|world.Jump, 1).hold(0, 120)
		if g.feet().Y != floor {
			r.Fatalf("the player ended at %v", g.feet())
		}
	})
}

func TestWalkersKeepTheSpeedOfWhatThrewThem(t *testing.T) {
	for _, drop := range []float64{5, 8, 12} {
		for _, rider := range []world.Class{world.Player, world.Jumper} {
			l := plain(world.Thing{Class: world.Seesaw, Area: area(10, floor, 20, floor+1.5)},
				world.Thing{Class: world.Crate, Area: area(17, floor+drop, 20, floor+drop+3)})
			l.Start = v(10.7, floor+1.5)
			if rider != world.Player {
				l.Start, l.Things = v(1, floor), append(l.Things, world.Thing{Class: rider, Area: area(10.7, floor+1.5, 10.7, floor+1.5)})
				l.Ground = append(l.Ground, block(4, 0, 5, 30)) // so that it sees nobody, and sits still
			}
			g, fastest, highest := begin(t, l, world.Settings{}), 0.0, 0.0
			for range 150 {
				a := g.hold(0, 1).Player()
				if rider != world.Player {
					a = g.thing(2)
				}
				fastest, highest = max(fastest, (a.Position.Y-a.Before.Position.Y)/physics.Tick), max(highest, a.Feet().Y)
			}
			const plankTop, playerGravity = floor + 2.6, 51
			if flight := fastest * fastest / (2 * playerGravity); fastest < 8 || highest < plankTop+flight/2 {
				t.Errorf("a drop of %v m lifted the %s at %.1f m/s, to only %.1f m", drop, rider, fastest, highest)
			}
		}
	}
}

func TestAtAnySpeedThePlayerStaysInViewAndMeetsWhatIsThere(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		gun := knife(func(w *weapon.Weapon) {
			w.Recoil, w.Delay = pick("recoil", 5, 30), time.Duration(pick("delay", 0, 100))*time.Millisecond
		})
		l := plain(world.Thing{Class: world.Gate, Area: area(200, floor, 201, 30)})
		g := begin(t, l, world.Settings{Weapons: []weapon.Weapon{gun}}).hold(world.Left, 1)
		for range 400 {
			if at := g.hold(world.Fire, 1).feet(); at.X > 199.6 || !g.View().Contains(at) {
				r.Fatalf("the player is at %v, and the view is %v", at, g.View())
			}
		}
	})
}

func TestTheCameraKeepsUpWithAFastLift(t *testing.T) {
	l := plain(world.Thing{Class: world.Platform, Area: area(8, floor, 12, floor+1), Travel: v(0, 300), Period: 11 * time.Second})
	l.Start, l.Size.Y = v(10, floor+1), 400
	g := begin(t, l, world.Settings{})
	for range 660 {
		if p := g.hold(0, 1).Player(); !g.View().Contains(p.Position) {
			t.Fatalf("the player is at %v, and the view is %v", p.Position, g.View())
		}
	}
}

func TestAnIdleRiderStaysPutOnAnyTrack(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		track := &world.Line{Points: []physics.Vec{v(30, 6)}, Closed: pick("closed", 0, 1) < 0.5}
		for range int(pick("corners", 2, 5.9)) {
			track.Points = append(track.Points, v(pick("x", 20, 40)+0.001, pick("y", 6, 18)))
		}
		l := plain(world.Thing{
			Class: world.Platform, Area: physics.RectAt(v(30, 6), v(3, 0.5)), Path: track,
			Period: seconds(pick("period", 3, 10)), OneWay: pick("oneway", 0, 1) < 0.5,
		})
		l.Start = v(30, 6.25)
		g := begin(t, l, world.Settings{})
		for tick := range 600 {
			if slip := g.hold(0, 1).feet().Sub(g.thing(0).Position).Sub(v(0, 0.25)); slip.Len() > 1e-3 {
				r.Fatalf("tick %d: the rider has slipped by %v", tick, slip)
			}
		}
	})
}
