package main

import (
	"fmt"
	"os"
	"time"
)

// showProgress draws a bar on a terminal, for the share of some work that is done.
// Drawing allocates nothing, so that it does not show in a benchmark's figures.
func showProgress(label string) (show func(share float64), finish func()) {
	const width, every = 30, 100 * time.Millisecond
	if info, err := os.Stderr.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return func(float64) {}, func() {}
	}
	line := fmt.Appendf(nil, "\r%s [%*s]", label, width, "")
	bar, drawn := line[len(line)-width-1:], time.Time{}
	show = func(share float64) {
		if time.Since(drawn) >= every {
			for i := range int(share * width) {
				bar[i] = '#'
			}
			_, _ = os.Stderr.Write(line)
			drawn = time.Now()
		}
	}
	return show, func() { fmt.Fprintf(os.Stderr, "\r%*s\r", len(line), "") }
}
