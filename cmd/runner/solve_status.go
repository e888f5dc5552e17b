package main

import (
	"fmt"
	"os"
	"time"

	"kniferunner/internal/play/solve"
)

// A searchStatus tells on standard error how a search is going. On a terminal it keeps rewriting
// one line, and elsewhere it writes a line now and then.
type searchStatus struct {
	limit        time.Duration
	began, shown time.Time
	rewrites     bool
	width        int // The line to be rewritten has at most this many characters.
}

func newSearchStatus(limit time.Duration) *searchStatus {
	now := time.Now()
	return &searchStatus{limit: limit, began: now, shown: now, rewrites: onTerminal()}
}

func (s *searchStatus) show(p solve.Progress) {
	every := 2 * time.Second
	if s.rewrites {
		every = 100 * time.Millisecond
	}
	if time.Since(s.shown) < every {
		return
	}
	s.shown = time.Now()
	news := fmt.Sprintf("got as far as (%.0f, %.0f)", p.Nearest.X, p.Nearest.Y)
	if p.Best > 0 {
		news = "the best is " + length(p.Best)
	}
	line := fmt.Sprintf("%.0f of %g s, %d ticks tried: %s", time.Since(s.began).Seconds(), s.limit.Seconds(), p.Simulated, news)
	if !s.rewrites {
		fmt.Fprintln(os.Stderr, line)
		return
	}
	s.width = max(s.width, len(line))
	fmt.Fprintf(os.Stderr, "\r%-*s", s.width, line)
}

func (s *searchStatus) clear() {
	if s.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", s.width, "")
	}
}

// conclude says what the search cost, and what it gained on a run of some ticks if it was given one.
func (s *searchStatus) conclude(result solve.Result, given int) {
	line := fmt.Sprintf("tried %d ticks in %.1f s", result.Simulated, time.Since(s.began).Seconds())
	switch {
	case len(result.Commands) < given:
		line += fmt.Sprintf(", and shortened the run from %s to %s", length(given), length(len(result.Commands)))
	case given > 0:
		line += ", and found no shorter run"
	}
	fmt.Fprintln(os.Stderr, line)
}
