// Package hall shows what a hall of the Gauntlet offers: cards with their live pictures, wares and doors.
//
// Give each new frame to [Hall.Observe], and have the scene call [Hall.Draw] behind its actors. Nearly
// all motion follows from the frame's tick, so a replay can be sought and a rewind needs no care.
package hall

import (
	"image"
	"slices"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/world"
)

// None stands for the index of no choice.
const None = -1

// A Hall follows a run from world to world. It draws nothing in one that offers no choice.
type Hall struct {
	// Pointed is the index of the choice that the pointer is on or has sent the player to, or None.
	Pointed int
	// Coaching says that somebody is at the controls, and may be told what to press.
	Coaching bool
	// CrowdHealth is that of each enemy in the cards' pictures.
	CrowdHealth float64

	canvas *draw.Canvas
	keys   *controls.Controls
	frame  *frame.Frame
	stage  *frame.Stage
	camera draw.Camera
	offers []offer
	below  int // The player is below the choice of this index, or None.
}

// An offer is a choice as it is shown.
type offer struct {
	*frame.Choice
	glow    float64         // It rises from 0 to 1 while the choice is picked out.
	dealtAt int             // It begins to come in at this tick, which is long past if it hung here before.
	entry   image.Rectangle // It has this place in the list, or none.
	preview *preview
	tried   bool // Its preview has been made, or cannot be.
}

// New returns a hall that has yet to see a frame.
func New(canvas *draw.Canvas, keys *controls.Controls) *Hall {
	return &Hall{Pointed: None, below: None, canvas: canvas, keys: keys}
}

// Close frees the cards' pictures.
func (h *Hall) Close() {
	for i := range h.offers {
		h.offers[i].preview.close()
	}
	h.offers = h.offers[:0]
	h.stage = nil
}

// Show goes to a frame with no time passing, as at the start or after a seek.
func (h *Hall) Show(f *frame.Frame) {
	h.frame = f
	if f.Stage != h.stage {
		h.furnish(f.Stage)
	}
	h.below = slices.IndexFunc(h.offers, func(o offer) bool {
		return o.Area.Min.X <= f.Player.Position.X && f.Player.Position.X <= o.Area.Max.X
	})
}

func (h *Hall) furnish(stage *frame.Stage) {
	h.Close()
	h.stage = stage
	h.Pointed = None
	if stage == nil {
		return
	}
	for i := range stage.Choices {
		h.offers = append(h.offers, offer{Choice: &stage.Choices[i], dealtAt: dealtAt(stage, i)})
	}
}

// Observe takes in the next frame, and returns any sound that is due.
func (h *Hall) Observe(f *frame.Frame) (effect sound.Effect, heard bool) {
	const ease = 0.3 // This share of the way is gone in a tick.
	wasBelow := h.below
	h.Show(f)

	for i := range h.offers {
		o := &h.offers[i]
		wanted := 0.0
		if i == h.pickedOut() {
			wanted = 1
		}
		o.glow += (wanted - o.glow) * ease
		if f.Tick >= o.dealtAt {
			h.play(o)
		}
	}

	if slices.ContainsFunc(h.offers, func(o offer) bool { return o.Kind == frame.CardChoice && o.dealtAt == f.Tick }) {
		return sound.Deal, true
	}
	return sound.MenuMove, h.below != wasBelow && h.below != None && f.Tick > dealTicks
}

// play moves a card's picture on. Each is made as its card is dealt, which spreads the work over several ticks.
func (h *Hall) play(o *offer) {
	if !o.tried && len(o.Weapons) > 0 {
		o.preview = newPreview(h.canvas, h.keys, o.Weapons, h.CrowdHealth)
	}
	o.tried = true
	o.preview.step()
}

// pickedOut returns the index of the choice that is lit, or None.
func (h *Hall) pickedOut() int {
	if h.Pointed != None {
		return h.Pointed
	}
	return h.below
}

// ChoiceAt returns the index of the choice at a pixel of the picture as it was last drawn, or None.
func (h *Hall) ChoiceAt(pixel image.Point) int {
	return slices.IndexFunc(h.offers, func(o offer) bool { return pixel.In(h.Place(o.Choice)) })
}

// Place returns the pixels that a choice takes when it is at rest.
func (h *Hall) Place(c *frame.Choice) image.Rectangle {
	return image.Rectangle{Min: h.camera.Fixed(c.Area.Min), Max: h.camera.Fixed(c.Area.Max)}.Canon()
}

// Draw paints the choices where they hang.
func (h *Hall) Draw(camera draw.Camera) {
	const leastSide = 48 // Only a damaged replay has a choice of fewer pixels.
	h.camera = camera
	for i := range h.offers {
		o := &h.offers[i]
		if size := h.Place(o.Choice).Size(); h.frame.Tick < o.dealtAt || min(size.X, size.Y) < leastSide {
			continue
		}
		area := h.Place(o.Choice).Add(h.offset(o))
		h.drawLight(o, area)
		switch o.Kind {
		case frame.CardChoice:
			h.drawCard(o, area)
		case frame.WareChoice:
			h.drawWare(o, area)
		case frame.DoorChoice:
			h.drawDoor(o, area)
		}
	}
	if len(h.offers) > 0 && h.frame.Outcome == world.Playing {
		h.drawPrompt()
		h.drawNews()
	}
}
