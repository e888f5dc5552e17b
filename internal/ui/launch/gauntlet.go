package launch

import (
	"math/rand/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/run"
)

// Gauntlets start the window's runs of the Gauntlet. The weapons that go with the player from level
// to level have no part in those.
type Gauntlets struct {
	// These are for the next new run. They begin as the command line asks.
	Tier         int
	Weapon       string
	UsesOwnFiles bool

	launcher    *Launcher
	roomFolder  string // It is "" if there are no folders here.
	commandLine run.Additions
	opened      run.Additions
}

// OpenGauntlets takes the command line's files and flags, unless those were given for another level.
func OpenGauntlets(l *Launcher, roomFolder string) *Gauntlets {
	f := l.flags
	g := &Gauntlets{Tier: f.Gauntlet.Tier, UsesOwnFiles: true, launcher: l, roomFolder: roomFolder}
	if request := l.Request(); request.Level == level.Gauntlet || !request.Plays && !request.Replay {
		g.commandLine = f.Additions()
	}
	return g
}

// AreKept reports whether runs are saved. One that plays itself, or is only for a screenshot, is not.
func (g *Gauntlets) AreKept() bool { return !g.launcher.mustRepeat() }

// DailyIsAsked reports whether the command line asks for today's run.
func (g *Gauntlets) DailyIsAsked() bool { return g.launcher.flags.Gauntlet.Daily }

// isShared reports whether a new run must be the same for whoever has its seed.
func (g *Gauntlets) isShared() bool { return g.launcher.flags.Given("seed") || g.launcher.mustRepeat() }

// NewSetup returns that of a new run, for a player who has won so many.
func (g *Gauntlets) NewSetup(wins int) gauntlet.Setup {
	const seeds = 1_000_000 // A seed is short enough to read out to a friend.
	setup := gauntlet.Setup{Seed: g.launcher.flags.Seed, Tier: g.Tier, Weapon: g.Weapon}
	if !g.isShared() {
		setup.Seed = rand.Uint64N(seeds)
		setup.Locked = gauntlet.LockedAfter(wins)
	}
	return setup
}

// AddRooms has later runs play some that were dropped or picked, in place of the last such.
func (g *Gauntlets) AddRooms(rooms []gauntlet.Room) {
	g.opened.Rooms = rooms
	g.UsesOwnFiles = true
}

// AddTuning is [Gauntlets.AddRooms] for files of cards and actors.
func (g *Gauntlets) AddTuning(files *tuning.Flags) {
	g.opened.Tuning = []*tuning.Flags{files}
	g.UsesOwnFiles = true
}

// HasOwnFiles reports whether there are any files or flags of the player's for a new run to use.
func (g *Gauntlets) HasOwnFiles() bool { return g.additions(gauntlet.Setup{}).Any() }

// IsCustom reports whether a new run would have any of them.
func (g *Gauntlets) IsCustom(setup gauntlet.Setup) bool {
	return g.UsesOwnFiles && g.additions(setup).Any()
}

func (g *Gauntlets) additions(setup gauntlet.Setup) run.Additions {
	switch {
	case setup.Daily && g.DailyIsAsked():
		return g.commandLine
	case setup.Daily:
		return run.Additions{}
	}
	all := g.commandLine.And(g.opened)
	if !g.isShared() && hasMaps(g.roomFolder) {
		all.Paths = append(all.Paths, g.roomFolder)
	}
	return all
}

// hasMaps counts a map that cannot be read, so that starting a run tells of its fault.
func hasMaps(folder string) bool {
	if folder == "" {
		return false
	}
	cards, warnings, _ := level.Folder(fileio.Disk, folder) // The folder need not exist.
	return len(cards)+len(warnings) > 0
}

// Start begins a run or takes one up. Only a custom one has the player's own files and flags.
func (g *Gauntlets) Start(state gauntlet.State, isCustom bool) (*run.Run, error) {
	var additions run.Additions
	if isCustom {
		additions = g.additions(state.Setup)
	}
	return g.launcher.flags.StartGauntletWith(state, additions)
}
