package tempo

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// A Transport is a replay's controls: a timeline to scrub along, and buttons that work a clock.
// Each can be worked by the mouse, the keys, a pad or a finger.
type Transport struct {
	clock *Clock
	keys  *controls.Controls

	// The layout is in the pane's pixels.
	pane              draw.Pane
	timeline, readout image.Rectangle
	buttons           [transportButtons]image.Rectangle
	covers            int // pixels along the bottom of the picture

	hover    image.Point
	pressed  transportButton // on which the pointer went down and is still held, or noButton
	dragging bool            // along the timeline

	sinceSkip, skips int // ticks since Left or Right last skipped; how often it has while held
}

type transportButton int

const (
	menuButton transportButton = iota
	backButton
	pauseButton
	stepButton
	slowerButton
	fasterButton
	transportButtons

	noButton = transportButtons
)

var transportLabels = [transportButtons]struct {
	key         ebiten.Key
	word, short string
}{
	menuButton:   {ebiten.KeyEscape, "menu", "menu"},
	backButton:   {ebiten.KeyB, "back", "back"},
	pauseButton:  {ebiten.KeyP, "pause", "pause"},
	stepButton:   {ebiten.KeyN, "step", "step"},
	slowerButton: {ebiten.KeyMinus, "slower", "slow"},
	fasterButton: {ebiten.KeyEqual, "faster", "fast"},
}

// A Position is a place in a replay, and the replay's length, in ticks.
type Position struct{ Tick, Length int }

// A Request is what a transport's user has asked for in a tick, besides changes to the clock.
type Request struct {
	Seeks bool
	Tick  int // to go to, if it Seeks
	Menu  bool
}

// NewTransport returns the controls of a clock. Call [Transport.Place] before using them.
func NewTransport(clock *Clock, keys *controls.Controls) *Transport {
	return &Transport{clock: clock, keys: keys, pressed: noButton}
}

// Dragging reports whether the timeline is being held, so that the replay should not run on.
func (t *Transport) Dragging() bool { return t.dragging }

// Tick obeys the devices.
func (t *Transport) Tick(at Position) Request {
	pointer := t.keys.Pointer()
	pointer.At = t.pane.FromWindow(pointer.At)
	t.hover = pointer.At
	if tick, dragged := t.drag(pointer, at.Length); dragged {
		return Request{Seeks: true, Tick: tick}
	}
	if tick, skipped := t.skip(at); skipped {
		return Request{Seeks: true, Tick: min(max(tick, 0), at.Length)}
	}
	button := t.clicked(pointer)
	if button == noButton {
		button = t.typed()
	}
	return t.press(button, at)
}

// drag follows a press on the timeline wherever it goes, until it is let go.
func (t *Transport) drag(pointer controls.Pointer, length int) (tick int, dragged bool) {
	dragged = t.dragging || pointer.Pressed && pointer.At.In(t.timeline)
	t.dragging = dragged && pointer.Held
	groove := t.groove()
	along := min(max(pointer.At.X-groove.Min.X, 0), groove.Dx())
	return along * length / max(groove.Dx(), 1), dragged
}

// skip moves by a second, or while paused by a tick. It goes ever further while it is held.
func (t *Transport) skip(at Position) (tick int, skipped bool) {
	const repeatGap, skipsPerDoubling, leastSweep = 8, 4, 50 // ticks; skips; skips from end to end
	command := t.keys.Menu()
	t.sinceSkip++
	switch {
	case t.keys.Spare(ebiten.KeyHome):
		return 0, true
	case t.keys.Spare(ebiten.KeyEnd):
		return at.Length, true
	case !command.Has(controls.Left | controls.Right):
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
	if command.Has(controls.Left) {
		stride = -stride
	}
	return at.Tick + stride, true
}

// clicked returns the button that the pointer has been let go on, if it also went down there.
func (t *Transport) clicked(pointer controls.Pointer) transportButton {
	under := noButton
	for button, area := range t.buttons {
		if pointer.At.In(area) {
			under = transportButton(button)
		}
	}
	if pointer.Pressed {
		t.pressed = under
	}
	if pointer.Held {
		return noButton
	}
	pressed := t.pressed
	t.pressed = noButton
	if pressed != under {
		return noButton
	}
	return pressed
}

func (t *Transport) typed() transportButton {
	switch keys, command := t.keys, t.keys.Menu(); {
	case command.Has(controls.Back | controls.Resume):
		return menuButton
	case keys.SpareRepeats(transportLabels[backButton].key):
		return backButton
	case keys.SpareRepeats(transportLabels[stepButton].key):
		return stepButton
	case keys.Spare(transportLabels[pauseButton].key), command.Has(controls.Choose):
		return pauseButton
	case keys.Spare(transportLabels[slowerButton].key), keys.Spare(ebiten.KeyNumpadSubtract), command.Has(controls.Down):
		return slowerButton
	case keys.Spare(transportLabels[fasterButton].key), keys.Spare(ebiten.KeyNumpadAdd), command.Has(controls.Up):
		return fasterButton
	}
	return noButton
}

func (t *Transport) press(button transportButton, at Position) Request {
	switch c := t.clock; button {
	case menuButton:
		return Request{Menu: true}
	case backButton:
		c.paused = true
		return Request{Seeks: true, Tick: max(at.Tick-1, 0)}
	case pauseButton:
		if at.Tick == at.Length { // It plays again from the start.
			c.paused = false
			return Request{Seeks: true}
		}
		c.paused = !c.paused
	case stepButton:
		c.step()
	case slowerButton:
		c.gear = max(c.gear-1, slowest)
	case fasterButton:
		c.gear = min(c.gear+1, fastest)
	case noButton:
	}
	return Request{}
}
