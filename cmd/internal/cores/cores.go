// Package cores shares the autopilot's runs among the processor's cores.
package cores

import (
	"runtime"
	"sync"
)

// Each does some work on every job, as many at once as there are cores, and returns when all is done.
func Each[T any](jobs []T, work func(T)) {
	queue := make(chan T)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for job := range queue {
				work(job)
			}
		})
	}
	for _, job := range jobs {
		queue <- job
	}
	close(queue)
	workers.Wait()
}
