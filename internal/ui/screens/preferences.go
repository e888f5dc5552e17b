package screens

import (
	"errors"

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
	p.noteBindings() // Only a later change counts, so the keys that were ignored stay in the save.
	p.saved = *o
	return err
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
