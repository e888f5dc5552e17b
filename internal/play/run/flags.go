package run

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
)

// DefaultLevel is played when no other is named.
const DefaultLevel = "meadow"

// A UsageError is a mistake on the command line, rather than in a file.
type UsageError struct{ Message string }

func (e *UsageError) Error() string { return e.Message }

// Flags is what a command line asks of its runs. It also holds their trace and
// recording, which carry on from one run to the next.
type Flags struct {
	Level  string // -level as typed, or ""
	Seed   uint64
	Ticks  int // see [Flags.Given]
	Tuning *tuning.Flags

	Script, Replay           string // paths, or ""
	Autopilot                bool
	Handicap, NoHints, Blind bool   // of the autopilot
	Record, Trace            string // paths, or ""

	Gauntlet GauntletFlags

	// For a game in a window.
	Opened     level.Bundle // the files that were last dropped, picked or linked to
	Taped      bool         // each run keeps its recording, for [Run.Tape]
	PlainKnife bool         // the player has one beside a tuned knife

	carried *carried // or nil
	set     *flag.FlagSet
	engine  physics.Engine
	options *level.Options
	target  targetChoice
	outputs outputs
}

// NewWorldFlags adds to set the flags that say which world is played, and -record.
func NewWorldFlags(set *flag.FlagSet) *Flags {
	f := &Flags{set: set, Seed: 1, engine: physics.Swept, options: LevelFlags(set), Tuning: tuning.NewFlags(set)}
	set.StringVar(&f.Level, "level", "", "a Tiled map's file, a zip of one, or the `name` of a built-in level (default "+DefaultLevel+"):\n"+suggest.List(level.Playable()))
	set.Func("seed", "`number` that the choices of enemies, the endless level and the Gauntlet follow from (default 1)", f.setSeed)
	set.Func("engine", "`name` of what moves bullets: swept, a fast pass of their own (the default), or pooled, box2d's step", f.setEngine)
	set.StringVar(&f.Record, "record", "", "record the run in a replay `file`")
	return f
}

// NewFlags adds the flags that play and sim share to set.
func NewFlags(set *flag.FlagSet) *Flags {
	f := NewWorldFlags(set)
	set.Func("ticks", "stop after this `number` of ticks; 60 are a second", f.setTicks)
	set.StringVar(&f.Script, "script", "", "take the buttons from a text `file` of lines such as \"120 right fire\"")
	set.StringVar(&f.Replay, "replay", "", "play a recorded `file`; with tuning flags, the same buttons with other weapons or actors")
	set.BoolVar(&f.Autopilot, "autopilot", false, "let the computer play")
	set.BoolVar(&f.Handicap, "handicap", false, "give -autopilot a 200 ms reaction and 3 degrees of error in its aim, and ten retries")
	set.BoolVar(&f.NoHints, "no-hints", false, "have -autopilot ignore the level's hints")
	set.BoolVar(&f.Blind, "blind", false, "have -autopilot see no enemy bullets")
	set.StringVar(&f.Trace, "trace", "", "write a line of JSON to a `file` for each event in a bullet's life, from fire to reclaim")
	f.target.addFlags(set)
	f.addGauntletFlags(set)
	return f
}

// LevelFlags adds -start and -scale to set, and returns the options that they fill.
func LevelFlags(set *flag.FlagSet) *level.Options {
	options := &level.Options{}
	set.Func("start", "put the player's feet at `x,y`, in metres from the map's bottom left (example: -start 12.5,4)", func(text string) error {
		left, right, _ := strings.Cut(text, ",")
		x, xOK := finite(left)
		y, yOK := finite(right)
		if !xOK || !yOK {
			return errors.New("give two numbers of metres with a comma between, such as 12.5,4")
		}
		options.Start = &physics.Vec{X: x, Y: y}
		return nil
	})
	set.Func("scale", "the map's `pixels` to the metre, above 0 (default: the map's own, or a guess)", func(text string) error {
		scale, ok := finite(text)
		if !ok || scale <= 0 {
			return errors.New("give a number of pixels to the metre above 0, such as 16")
		}
		options.Scale = scale
		return nil
	})
	return options
}

func finite(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

func (f *Flags) setSeed(text string) (err error) {
	if f.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
		return fmt.Errorf("give a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	return nil
}

func (f *Flags) setTicks(text string) error {
	ticks, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return fmt.Errorf("give a whole number from 0 to %d; 60 ticks are a second", math.MaxInt32)
	}
	f.Ticks = int(ticks)
	return nil
}

func (f *Flags) setEngine(text string) error {
	f.engine = physics.Engine(strings.ToLower(text))
	if f.engine != physics.Swept && f.engine != physics.Pooled {
		return fmt.Errorf("give %s or %s", physics.Swept, physics.Pooled)
	}
	return nil
}

// Given reports whether the command line had the flag of a name, such as "ticks".
func (f *Flags) Given(name string) (given bool) {
	f.set.Visit(func(each *flag.Flag) { given = given || each.Name == name })
	return given
}

// Engine returns the one that moves bullets.
func (f *Flags) Engine() physics.Engine { return f.engine }

// Driven reports whether a script, a replay or the autopilot is to play.
func (f *Flags) Driven() bool { return f.Script != "" || f.Replay != "" || f.Autopilot }

// Inputs returns the files that the flags name for reading.
func (f *Flags) Inputs() []string {
	inputs := append([]string{f.Script, f.Replay}, f.Tuning.Files()...)
	if f.namesAFile() {
		inputs = append(inputs, f.Level)
	}
	return inputs
}

func (f *Flags) namesAFile() bool { return f.Level != "" && !level.IsBuiltIn(f.Level) }

// Validate returns the first mistake that shows without loading a level: flags
// that conflict, bad tuning, or an output that cannot be written. It changes no
// file. [Flags.Start] calls it, so it is needed only to fail before a title screen.
func (f *Flags) Validate() error {
	if err := f.checkConflicts(); err != nil {
		return err
	}
	if f.Replay == "" { // whose own weapons the flags may name
		// The same goes for a map's, so its run reports the mistake if there is one.
		if _, _, err := f.Tuning.Resolve(); err != nil && !f.namesAFile() {
			return err
		}
	}
	return f.checkOutputs(f.Inputs())
}

func (f *Flags) checkConflicts() error {
	sources := slices.DeleteFunc([]string{"script", "replay", "autopilot"}, func(name string) bool {
		return !f.Given(name) || name == "autopilot" && !f.Autopilot
	})
	if len(sources) > 1 {
		return &UsageError{fmt.Sprintf("-%s and -%s would both press the buttons; give only one", sources[0], sources[1])}
	}
	if (f.Handicap || f.NoHints || f.Blind) && !f.Autopilot {
		return &UsageError{"-handicap, -no-hints and -blind change how the autopilot plays; give -autopilot too"}
	}
	if f.Given("target") && f.Level != level.Range {
		return &UsageError{"-target is placed in the range; give -level range too"}
	}
	if f.Given("hold-fire") && f.Level != level.Range {
		return &UsageError{"-hold-fire is for the range's target; give -level range and -target too"}
	}
	for _, name := range []string{"level", "seed", "start", "scale"} {
		if f.Replay != "" && f.Given(name) {
			return &UsageError{fmt.Sprintf("-%s cannot go with -replay, which holds its own level and seed", name)}
		}
	}
	if f.Record != "" && f.Ticks > replay.MaxTicks {
		return &UsageError{fmt.Sprintf("-ticks is %d; with -record the most is %d, which is 24 hours", f.Ticks, replay.MaxTicks)}
	}
	return f.checkGauntletFlags()
}

func (f *Flags) checkOutputs(inputs []string) error {
	// The summary and the warnings would be written over an output in the same file.
	used := slices.Concat(inputs, []string{os.Stdout.Name(), os.Stderr.Name()})
	if err := CheckOutput("-record", f.Record, used); err != nil {
		return err
	}
	return CheckOutput("-trace", f.Trace, append(used, f.Record))
}
