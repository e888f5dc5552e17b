package screens

import (
	"image"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

const (
	// stepsAfterDeath is how long the world goes on behind the death screen.
	stepsAfterDeath = 120
	// deafTicks is how long a screen that comes unasked ignores even the keys that have no job in play.
	deafTicks = 20
)

// A deathScreen is a band across the level. Its two buttons keep away from the thumbs' corners,
// as a tap anywhere else means "try again".
type deathScreen struct {
	*app
	ticks int
	panel gui.Panel[string]
	words image.Rectangle
}

const menuButton, assistsButton = "Menu", "Assists"

func showDeath(a *app) { a.screens.push(&deathScreen{app: a}) }

func (*deathScreen) name() string { return "death" }

func (s *deathScreen) enter() {
	s.suspend()
	s.session.ShowsRewind = true
	if s.session.OffersRewind() { // There is a choice to make.
		s.Keys.Interrupt()
	} else {
		s.Keys.InterruptBriefly()
	}
	s.ticks = 0
}

// layOut puts the buttons at the band's ends. Below a small picture they go above it.
func (s *deathScreen) layOut() {
	const top, height, width, inset, margin = 84, 72, 96, 14, 4 // pixels
	pane, below := s.Below()
	var left, right image.Rectangle
	if below {
		room := pane.Bounds().Inset(margin)
		row := draw.Box(room.Min.X, room.Min.Y, room.Dx(), s.Fingertip(pane.Zoom))
		left = gui.Cell(row, 2, 1, 0)
		right = gui.Cell(row, 2, 1, 1)
		s.words = draw.Box(room.Min.X, row.Max.Y+margin, room.Dx(), height)
	} else {
		pane = s.Picture()
		s.words = draw.Box(0, top, draw.Width, height)
		side := max(height-2*inset, s.Fingertip(pane.Zoom))
		left = draw.Box(inset, top+(height-side)/2, width, side)
		right = left.Add(image.Pt(draw.Width-2*inset-width, 0))
	}
	s.panel.Clear(pane)
	if s.ticks <= deafTicks {
		return
	}
	s.panel.Add(menuButton, gui.Button, left)
	if !s.session.Run.Driven() {
		s.panel.Add(assistsButton, gui.Button, right)
	}
}

func (s *deathScreen) tick() {
	s.ticks++
	offerTakeOver(s.app)
	s.layOut()
	command, pointer := s.Keys.Menu(), s.Keys.Pointer()
	event := s.panel.Point(pointer)
	if event.Clicked {
		s.Keys.SpendChoice()
	}
	switch {
	case s.session.Run.World().Outcome() == world.Playing: // The autopilot has retried, or the map was saved.
		showPlay(s.app)
	case s.session.TryRewind():
		showPlay(s.app)
	case command.Has(controls.Resume) || event.Clicked && event.ID == menuButton:
		showPause(s.app)
	case s.session.Run.Driven():
		s.session.Step(world.Command{})
	case event.Clicked || s.ticks > deafTicks && command.Has(controls.Down):
		showAssists(s.app)
	case s.Keys.Input().Has(world.Restart) && s.runkeeper() != nil:
		runAgain(s.app)
	case s.Keys.Input().Has(world.Restart):
		restart(s.app)
	case event.Pressed:
	case s.Keys.Fresh().Has(world.Jump|world.Fire|world.Dash) || command.Has(controls.Choose) || pointer.Pressed:
		s.goOn()
	case s.session.StepsOver() < stepsAfterDeath:
		s.session.Step(world.Command{})
	}
}

// goOn tries again, unless that was the one life of a run of the Gauntlet.
func (s *deathScreen) goOn() {
	if s.runkeeper() != nil {
		showRunOver(s.app)
	} else {
		retry(s.app)
	}
}

func (s *deathScreen) draw(share float64) {
	const fadeTicks = 12.0
	opacity := float64(s.ticks) / fadeTicks
	s.session.DrawBackdrop(share)
	s.session.DrawScore()
	s.Canvas.Rect(draw.Bounds(), draw.Wine.Fade(0.25).Fade(opacity))
	s.layOut()
	s.Canvas.BeginPane(s.panel.Pane)
	s.drawWords(opacity)
	for _, button := range s.panel.Controls {
		s.panel.DrawButton(s.Canvas, button, gui.Plain, s.keyOf(button.ID), button.ID)
	}
	s.Canvas.EndPane()
	if !s.session.Run.Driven() {
		s.session.DrawRestart()
	}
}

func (s *deathScreen) keyOf(button string) string {
	switch {
	case s.Touch():
		return ""
	case button == menuButton:
		return s.Keys.CommandLabel(controls.Resume)
	}
	return "Down"
}

func (s *deathScreen) drawWords(opacity float64) {
	const headingY, hintY = 10, 50 // pixels
	c, middle := s.Canvas, gui.Middle(s.words).X
	c.Rect(s.words, draw.Ink.Fade(0.85).Fade(opacity))
	c.Text("Defeated", middle, s.words.Min.Y+headingY, draw.Flame.Fade(opacity), draw.Style{Align: draw.Centre, Scale: 3, Outline: true})
	if s.session.Run.Driven() {
		return
	}
	label, next := c.Label(), " try again"
	if s.runkeeper() != nil {
		next = " end the run"
	}
	if s.Touch() {
		label.Text("Tap to").Text(next)
	} else {
		label.Key(s.Keys.CommandLabel(controls.Choose)).Text(next)
	}
	if s.session.OffersRewind() {
		label.Text("    hold ").Key(s.Keys.Label(controls.Rewind)).Text(" to rewind")
	}
	if s.Keys.WorksInMenus(controls.Restart) {
		label.Text("    hold ").Key(s.Keys.Label(controls.Restart)).Text(" to restart")
	}
	label.Draw(middle, s.words.Min.Y+hintY, draw.Style{Align: draw.Centre, Wrap: s.words.Dx()})
}

func (s *deathScreen) targets() []gui.Target {
	s.layOut()
	return append(s.panel.Targets(func(title string) string { return title }), s.session.Targets()...)
}
