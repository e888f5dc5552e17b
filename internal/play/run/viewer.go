package run

import (
	"errors"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/replay"
	"kniferunner/physics"
	"kniferunner/world"
)

// A Viewer shows a replay at any tick.
//
// As a rule it reads the file's track. A "what if" has none, and nor has an old file. Then the
// inputs are played as far as they have been watched, and the viewer reads that run's own track.
type Viewer struct {
	recording *Recording
	run       *Run // that plays the inputs, or nil

	seen   *replay.Replay // whose track is read
	player *replay.Player // of seen; nil until run has been gone back in

	tick    int
	frame   *frame.Frame
	chapter replay.Chapter
	levels  map[*world.Level]*level.Level // by the rules of a chapter
	err     error

	inspected *Run // see [Viewer.Inspect]
}

// Watch returns a viewer at the start of the recording.
func (c *Recording) Watch() (*Viewer, error) {
	v := &Viewer{recording: c, seen: c.replay, levels: map[*world.Level]*level.Level{}}
	if c.NeedsPlaying() {
		taped := newRun()
		taped.tape = newTape()
		var err error
		if v.run, err = c.play(taped); err != nil {
			return nil, err
		}
	} else {
		v.player = c.replay.Player()
	}
	v.Seek(0, 0)
	return v, v.err
}

// Recording returns what is being watched.
func (v *Viewer) Recording() *Recording { return v.recording }

// Tick returns how many ticks into the run the viewer is.
func (v *Viewer) Tick() int { return v.tick }

// Length returns the ticks in the run. That of a "what if" shrinks once it is won or lost.
func (v *Viewer) Length() int {
	if r := v.run; r != nil && (r.Ended() || r.Decided()) {
		return r.Ticks()
	}
	return v.recording.Ticks()
}

// Frame returns what is seen at the viewer's tick. It holds until the next seek.
func (v *Viewer) Frame() *frame.Frame { return v.frame }

// Level returns the level that the frame shows.
func (v *Viewer) Level() *level.Level {
	c := v.chapter
	if v.levels[c.Level] == nil {
		v.levels[c.Level] = level.Recorded(c.Name, c.BuiltIn, c.Level)
	}
	return v.levels[c.Level]
}

// Seek goes to a tick, or to the nearer end. If inputs must be played to get there, it takes one
// step and then as many as its patience allows, so it may have to be called again.
func (v *Viewer) Seek(tick int, patience time.Duration) {
	if r := v.run; r != nil && tick >= r.Ticks() {
		playTo(r, tick, patience)
		b := r.beginning
		v.tick = r.Ticks()
		v.frame = r.Frame()
		v.chapter = replay.Chapter{Name: b.Name, BuiltIn: b.BuiltIn, Level: b.Level, Stage: b.Stage}
		return
	}
	tick = min(max(tick, 0), v.Length())
	if v.run != nil && (v.player == nil || tick > v.seen.Ticks) && !v.readTape(tick) {
		return
	}
	f, err := v.player.Frame(tick)
	if v.err == nil {
		v.err = v.recording.named(err)
	}
	v.tick = tick
	v.frame = f
	v.chapter = v.seen.Chapters()[v.seen.ChapterAt(tick)]
}

func playTo(r *Run, tick int, patience time.Duration) {
	for began := time.Now(); r.Ticks() < tick && !r.Ended() && !r.Decided(); {
		r.Do(world.Command{})
		if time.Since(began) >= patience {
			return
		}
	}
}

// readTape takes up the track of what has been played so far, and reports whether it has a tick.
func (v *Viewer) readTape(tick int) bool {
	file, _ := v.run.Tape() // One that has stopped at a limit still has its first part.
	tape, err := replay.Parse(file)
	if err != nil {
		return false
	}
	for i, played := range v.run.playback.levels[:len(tape.Chapters())] {
		tape.Chapters()[i].Level = played // It is the same, and its art has been found.
	}
	v.seen = tape
	v.player = tape.Player()
	return tick <= tape.Ticks
}

// Inspect returns the world itself at the viewer's tick, for tools that look behind the picture.
// The inputs are played to get there, so it returns nil until it has been given time enough.
// It returns an error if they would not give the run that is shown.
func (v *Viewer) Inspect(patience time.Duration) (*world.World, physics.Engine, error) {
	if v.run != nil && v.run.Ticks() == v.tick {
		return v.run.World(), v.run.Engine(), nil
	}
	c := *v.recording
	if why := c.replay.Unverifiable(); why != "" && v.run == nil {
		return nil, "", errors.New(why)
	}
	if v.inspected == nil || v.inspected.Ticks() > v.tick {
		c.flags = nil
		r, err := c.Play()
		if err != nil {
			return nil, "", err
		}
		v.inspected = r
	}
	r := v.inspected
	playTo(r, v.tick, patience)
	if err := r.playback.err(); err != nil || r.Ticks() < v.tick {
		return nil, "", err
	}
	return r.World(), r.Engine(), nil
}

// Summary returns how the run stands at the viewer's tick.
func (v *Viewer) Summary() frame.Summary {
	if v.run != nil && v.run.Ticks() == v.tick {
		return v.run.Summary()
	}
	s, _ := v.player.Summary(v.tick) // Seek has kept any error.
	return s
}

// Caveat says in a word or two why this may not be the recorded run. It is empty if it is.
func (v *Viewer) Caveat() string {
	switch c := v.recording; {
	case c.WhatIf():
		return "What if"
	case c.NeedsPlaying() && !c.Verifiable():
		return "Unverified"
	}
	return ""
}

// Warnings returns what someone who watches should know. A track is true under any rules.
func (v *Viewer) Warnings() []string {
	if v.run == nil {
		return v.recording.damage()
	}
	return v.recording.Warnings()
}

// Err returns what has gone wrong so far.
func (v *Viewer) Err() error {
	if v.run == nil {
		return v.err
	}
	return v.run.Err()
}

// Close finishes any trace and recording.
func (v *Viewer) Close() error {
	if v.run == nil {
		return nil
	}
	return v.run.Close()
}
