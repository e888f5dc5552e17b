package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/play/run"
	"kniferunner/internal/play/script"
	"kniferunner/internal/play/solve"
	"kniferunner/world"
)

func improveAll(levels, builtIn []string, limit time.Duration) error {
	for _, name := range levels {
		if !slices.Contains(builtIn, name) {
			return fmt.Errorf("%s: only the campaign and its trials keep an expert run; for another map, use runner solve -improve", name)
		}
		if err := improveExpert(name, limit); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// improveExpert spends some time on shortening a built-in level's expert run, as runner solve -improve
// does, and stores the script and its ghost.
func improveExpert(name string, limit time.Duration) error {
	h, err := winOf(name)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	// The seed follows from the run so far, so that a second try does not repeat the first.
	problem := solve.Problem{NewWorld: h.NewWorld, Seed: uint64(len(h.Commands)), Workers: runtime.GOMAXPROCS(0)}
	result, err := solve.Improve(ctx, problem, h.Commands)
	if err != nil {
		return err
	}
	before := seconds(len(h.Commands))
	h.Commands = result.Commands
	e, err := playExpert(h)
	if err != nil {
		return err
	}
	fmt.Printf("%-12s %6.2f s became %6.2f s, with %.1f presses a second\n", name, before, e.seconds, e.presses)
	return errors.Join(
		fileio.Write(expertScript(name), []byte(script.Format(h.Commands))),
		fileio.Write("assets/levels/"+level.ExpertGhostFile(name), e.ghost),
	)
}

// winOf returns a level with its expert run, or with the autopilot's if that one is missing or no longer wins.
func winOf(name string) (*run.Rehearsal, error) {
	if h, err := rehearseExpert(name); err == nil {
		if e, err := playExpert(h); err == nil && e.won {
			return h, nil
		}
	}
	flags, err := flagsOf("-level", name)
	if err != nil {
		return nil, err
	}
	h, err := flags.Rehearse()
	if err != nil {
		return nil, err
	}
	w, err := h.NewWorld()
	if err != nil {
		return nil, err
	}
	pilot := autopilot.New()
	for w.Outcome() == world.Playing && w.Tick() < longestRun {
		c := pilot.Command(w)
		w.Do(c)
		h.Commands = append(h.Commands, c)
	}
	return h, nil
}
