package run

import (
	"fmt"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/replay"
	"kniferunner/world"
)

// A Rehearsal is a run that has been loaded and not begun. Its world can be made any number of
// times to try commands in, and no file is written until [Rehearsal.Perform].
type Rehearsal struct {
	Level    *level.Level
	Seed     uint64
	Warnings []string
	Commands []world.Command // These are the script's or the replay's, one for each tick.

	flags     *Flags
	beginning replay.Beginning
}

// Rehearse loads what [Flags.Start] would.
func (f *Flags) Rehearse() (*Rehearsal, error) {
	if f.Replay != "" {
		return f.rehearseReplay()
	}
	if err := f.Validate(); err != nil {
		return nil, err
	}
	r := newRun()
	if err := f.startLevel(r, ""); err != nil {
		return nil, err
	}
	h := &Rehearsal{Level: r.level, Seed: f.Seed, Warnings: r.Warnings(), flags: f, beginning: r.beginning}
	if r.script != nil {
		for command, more := r.script.Next(); more; command, more = r.script.Next() {
			h.Commands = append(h.Commands, command)
		}
	}
	return h, nil
}

func (f *Flags) rehearseReplay() (*Rehearsal, error) {
	recording, err := f.OpenReplay()
	if err != nil {
		return nil, err
	}
	r := newRun()
	if err := r.play(recording); err != nil {
		return nil, err
	}
	b := r.beginning
	h := &Rehearsal{Level: level.Recorded(b.Name, b.BuiltIn, b.Level), Seed: b.Settings.Seed, Warnings: recording.Warnings(), flags: f, beginning: b}
	cursor := recording.replay.Cursor()
	cursor.Next() // The first entry is that beginning.
	for entry, more := cursor.Next(); more; entry, more = cursor.Next() {
		if entry.Kind == replay.Begin || entry.Kind == replay.Retune {
			return nil, fmt.Errorf("%s: its level or its weapons change after tick %d; give a replay of one level, with no tuning on the way", f.Replay, len(h.Commands))
		}
		for range entry.Ticks {
			h.Commands = append(h.Commands, entry.Command)
		}
	}
	return h, f.checkOutputs(f.Inputs()) // Only now are the patterns' files known.
}

// NewWorld makes the world as it is at the start.
func (h *Rehearsal) NewWorld() (*world.World, error) {
	return world.New(h.beginning.Level, h.beginning.Settings)
}

// Perform begins a run of that world for [Run.Do] to give commands to, which -record records.
func (h *Rehearsal) Perform() (*Run, error) {
	r := newRun()
	if err := r.enter(h.beginning); err != nil {
		return nil, err
	}
	r.level = h.Level
	return r, h.flags.follow(r)
}
