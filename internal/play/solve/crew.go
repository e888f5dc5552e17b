package solve

import (
	"cmp"
	"context"
	"math/rand/v2"
	"sync"

	"kniferunner/world"
)

const (
	roundSize     = 32        // A round has this many rollouts.
	snapshotBytes = 256 << 20 // The workers share this much memory for snapshots.
)

// A crew is the workers, and what they have in common.
type crew struct {
	workers []*worker
	survey  *survey
	without world.Input
	start   *node

	rng       *rand.Rand // It is used only between rounds.
	simulated int        // The rollouts have played this many ticks.
}

func newCrew(p Problem) (*crew, error) {
	c := &crew{without: p.Without, start: &node{}, rng: rand.New(rand.NewPCG(p.Seed, 0))}
	workers := max(1, p.Workers)
	for range workers {
		w, err := p.NewWorld()
		if err != nil {
			return nil, err
		}
		if w.Endless() {
			return nil, ErrEndless
		}
		c.workers = append(c.workers, newWorker(w, snapshotBytes/workers))
	}
	var err error
	c.survey, err = newSurvey(c.workers[0].world.Level())
	return c, err
}

// round makes a rollout from each of some nodes, and has the workers play them side by side. It returns
// them in the nodes' order, up to the first that wins. Once the context has ended, they are cut short.
func (c *crew) round(ctx context.Context, from []*node, play func(index int, r *rollout)) ([]*rollout, error) {
	rollouts := make([]*rollout, len(from))
	queue := make(chan int, len(from))
	// Each rollout's context ends with that of the one before, so a win stops only those after it.
	for i, n := range from {
		r := &rollout{from: n, survey: c.survey, without: c.without, rng: rand.New(rand.NewPCG(c.rng.Uint64(), 0))}
		r.ctx, r.cancel = context.WithCancel(ctx)
		ctx = r.ctx
		rollouts[i] = r
		queue <- i
	}
	close(queue)
	defer rollouts[0].cancel()

	var running sync.WaitGroup
	errs := make([]error, len(rollouts))
	for _, k := range c.workers {
		running.Go(func() {
			for i := range queue {
				errs[i] = k.roll(rollouts[i], func(r *rollout) { play(i, r) })
			}
		})
	}
	running.Wait()

	for i, r := range rollouts {
		c.simulated += len(r.commands)
		if r.won {
			return rollouts[:i+1], nil
		}
	}
	return rollouts, cmp.Or(errs...)
}
