package screens

import (
	"errors"
	"maps"

	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/save"
)

// preferences keep the options, the keys and the volumes in step with the save.
type preferences struct {
	store   *save.Store
	ui      *gui.Context
	options save.Options
	saved   save.Options // These are the options before the change that is being made.
}

// load puts the save's options in force. The error lists keys that were ignored.
func (p *preferences) load() error {
	o, keys := &p.options, p.ui.Keys
	*o = p.store.Options()
	p.ui.Speaker.SetVolumes(o.MusicVolume, o.EffectsVolume)
	err := errors.Join(keys.SetKeys(o.Keys), keys.SetPadButtons(o.PadButtons, o.OtherPadButtons))
	stored := *o
	p.noteBindings() // Only a later change counts, so the keys that were ignored stay in the save.
	p.saved = *o
	p.saved.PadButtons = among(o.PadButtons, stored.PadButtons)
	p.saved.OtherPadButtons = among(o.OtherPadButtons, stored.OtherPadButtons)
	return err
}

// among returns the bindings of those actions that a save lists. The others were only worked out
// from it, and so are written with the next change.
func among(bindings, stored map[string][]string) map[string][]string {
	bindings = maps.Clone(bindings)
	maps.DeleteFunc(bindings, func(action string, _ []string) bool { return stored[action] == nil })
	return bindings
}

// save stores a change at once, as a page may be closed at any moment.
func (p *preferences) save() {
	p.noteBindings()
	p.store.ChangeOptions(p.saved, p.options)
	_ = p.load() // Bad keys were warned of at the start.
}

func (p *preferences) noteBindings() {
	p.options.Keys = p.ui.Keys.Keys()
	p.options.PadButtons, p.options.OtherPadButtons = p.ui.Keys.PadButtons()
}

func (p *preferences) resetBindings() {
	p.ui.Keys.ResetBindings()
	p.save()
}

func (p *preferences) resetAll() {
	p.options = save.InMemory().Options()
	p.resetBindings()
}
