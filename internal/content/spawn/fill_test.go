package spawn

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/world"
	"kniferunner/world/actor"
)

func rift(foes string) world.Thing {
	area := physics.Rect{Min: physics.Vec{X: 10, Y: 2}, Max: physics.Vec{X: 15, Y: 7}}
	return world.Thing{Class: world.Spawner, Area: area, Group: "foes", Delay: time.Second, Period: 20 * time.Second, Foes: foes}
}

func room(things ...world.Thing) *world.Level {
	wave := world.Thing{Class: world.Wave, Area: physics.Rect{Max: physics.Vec{X: 40, Y: 23}}, Group: "foes"}
	return &world.Level{Size: wave.Area.Max, Start: physics.Vec{X: 30, Y: 2}, Things: append(things, wave)}
}

func added(t *testing.T, l *world.Level, b Budget) []world.Thing {
	t.Helper()
	things, err := Fill(l, b)
	if err != nil {
		t.Fatal(err)
	}
	return things[len(l.Things):]
}

func TestARiftSpendsItsBudgetInItsAreaAndItsTime(t *testing.T) {
	spawner := rift("gelling")
	l := room(spawner)
	enemies := added(t, l, Budget{Depth: 3})
	cost := 10.0/10 + 10.0/16 // It has 10 health, and deals 10.
	if want := ladder[3].points / cost; math.Abs(float64(len(enemies))-want) > 3 {
		t.Errorf("there are %d, want about %.0f", len(enemies), want)
	}
	if rich := slices.DeleteFunc(slices.Clone(enemies), func(e world.Thing) bool { return e.Coins == 0 }); len(rich) != 8 {
		t.Errorf("%d have a coin", len(rich))
	}
	for _, e := range enemies {
		isInTime := e.Delay > spawner.Delay && e.Delay <= spawner.Delay+spawner.Period+packLasts
		if !spawner.Area.Contains(e.Area.Min) || !isInTime || e.Group != "foes" || e.Health != 10*ladder[3].toughness {
			t.Fatalf("one is %+v", e)
		}
	}
}

func TestTheSeedFixesTheEnemies(t *testing.T) {
	l := room(rift(""))
	if !reflect.DeepEqual(added(t, l, Budget{Seed: 1}), added(t, l, Budget{Seed: 1})) {
		t.Error("one seed gave two crowds")
	}
	if reflect.DeepEqual(added(t, l, Budget{Seed: 1}), added(t, l, Budget{Seed: 2})) {
		t.Error("two seeds gave one crowd")
	}
}

func TestEachWorldHasMoreAndTheLastHasHundredsThatAWorldAccepts(t *testing.T) {
	l, before := room(rift(""), rift(""), rift("")), 0
	for _, depth := range []int{1, 6, 11} {
		enemies := added(t, l, Budget{Depth: depth})
		if len(enemies) < before*3/2 {
			t.Errorf("depth %d has %d, after %d", depth, len(enemies), before)
		}
		before = len(enemies)
	}
	if before < 200 {
		t.Errorf("the last world has %d", before)
	}
	l.Things = append(l.Things, added(t, l, Budget{Depth: 13, More: 2})...)
	if _, err := world.New(l, world.Settings{}); err != nil {
		t.Error(err)
	}
}

func TestFoesNarrowTheRosterAndAUsersOwnEnemyJoinsIt(t *testing.T) {
	own := *actor.Find(actor.Builtin(), "gnat")
	own.Name = "midge"
	l := room(rift(" Flying ,"), rift("FLYING"))
	l.Actors = []actor.Type{own}
	kinds, midges := l.Catalogue(), 0
	for _, e := range added(t, l, Budget{Depth: 6}) {
		if !kinds.Kind(e.Class).Traits.Flies {
			t.Fatalf("there is a %s", e.Class)
		}
		if e.Class == "midge" {
			midges++
		}
	}
	if midges == 0 {
		t.Error("there is no midge")
	}
}

func TestAFoeThatIsNoEnemyIsAnErrorAboutItsSpawner(t *testing.T) {
	_, err := Fill(room(rift("mite, wlaker")), Budget{})
	if about, ok := errors.AsType[*world.ThingError](err); !ok || about.Class != world.Spawner || !strings.Contains(err.Error(), `"walker"`) {
		t.Errorf("the error is %v", err)
	}
}

func TestABossGrowsWithTheTierAndNotWithTheDepth(t *testing.T) {
	things, err := Fill(room(world.Thing{Class: world.Boss, Health: 100}, world.Thing{Class: world.Turret, Health: 100}), Budget{Depth: 14, Tougher: 0.5})
	if err != nil || things[0].Health != 150 || things[1].Health != 150*ladder[14].toughness {
		t.Errorf("they have %g and %g; %v", things[0].Health, things[1].Health, err)
	}
}
