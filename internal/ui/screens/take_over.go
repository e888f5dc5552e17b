package screens

import (
	"image"
	"time"

	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// A takeOverScreen waits while a replay's inputs are played up to the moment on the screen.
type takeOverScreen struct {
	dialog
	handover *run.Handover
}

func takeOverReplay(a *app) {
	handover, err := a.replay.Viewer.HandOver()
	if a.Notices.Succeeded("Not taken over", err) {
		a.screens.push(&takeOverScreen{dialog{app: a}, handover})
	}
}

func (*takeOverScreen) name() string { return "take over" }

func (s *takeOverScreen) enter() {
	const width, height = 170, 16 // pixels
	body := gui.Body{Size: image.Pt(width, height), Draw: s.drawProgress}
	s.open(gui.Menu{Heading: "Get ready", Text: "Playing the run up to here.", Body: body, Rows: []gui.Row{s.backRow()}, Back: s.screens.pop})
}

func (s *takeOverScreen) tick() {
	const patience = 25 * time.Millisecond
	r, err := s.handover.Continue(patience)
	switch {
	case err != nil:
		s.screens.pop()
		s.Notices.Fail("Not taken over", err)
	case r != nil:
		s.enterTakenOver(r)
	default:
		s.dialog.tick()
	}
}

func (s *takeOverScreen) drawProgress(room image.Rectangle) {
	const margin = 5 // pixels
	s.Canvas.Bar(room.Inset(margin), s.handover.Progress(), draw.Sky)
}
