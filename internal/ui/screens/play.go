package screens

import (
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/tools/workbench"
	"kniferunner/world"
)

// stepsBeforeResults is how long the world goes on after a win.
const stepsBeforeResults = 50

// stepsToRewindIn is how long the end of an endless run waits for a player who may rewind.
const stepsToRewindIn = 150

type playScreen struct{ *app }

// showPlay goes to the session, from whatever is over it.
func showPlay(a *app) { a.screens.reset(&playScreen{a}) }

// startOver goes back to play with Restart, Retry or Respawn.
func startOver(a *app, button world.Input) {
	if a.session.Run.Driven() { // It hears no buttons.
		a.Notices.Succeeded("Not started", a.playAgain())
		return
	}
	a.session.StartOver(button)
	showPlay(a)
}

func restart(a *app) { startOver(a, world.Restart) }

func retry(a *app) { startOver(a, world.Retry) }

func respawn(a *app) { startOver(a, world.Respawn) }

func offerTakeOver(a *app) {
	if a.session.OfferTakeOver() {
		a.launcher.DismissAutopilot()
	}
}

func (*playScreen) name() string { return "play" }

func (s *playScreen) enter() { s.session.Resume() }

func (s *playScreen) tick() {
	r := s.session.Run
	goesOnUnseen := r.Driven() && s.unfocused
	if s.Keys.Menu().Has(controls.Pause) && !goesOnUnseen || r.Ended() {
		showPause(s.app)
		return
	}
	offerTakeOver(s.app)
	s.session.Advance()
	switch w := r.World(); {
	case s.session.Rewinding():
	case r.Gauntlet() != nil:
		s.followGauntlet()
	case r.Decided() && w.Endless() && s.session.OffersRewind() && s.session.StepsOver() < stepsToRewindIn:
	case s.session.Bench != nil && w.Outcome() == world.Died && !r.Driven(): // The range retries by itself.
		s.obeyBench(s.session.Bench)
	case r.Decided() && w.Outcome() == world.Died && !w.Endless():
		showDeath(s.app)
	case r.Decided() && s.session.StepsOver() >= stepsBeforeResults:
		showResults(s.app)
	case s.session.Bench != nil:
		s.obeyBench(s.session.Bench)
	}
}

// followGauntlet ends a run that is decided, or starts another if Restart has been held.
func (s *playScreen) followGauntlet() {
	const stepsLyingDead = 30 // The player sees what it was, and need not wait to go again.
	r, steps := s.session.Run, s.session.StepsOver()
	switch died := r.World().Outcome() == world.Died; {
	case !r.Decided() && !r.Driven() && s.Keys.Input().Has(world.Restart):
		runAgain(s.app)
	case !r.Decided():
	case died && s.session.OffersRewind():
		showDeath(s.app)
	case died && steps >= stepsLyingDead || steps >= stepsBeforeResults:
		showRunOver(s.app)
	}
}

// obeyBench does what the range's panel has asked for in this tick.
func (s *playScreen) obeyBench(bench *workbench.Bench) {
	switch bench.Asked() {
	case workbench.NoAction:
	case workbench.Share:
		shareWeapons(s.app)
	case workbench.Save:
		saveWeapons(s.app)
	case workbench.Open:
		pickFile(s.app)
	case workbench.Reset:
		inHand := s.session.Run.World().InHand().Name
		resetWeapons(s.app)
		s.session.Bench.Take(inHand)
	case workbench.Rearm:
		undoRearming(s.app, bench)
	}
}

func (s *playScreen) draw(share float64) {
	s.session.Draw(share)
	if !s.session.Run.Driven() {
		s.session.DrawRestart()
	}
}

func (s *playScreen) targets() []gui.Target { return s.session.Targets() }
