package gauntlet_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

// Between them these cut shots, blow them aside, stop an enemy, and throw the player about.
var builds = []string{
	"riposte longshot cleaver glass point-blank mallet lob hawkeye legion frenzy",
	"gale cleaver glass mallet seeker swarm twins frenzy brand lightning",
	"deep-freeze ray cleaver glass mallet grapple thunderhead frenzy wildfire",
	"black-hole cleaver glass mallet frenzy torrent riposte powder",
	"kickback buckshot cleaver glass point-blank halo magpie frenzy",
	"kickback frenzy frenzy",
}

// These are the floor's corners and its middle, and then places from which the player drops on to a ledge.
var places = []physics.Vec{{X: 1.5, Y: 3}, {X: 20, Y: 3}, {X: 38.5, Y: 3}, {X: 2, Y: 12}, {X: 9.5, Y: 12}, {X: 32, Y: 12}}

func TestStandingAndFiringLosesToEveryBoss(t *testing.T) {
	standAtEveryBoss(t, func(place int) []string { return builds[place%len(builds):][:1] })
}

func TestStandingAndFiringLosesWithEveryBuildInEveryPlace(t *testing.T) {
	testenv.Thorough(t)
	standAtEveryBoss(t, func(int) []string { return builds })
}

func standAtEveryBoss(t *testing.T, buildsAt func(place int) []string) {
	t.Helper()
	rooms, err := gauntlet.BuiltInRooms()
	if err != nil {
		t.Fatal(err)
	}
	for _, room := range rooms {
		if room.Room != level.BossRoom {
			continue
		}
		t.Run(room.Name, func(t *testing.T) {
			t.Parallel()
			for i, place := range places {
				for _, build := range buildsAt(i) {
					if err := standAndLose(bossStage(t, rooms, room, build), place); err != nil {
						t.Errorf("at (%.1f, %.1f) with %s: %v", place.X, place.Y, build, err)
					}
				}
			}
		})
	}
}

// bossStage returns a boss's room as a run comes to it, with all the health that can be bought.
// The boss has almost none, so that any hit ends a phase, as it would for the strongest build of all.
func bossStage(t *testing.T, rooms []gauntlet.Room, room gauntlet.Room, build string) gauntlet.Stage {
	t.Helper()
	state := gauntlet.Begin(gauntlet.Setup{Seed: 1})
	state.Rooms = (slices.Index(level.Worlds(), strings.ToLower(room.World))+1)*level.RoomsInAWorld - 1
	state.Door.Room = room.Source
	state.Hearts = 3
	state.Cards = strings.Fields(build)
	g, err := gauntlet.New(state, gauntlet.Source{Rooms: rooms})
	if err != nil {
		t.Fatal(err)
	}
	stage, err := g.Stage()
	if err != nil {
		t.Fatal(err)
	}
	things := stage.Level.Rules.Things
	for i := range things {
		if stage.Level.Rules.Catalogue().Kind(things[i].Class).Traits.Boss {
			things[i].Health = 1
		}
	}
	return stage
}

// standAndLose returns an error unless the player dies with the boss still alive.
func standAndLose(stage gauntlet.Stage, place physics.Vec) error {
	const longest = 90 * physics.TicksPerSecond
	// The fight begins only when the player is clear of the walls, so the last steps to a corner are walked.
	stage.Settings.Resume = &physics.Vec{X: min(max(place.X, 3.5), 36.5), Y: place.Y}
	w, err := world.New(stage.Level.Rules, stage.Settings)
	if err != nil {
		return err
	}
	for w.Tick() < physics.TicksPerSecond/2 && math.Abs(place.X-w.Player().Position.X) > 0.3 {
		if place.X < w.Player().Position.X {
			w.Step(world.Left)
		} else {
			w.Step(world.Right)
		}
	}
	for w.Outcome() != world.Died {
		if w.Signal("boss") || w.Tick() > longest {
			return fmt.Errorf("the player still had %.0f health after %d s", w.Player().Health, w.Tick()/physics.TicksPerSecond)
		}
		w.Do(autopilot.StandAndFire(w))
	}
	return w.Err()
}
