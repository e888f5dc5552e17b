package controls

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/world"
)

// A meaning is what some buttons say, in play and in a menu.
type meaning struct {
	play   world.Input
	menu   Command
	aim    aimButtons
	rewind bool
}

func (m *meaning) add(other meaning) {
	m.play |= other.play
	m.menu |= other.menu
	m.aim |= other.aim
	m.rewind = m.rewind || other.rewind
}

// A press is one button of one kind of device. The zero press is none.
type press struct {
	bindings *bindings
	button   button
}

// isPlain leaves out the keys with fixed jobs, and those that begin the system's
// shortcuts, such as Alt+Tab.
func (p press) isPlain() bool {
	if p.bindings == nil || p.bindings.scheme != keyScheme {
		return p.bindings != nil
	}
	switch key := ebiten.Key(p.button); key {
	case ebiten.KeyAltLeft, ebiten.KeyAltRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight, ebiten.KeyPrintScreen:
		return false
	default:
		return bindable(key)
	}
}

// A reading is what some devices say in a tick.
type reading struct {
	held, fresh meaning     // fresh is the part of held that was pressed in this tick
	older       world.Input // held by a button that was pressed before this tick
	bare        world.Input // held by a button that has no job in menus
	latest      press       // one of those in this tick, whatever it means
	thumb       aim         // of a right stick, or a drag from the throw button
	pushed      bool        // a right stick left its centre in this tick
}

func (r *reading) add(m meaning, fresh bool) {
	r.held.add(m)
	if fresh {
		r.fresh.add(m)
	} else {
		r.older |= m.play
	}
	if m.menu == 0 {
		r.bare |= m.play
	}
}

func (r *reading) addButton(p press, fresh bool) {
	r.add(p.bindings.meaning(p.button), fresh)
	if fresh {
		r.latest = p
	}
}

func (r *reading) merge(other reading) {
	r.held.add(other.held)
	r.fresh.add(other.fresh)
	r.older |= other.older
	r.bare |= other.bare
	r.thumb = cmp.Or(r.thumb, other.thumb)
	r.pushed = r.pushed || other.pushed
	if r.latest == (press{}) {
		r.latest = other.latest
	}
}
