package world_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

func TestAWalkerPatrolsHurtsAndDies(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		l := with(plain(world.Thing{Class: world.Walker, Area: area(22, 5, 22, 5)}, standing(world.Walker, 16)), block(20, 0, 26, 5), block(24.9, 5, 26, 7), block(5, 0, 6, 9))
		g, least, most := start(l), 99.0, 0.0
		for range 600 {
			x := g.hold(0, 1).thing(0).Position.X
			least, most = min(least, x), max(most, x)
		}
		if !near(least, 20.5, 0.3) || !near(most, 24.3, 0.3) || g.count(world.Hurt) == 0 || g.Player().Health != 100-20*float64(g.count(world.Hurt)) {
			t.Errorf("it walked from %v to %v; %d hurts left %v", least, most, g.count(world.Hurt), g.Player().Health)
		}
		g = start(l).hold(world.Fire, 60)
		if g.Score().Kills != 1 || g.Score().Damage != 30 || g.thing(1).Class != "" {
			t.Errorf("got %+v", g.Score())
		}
	})
}

func TestAHurtPlayerIsInvulnerableForASecond(t *testing.T) {
	g := begin(t, plain(world.Thing{Class: world.Spikes, Area: area(0, floor, 20, 20)}), world.Settings{})
	if g.hold(0, 60).Player().Health != 75 || g.hold(0, 1).Player().Health != 50 || g.hold(0, 120).Outcome() != world.Died {
		t.Errorf("health is %v in tick %d", g.Player().Health, g.Tick())
	}
}

func TestEnemiesFireThroughThePoolsAndHurtOnlyThePlayer(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		cannon := knife(func(w *weapon.Weapon) { w.Name, w.Kind, w.Damage, w.Delay = "cannon", "ball", 15, 2*time.Second })
		g := start(plain(standing(world.Turret, 25), dummy(18, 1, 10)), knife(nil), cannon).hold(0, 150)
		if g.Player().Health != 85 || g.thing(1).Health != 10 || g.Pools()[1].Counts().Fired != 1 || g.Score().Shots != 0 || g.Bullets().Counts().Late > 0 {
			t.Errorf("health is %v; counts are %+v", g.Player().Health, g.Pools()[1].Counts())
		}
	})
}

func TestAThrownCrateCrushesAnEnemy(t *testing.T) {
	g := begin(t, with(plain(world.Thing{Class: world.Crate, Area: area(19.5, 9, 20.5, 10)}, standing(world.Walker, 20)), block(18, 0, 19.2, 4), block(20.8, 0, 22, 4)), world.Settings{})
	if g.hold(0, 60).Score().Kills != 1 {
		t.Errorf("the walker is %+v", g.thing(1))
	}
}

func TestTheExitOrTheRightEdgeWins(t *testing.T) {
	for x, l := range map[float64]*world.Level{19 - 0.4: plain(standing(world.Exit, 20)), 599.5: plain(), 599.6: plain(standing(world.Exit, 700))} {
		g := begin(t, l, world.Settings{})
		ticks := g.until(world.Right, func() bool { return g.Outcome() == world.Won })
		if !near(g.feet().X, x, 0.2) || g.hold(world.Right, 60).Score().Ticks != ticks || g.count(world.Finished) != 1 {
			t.Errorf("won at %v with %+v", g.feet(), g.Score())
		}
	}
}

func TestAPitKillsAndRetryGoesOnFromTheCheckpoint(t *testing.T) {
	l := plain(standing(world.Coin, 12), standing(world.Checkpoint, 15), dummy(18, 1, 10), world.Thing{Class: world.Weapon, Weapon: "star", Area: area(13, floor, 13, floor)})
	l.Ground = [][]physics.Vec{block(0, 0, 22, floor)}
	g := begin(t, l, world.Settings{Weapons: []weapon.Weapon{knife(nil), knife(func(w *weapon.Weapon) { w.Name = "star" })}})
	g.until(world.Right|world.Fire, func() bool { return g.Outcome() == world.Died })
	g.hold(0, 600).hold(world.Retry, 1)
	if s := g.Score(); g.Outcome() != world.Playing || g.feet() != v(15, floor) || g.Player().Health != 100 || s.Coins != 1 || s.Deaths != 1 || g.thing(2).Class != "" {
		t.Errorf("the player is at %v with %+v", g.feet(), s)
	}
	if names := []string{g.InHand().Name, g.hold(world.Next, 5).InHand().Name, g.hold(world.Prev, 1).InHand().Name, g.hold(world.Restart, 1).hold(world.Next, 1).InHand().Name}; !slices.Equal(names, []string{"star", "knife", "star", "knife"}) {
		t.Errorf("in hand were %v", names)
	}
}

func TestHealthIsTakenOnlyWhenNeeded(t *testing.T) {
	g := begin(t, plain(standing(world.Health, 12), standing(world.Spikes, 16), world.Thing{Class: world.Health, Health: 10, Area: area(30, floor, 30, floor)}), world.Settings{})
	g.until(world.Right, g.past(31))
	if g.Player().Health != 85 || g.thing(0).Class != world.Health {
		t.Errorf("health is %v", g.Player().Health)
	}
}

func TestAWaveLocksTheArenaUntilItsTimelineIsBeaten(t *testing.T) {
	l := plain(
		world.Thing{Class: world.Wave, Group: "a", Lock: true, Area: area(50, 0, 90, 22.5)},
		world.Thing{Class: world.Turret, Group: "a", Area: area(80, floor, 80, floor), Delay: time.Second},
		world.Thing{Class: world.Gate, Group: "a", Area: area(92, floor, 93, 20)},
	)
	g := begin(t, l, world.Settings{})
	g.until(world.Right, func() bool { return g.count(world.Alarmed) == 1 })
	if ticks := g.until(world.Left, func() bool { return g.thing(1).Class == world.Turret }); ticks != 60 || !near(g.feet().X, 50.4, 1e-9) || g.View().Min.X != 50 {
		t.Errorf("the turret came after %d ticks; the player is at %v in %v", ticks, g.feet(), g.View())
	}
	g.hold(world.Right, 1).until(world.Fire, func() bool { return g.Score().Kills == 1 })
	g.until(world.Right, g.past(100))
	if g.count(world.Destroyed) != 1 || g.count(world.Toggled) != 1 || g.count(world.Appeared) != 1 {
		t.Errorf("%d things were destroyed, and the gate moved %d times", g.count(world.Destroyed), g.count(world.Toggled))
	}
}

func TestThingsFarAwayAreDeactivatedAndTheirBodiesReused(t *testing.T) {
	var row []world.Thing
	for x := 20.0; x < 590; x += 10 {
		row = append(row, dummy(x, 1, 1000))
	}
	g := begin(t, plain(row...), world.Settings{}).hold(world.Fire, 1).hold(0, 30)
	bodies := g.Physics().Box2D().GetBodyCount()
	g.until(world.Right, g.past(500))
	if n := len(slices.Collect(g.Actors)); n > 7 || bodies-g.Bullets().Counts().Built > len(row)/2+2 || g.thing(0).Class != "" || g.thing(48).Health != 1000 {
		t.Errorf("%d actors are in play, of %d bodies", n, bodies)
	}
	g.until(world.Left, func() bool { return g.feet().X < 10 })
	if g.thing(0).Health != 990 || g.Physics().Box2D().GetBodyCount() != bodies {
		t.Errorf("the first dummy came back as %+v", g.thing(0))
	}
}

func endless() *world.Level {
	l := plain()
	l.Size.X = 130
	for _, piece := range [][2]float64{{0, 45}, {45, 65}, {65, 95}, {95, 130}} {
		l.Things = append(l.Things, world.Thing{Class: world.Piece, Area: area(piece[0], 0, piece[1], 23)}, standing(world.Coin, piece[0]+12), dummy(piece[0]+15, 1, 10))
	}
	l.Things = append(l.Things, world.Thing{Class: world.Crate, Area: area(70, 9, 71, 10)})
	l.Ledges = [][]physics.Vec{ledge(60, 80, 9)}
	return l
}

func TestAnEndlessLevelScrollsEverFasterAndLeavesIdlersBehind(t *testing.T) {
	g, speed := begin(t, endless(), world.Settings{}), 0.0
	bodies := g.Physics().Box2D().GetBodyCount()
	for range 30 {
		g.hold(world.Right|world.Fire, 600)
		now := (g.View().Min.X - g.ViewBefore().Min.X) / physics.Tick
		if now <= speed || now >= runSpeed || !g.grounded() || g.Physics().Box2D().GetBodyCount() != bodies {
			t.Fatalf("tick %d: it scrolls at %v after %v; the player is at %v", g.Tick(), now, speed, g.feet())
		}
		speed = now
	}
	if s := g.Score(); s.Coins < 60 || s.Distance < 2000 || g.Bullets().Counts().Late > 0 || g.hold(0, 400).Outcome() != world.Died {
		t.Errorf("got %+v, and the player is %s", s, g.Outcome())
	}
}

func TestTheSeedChoosesTheRoad(t *testing.T) {
	road := func(seed uint64) []world.Stretch {
		return slices.Collect(begin(t, endless(), world.Settings{Seed: seed}).hold(world.Right, 3000).Stretches)
	}
	if !slices.Equal(road(1), road(1)) || slices.Equal(road(1), road(2)) {
		t.Errorf("seeds 1 and 2 gave %v and %v", road(1), road(2))
	}
}

func TestABadLevelGivesAnErrorThatSaysWhere(t *testing.T) {
	heap := slices.Repeat([]world.Thing{standing(world.Crate, 30)}, 1000)
	for want, l := range map[string]*world.Level{
		"the gate at (5, 2): it would never open": plain(world.Thing{Class: world.Gate, Group: "a", Area: area(5, 2, 6, 6)}),
		"has a wave already":                      plain(world.Thing{Class: world.Wave, Group: "a"}, world.Thing{Class: world.Wave, Group: "A"}),
		"the walker at (90, 2): it stands outside": plain(
			world.Thing{Class: world.Wave, Group: "a", Lock: true, Area: area(0, 0, 40, 20)}, world.Thing{Class: world.Walker, Group: "a", Area: area(90, 2, 90, 2)}),
		"the walker at (30, 2): more": plain(slices.Repeat([]world.Thing{standing(world.Walker, 30)}, 1000)...),
		"no level":                    nil,
		"size is 0 × 0":               {},
		"the ground":                  with(plain(), block(0, 0, math.NaN(), 1)),
		"the dragon at (5, 2)":        plain(standing("dragon", 5)),
		"health is NaN":               plain(dummy(5, 1, math.NaN())),
		"names no weapon":             plain(standing(world.Weapon, 5)),
		`the weapon "bow"`:            plain(world.Thing{Class: world.Turret, Weapon: "bow"}),
		"the least is 20":             plain(world.Thing{Class: world.Piece, Area: area(0, 0, 1, 1)}),
		"the crate at (30, 2): more":  plain(heap...),
	} {
		if _, err := world.New(l, world.Settings{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACrateCannotBePushedOutOfTheLevel(t *testing.T) {
	if g := begin(t, plain(standing(world.Crate, 5)), world.Settings{}).hold(world.Left, 180); !near(g.thing(0).Position.X, 0.5, 0.03) {
		t.Errorf("the crate is at %v", g.thing(0).Position)
	}
}
