package main

import (
	"bytes"
	"fmt"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/ghost"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/run"
	"kniferunner/internal/play/solve"
	"kniferunner/world"
)

const (
	// The expert medal allows a person between these many times as long as the expert run takes.
	leastAllowance, mostAllowance = 1.05, 1.2
	// mostPresses is how many buttons a second an expert run may press, on average.
	mostPresses = 6
)

// expertScript returns the path of a built-in level's expert run, from the top of the repository.
func expertScript(name string) string { return "assets/experts/" + name + ".txt" }

// An expertRun is a quick way through a level, which its last medal is set from.
type expertRun struct {
	won     bool
	seconds float64
	presses float64 // a second
	ghost   []byte
}

// rehearseExpert loads a level, and the script of its expert run.
func rehearseExpert(name string) (*run.Rehearsal, error) {
	flags, err := flagsOf("-level", name, "-script", expertScript(name))
	if err != nil {
		return nil, err
	}
	return flags.Rehearse()
}

func playExpert(h *run.Rehearsal) (expertRun, error) {
	w, err := h.NewWorld()
	if err != nil {
		return expertRun{}, err
	}
	recorder := ghost.NewRecorder()
	recorder.Observe(w)
	for _, c := range h.Commands {
		w.Do(c)
		recorder.Observe(w)
	}
	took := seconds(len(h.Commands))
	return expertRun{won: w.Outcome() == world.Won, seconds: took, presses: float64(solve.Presses(0, h.Commands)) / took, ghost: recorder.Bytes()}, w.Err()
}

// checkExpert returns what is wrong with a built-in level's expert run, its medal or its ghost.
func checkExpert(name string) error {
	if replay.ThisBuild().Arithmetic != replay.PlainArithmetic {
		return nil // A script plays differently in a build that rounds differently.
	}
	h, err := rehearseExpert(name)
	if err != nil {
		return err
	}
	e, err := playExpert(h)
	if err != nil {
		return err
	}
	return e.check(h.Level.Card, level.ExpertGhost(name))
}

func (e expertRun) check(card level.Card, storedGhost []byte) error {
	script, medal := expertScript(card.Name), card.Expert.Seconds()
	again := "run: go run ./cmd/campaign -improve 1m " + card.Name
	switch {
	case !e.won:
		return fmt.Errorf("FAIL %s does not win; %s", script, again)
	case e.presses > mostPresses:
		return fmt.Errorf("FAIL %s presses %.1f buttons a second, and the most is %d; %s", script, e.presses, mostPresses, again)
	case !bytes.Equal(e.ghost, storedGhost):
		return fmt.Errorf("FAIL the ghost is not that of %s; %s", script, again)
	case medal < leastAllowance*e.seconds, medal > mostAllowance*e.seconds:
		return fmt.Errorf("FAIL %s takes %.2f s, so give the map an expert time from %.1f to %.1f", script, e.seconds, leastAllowance*e.seconds, mostAllowance*e.seconds)
	}
	return nil
}
