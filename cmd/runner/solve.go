package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/preview"
	"kniferunner/internal/fileio"
	"kniferunner/internal/limit"
	"kniferunner/internal/play/fileset"
	"kniferunner/internal/play/run"
	"kniferunner/internal/play/script"
	"kniferunner/internal/play/solve"
	"kniferunner/physics"
	"kniferunner/world"
)

// A solver holds the flags of runner solve.
type solver struct {
	flags   *run.Flags
	limit   time.Duration
	without world.Input
	improve string // It is a path, or "".
	picture string // It is a path, or "".
	asJSON  bool
}

func solveLevel(args []string) error {
	set := newFlagSet("solve")
	s := newSolver(set)
	if err := parse(set, args); err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	rehearsal, err := s.load()
	if err != nil {
		return err
	}
	warn(rehearsal.Warnings...)

	result, err := s.search(ctx, rehearsal)
	switch {
	case errors.Is(err, solve.ErrEndless):
		return usagef("%s: %v", rehearsal.Level.Name, err)
	case errors.Is(err, solve.ErrBadRun):
		return fmt.Errorf("%s: %w", s.improve, err)
	case err != nil:
		return err
	}
	if err := s.present(ctx, rehearsal, result); err != nil || result.Won {
		return err
	}
	return errors.New("no win was found, which does not prove that there is none; the summary is of the nearest attempt")
}

func newSolver(set *flag.FlagSet) *solver {
	s := &solver{flags: run.NewWorldFlags(set), limit: 120 * time.Second}
	set.Func("seconds", "search for at most this `number` of seconds (default 120)", s.setSeconds)
	set.Func("without", "never press these `buttons`, named as in scripts (example: -without recall,jump)", s.setWithout)
	set.StringVar(&s.improve, "improve", "", "spend the time on shortening the win in a replay or script `file`")
	set.StringVar(&s.picture, "png", "", "draw the level, with the places reached and the run, in a PNG `file`")
	set.BoolVar(&s.asJSON, "json", false, "print the summary as JSON")
	return s
}

func (s *solver) setSeconds(text string) error {
	const most = limit.Hours * 60 * 60
	seconds, err := strconv.ParseFloat(text, 64)
	if err != nil || !(seconds > 0 && seconds <= most) {
		return fmt.Errorf("give a number above 0, and at most %d", most)
	}
	s.limit = time.Duration(seconds * float64(time.Second))
	return nil
}

func (s *solver) setWithout(text string) error {
	s.without = 0
	for word := range strings.SplitSeq(text, ",") {
		button, err := script.Button(strings.TrimSpace(word))
		if err != nil {
			return err
		}
		s.without |= button
	}
	return nil
}

// load reads the level and any run to improve, and checks the outputs against them.
func (s *solver) load() (*run.Rehearsal, error) {
	if s.flags.Level == level.Gauntlet {
		return nil, usagef("the Gauntlet is many maps; solve one room, such as -level %s, or play a whole run with runner sim -level gauntlet -autopilot", level.RoomNames()[0])
	}
	if err := s.takeRunToImprove(); err != nil {
		return nil, err
	}
	rehearsal, err := s.flags.Rehearse()
	if err != nil {
		return nil, err
	}
	if s.picture != "" && filepath.Clean(s.picture) == filepath.Clean(s.flags.Record) {
		return nil, usagef("-png and -record both name %s; give each a file of its own", s.picture)
	}
	used := slices.Concat(s.flags.Inputs(), rehearsal.Level.Files, []string{s.flags.Record, os.Stdout.Name(), os.Stderr.Name()})
	return rehearsal, run.CheckOutput("-png", s.picture, used)
}

func (s *solver) takeRunToImprove() error {
	if s.improve == "" {
		return nil
	}
	if fileset.KindOf(fileio.Disk, s.improve) != fileset.Replay {
		s.flags.Script = s.improve
		return nil
	}
	s.flags.Replay = s.improve
	for _, name := range []string{"level", "seed", "start", "scale"} {
		if s.flags.Given(name) {
			return usagef("-%s cannot go with -improve of a replay, which holds its own level and seed", name)
		}
	}
	return nil
}

func (s *solver) search(ctx context.Context, rehearsal *run.Rehearsal) (solve.Result, error) {
	const mostWorkers = 8 // A round has too few rollouts to keep more of them busy.
	ctx, cancel := context.WithTimeout(ctx, s.limit)
	defer cancel()
	status := newSearchStatus(s.limit)
	problem := solve.Problem{
		NewWorld: rehearsal.NewWorld, Without: s.without, Seed: rehearsal.Seed,
		Workers: min(runtime.GOMAXPROCS(0), mostWorkers), Report: status.show,
	}
	var result solve.Result
	var err error
	if s.improve == "" {
		result, err = solve.Solve(ctx, problem)
	} else {
		result, err = solve.Improve(ctx, problem, rehearsal.Commands)
	}
	status.clear()
	if err == nil {
		status.conclude(result, len(rehearsal.Commands))
	}
	return result, err
}

// present plays the run that was found, to record it, draw it and print its summary.
func (s *solver) present(ctx context.Context, rehearsal *run.Rehearsal, found solve.Result) error {
	r, err := rehearsal.Perform()
	if err != nil {
		return err
	}
	route := []physics.Vec{r.World().Player().Feet()}
	for _, command := range found.Commands {
		r.Do(command)
		route = append(route, r.World().Player().Feet())
	}
	summary := simResult{Summary: r.Summary(), Interrupted: ctx.Err() != nil}
	return errors.Join(r.Close(), s.draw(rehearsal, found.Reached, route), summary.print(s.asJSON), r.Err())
}

func (s *solver) draw(rehearsal *run.Rehearsal, reached, route []physics.Vec) error {
	if s.picture == "" {
		return nil
	}
	// A new recording exists only now, so that another path to it can be told.
	if err := run.CheckOutput("-png", s.picture, []string{s.flags.Record}); err != nil {
		return err
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, preview.DrawSearch(rehearsal.Level, reached, route)); err != nil {
		return err
	}
	return fileio.Write(s.picture, picture.Bytes())
}
