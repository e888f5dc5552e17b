// Package launch starts the window's runs, and keeps the weapons that go with the player from
// one to the next. The command line stops here: nothing else in the window sees a flag.
package launch

import (
	"cmp"
	"math"
	"math/rand/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/challenge"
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
	challenge  *challenge.Challenge // It is nil once another level than its own has been started.
}

// New returns a launcher. A repeatable one gives the same run every time, as a screenshot needs.
// The challenge is in the level that the flags name, and may be nil.
func New(flags *run.Flags, repeatable bool, c *challenge.Challenge) *Launcher {
	flags.Taped = true
	return &Launcher{flags: flags, repeatable: repeatable, challenge: c}
}

// Challenge returns the run to beat that the game was started with, for as long as that stands, or nil.
func (l *Launcher) Challenge() *challenge.Challenge { return l.challenge }

// ChallengeIn is [Launcher.Challenge] for a level that has just been started.
func (l *Launcher) ChallengeIn(r *run.Run) *challenge.Challenge {
	c := l.challenge
	if c == nil || r.Source() != l.flags.Level || r.Gauntlet() != nil && r.Gauntlet().State().Setup != c.Setup {
		return nil
	}
	return c
}

// StartsElsewhere reports whether the command line moves the start of a level, or changes its scale.
func (l *Launcher) StartsElsewhere() bool { return l.flags.Given("start") || l.flags.Given("scale") }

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
// Each visit to the endless run gets a seed of its own, and a race has the sender's. Outside the
// range the player has a plain knife beside a tuned one, which might not climb or reach what the level asks.
func (l *Launcher) Start(source string, opened level.Bundle) (*run.Run, error) {
	f := l.flags
	f.Opened = opened
	name := cmp.Or(source, f.Level)
	usual := f.Seed
	defer func() { f.Seed = usual }()
	switch {
	case l.challenge != nil && name == f.Level:
		f.Seed = l.challenge.Setup.Seed
	case name == level.Endless && !f.Given("seed") && !l.mustRepeat():
		f.Seed = rand.Uint64()
	}
	f.PlainKnife = name != level.Range && !f.Driven()
	r, err := f.Start(source)
	if err == nil && name != f.Level && f.Level != level.Gauntlet { // Elsewhere the weapons may be changed.
		l.challenge = nil
	}
	return r, err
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

func (l *Launcher) racesALevel() bool { return l.challenge != nil && l.flags.Level != level.Gauntlet }
