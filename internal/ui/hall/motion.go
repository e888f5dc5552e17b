package hall

import (
	"image"
	"math"
	"slices"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
)

// These are in ticks. All is in place by the time that a choice can be taken.
const (
	firstDeal = 4
	dealGap   = 3
	dealTicks = 16
)

// dealtAt returns the tick at which a stage's choice begins to come in. A ware that stays on sale
// leaves all but the cards where they are.
func dealtAt(stage *frame.Stage, index int) int {
	isBought := func(c frame.Choice) bool {
		return stage.Taken != nil && c.Kind == frame.WareChoice && c.Area == stage.Taken.Area
	}
	if stage.Choices[index].Kind != frame.CardChoice && slices.ContainsFunc(stage.Choices, isBought) {
		return -dealTicks
	}
	return firstDeal + index*dealGap
}

// offset returns how far an offer is from its place, as it drops in or is lifted.
func (h *Hall) offset(o *offer) image.Point {
	const lift, overshoot = 5, 1.2 // The first is in pixels.
	left := 1 - min((float64(h.frame.Tick-o.dealtAt)+h.camera.Share)/dealTicks, 1)
	above := left * left * ((overshoot+1)*left - overshoot) // It dips just below its place, and comes back.
	rise := above * float64(h.Place(o.Choice).Max.Y)
	if !o.Shut {
		rise += lift * o.glow
	}
	return image.Pt(0, -draw.Round(rise))
}

// drawLight draws a halo round the offer that is picked out, and a beam from it to the floor.
func (h *Hall) drawLight(o *offer, area image.Rectangle) {
	const beam, bands, faint = 54, 9, 0.02 // The first is in pixels.
	if o.glow < faint || o.Shut {
		return
	}
	colour := colourOf(o.Choice)
	floor := h.Place(o.Choice).Max.Y + beam
	for i := range bands {
		top := area.Max.Y + (floor-area.Max.Y)*i/bands
		bottom := area.Max.Y + (floor-area.Max.Y)*(i+1)/bands
		h.canvas.Rect(image.Rect(area.Min.X, top, area.Max.X, bottom), colour.Fade(0.4*o.glow*float64(bands-i)/bands))
	}
	if o.Kind != frame.DoorChoice {
		h.canvas.Plate(area.Inset(-3), colour.Fade(0.45*o.glow))
		h.canvas.Plate(area.Inset(-1), draw.White.Fade(o.glow))
	}
}

// bob returns by how many pixels an icon floats up.
func (h *Hall) bob(o *offer) image.Point {
	const rise, radiansPerTick = 2, 0.08
	return image.Pt(0, -draw.Round(rise*o.glow*math.Sin(float64(h.frame.Tick)*radiansPerTick)))
}
