package screens

import "errors"

// loadOptions puts the store's options in force. The error lists keys that were ignored.
func (g *Game) loadOptions() error {
	g.options = g.Store.Options()
	g.Speaker.SetVolumes(g.options.MusicVolume, g.options.EffectsVolume)
	err := errors.Join(g.keys.SetKeys(g.options.Keys), g.keys.SetPadButtons(g.options.PadButtons, g.options.OtherPadButtons))
	g.noteBindings() // Only a later change counts, so the keys that were ignored stay in the save.
	g.saved = g.options
	return err
}

// optionsChanged saves a change at once, as a page may be closed at any moment.
func (g *Game) optionsChanged() {
	g.noteBindings()
	g.Store.ChangeOptions(g.saved, g.options)
	_ = g.loadOptions() // New has warned of bad keys
}

func (g *Game) noteBindings() {
	g.options.Keys = g.keys.Keys()
	g.options.PadButtons, g.options.OtherPadButtons = g.keys.PadButtons()
}
