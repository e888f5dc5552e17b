package run

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"kniferunner/internal/content/level"
)

// A Handover makes a run of a replay, for the player to go on with from the tick being watched.
type Handover struct {
	run  *Run
	tick int
}

// CanHandOver reports whether playing the inputs gives the run that is shown, and that can go on.
func (v *Viewer) CanHandOver() bool {
	return v.chapter.Stage == nil && (v.run != nil || v.recording.Verifiable())
}

// HandOver begins to play the inputs up to the viewer's tick.
func (v *Viewer) HandOver() (*Handover, error) {
	if !v.CanHandOver() {
		return nil, errors.New(cmp.Or(v.recording.replay.Unverifiable(), "the Gauntlet gives one life, so a run of it cannot be taken over"))
	}
	c := *v.recording
	c.flags = nil
	r := newRun()
	r.tape = newTape()
	if _, err := c.play(r); err != nil {
		return nil, err
	}
	return &Handover{run: r, tick: v.tick}, nil
}

// Progress returns the share of those that have been played.
func (h *Handover) Progress() float64 { return float64(h.run.ticks) / float64(max(h.tick, 1)) }

// Continue plays as many as its patience allows. It returns nil until it has got there, and an error
// if the run diverges from the recording. The run's own tape has all that led to it.
func (h *Handover) Continue(patience time.Duration) (*Run, error) {
	r := h.run
	playTo(r, h.tick, patience)
	if err := r.playback.err(); err != nil {
		return nil, err
	}
	if r.ticks < h.tick && !r.Ended() && !r.Decided() {
		return nil, nil //nolint:nilnil // It is not there yet.
	}
	r.playback = nil
	r.length = unbounded
	r.playsOn = false
	r.takenOver = true
	r.level = level.Recorded(r.beginning.Name, r.beginning.BuiltIn, r.beginning.Level)
	r.source = level.Range // A replay's level may be no file of this machine's.
	if slices.Contains(level.Names(), r.beginning.Name) {
		r.source = r.beginning.Name
	}
	return r, nil
}

// TakenOver reports whether the run began as a replay. Its level and its weapons are then the recording's.
func (r *Run) TakenOver() bool { return r.takenOver }
