package timescale

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
	"kniferunner/physics"
)

// A Transport is a replay's controls: a timeline to scrub along, and buttons that work a clock.
// Each can be worked by the mouse, the keys, a pad or a finger.
type Transport struct {
	// MenuLent leaves the directions, Choose and Back to its owner.
	MenuLent bool

	clock *Clock
	ui    *gui.Context

	panel           gui.Panel[Button]
	groove, readout image.Rectangle // These are in the pane's pixels.
	covers          int             // It hides this many pixels along the bottom of the picture.

	sinceSkip, skips int // These count the ticks since Left or Right last skipped, and the skips while it has been held.
}

// A Position is a place in a replay, and the replay's length, in ticks.
type Position struct{ Tick, Length int }

// A Request is what a transport's user has asked for in a tick, besides changes to the clock.
type Request struct {
	Seeks bool
	Tick  int // This is where to go, if it Seeks.
	Menu  bool
}

// NewTransport returns the controls of a clock. Call [Transport.Place] before using them.
func NewTransport(clock *Clock, ui *gui.Context) *Transport { return &Transport{clock: clock, ui: ui} }

// Targets lists the timeline and the buttons.
func (t *Transport) Targets() []gui.Target { return t.panel.Targets(Button.String) }

// Dragging reports whether the timeline is being held, so that the replay should not run on.
func (t *Transport) Dragging() bool {
	control, held := t.panel.Held()
	return held && control.ID == timeline
}

// Tick obeys the devices.
func (t *Transport) Tick(at Position) Request {
	event := t.panel.Point(t.ui.Keys.Pointer())
	if event.Dragged || t.Dragging() {
		along := min(max(event.At.X-t.groove.Min.X, 0), t.groove.Dx())
		return Request{Seeks: true, Tick: along * at.Length / max(t.groove.Dx(), 1)}
	}
	if tick, skipped := t.skip(at); skipped {
		return Request{Seeks: true, Tick: min(max(tick, 0), at.Length)}
	}
	if event.Clicked {
		return t.press(event.ID, at)
	}
	return t.press(t.typed(), at)
}

// skip moves by a second, or while paused by a tick. It goes ever further while it is held.
func (t *Transport) skip(at Position) (tick int, skipped bool) {
	const repeatGap, skipsPerDoubling, leastSweep = 8, 4, 50 // ticks; skips; skips from end to end
	keys := t.ui.Keys
	way := gui.Direction(t.command()).X
	t.sinceSkip++
	switch {
	case keys.Spare(ebiten.KeyHome):
		return 0, true
	case keys.Spare(ebiten.KeyEnd):
		return at.Length, true
	case way == 0:
		return 0, false
	case t.sinceSkip > repeatGap:
		t.skips = 0
	}
	stride := physics.TicksPerSecond
	if t.clock.paused {
		stride = 1
	}
	if longer := stride << (t.skips / skipsPerDoubling); longer < at.Length/leastSweep {
		stride = longer
		t.skips++
	} else {
		stride = max(stride, at.Length/leastSweep)
	}
	t.sinceSkip = 0
	return at.Tick + way*stride, true
}

func (t *Transport) command() controls.Command {
	if t.MenuLent {
		return 0
	}
	return t.ui.Keys.Menu()
}

func (t *Transport) typed() Button {
	keys := t.ui.Keys
	if button := typed(keys); button != noButton {
		return button
	}
	switch command := t.command(); {
	case command.Has(controls.Back | controls.Resume):
		return menu
	case keys.Repeats(buttons[stepBack].key):
		return stepBack
	case command.Has(controls.Choose):
		return Pause
	case command.Has(controls.Down):
		return Slower
	case command.Has(controls.Up):
		return Faster
	}
	return noButton
}

func (t *Transport) press(button Button, at Position) Request {
	switch {
	case button == menu:
		return Request{Menu: true}
	case button == stepBack:
		t.clock.paused = true
		return Request{Seeks: true, Tick: max(at.Tick-1, 0)}
	case button == Pause && at.Tick == at.Length: // It plays again from the start.
		t.clock.paused = false
		return Request{Seeks: true}
	}
	t.clock.press(button, fastest)
	return Request{}
}
