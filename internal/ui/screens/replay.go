package screens

import "kniferunner/internal/ui/gui"

type replayScreen struct{ *app }

func showReplay(a *app) { a.screens.reset(&replayScreen{a}) }

func rewatch(a *app) {
	a.replay.Seek(0)
	showReplay(a)
}

func (*replayScreen) name() string { return "replay" }

func (s *replayScreen) enter() { s.Keys.EnterMenu() }

func (s *replayScreen) tick() {
	if wantsMenu := s.replay.Advance(); wantsMenu {
		showPause(s.app)
	}
}

func (s *replayScreen) draw(share float64) { s.replay.Draw(share) }

func (s *replayScreen) targets() []gui.Target { return s.replay.Targets() }
