package screens

// loadOptions puts the store's options in force. The error lists keys that were ignored.
func (g *Game) loadOptions() error {
	g.options = g.Store.Options()
	g.Speaker.SetVolumes(g.options.MusicVolume, g.options.EffectsVolume)
	err := g.keys.SetKeys(g.options.Keys)
	if err == nil { // otherwise the good keys count as a change, and replace the bad
		g.options.Keys = g.keys.Keys()
	}
	g.saved = g.options
	return err
}

// optionsChanged saves a change at once, as a page may be closed at any moment.
func (g *Game) optionsChanged() {
	g.options.Keys = g.keys.Keys()
	g.Store.ChangeOptions(g.saved, g.options)
	_ = g.loadOptions() // New has warned of bad keys
}
