package main

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"kniferunner/cmd/internal/cores"
	"kniferunner/internal/content/level"
	"kniferunner/internal/play/run"
	"kniferunner/physics"
	"kniferunner/world"
)

// A run is lost after these many ticks in all, or without getting anywhere.
const longestRun, longestStall = 10 * minute, 2 * minute

const minute = 60 * physics.TicksPerSecond

// A trial is one run by the autopilot, and how it went.
type trial struct {
	args []string // of runner sim

	card       level.Card
	endsInBoss bool
	won        bool
	deaths     int
	ticks      int
	stretches  []int // ticks from the start to the first flag, and so on to the end
	bullets    int   // the most in the air at once
	died       bool
	moves      int   // dashes and recalls
	still      int   // ticks for which it stood, hung or rode
	gold       bool  // it won in the time of that medal
	thrifty    bool  // it won the medal for few throws
	trouble    error // of the pilot
	err        error // of the level or the game
}

func newTrial(level string, seed int, more ...string) *trial {
	return &trial{args: append([]string{"-autopilot", "-level", level, "-seed", fmt.Sprint(seed)}, more...)}
}

func (t *trial) String() string { return "runner sim " + strings.Join(t.args, " ") }

// playAll plays trials on every core.
func playAll(trials []*trial) {
	cores.Each(trials, func(t *trial) { t.err = t.play() })
}

// flagsOf reads some arguments of runner sim.
func flagsOf(args ...string) (*run.Flags, error) {
	set := flag.NewFlagSet("sim", flag.ContinueOnError)
	flags := run.NewFlags(set)
	return flags, set.Parse(args)
}

func (t *trial) play() error {
	flags, err := flagsOf(t.args...)
	if err != nil {
		return err
	}
	r, err := flags.Start("")
	if err != nil {
		return err
	}
	w, lastFlag := r.World(), 0
	for !r.Decided() && !r.GaveUp() && r.Ticks() < longestRun && r.Stalled() < longestStall {
		r.Do(world.Command{})
		counts := w.Bullets().Counts()
		t.bullets = max(t.bullets, counts.Live-counts.Stuck)
		if slices.ContainsFunc(w.Events(), isDashOrRecall) {
			t.moves++
		}
		if isStill(w.Player()) {
			t.still++
		}
		if slices.ContainsFunc(w.Events(), isFlag) {
			t.stretches = append(t.stretches, r.Ticks()-lastFlag)
			lastFlag = r.Ticks()
		}
	}
	t.won = w.Outcome() == world.Won
	t.died = w.Outcome() == world.Died
	t.deaths = w.Score().Deaths
	t.ticks = r.Ticks()
	t.trouble = r.Trouble()
	t.stretches = append(t.stretches, t.ticks-lastFlag)
	t.card = r.Level().Card
	t.endsInBoss = slices.ContainsFunc(w.Level().Things, func(thing world.Thing) bool { return thing.Class.Traits().Boss })
	t.gold = t.won && seconds(t.ticks) <= t.card.Gold.Seconds()
	t.thrifty = t.won && w.Score().Shots <= t.card.Throws
	return w.Err()
}

func isFlag(e world.Event) bool { return e.Kind == world.Collected && e.Class.Traits().Respawn }

func isDashOrRecall(e world.Event) bool {
	return e.Kind == world.Dashed || e.Kind == world.Recalled || e.Kind == world.Released
}

func isStill(player world.Actor) bool {
	const slowest = 1 // m/s
	return player.Hanging || player.Grounded && player.Velocity.Len() < slowest
}
