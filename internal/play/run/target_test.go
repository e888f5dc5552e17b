package run

import (
	"errors"
	"strings"
	"testing"

	"kniferunner/internal/test/testenv"
	"kniferunner/world"
)

// count holds some buttons, and counts the events that pass a test.
func count(r *Run, in world.Input, ticks int, counts func(world.Event) bool) (n int) {
	for range ticks {
		hold(r, in, 1)
		for _, e := range r.World().Events() {
			if counts(e) {
				n++
			}
		}
	}
	return n
}

func isHostileShot(e world.Event) bool { return e.Kind == world.Fired && e.Hostile }

func TestAKilledTargetComesBackAndTheReplayHasEveryChangeOfIt(t *testing.T) {
	workshop(t)
	r := start(t, "-level range -target turret -record run.replay")
	// Four knives take a second, and it is away for one and a half.
	kills := count(r, world.Fire, 7*60, func(e world.Event) bool { return e.Kind == world.Destroyed && e.Class == world.Turret })
	if kills != 3 {
		t.Errorf("in 7 s it was killed %d times, want 3", kills)
	}
	must(t, r.SetTarget(Target{Class: world.Borer}))
	hold(r, 0, 60)
	if _, fighting := r.Frame().Boss(); !fighting || !r.Frame().Locked {
		t.Error("there is no boss, or it has no arena")
	}
	must(t, r.SetTarget(Target{}))
	hold(r, world.Fire, 60)
	if r.World().Score().Hits == 0 {
		t.Error("the dummies are not back")
	}
	wantSameReplay(t, r, 9*60)
}

func TestEveryEnemyCanBeATargetThatHoldsItsFire(t *testing.T) {
	r := start(t, "-level range")
	var names []string
	for _, class := range r.Targets() {
		names = append(names, string(class))
	}
	for _, name := range testenv.Sample(names) {
		class := world.Class(name)
		must(t, r.SetTarget(Target{Class: class, HoldsFire: true}))
		if warnings := r.Warnings(); warnings != nil {
			t.Errorf("%s: %q", class, warnings)
		}
		if count(r, world.NoDamage, 10, func(e world.Event) bool { return e.Kind == world.Appeared && e.Class == class }) == 0 {
			t.Errorf("%s has not appeared", class)
		}
		if shots := count(r, world.NoDamage, 240, isHostileShot); shots > 0 {
			t.Errorf("%s has fired %d bullets", class, shots)
		}
	}
	must(t, r.SetTarget(Target{Class: world.Turret}))
	if count(r, world.NoDamage, 240, isHostileShot) == 0 {
		t.Error("a turret that may fire does not")
	}
}

func TestAMistakenTargetIsABadFlag(t *testing.T) {
	for args, want := range map[string]string{
		"-level range -target turet":   `did you mean "turret"?`,
		"-level range -target crate":   `there is no target "crate"`,
		"-level meadow -target turret": "give -level range",
		"-hold-fire":                   "give -level range",
	} {
		_, err := parseFlags(t, args).Start("")
		if _, isUsage := errors.AsType[*UsageError](err); !isUsage || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestTheTargetStandsOnTheFloorWhereverThePlayerStarts(t *testing.T) {
	r := start(t, "-level range -target turret -start 7,5")
	hold(r, 0, 10)
	target := r.Frame().Actors[len(r.Frame().Actors)-1]
	if player := r.World().Player().Feet(); target.Class != world.Turret || target.Feet().Y != floor || player.X != 7 {
		t.Errorf("the %s is at %v, and the player at %v", target.Class, target.Feet(), player)
	}
}
