package screens

import (
	"kniferunner/internal/play/assist"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

type assistsScreen struct{ dialog }

func showAssists(a *app) { a.screens.push(&assistsScreen{dialog{app: a}}) }

func (*assistsScreen) name() string { return "assists" }

func (s *assistsScreen) enter() {
	const width = 270 // pixels
	toggle := func(title string, on *bool, help string) gui.Row {
		row := gui.Toggle(title, on, s.preferences.save)
		row.Help = help
		return row
	}
	assists := &s.Options.Assists
	s.open(gui.Menu{
		Heading: "Assists", Width: width, Back: s.screens.pop,
		Text: "Change these at any time. Every level and medal can be won with them; the run is marked as assisted.",
		Rows: []gui.Row{
			{Title: "Game speed", Help: "Slows everything down, the clock too.", Choose: s.cycleSpeed, Adjust: s.adjustSpeed, Value: s.describeSpeed},
			toggle("No damage", &assists.NoDamage, "Nothing hurts you. After a fall you are back on safe ground."),
			toggle("Held fire", &assists.HeldFire, "You keep throwing with no button held. Wood, shields and machines are left for you to throw at."),
			toggle("Help with aim", &assists.Aim, "Throws turn towards foes, switches and wood to dash to, and near misses are put right."),
			toggle("Rewind", &assists.Rewind, "Hold "+s.Keys.Label(controls.Rewind)+" to run time backwards for up to 30 s, also out of a death."),
			s.backRow(),
		},
	})
}

func (s *assistsScreen) adjustSpeed(way int) {
	const step = 10 // per cent
	slowdown := &s.Options.Assists.Slowdown
	*slowdown = min(max(*slowdown-way*step, 0), assist.MostSlowdown)
	s.preferences.save()
}

// cycleSpeed slows the game, and goes from the slowest back to the usual. A finger has no other way.
func (s *assistsScreen) cycleSpeed() {
	if s.Options.Assists.Slowdown < assist.MostSlowdown {
		s.adjustSpeed(-1)
		return
	}
	s.Options.Assists.Slowdown = 0
	s.preferences.save()
}

func (s *assistsScreen) describeSpeed(label *draw.Label) {
	slowdown := s.Options.Assists.Slowdown
	label.Ink(draw.Ash)
	if slowdown > 0 {
		label.Ink(draw.Lime)
	}
	label.Int(100 - slowdown).Text("%")
}
