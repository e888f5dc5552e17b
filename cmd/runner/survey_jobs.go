package main

import (
	"fmt"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"kniferunner/internal/lab/measure"
)

// A rowJob is the measuring of one row. Rows share nothing, so each core takes one at a time.
type rowJob struct {
	share atomic.Uint64 // These are the bits of the share that is done.
	ended chan error
}

// startJobs begins to measure the rows in order. After stop, no more are begun.
func (s *survey) startJobs() (jobs []rowJob, stop func()) {
	jobs = make([]rowJob, len(s.rows))
	for i := range jobs {
		jobs[i].ended = make(chan error, 1)
	}
	const mostWorkers = 8 // Each may hold a world with very large pools.
	var taken atomic.Int64
	for range min(runtime.GOMAXPROCS(0), mostWorkers) {
		go func() {
			for i := int(taken.Add(1) - 1); i < len(jobs); i = int(taken.Add(1) - 1) {
				jobs[i].ended <- s.measureRow(&s.rows[i], &jobs[i])
			}
		}()
	}
	return jobs, func() { taken.Store(int64(len(jobs))) }
}

func (s *survey) measureRow(r *weaponRow, job *rowJob) error {
	f, err := measure.Weapon(r.chain[0], r.chain, s.options, func(share float64) { job.share.Store(math.Float64bits(share)) })
	if err != nil {
		return err
	}
	r.fill(f, s.showsAim)
	if s.plotPath != "" && !s.plotsHeat() {
		r.paths = f.Paths
	}
	return nil
}

// await shows the progress of the i'th row until it has been measured.
func (s *survey) await(i int, job *rowJob, log *progressLog) error {
	label := fmt.Sprintf("%s, %d of %d", s.rows[i].label, i+1, len(s.rows))
	show, finish := showProgress(label)
	defer finish()
	for {
		share := math.Float64frombits(job.share.Load())
		show(share)
		log.note(label, (float64(i)+share)/float64(len(s.rows)))
		select {
		case err := <-job.ended:
			return err
		case <-time.After(100 * time.Millisecond):
		}
	}
}
