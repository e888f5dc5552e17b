package measure

import (
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"kniferunner/weapon"
)

// A Batch measures several weapons in order, one on each core. They share nothing, so the
// figures are those of [Weapon].
type Batch struct {
	jobs  []job
	taken atomic.Int64 // So many jobs have been begun.
}

type job struct {
	share   atomic.Uint64 // These are the bits of the share that is done.
	ended   chan struct{}
	figures Figures
	err     error
}

// StartBatch begins to measure the first weapon of each chain. The others are those that it sets off.
// Unless paths are wanted they are dropped, as a large grid's would take much memory.
func StartBatch(chains [][]weapon.Weapon, options Options, paths bool) *Batch {
	const mostWorkers = 8 // Each may hold a world with very large pools.
	b := &Batch{jobs: make([]job, len(chains))}
	for i := range b.jobs {
		b.jobs[i].ended = make(chan struct{})
	}
	for range min(runtime.GOMAXPROCS(0), mostWorkers) {
		go func() {
			for i := b.take(); i < len(chains); i = b.take() {
				b.jobs[i].run(chains[i], options, paths)
			}
		}()
	}
	return b
}

func (b *Batch) take() int { return int(b.taken.Add(1) - 1) }

func (j *job) run(chain []weapon.Weapon, options Options, paths bool) {
	defer close(j.ended)
	j.figures, j.err = Weapon(chain[0], chain, options, func(share float64) { j.share.Store(math.Float64bits(share)) })
	if !paths {
		j.figures.Paths = nil
	}
}

// Await returns the i'th weapon's figures. Until they are ready, it tells progress now and then what share is done.
func (b *Batch) Await(i int, progress func(share float64)) (Figures, error) {
	j := &b.jobs[i]
	for {
		progress(math.Float64frombits(j.share.Load()))
		select {
		case <-j.ended:
			return j.figures, j.err
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// Stop lets no more be begun. None may be awaited after it.
func (b *Batch) Stop() { b.taken.Store(int64(len(b.jobs))) }
