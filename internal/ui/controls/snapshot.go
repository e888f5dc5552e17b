package controls

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Snapshot is the plain state of every device in one tick. Places are in
// pixels of the screen that the game's Layout gives, which should be the window's.
type Snapshot struct {
	Held    []ebiten.Key // down now, or at any time since the last tick
	Struck  []ebiten.Key // gone down since the last tick
	Pads    []Pad
	Fingers []Finger
	Mouse   Mouse

	// Cancelled has the IDs of the fingers that the system has taken since the last tick, for a gesture or a call.
	Cancelled []int

	// Caps has the character that each key writes on this keyboard, or "" if that is
	// unknown. It is nil in the many ticks in which the system was not asked.
	Caps map[ebiten.Key]string

	Unfocused   bool
	TouchScreen bool // a finger is this device's usual pointer
}

// A Pad is the state of a gamepad.
type Pad struct {
	ID       int
	Standard bool    // it has the standard layout
	Buttons  uint32  // bit n is standard button n, or else the pad's own button n
	X, Y     float64 // the left stick, from -1 to 1; y is down

	AimX, AimY     float64 // the same for the right stick, if the layout is standard
	CrossX, CrossY float64 // the same for the cross, unless that is among the standard buttons
}

// A Finger is one touch on the screen.
type Finger struct {
	ID int
	At image.Point
}

// Mouse is the state of the mouse and its buttons, in the terms of a key.
type Mouse struct {
	At           image.Point
	Held, Struck bool    // the left button
	Wheel        float64 // notches turned away from the hand since the last tick

	RightHeld, RightStruck   bool
	MiddleHeld, MiddleStruck bool
}
