package controls

import (
	"image"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// padButtonLimit is how many buttons [Pad.Buttons] has room for.
const padButtonLimit = 32

// notchPixels is the least that a browser, which counts in pixels, scrolls for a notch of the wheel.
const notchPixels = 48

// Devices reads the real devices. It is the only part of this package that needs
// a running game. The zero value is ready to use.
type Devices struct {
	snapshot Snapshot
	pads     []ebiten.GamepadID
	touches  []ebiten.TouchID
	axes     []float64
	asked    bool // for the keys' caps
	page     page
}

// Read returns this tick's snapshot, which lasts until the next Read. Call it
// from the game's Update.
func (d *Devices) Read() *Snapshot {
	s := &d.snapshot
	// Ebitengine counts a key as pressed in the tick after it went down, even if
	// it is up again by then.
	s.Held = inpututil.AppendPressedKeys(s.Held[:0])
	s.Struck = inpututil.AppendJustPressedKeys(s.Struck[:0])
	returned := s.Unfocused && ebiten.IsFocused()
	s.Unfocused = !ebiten.IsFocused()
	// Asking is slow, so it is done only when a new layout is likely to matter.
	s.Caps = nil
	if !d.asked || returned || slices.Contains(s.Struck, ebiten.KeyEscape) {
		s.Caps = readCaps()
		d.asked = true
	}
	_, wheel := ebiten.Wheel()
	if runtime.GOOS == "js" {
		wheel /= notchPixels
	}
	s.Mouse = Mouse{
		Wheel:  wheel,
		At:     image.Pt(ebiten.CursorPosition()),
		Held:   ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Struck: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),

		RightHeld:   ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight),
		RightStruck: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),

		MiddleHeld:   ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle),
		MiddleStruck: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonMiddle),
	}

	d.pads = ebiten.AppendGamepadIDs(d.pads[:0])
	s.Pads = s.Pads[:0]
	for _, id := range d.pads {
		s.Pads = append(s.Pads, d.readPad(id))
	}
	d.touches = ebiten.AppendTouchIDs(d.touches[:0])
	s.Fingers = s.Fingers[:0]
	for _, id := range d.touches {
		s.Fingers = append(s.Fingers, Finger{int(id), image.Pt(ebiten.TouchPosition(id))})
	}
	d.page.addTo(s)
	return s
}

func readCaps() map[ebiten.Key]string {
	caps := map[ebiten.Key]string{}
	for key := range keyCount {
		if writes(key) {
			caps[key] = ebiten.KeyName(key)
		}
	}
	return caps
}

func (d *Devices) readPad(id ebiten.GamepadID) Pad {
	p := Pad{ID: int(id), Standard: ebiten.IsStandardGamepadLayoutAvailable(id)}
	if p.Standard {
		p.X = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		p.Y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
		p.AimX = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickHorizontal)
		p.AimY = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickVertical)
		for b := range ebiten.StandardGamepadButtonMax + 1 {
			if ebiten.IsStandardGamepadButtonPressed(id, b) {
				p.Buttons |= 1 << b
			}
		}
		return p
	}
	p.X = ebiten.GamepadAxisValue(id, 0)
	p.Y = ebiten.GamepadAxisValue(id, 1)
	pressed := func(b int) bool { return ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b)) }
	buttons := ebiten.GamepadButtonCount(id)
	const crossButtons, leastOthers = 4, 2
	if runtime.GOOS == "js" {
		d.axes = d.axes[:0]
		for axis := range ebiten.GamepadAxisCount(id) {
			d.axes = append(d.axes, ebiten.GamepadAxisValue(id, axis))
		}
		p.CrossX, p.CrossY = crossOfAxes(d.axes)
	} else if buttons >= crossButtons+leastOthers {
		// Ebitengine counts a cross as four last buttons. It does not tell whether a
		// pad has one, but most have.
		buttons -= crossButtons
		p.CrossX, p.CrossY = crossOf(pressed(buttons), pressed(buttons+1), pressed(buttons+2), pressed(buttons+3))
	}
	for b := range min(buttons, padButtonLimit) {
		if pressed(b) {
			p.Buttons |= 1 << b
		}
	}
	return p
}
