package stage

import (
	"errors"

	"kniferunner/bullet/pattern"
	"kniferunner/internal/play/assist"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/hall"
	"kniferunner/internal/ui/progress"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/tools/timescale"
	"kniferunner/internal/ui/tools/workbench"
	"kniferunner/world"
)

// A Session is a level that the player has chosen, from its start until it is left.
type Session struct {
	Run     *run.Run
	Records *progress.Scorekeeper
	Scene   *scene.Scene
	Bench   *workbench.Bench // It is nil outside the range.
	HitStop int              // The world is held for this many more ticks.
	// ShowsRewind keeps that touch button in sight, under the screen that has just suspended the session.
	ShowsRewind bool

	view         *View
	shows        *world.World // The run takes another when its level is read again.
	hall         *hall.Hall
	sentTo       *frame.Choice // A click or a tap has sent the hero to take this.
	throwBeganIn *world.World  // The throw button last went down in this one.
	tuned        string
	race         Tag  // It is made once for each world, so that a frame makes no garbage.
	active       bool // No screen is over it.

	clock    timescale.Clock
	bar      *timescale.Bar // It is nil outside the range.
	reloader reloader
	told     *pattern.Error // This is the latest fault in a pattern that has been shown.

	rewinding  rewinding
	held       world.Input // These were the buttons of the latest step.
	buffer     inputBuffer
	airJump    assist.AirJump
	stepsOver  int // They are counted from the win or the death.
	thumbsLost int // A fight has taken back this many pixels of the room for thumbs.
}

// NewSession returns a session of a run that has just begun. If any weapons are tuned, it is given their names.
func NewSession(view *View, r *run.Run, records *progress.Scorekeeper, tuned string) *Session {
	s := &Session{Run: r, Records: records, view: view, reloader: newReloader(r), hall: hall.New(view.Canvas, view.Keys)}
	s.Scene = scene.New(view.Canvas, view.Keys, r.Frame(), r.Level())
	s.Scene.Furniture = s.hall.Draw
	s.enterWorld()
	if isRange(r) {
		s.equipRange()
	} else if tuned != "" { // The range shows its tuning itself.
		s.tuned = "Tuned " + tuned
	}
	return s
}

func (s *Session) enterWorld() {
	if s.showsEarlierGhost() {
		s.view.Notices.Tell("The ghost ran in an earlier layout of this level.")
	}

	s.shows = s.Run.World()
	s.sentTo = nil
	s.race = s.describeRace()
	if g := s.Run.Gauntlet(); g != nil {
		s.hall.CrowdHealth = g.TrialHealth()
	}
	s.hall.Show(s.Run.Frame())
}

// followWorld goes with the run, if that has gone on to another world.
func (s *Session) followWorld() {
	if s.shows == s.Run.World() {
		return
	}
	s.Records.LevelChanged()
	s.Scene = s.Scene.Next(s.Run.Frame(), s.Run.Level())
	s.enterWorld()
	if s.Bench != nil {
		s.Bench.FollowWorld()
		s.fitSceneToRange()
	}
	s.Place()
}

// Close saves any record, and finishes the trace and the recording.
func (s *Session) Close() error {
	s.Suspend()
	s.Records.Record()
	s.Scene.Close()
	s.hall.Close()
	s.reloader.close()
	return errors.Join(s.Run.Close(), s.Run.Err())
}

// Resume gives the session the devices.
func (s *Session) Resume() {
	s.view.Keys.EnterPlay(s.held)
	s.active = true
	s.Place()
}

// Suspend takes them away, as another screen comes over it.
func (s *Session) Suspend() {
	s.endRewind()
	s.active = false
	s.ShowsRewind = false
	s.Place()
}

// StepsOver returns how many steps the world has taken since the level was won or lost.
func (s *Session) StepsOver() int { return s.stepsOver }

// Advance is a real tick of play. It works the session's tools, and takes as many steps as its clock says.
func (s *Session) Advance() {
	if s.TryRewind() {
		s.advanceRewind()
		return
	}
	c := s.command()
	if s.Bench != nil {
		c.Buttons |= s.tickTools(c.Buttons)
	}
	s.clock.Slowdown = float64(s.assists().Slowdown) / 100
	steps := s.clock.Tick()
	if !s.clock.Usual() {
		s.HitStop = 0
	}
	if steps == 0 {
		s.buffer.add(c)
		s.view.spend(0)
		s.view.move()
	}
	for i := 0; i < steps && (i == 0 || !s.Run.Ended() && !s.Run.Decided()); i++ {
		s.Step(c)
	}
	if fault, ok := errors.AsType[*pattern.Error](s.Run.Err()); ok && fault != s.told {
		s.told = fault
		s.view.Notices.Fail("A pattern has stopped", fault)
	}
}

// command returns what the player asks of the hero in this tick.
func (s *Session) command() world.Command {
	s.cover()
	keys, hero := s.view.Keys, s.Run.World().Player()
	mouse, _ := keys.Reticle()
	toMouse := draw.FromWindow(mouse, s.view.Window).Sub(s.Scene.Hero())
	c := keys.Command(controls.Hero{ToMouse: toMouse, Facing: hero.Facing, Grounded: hero.Grounded})
	if s.Run.Stage() != nil { // There is one life, and nothing to start over.
		c.Buttons &^= startsOver
	}
	if s.inHall() {
		s.followPointer(keys.Fresh())
		return c
	}
	return s.withTap(c)
}

// assists returns those in force: none while anyone but the player plays.
func (s *Session) assists() assist.Assists {
	if s.Run.Driven() {
		return assist.Assists{}
	}
	return s.view.Options.Assists
}

// Step plays one tick, unless a hit-stop holds it back. The world cannot tell: it gets the same
// steps, only later, and a button that is tapped meanwhile is not lost.
func (s *Session) Step(c world.Command) {
	if s.HitStop > 0 {
		s.HitStop--
		s.buffer.add(c)
		s.view.spend(0)
		return
	}
	c = s.buffer.flush(c)
	if c.Buttons.Has(world.Fire) && !s.held.Has(world.Fire) {
		s.throwBeganIn = s.Run.World()
	}
	s.held = c.Buttons
	if s.held.Has(startsOver) {
		s.Records.Record()
	}
	s.stepWorld(c)
	s.followWorld()
	s.Records.Observe()
	s.view.spend(1)
	s.view.move()
	s.HitStop = s.view.present(s.Scene, s.hall, s.Run.Frame(), &s.Run.Level().Card, &s.clock)
	s.makeRoomForFight()
	if s.Bench != nil {
		s.Bench.Observe(s.held)
	}
	s.countStepsOver()
}

func (s *Session) stepWorld(c world.Command) {
	if s.view.OverlayOpen {
		s.view.overlay.Begin()
		defer s.view.overlay.End()
	}
	assists, w := s.assists(), s.Run.World()
	if assists.Any() && w.Outcome() == world.Playing {
		s.Records.Assisted = true
	}
	s.Run.KeepHistory(s.OffersRewind())
	if w.Outcome() == world.Won && s.Run.Stage().GoesOn() { // This tick may be the first of a hall.
		s.Run.Do(world.Command{})
		return
	}
	if s.inHall() {
		s.Run.Do(s.inHallCommand(c))
		return
	}
	if s.view.Touch() {
		c = s.airJump.Apply(c, w)
	}
	s.Run.Do(assists.Apply(c, w))
}

func (s *Session) countStepsOver() {
	if s.Run.World().Outcome() == world.Playing {
		s.stepsOver = 0
		return
	}
	s.stepsOver++
	if s.stepsOver == 1 {
		s.Records.Record()
	}
}

// StartOver presses Restart, Retry or Respawn at once.
func (s *Session) StartOver(button world.Input) {
	s.HitStop = 0
	s.buffer = inputBuffer{}
	s.Step(world.Command{Buttons: button})
}

// OfferTakeOver gives the level to a player who presses something while the autopilot plays.
// It reports whether that has just happened.
func (s *Session) OfferTakeOver() bool {
	keys := s.view.Keys
	wanted := keys.AnyButton()
	if s.Bench != nil { // The other keys and the pointer tune the weapon that it throws.
		wanted = keys.Fresh() != 0 || keys.Menu().Has(controls.Choose)
	}
	if !wanted || !s.Run.Piloted() || keys.Menu().Has(controls.Pause) {
		return false
	}
	s.Run.TakeOver()
	s.Place() // There may now be a button to rewind with.
	s.Records.Helped = s.Run.World().Score().Ticks > 0
	return true
}

// Tag says who is playing, or what else sets this run apart.
func (s *Session) Tag() Tag {
	switch r := s.Run; {
	case r.Piloted() && s.view.Touch():
		return Tag{"Autopilot", ": a tap takes over"}
	case r.Piloted():
		return Tag{"Autopilot", ": any button takes over"}
	case r.Driven():
		return Tag{Name: "A script is playing"}
	case r.TakenOver():
		return Tag{"Taken over", ": no records"}
	case s.race != Tag{} && s.Records.Assisted:
		return Tag{s.race.Name, " · you have assists"}
	case s.race != Tag{}:
		return s.race
	case s.tuned != "" && s.Records.KeepsRecords():
		return Tag{s.tuned, ": no records"}
	case s.tuned != "":
		return Tag{Name: s.tuned}
	case s.Records.Assisted || r.World().Score().Spared:
		return Tag{Remark: "Assisted"}
	case s.showsEarlierGhost():
		return Tag{Remark: "Ghost of an earlier layout"}
	}
	return Tag{}
}
