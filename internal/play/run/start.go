package run

import (
	"cmp"
	"errors"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/script"
	"kniferunner/physics"
	"kniferunner/world"
)

// Start begins a run of a level, given by name or path. With none it takes -level,
// or else [DefaultLevel]; a replay brings its own. The trace and the recording
// leave any earlier run, and carry on with this one. -start and -scale apply only
// to the level that the command line asks for.
func (f *Flags) Start(levelName string) (*Run, error) {
	if f.Replay != "" {
		recording, err := f.OpenReplay()
		if err != nil {
			return nil, err
		}
		return recording.Play()
	}
	if cmp.Or(levelName, f.Level) == level.Gauntlet {
		return f.StartGauntlet(gauntlet.Begin(f.Setup()))
	}
	return f.start(func(r *Run) error { return f.startLevel(r, levelName) })
}

func (f *Flags) start(load func(*Run) error) (*Run, error) {
	if err := f.Validate(); err != nil {
		return nil, err
	}
	r := newRun()
	if err := load(r); err != nil {
		return nil, err
	}
	if err := f.follow(r); err != nil {
		return nil, err
	}
	return r, nil
}

// follow has -ticks, -record and -trace apply to a new run.
func (f *Flags) follow(r *Run) error {
	if f.Given("ticks") {
		r.limit = f.Ticks
	}
	return f.outputs.follow(r, f.Record, f.Trace)
}

func (f *Flags) startLevel(r *Run, name string) error {
	asked := cmp.Or(f.Level, DefaultLevel)
	r.source = cmp.Or(name, asked)
	if r.source == asked {
		r.options = *f.options
	}
	r.options.Bundle = f.Opened.For(r.source)
	r.target = &f.target
	r.tuning = f.Tuning
	if f.Taped {
		r.tape = newTape()
	}
	equip := func(config tuning.Config) (tuning.Loadout, error) { return f.equip(r, config) }
	if err := r.load(world.Settings{Seed: f.Seed, Engine: f.engine}, equip); err != nil {
		return err
	}
	return f.drive(r)
}

// drive gives a run that has been loaded to the autopilot or to a script, if the flags ask for either.
func (f *Flags) drive(r *Run) error {
	if f.Autopilot {
		if f.Handicap {
			r.handicap = autopilot.Human(f.Seed)
		}
		if f.Handicap && r.passage == nil {
			r.retries = handicapRetries
		}
		if r.passage != nil || r.level.Room != "" {
			r.handicap = r.handicap.Brawling()
		}
		r.handicap.NoHints = f.NoHints
		r.handicap.Blind = f.Blind
		r.pilot = autopilot.Handicapped(r.handicap)
	}
	if f.Script != "" {
		if err := r.loadScript(f.Script); err != nil {
			return err
		}
	}
	return f.checkOutputs(slices.Concat(r.level.Files, f.Inputs())) // only now are its tilesets and images known
}

// Demo returns a run that the autopilot plays with no tuning. It
// writes no files.
func Demo(levelName string, seed uint64) (*Run, error) {
	r := newRun()
	r.source = levelName
	r.pilot = autopilot.New()
	if err := r.load(world.Settings{Seed: seed, Engine: physics.Swept}, nil); err != nil {
		return nil, err
	}
	return r, nil
}

// load reads the run's level and enters a new world of it, with the weapons that tune makes of
// the level's config.
func (r *Run) load(settings world.Settings, tune func(tuning.Config) (tuning.Loadout, error)) error {
	options := r.options
	options.Tune = tune
	options.Seed = settings.Seed
	l, err := level.Load(r.source, options)
	if failed, ok := errors.AsType[*level.FileError](err); ok {
		r.refused = failed.Files
	}
	if err != nil {
		return err
	}
	if err := r.placeTarget(l); err != nil {
		return err
	}
	if settings.Resume != nil { // The map may now have ground where the player stood.
		settings.Resume = new(l.Unbury(*settings.Resume))
	}
	settings.Weapons = l.Loadout.Weapons
	settings.Weapon = l.Loadout.InHand
	rules := *l.Rules
	rules.Arsenal = slices.Concat(rules.Arsenal, l.Loadout.Owned)
	if err := r.enter(replay.Beginning{Name: l.Name, BuiltIn: len(l.Files) == 0, Level: &rules, Settings: settings}); err != nil {
		r.refused = l.Files
		return l.Locate(err, settings.Weapons)
	}
	r.level = l
	r.refused = nil
	return nil
}

func (r *Run) loadScript(path string) error {
	s, err := script.Load(path)
	if err != nil {
		return err
	}
	r.script = s
	r.length = s.Ticks()
	r.playsOn = r.passage == nil && s.Uses().Has(world.Restart|world.Retry|world.Respawn)
	return nil
}
