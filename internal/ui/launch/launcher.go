// Package launch starts the window's runs, and keeps the weapons that go with the player from
// one to the next. The command line stops here: nothing else in the window sees a flag.
package launch

import (
	"cmp"
	"math"
	"math/rand/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/run"
)

// A Request is what the game was started to do.
type Request struct {
	Level  string       // It is empty if none was named.
	Opened level.Bundle // These came with it in a link.
	Plays  bool         // The game opens in a level, and not at its title.
	Replay bool         // It opens in a replay.
	Ticks  int          // It ends after so many.
}

// A Launcher starts runs as the command line asks.
type Launcher struct {
	flags      *run.Flags
	repeatable bool
}

// New returns a launcher. A repeatable one gives the same run every time, as a screenshot needs.
func New(flags *run.Flags, repeatable bool) *Launcher {
	flags.Taped = true
	return &Launcher{flags: flags, repeatable: repeatable}
}

// Request returns what the command line asks for.
func (l *Launcher) Request() Request {
	f := l.flags
	request := Request{Level: f.Level, Opened: f.Opened, Plays: f.Level != "" || f.Driven(), Replay: f.Replay != "", Ticks: math.MaxInt}
	if f.Given("ticks") {
		request.Ticks = f.Ticks
	}
	return request
}

// OpenReplay reads the replay that was asked for. Later runs are the player's.
func (l *Launcher) OpenReplay() (*run.Recording, error) {
	recording, err := l.flags.OpenReplay()
	l.flags.Replay = ""
	return recording, err
}

// mustRepeat reports whether runs must owe nothing to chance or to the save.
func (l *Launcher) mustRepeat() bool { return l.repeatable || l.flags.Driven() }

// Start begins a run of a level, which may be among some opened files. With no source it takes
// the one that was asked for.
//
// Each visit to the endless run gets a seed of its own. Outside the range the player has a plain
// knife beside a tuned one, which might not climb or reach what the level asks.
func (l *Launcher) Start(source string, opened level.Bundle) (*run.Run, error) {
	f := l.flags
	f.Opened = opened
	name := cmp.Or(source, f.Level)
	if name == level.Endless && !f.Given("seed") && !l.mustRepeat() {
		usual := f.Seed
		defer func() { f.Seed = usual }()
		f.Seed = rand.Uint64()
	}
	f.PlainKnife = name != level.Range && !f.Driven()
	return f.Start(source)
}

// StartByHand is [Launcher.Start] with the player in charge, from now on if it succeeds.
func (l *Launcher) StartByHand(source string, opened level.Bundle) (*run.Run, error) {
	script, autopilot := l.flags.Script, l.flags.Autopilot
	l.flags.Script = ""
	l.flags.Autopilot = false
	r, err := l.Start(source, opened)
	if err != nil {
		l.flags.Script = script
		l.flags.Autopilot = autopilot
	}
	return r, err
}

// DismissAutopilot leaves later runs to the player.
func (l *Launcher) DismissAutopilot() { l.flags.Autopilot = false }
