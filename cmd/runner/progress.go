package main

import (
	"fmt"
	"io"
	"os"
	"time"
)

// showProgress draws a bar on a terminal, for the share of some work that is done.
// Drawing allocates nothing, so that it does not show in a benchmark's figures.
func showProgress(label string) (show func(share float64), finish func()) {
	const width, every = 30, 100 * time.Millisecond
	if !onTerminal() {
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

func onTerminal() bool {
	info, err := os.Stderr.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// A progressLog stands in for the bar where standard error is a file or a pipe. It writes
// a line now and then, and so none for short work.
type progressLog struct {
	out  io.Writer
	last time.Time
}

func newProgressLog() *progressLog {
	if onTerminal() {
		return &progressLog{out: io.Discard}
	}
	return &progressLog{out: os.Stderr, last: time.Now()}
}

func (l *progressLog) note(label string, share float64) {
	const every = 2 * time.Second
	if time.Since(l.last) >= every {
		fmt.Fprintf(l.out, "%d%% done: %s\n", int(100*share), label)
		l.last = time.Now()
	}
}
