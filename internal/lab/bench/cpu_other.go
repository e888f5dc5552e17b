//go:build !unix && !windows

package bench

import "time"

// CPUTime returns the wall clock. A browser tells no processor time, and runs Go
// on one thread.
func CPUTime() time.Duration { return time.Duration(time.Now().UnixNano()) }
