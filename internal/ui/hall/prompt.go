package hall

import (
	"image"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

var verbs = map[frame.ChoiceKind]string{frame.CardChoice: "take", frame.WareChoice: "take", frame.DoorChoice: "enter"}

// drawPrompt says how to take the choice that is picked out, just below it.
func (h *Hall) drawPrompt() {
	const below = 4 // pixels
	if !h.Coaching || h.pickedOut() == None || h.frame.Tick < firstDeal+dealTicks {
		return
	}
	o := &h.offers[h.pickedOut()]
	place := h.Place(o.Choice)
	h.drawTag(h.prompt(o), image.Pt(middleOf(place).X, place.Max.Y+below), 1)
}

func (h *Hall) prompt(o *offer) *draw.Label {
	label, verb := h.canvas.Label(), verbs[o.Kind]
	if o.Price > 0 {
		verb = "buy"
	}
	switch {
	case o.Price > h.stage.Purse:
		return label.Ink(draw.Steel).Text("You need ").Count(o.Price-h.stage.Purse, "more coin", "more coins")
	case o.Shut:
		return label.Ink(draw.Steel).Text("No use to you now")
	case h.keys.Device() == controls.Touch:
		return label.Text("Tap it or jump to ").Text(verb)
	case h.pickedOut() != h.below:
		return label.Text("Click to ").Text(verb)
	}
	return label.Key(h.keys.Label(controls.Jump)).Text(" jump to ").Text(verb)
}

// drawNews says for a few seconds what the room has earned, and then what is to be chosen. It lies
// on the ground, where it hides nothing.
func (h *Hall) drawNews() {
	const newsTicks, fadeTicks, apart, aboveBottom = 300, 20, 14, 30 // The last two are in pixels.
	at := image.Pt(draw.Width/2, draw.Height-aboveBottom)
	if len(h.stage.News) == 0 || h.frame.Tick >= newsTicks {
		h.drawTag(h.canvas.Label().Ink(draw.Mist).Text(h.heading()), at, 1)
		return
	}

	opacity := min(float64(newsTicks-h.frame.Tick)/fadeTicks, 1)
	label := h.canvas.Label().Ink(draw.Gold.Fade(opacity))
	for i, news := range h.stage.News {
		if i > 0 {
			label.Text("  ·  ")
		}
		label.Text(news)
	}
	h.drawTag(label.Clip((draw.Width-2*apart)/draw.GlyphWidth), at, opacity)
}

func (h *Hall) heading() string {
	if h.offers[0].Kind == frame.CardChoice {
		return "Choose one card for your knife"
	}
	return "Shop, then choose a door"
}

// drawTag hangs a label on a plate from the middle of its top edge, within the picture.
func (h *Hall) drawTag(label *draw.Label, from image.Point, opacity float64) {
	size := label.Size(draw.Style{}).Add(image.Pt(2*padding, 2*padding-1))
	left := max(min(from.X-size.X/2, draw.Width-padding-size.X), padding)
	h.canvas.Plate(draw.Box(left, from.Y, size.X, size.Y), draw.Ink.Fade(0.85*opacity))
	label.Draw(left+padding, from.Y+padding, draw.Style{})
}
