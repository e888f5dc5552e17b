// Package run is one run of one level, the same with a window and without: the
// world, whoever presses its buttons, and its trace and recording.
//
// Call [NewFlags] before parsing the command line and [Flags.Start] after. Then
// call [Run.Do] once a tick, and [Run.Close] at the end. A [Demo] needs no flags.
// One that keeps its history can be taken back with a [Rewind].
// A replay is opened as a [Recording], which can be played again or watched.
package run

import (
	"errors"
	"math"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/script"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

const unbounded = math.MaxInt

// handicapRetries is how many deaths the autopilot plays on through under -handicap.
const handicapRetries = 10

var errReplaying = errors.New("a replay cannot be changed while it plays; give tuning flags with -replay instead")

// A Run is a level being played.
type Run struct {
	world     *world.World
	live      *frame.Live      // takes frames from world
	beginning replay.Beginning // what world was made from
	level     *level.Level     // nil in a replay
	outputs   *outputs
	tape      *tape    // or nil
	history   *history // or nil
	passage   *passage // It is nil outside the Gauntlet, and in a replay.
	takenOver bool

	source  string // the level's name or path
	options level.Options
	target  *targetChoice
	refused []string      // the level's files, if it last failed to load
	tuning  *tuning.Flags // nil in a demo or a replay

	resolved      tuning.Loadout // as the level's config, the flags and their files last gave it
	hasPlainKnife bool
	retunes       int
	retunedAt     int    // The weapons last changed after this many ticks.
	saved         string // where [Run.SaveWeapons] writes if there is no -config
	savedWhole    []byte // This is what it last wrote there, once there have been cards.

	// At most one of these presses the buttons.
	script   *script.Script
	playback *playback
	pilot    *autopilot.Pilot

	handicap autopilot.Handicap
	retries  int // deaths that the pilot plays on through

	ticks   int  // taken, in all its worlds
	length  int  // of the script or replay
	limit   int  // -ticks
	playsOn bool // past a win or a death
}

func newRun() *Run {
	return &Run{outputs: &outputs{}, target: &targetChoice{}, length: unbounded, limit: unbounded}
}

// World returns the game. It is another after [Run.ReloadLevel], and may be after
// a [Run.Do] of a replay or of the Gauntlet.
func (r *Run) World() *world.World { return r.world }

// Frame returns what can be seen of [Run.World]. It holds until the next tick.
func (r *Run) Frame() *frame.Frame { return r.live.Frame() }

// Level returns the level that [Run.World] plays. A replay's is to be had from its [Viewer].
func (r *Run) Level() *level.Level { return r.level }

// Summary returns how the run stands.
func (r *Run) Summary() frame.Summary {
	s := r.Frame().Summary(r.beginning.Name, r.ticks)
	s.Hash = frame.FormatHash(r.world.Hash())
	return s
}

// Do plays one tick, and traces and records it. The human's command counts only
// if the run is not driven; a script or replay that has ended holds none.
func (r *Run) Do(human world.Command) {
	if r.passage != nil {
		r.passOn()
	}
	in := r.input(human)
	if r.passage != nil {
		in = withOneLife(in)
	}
	if r.history != nil {
		r.remember(in)
	}
	r.world.Do(in)
	r.ticks++
	if o := r.outputs; o.tracer != nil {
		o.tracer.Step(r.world.Events())
	}
	for recorder := range r.recorders {
		recorder.Step(in)
	}
	if r.playback != nil {
		r.playback.afterStep(r)
	}
}

func (r *Run) input(human world.Command) world.Command {
	switch {
	case r.ticks >= r.length:
		return world.Command{}
	case r.script != nil:
		next, _ := r.script.Next()
		return next
	case r.playback != nil:
		return r.playback.input(r)
	case r.pilot != nil && r.passage != nil && r.beginning.Stage.Kind == level.Hall:
		return r.pilotInHall()
	case r.pilot != nil:
		return r.pilot.Command(r.world)
	}
	return human
}

// Engine returns the engine that moves the bullets.
func (r *Run) Engine() physics.Engine { return r.beginning.Settings.Engine }

// Seed returns the one that the present world's chances follow from.
func (r *Run) Seed() uint64 { return r.beginning.Settings.Seed }

// Ticks returns how many steps the run has taken.
func (r *Run) Ticks() int { return r.ticks }

// Length returns the ticks in the run's script or replay, or false if it has neither.
func (r *Run) Length() (int, bool) { return r.length, r.length != unbounded }

// Driven reports whether a script, a replay or the autopilot presses the buttons.
func (r *Run) Driven() bool { return r.script != nil || r.playback != nil || r.pilot != nil }

// Piloted reports whether it is the autopilot that presses them.
func (r *Run) Piloted() bool { return r.pilot != nil }

// Hint returns the hint that the autopilot is following, or nil.
func (r *Run) Hint() *world.Thing {
	if r.pilot == nil {
		return nil
	}
	return r.pilot.Hint()
}

// SkippedHints returns those that the autopilot found done already in the latest tick.
func (r *Run) SkippedHints() []*world.Thing {
	if r.pilot == nil {
		return nil
	}
	return r.pilot.Skipped()
}

// GaveUp reports whether the autopilot has tried a hint as often as it will.
func (r *Run) GaveUp() bool { return r.pilot != nil && r.pilot.GaveUp() }

// Stalled returns the ticks for which the autopilot has got nowhere.
func (r *Run) Stalled() int {
	if r.pilot == nil {
		return 0
	}
	return r.pilot.Stalled()
}

// Trouble says where the autopilot died or got stuck, and at which hint, or is nil.
func (r *Run) Trouble() error {
	if r.pilot == nil {
		return nil
	}
	if err := r.pilot.Trouble(); err != nil {
		return r.level.Locate(err, nil)
	}
	return nil
}

// TakeOver sends the autopilot away, so that the human's buttons count.
func (r *Run) TakeOver() { r.pilot = nil }

// Ended reports whether -ticks have passed, or the script or replay has run out.
// Winning or dying does not end a run, since it can be restarted.
func (r *Run) Ended() bool { return r.ticks >= min(r.length, r.limit) }

// Decided reports whether the level is won or lost, with no script, replay or
// retry that goes on from there.
func (r *Run) Decided() bool {
	retrying := r.retries > 0 && r.world.Outcome() == world.Died && r.world.Score().Deaths <= r.retries
	return r.world.Outcome() != world.Playing && !r.playsOn && !retrying && !r.isBetweenStages()
}

// Retune changes or adds weapons, and records that. On an error nothing changes.
func (r *Run) Retune(weapons []weapon.Weapon) error {
	if r.playback != nil {
		return errReplaying
	}
	err := r.retune(weapons)
	if err == nil {
		r.retunes++
	}
	return err
}

func (r *Run) retune(weapons []weapon.Weapon) error {
	inForce := r.world.Weapons()
	changed := slices.DeleteFunc(slices.Clone(weapons), func(w weapon.Weapon) bool { return slices.Contains(inForce, w) })
	if len(changed) == 0 {
		return nil
	}
	if err := tuning.Validate(tuning.Carry(inForce, nil, changed)); err != nil {
		return err
	}
	if err := r.world.Retune(changed); err != nil {
		return err
	}
	r.forgetHistory()
	r.retunedAt = r.ticks
	r.live.Refresh()
	for recorder := range r.recorders {
		recorder.Retune(changed)
	}
	return nil
}

// enter leaves the present world, if any, for a new one.
func (r *Run) enter(b replay.Beginning) error {
	w, err := world.New(b.Level, b.Settings)
	if err != nil {
		return err
	}
	r.forgetHistory()
	r.live = frame.NewLive(w)
	r.live.SetStage(b.Stage)
	for recorder := range r.recorders {
		_ = recorder.Begin(b, r.live) // the writer keeps its error for Close
	}
	if r.pilot != nil {
		r.pilot = autopilot.Handicapped(r.handicap)
	}
	r.world = w
	r.beginning = b
	r.level = nil
	return nil
}

// Source returns the name or the path that the run's level was started by.
func (r *Run) Source() string { return r.source }

// ConfigFiles returns the weapon files and patterns whose saving calls for [Run.ReloadConfig].
func (r *Run) ConfigFiles() []string {
	if r.tuning == nil {
		return nil
	}
	return r.tuning.Files()
}

// LevelFiles returns the files on the disk whose saving calls for [Run.ReloadLevel]. After a
// failed reload, those that the refused level names are among them.
func (r *Run) LevelFiles() []string {
	if !r.options.OnDisk() || r.passage != nil {
		return nil
	}
	return slices.Concat(r.Level().Files, r.refused)
}

// Warnings returns what is probably a mistake in the run's files.
func (r *Run) Warnings() []string {
	if r.playback != nil {
		return r.playback.Warnings()
	}
	warnings := slices.Clone(r.level.Report.Warnings)
	for _, warning := range r.world.Warnings() {
		warnings = append(warnings, r.level.Locate(warning, nil).Error())
	}
	if r.passage != nil {
		warnings = withoutRepeats(append(warnings, r.passage.warnings...)) // A user's room is read more than once.
	}
	if r.script != nil && r.length == 0 {
		warnings = append(warnings, "the script has nothing in it to play")
	}
	if r.tuning != nil {
		for _, w := range r.tuning.WarningsOver(r.level.Config.Loadout) {
			warnings = append(warnings, w.Error())
		}
	}
	for _, w := range tuning.PatternWarnings(r.world.Weapons()) {
		warnings = append(warnings, w.Error())
	}
	return warnings
}

// Close finishes the trace and the recording, and returns any error in writing
// them. It does nothing if they have passed to a later run, or a second time.
func (r *Run) Close() error { return r.outputs.close() }

// Bundle returns the files that came with the run's level.
func (r *Run) Bundle() level.Bundle { return r.options.Bundle }
