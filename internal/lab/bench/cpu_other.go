//go:build !unix && !windows

package bench

import "time"

// cpuTime returns the wall clock. A browser tells no processor time, and runs Go
// on one thread.
func cpuTime() time.Duration { return time.Duration(time.Now().UnixNano()) }
