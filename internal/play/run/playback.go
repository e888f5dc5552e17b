package run

import (
	"cmp"
	"fmt"
	"slices"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/replay"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// A mismatchError says where a replay's inputs stop giving the run that it holds.
type mismatchError struct {
	Path       string
	Checkpoint int // the first that differs, from 1
	Tick       int // of that checkpoint
	Matched    int // the tick of the checkpoint before it, or 0
}

func (e *mismatchError) Error() string {
	return fmt.Sprintf("%s: checkpoint %d differs, at tick %d (%.1f s): the run diverges from the recording after tick %d",
		e.Path, e.Checkpoint, e.Tick, float64(e.Tick)*physics.Tick, e.Matched)
}

// A playback feeds a replay's entries to a run.
type playback struct {
	*Recording
	cursor replay.Cursor
	entry  replay.Entry // the next to take effect; its Kind is 0 at the end

	levels []*world.Level // that have been entered
	// recorded is as the recording has it at this point. In hand is the weapon that a parameter's flag tunes.
	recorded tuning.Loadout

	verifies             bool
	checkpoints, matched int
	summaries            []frame.Summary // at the checkpoints so far, to compare the track with
	mismatch             *mismatchError
	failure              error // what stopped it short
}

// play makes a run's first world of a recording.
func (r *Run) play(recording *Recording) error {
	p := &playback{Recording: recording, cursor: recording.replay.Cursor(), verifies: recording.Verifiable()}
	if p.verifies {
		p.summaries = make([]frame.Summary, 0, p.replay.Checkpoints())
	}
	// As recorded, it plays to its end, so that every checkpoint is checked.
	r.playback = p
	r.length = p.replay.Ticks
	r.playsOn = p.replay.Restarts || !p.WhatIf()
	p.advance()
	p.catchUp(r)
	return p.failure
}

func (p *playback) advance() { p.entry, _ = p.cursor.Next() }

func (p *playback) input(r *Run) world.Command {
	p.catchUp(r)
	if p.entry.Kind != replay.Hold {
		return world.Command{}
	}
	in := p.entry.Command
	p.entry.Ticks--
	if p.entry.Ticks == 0 {
		p.advance()
	}
	return in
}

// afterStep checks the tick just taken. A new world waits for the next tick, so
// that the old one's last events can be seen and heard.
func (p *playback) afterStep(r *Run) {
	if p.verifies && p.entry.Kind == replay.Checkpoint {
		p.summaries = append(p.summaries, r.Frame().Summary(r.beginning.Name, r.ticks))
	}
	for ; p.entry.Kind == replay.Checkpoint; p.advance() {
		p.check(r)
	}
	if p.isStranded(r) {
		p.stop(r)
	}
	if r.ticks == r.length {
		p.catchUp(r)
	}
}

// isStranded reports whether the recording now leaves a room or a hall of the Gauntlet that a "what if" has not finished.
func (p *playback) isStranded(r *Run) bool {
	return p.WhatIf() && p.entry.Kind == replay.Begin && p.entry.Beginning.Stage.FollowsOn() && r.world.Outcome() != world.Won
}

// stop ends the run before the recording does.
func (p *playback) stop(r *Run) {
	r.length = r.ticks
	p.entry = replay.Entry{}
}

// catchUp applies everything before the next input.
func (p *playback) catchUp(r *Run) {
	for ; p.entry.Kind != 0 && p.entry.Kind != replay.Hold; p.advance() {
		switch p.entry.Kind {
		case replay.Begin:
			p.failure = p.begin(r, *p.entry.Beginning)
		case replay.Retune:
			p.failure = p.retune(r, p.entry.Weapons)
		default:
			p.check(r)
		}
		if p.failure != nil {
			p.stop(r)
			return
		}
	}
}

func (p *playback) begin(r *Run, b replay.Beginning) error {
	s := &b.Settings
	if len(s.Weapons) == 0 {
		return fmt.Errorf("%s: the replay holds no weapons", p.path)
	}
	if err := tuning.Validate(s.Weapons); err != nil {
		return p.named(err)
	}
	p.recorded.Weapons = slices.Clone(s.Weapons)
	p.recorded.Actors = b.Level.Catalogue().Actors()
	s.Engine = cmp.Or(p.engine, s.Engine)
	p.recorded.InHand = cmp.Or(p.recorded.InHand, s.Weapon, s.Weapons[0].Name)
	if p.tuning != nil {
		if err := p.whatIf(&b); err != nil {
			return err
		}
	}
	if p.WhatIf() && b.Stage.FollowsOn() && r.Stage() != nil {
		stage := *b.Stage
		stage.Before = r.Frame().Totals(r.ticks) // The recorded ones are another run's.
		b.Stage = &stage
	}
	if err := r.enter(b); err != nil {
		return p.named(err)
	}
	p.levels = append(p.levels, b.Level)
	return nil
}

// whatIf lays the tuning flags over the beginning of a recorded world.
func (p *playback) whatIf(b *replay.Beginning) error {
	l, err := p.tuning.Over(p.recorded)
	if err != nil {
		return err
	}
	b.Settings.Weapons = l.Weapons
	if p.tuning.Weapon != "" || actor.Find(l.Actors, actor.Player).Weapon != actor.Find(p.recorded.Actors, actor.Player).Weapon {
		b.Settings.Weapon = l.InHand
	}
	rules := *b.Level
	rules.Actors = l.TunedActors()
	b.Level = &rules
	return nil
}

func (p *playback) retune(r *Run, changes []weapon.Weapon) error {
	if p.tuning == nil {
		return p.named(r.retune(changes))
	}
	p.recorded.Weapons = tuning.Carry(p.recorded.Weapons, nil, changes)
	l, err := p.tuning.Over(p.recorded) // the flags win over the recorded change too
	if err != nil {
		return err
	}
	return p.named(r.retune(l.Weapons))
}

func (p *playback) check(r *Run) {
	if !p.verifies || p.mismatch != nil {
		return
	}
	p.checkpoints++
	if r.world.Hash() == p.entry.Hash {
		p.matched = r.ticks
		return
	}
	p.mismatch = &mismatchError{Path: p.path, Checkpoint: p.checkpoints, Tick: r.ticks, Matched: p.matched}
}

// Err returns what has gone wrong so far: where a replay diverged from its recording,
// whatever stopped one short, or a fault in the world.
func (r *Run) Err() error {
	if r.playback != nil && r.playback.err() != nil {
		return r.playback.err()
	}
	if r.passage != nil && r.passage.failure != nil {
		return r.passage.failure
	}
	return r.world.Err()
}

func (p *playback) err() error {
	if p.failure == nil && p.mismatch != nil {
		return p.mismatch
	}
	return p.failure
}
