package screens

import "kniferunner/internal/ui/controls"

// SetHidden tells the game that it has gone out of sight, where it gets no ticks,
// or has come back. Hidden, it is silent and play is paused; a run that plays itself
// goes on when the ticks do.
func (g *Game) SetHidden(hidden bool) {
	g.Speaker.SetPaused(hidden)
	if !hidden {
		return
	}
	g.unfocused = true
	g.keepWeapons()
	g.keys.Release() // what is let go meanwhile goes unheard
	if g.screen == playScreen && !g.session.run.Driven() {
		g.show(pauseScreen)
	}
}

// followFocus takes up what the player saved in another window or tab while they
// were away from this one.
func (g *Game) followFocus(devices *controls.Snapshot) {
	if g.unfocused && !devices.Unfocused {
		g.Store.Refresh()
		_ = g.loadOptions() // New has warned of bad keys
	}
	g.unfocused = devices.Unfocused
}
