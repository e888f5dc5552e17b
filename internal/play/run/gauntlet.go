package run

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/replay"
	"kniferunner/physics"
	"kniferunner/world"
)

// LeavingTicks is how long a world of the Gauntlet goes on once the player has left it for another place.
const LeavingTicks = 15

// A passage takes a run through the Gauntlet, from one world to the next.
type passage struct {
	*gauntlet.Gauntlet
	engine   physics.Engine
	picker   gauntlet.Picker
	wanted   *frame.Choice // The autopilot is on its way to this.
	wonFor   int           // ticks
	earlier  int           // These ticks were played before the run was last taken up.
	warnings []string
	failure  error // It is why the next world could not be made.
}

// StartGauntlet is [Flags.Start] for a run of the Gauntlet, new or saved.
func (f *Flags) StartGauntlet(state gauntlet.State) (*Run, error) {
	return f.StartGauntletWith(state, f.Additions())
}

// StartGauntletWith is [Flags.StartGauntlet] with other additions than the command line's.
func (f *Flags) StartGauntletWith(state gauntlet.State, additions Additions) (*Run, error) {
	return f.start(func(r *Run) error { return f.startGauntlet(r, state, additions) })
}

func (f *Flags) startGauntlet(r *Run, state gauntlet.State, additions Additions) error {
	source, warnings, err := additions.source()
	if err != nil {
		return err
	}
	g, err := gauntlet.New(state, source)
	if err != nil {
		return err
	}
	more, err := g.CheckOwnRooms()
	if err != nil {
		return err
	}
	r.source = level.Gauntlet
	r.passage = &passage{Gauntlet: g, engine: f.engine, picker: f.Gauntlet.Picker, earlier: state.Totals.Ticks, warnings: append(warnings, more...)}
	if f.Taped {
		r.tape = newTape()
	}
	if err := r.enterStage(); err != nil {
		return err
	}
	return f.drive(r)
}

func withoutRepeats(lines []string) (once []string) {
	for _, line := range lines {
		if !slices.Contains(once, line) {
			once = append(once, line)
		}
	}
	return once
}

// Gauntlet returns the run's, or nil if it is of any other level or is a replay.
func (r *Run) Gauntlet() *gauntlet.Gauntlet {
	if r.passage == nil {
		return nil
	}
	return r.passage.Gauntlet
}

// Stage returns where in the Gauntlet the present world stands, or nil.
func (r *Run) Stage() *frame.Stage { return r.beginning.Stage }

// GauntletTotals returns the figures of the whole run, with any part that was played before it was saved.
func (r *Run) GauntletTotals() frame.Totals { return r.Frame().Totals(r.passage.earlier + r.ticks) }

func (r *Run) enterStage() error {
	p := r.passage
	stage, err := p.Stage()
	if err != nil {
		return err
	}
	l := stage.Level
	stage.Settings.Engine = p.engine
	if err := r.enter(replay.Beginning{Name: l.Name, BuiltIn: len(l.Files) == 0, Level: l.Rules, Settings: stage.Settings, Stage: stage.Frame}); err != nil {
		return l.Locate(err, stage.Settings.Weapons)
	}
	r.level = l
	p.wanted = nil
	p.wonFor = 0
	return nil
}

// isBetweenStages reports whether a world is won, and another is to follow.
func (r *Run) isBetweenStages() bool {
	return r.world.Outcome() == world.Won && r.beginning.Stage.GoesOn()
}

// passOn enters the next world once it is time. A choice that keeps the player in the hall takes none.
func (r *Run) passOn() {
	p := r.passage
	if !r.isBetweenStages() {
		p.wonFor = 0
		return
	}
	p.wonFor++
	if p.failure != nil || p.wonFor <= LeavingTicks && r.Frame().LeavesThePlace() {
		return
	}
	p.Leave(r.Frame(), r.GauntletTotals())
	p.failure = r.enterStage()
	if p.failure != nil {
		r.limit = r.ticks
	}
}

// withOneLife takes out of a command what would begin a room again.
func withOneLife(c world.Command) world.Command {
	c.Buttons &^= world.Restart | world.Retry | world.Respawn
	return c
}

// pilotInHall returns the autopilot's command where there is only a choice to make.
func (r *Run) pilotInHall() world.Command {
	p := r.passage
	if p.wanted == nil {
		p.wanted = new(p.picker.Choose(p.Gauntlet, r.beginning.Stage.Choices))
	}
	return gauntlet.Approach(r.world, p.wanted.Area)
}
