package screens

import "kniferunner/internal/ui/gui"

type optionsScreen struct{ dialog }

func showOptions(a *app) { a.screens.push(&optionsScreen{dialog{app: a}}) }

func (*optionsScreen) name() string { return "options" }

func (s *optionsScreen) enter() {
	const width = 270 // pixels
	o, changed := s.Options, s.preferences.save
	s.open(gui.Menu{Heading: "Options", Width: width, Back: s.screens.pop, Rows: []gui.Row{
		gui.Level("Music", &o.MusicVolume, changed),
		gui.Level("Effects", &o.EffectsVolume, changed),
		gui.Toggle("Shake and hit-stop", &o.Shake, changed),
		gui.Toggle("Ghost of your best run", &o.Ghost, changed),
		gui.Toggle("Full screen", &o.FullScreen, changed),
		s.row("Assists", showAssists),
		s.row("Change keys and pad buttons", showKeys),
		s.rowThatAsks("Reset options and keys", question{
			outcome: "Every option, key and pad button goes back to the usual.", agreement: "Yes, reset them", do: s.preferences.resetAll,
		}),
		s.backRow(),
	}})
}
