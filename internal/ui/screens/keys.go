package screens

import (
	"cmp"
	"unicode/utf8"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// A keysScreen has a row for each action. Choosing one waits for its new key or pad button.
type keysScreen struct{ dialog }

func showKeys(a *app) { a.screens.push(&keysScreen{dialog{app: a}}) }

func (*keysScreen) name() string { return "keys" }

func (s *keysScreen) enter() { s.open(s.build("")) }

// build returns the menu, with any news of a key that was taken from another action.
func (s *keysScreen) build(news string) gui.Menu {
	const width = 380 // pixels
	var rows []gui.Row
	for action := range controls.ActionCount {
		rows = append(rows, gui.Row{
			Title:  action.String(),
			Choose: func() { s.Keys.Capture(action) },
			Value:  func(label *draw.Label) { s.describe(label, action) },
		})
	}
	reset := s.rowThatAsks("Use the usual keys and buttons", question{
		outcome: "Every key and pad button goes back to its usual job.", agreement: "Yes, reset them", do: s.preferences.resetBindings,
	})
	return gui.Menu{
		Heading: "Keys and pad buttons", Text: cmp.Or(news, "Choose one to change it."),
		Rows: append(rows, reset, s.backRow()), Back: s.screens.pop, Width: width,
	}
}

// describe adds an action's keys and its buttons, each in a column of their own.
func (s *keysScreen) describe(label *draw.Label, action controls.Action) {
	const keysRoom, buttonsRoom = 22, 15 // characters
	if captured, waiting := s.Keys.Capturing(); waiting && captured == action {
		prompt := "Press a pad button…"
		if action.HasKeys() {
			prompt = "Press a key or a pad button…"
		}
		label.Ink(draw.Gold).Text(prompt)
		return
	}
	buttons := s.Keys.ButtonsLabel(action)
	label.Ink(draw.Ice).Text(s.Keys.KeysLabel(action)).Clip(keysRoom).Text(" ")
	for i := utf8.RuneCountInString(buttons) + 1; i < buttonsRoom && !s.Touch(); i++ {
		label.Text(" ")
	}
	label.Ink(draw.Lime).Text(buttons).Clip(keysRoom + buttonsRoom)
}

func (s *keysScreen) tick() {
	if news, rebound := s.Keys.Rebound(); rebound {
		s.preferences.save()
		s.show(s.build(news))
	}
	if _, waiting := s.Keys.Capturing(); waiting {
		s.tickBackdrop()
		s.menu.Animate()
		return
	}
	s.dialog.tick()
}

func (s *keysScreen) draw(share float64) {
	const margin = 8 // pixels
	if _, waiting := s.Keys.Capturing(); !waiting || s.Touch() {
		s.dialog.draw(share)
		return
	}
	s.drawDimmed(share)
	hint := s.Canvas.Label().Key(s.Keys.CommandLabel(controls.Pause)).Text(" keep it")
	hint.Draw(draw.Width-margin, draw.Height-margin-draw.GlyphHeight, draw.Style{Align: draw.Right, Outline: true})
	s.menu.Draw(s.Context)
}
