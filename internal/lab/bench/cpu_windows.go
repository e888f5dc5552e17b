package bench

import (
	"syscall"
	"time"
)

// CPUTime returns the processor time that the process has used, on all threads.
func CPUTime() time.Duration {
	const unit = 100 * time.Nanosecond
	var created, exited, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess() // neither call fails for the calling process
	_ = syscall.GetProcessTimes(self, &created, &exited, &kernel, &user)
	count := func(t syscall.Filetime) time.Duration {
		return time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)
	}
	return (count(kernel) + count(user)) * unit
}
