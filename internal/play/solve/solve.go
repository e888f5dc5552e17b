// Package solve searches for the buttons that win a level, and for shorter ways to win it.
// It plays the real game, with snapshots to go back by, and never reads a level's hints.
//
// [Solve] works as the method called Go-Explore does. It keeps the best state that it has
// seen in each cell, goes back to a promising one, and plays random moves from there:
//
//   - survey.go and distance.go say what matters in a level, and how far the exit is;
//   - state.go says how good a state is, and cell.go which cells it is in;
//   - archive.go keeps the best, and choose.go picks those to go back to;
//   - moves.go and hands.go are the repertoire that a rollout plays from;
//   - crew.go shares the rollouts among workers, each with its own world (worker.go).
//
// [Improve] looks for shortcuts in a run with the same moves (course.go, pass.go, shortcut.go).
//
// The search goes in rounds of a fixed size. So what it finds follows from the problem alone,
// whatever the number of workers and however fast they are.
package solve

import (
	"context"
	"errors"
	"fmt"

	"kniferunner/physics"
	"kniferunner/world"
)

// ErrEndless is the error for a level that cannot be won.
var ErrEndless = errors.New("the level is endless, so there is no win to search for")

// A Problem is a level to win.
type Problem struct {
	// NewWorld makes the level's world as it is at the start, the same each time.
	NewWorld func() (*world.World, error)
	Without  world.Input    // These buttons are never pressed.
	Seed     uint64         // The search's own choices follow from it.
	Workers  int            // There is at least one.
	Report   func(Progress) // If it is set, it is called after each round.
}

// Progress is how a search stands.
type Progress struct {
	Simulated int         // The rollouts have played this many ticks.
	Nearest   physics.Vec // The feet are here in the state that seems nearest to a win. [Improve] leaves it out.
	Best      int         // The shortest win has this many ticks, or it is 0.
}

// A Result is what a search found.
type Result struct {
	Won bool
	// Commands has one for each tick of the win. With no win, they lead to the state that seemed nearest.
	Commands  []world.Command
	Reached   []physics.Vec // The player stood at each of these places. [Improve] gives none.
	Simulated int           // The rollouts played this many ticks.
}

// Solve searches until it wins or the context ends. A win has been played again in a new world.
func Solve(ctx context.Context, p Problem) (Result, error) {
	c, err := newCrew(p)
	if err != nil {
		return Result{}, err
	}
	a := newArchive(c.workers[0].world, c.survey, c.start)
	var win *node
	for win == nil && ctx.Err() == nil {
		win, err = a.explore(ctx, c)
		if err != nil {
			return Result{}, err
		}
		p.report(Progress{Simulated: c.simulated, Nearest: a.nearest.feet})
	}
	result := Result{Commands: a.nearest.node.commands(), Reached: a.reached, Simulated: c.simulated}
	if win == nil {
		return result, nil
	}
	result.Won = true
	result.Commands = win.commands()
	return result, p.verify(result.Commands)
}

func (p Problem) report(progress Progress) {
	if p.Report != nil {
		p.Report(progress)
	}
}

// verify plays a win in a world that no snapshot has touched.
func (p Problem) verify(commands []world.Command) error {
	w, err := p.NewWorld()
	if err != nil {
		return err
	}
	for _, command := range commands {
		w.Do(command)
	}
	if w.Outcome() != world.Won {
		return fmt.Errorf("the win that was found ends as %q when it is played again; this is a fault in the game's snapshots", w.Outcome())
	}
	return nil
}
