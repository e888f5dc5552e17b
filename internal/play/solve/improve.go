package solve

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"kniferunner/world"
)

// ErrBadRun is the error for a run that does not win, or that wins by means which the search may not use.
var ErrBadRun = errors.New("the run cannot be improved")

// Improve looks for a shorter win than some commands give, until the context ends. It also leaves
// out the presses that save next to nothing. Its result is never longer, and has been played again in a new world.
func Improve(ctx context.Context, p Problem, commands []world.Command) (Result, error) {
	if slices.ContainsFunc(commands, func(c world.Command) bool { return c.Buttons.Has(world.NoDamage) }) {
		return Result{}, fmt.Errorf("%w: it is played with the assist for no damage", ErrBadRun)
	}
	if tick := slices.IndexFunc(commands, func(c world.Command) bool { return c.Buttons.Has(p.Without) }); tick >= 0 {
		return Result{}, fmt.Errorf("%w: it holds a forbidden button at tick %d", ErrBadRun, tick+1)
	}
	c, err := newCrew(p)
	if err != nil {
		return Result{}, err
	}
	longest := math.MaxInt
	for {
		best, err := newCourse(c.workers[0], c.survey, commands)
		if err != nil {
			return Result{}, err
		}
		if ctx.Err() != nil {
			return Result{Won: true, Commands: best.commands, Simulated: c.simulated}, p.verify(best.commands)
		}
		longest = min(longest, len(best.commands))
		commands, err = newPass(c, best, longest).sweep(ctx, p)
		if err != nil {
			return Result{}, err
		}
	}
}
