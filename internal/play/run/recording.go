package run

import (
	"fmt"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/replay"
	"kniferunner/physics"
	"kniferunner/world"
)

// A Recording is a replay, together with what a command asks of it.
type Recording struct {
	path   string
	replay *replay.Replay
	flags  *Flags // nil unless -replay names it

	// A "what if" changes these from the recording.
	tuning *tuning.Flags  // or nil
	engine physics.Engine // or ""
}

// NewRecording returns a replay that is to be taken just as it was recorded. Its errors begin
// with path. Nothing that comes of it reads or writes a file.
func NewRecording(path string, r *replay.Replay) *Recording { return &Recording{path: path, replay: r} }

// OpenReplay reads the file that -replay names.
func (f *Flags) OpenReplay() (*Recording, error) {
	if err := f.Validate(); err != nil {
		return nil, err
	}
	r, err := replay.Load(fileio.Disk, f.Replay)
	if err != nil {
		return nil, err
	}
	c := &Recording{path: f.Replay, replay: r, flags: f}
	if f.Given("engine") && f.engine != r.Chapters()[0].Engine {
		c.engine = f.engine
	}
	if f.Tuning.Given() {
		c.tuning = f.Tuning
	}
	return c, nil
}

// Ticks returns the length of the recorded run.
func (c *Recording) Ticks() int { return c.replay.Ticks }

// WhatIf reports whether the inputs are to give another run than the recorded one. Tuning
// flags and another engine ask for that. So do -trace and -record if the rules have changed,
// as they can only write what is played.
func (c *Recording) WhatIf() bool {
	otherRules := c.replay.HasTrack() && c.replay.Unverifiable() != ""
	return c.tuning != nil || c.engine != "" || otherRules && c.writes()
}

func (c *Recording) writes() bool {
	return c.flags != nil && (c.flags.Record != "" || c.flags.Trace != "")
}

// Verifiable reports whether playing the inputs checks the recording.
func (c *Recording) Verifiable() bool { return !c.WhatIf() && c.replay.Unverifiable() == "" }

// NeedsPlaying reports whether what is asked for can be had only by playing the inputs, and
// not from the track.
func (c *Recording) NeedsPlaying() bool { return !c.replay.HasTrack() || c.WhatIf() || c.writes() }

// Warnings says what is amiss with the file, and why the inputs cannot verify it if that is so.
func (c *Recording) Warnings() []string {
	warnings := c.damage()
	why := c.replay.Unverifiable()
	switch {
	case why == "":
	case c.replay.HasTrack() && c.WhatIf():
		warnings = append(warnings, fmt.Sprintf("%s: %s, so playing its inputs here may give another run for that reason too", c.path, why))
	default:
		warnings = append(warnings, fmt.Sprintf("%s: not verified: %s", c.path, why))
	}
	return warnings
}

func (c *Recording) damage() []string {
	if !c.replay.CutOff {
		return nil
	}
	return []string{fmt.Sprintf("%s: the recording was cut off; its first %d ticks are there", c.path, c.replay.Ticks)}
}

// Play returns a run that plays the inputs under this build's rules.
func (c *Recording) Play() (*Run, error) { return c.play(newRun()) }

func (c *Recording) play(r *Run) (*Run, error) {
	if err := r.play(c); err != nil {
		return nil, err
	}
	if c.flags == nil {
		return r, nil
	}
	if err := c.flags.checkOutputs(c.flags.Inputs()); err != nil { // Only now are the patterns' files known.
		return nil, err
	}
	if err := c.flags.follow(r); err != nil {
		return nil, err
	}
	return r, nil
}

// Summary returns how the recorded run stood after so many ticks, or at its end if that is
// sooner. It is read from the file. A file that holds only inputs has to be played for it.
func (c *Recording) Summary(ticks int) (frame.Summary, error) {
	ticks = min(ticks, c.replay.Ticks)
	if c.replay.HasTrack() {
		s, err := c.replay.Player().Summary(ticks)
		return s, c.named(err)
	}
	r, err := NewRecording(c.path, c.replay).Play()
	if err != nil {
		return frame.Summary{}, err
	}
	for r.Ticks() < ticks && !r.Ended() {
		r.Do(world.Command{})
	}
	return r.Summary(), nil
}

func (c *Recording) named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", c.path, err)
}
