package hall

import (
	"image"
	"slices"
	"unicode/utf8"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
)

// listGap is the pixels between two entries of the list.
const listGap = 2

// DrawList sets the choices in a room beside a picture that is too small to read. Cards and doors
// have a row each, and the wares share the last. If the room cannot hold all their words, it has
// only the choice that is picked out.
func (h *Hall) DrawList(room image.Rectangle) {
	if len(h.offers) == 0 {
		return
	}
	h.placeEntries(room)
	for i := range h.offers {
		if o := &h.offers[i]; !o.entry.Empty() {
			h.drawEntry(o, i == h.pickedOut())
		}
	}
	if !slices.ContainsFunc(h.offers, func(o offer) bool { return !o.entry.Empty() }) {
		label := h.canvas.Label().Text(h.heading()).Text(". Walk below one to read it.").Fit(room.Size())
		label.Draw(middleOf(room).X, room.Min.Y+padding, draw.Style{Align: draw.Centre, Wrap: room.Dx()})
	}
}

// EntryAt returns the index of the choice at a pixel of the list as it was last drawn, or None.
func (h *Hall) EntryAt(pixel image.Point) int {
	return slices.IndexFunc(h.offers, func(o offer) bool { return pixel.In(o.entry) })
}

func (h *Hall) placeEntries(room image.Rectangle) {
	const mostChanges, mostForWare = 3, 84 // The second is in pixels.
	wares, wanted, tallest := 0, 0, draw.Fingertip
	for i := range h.offers {
		if o := &h.offers[i]; o.Kind == frame.WareChoice {
			wares++
		} else {
			tallest = max(tallest, h.entryHeight(o, room.Dx()))
			wanted = max(wanted, h.entryHeight(o, room.Dx())+min(len(o.Changes), mostChanges)*draw.LineHeight)
		}
	}
	rows := max(len(h.offers)-wares, 1)
	height := min((room.Dy()-draw.Fingertip)/rows-listGap, max(wanted, tallest))
	if height < tallest {
		h.placeOneEntry(room)
		return
	}

	left, top := room.Min.X, room.Min.Y
	wareTop, wareWidth := top+rows*(height+listGap), (room.Dx()+listGap)/max(wares, 1)
	for i := range h.offers {
		o := &h.offers[i]
		if o.Kind == frame.WareChoice {
			o.entry = draw.Box(left, wareTop, wareWidth-listGap, min(room.Max.Y-wareTop, mostForWare))
			left += wareWidth
		} else {
			o.entry = draw.Box(room.Min.X, top, room.Dx(), height)
			top += height + listGap
		}
	}
}

func (h *Hall) placeOneEntry(room image.Rectangle) {
	for i := range h.offers {
		o := &h.offers[i]
		o.entry = image.Rectangle{}
		if i == h.pickedOut() {
			height := h.entryHeight(o, room.Dx()) + max(len(o.Changes), 1)*draw.LineHeight // A ware has a line for its price.
			o.entry = draw.Box(room.Min.X, room.Min.Y, room.Dx(), min(height, room.Dy()))
		}
	}
}

// entryHeight returns what an entry of some width needs for its title and its text.
func (h *Hall) entryHeight(o *offer, width int) int {
	return iconSide + h.canvas.Label().Text(o.Text).Size(draw.Style{Wrap: width - 2*padding}).Y + 2*padding + listGap
}

func (h *Hall) drawEntry(o *offer, isLit bool) {
	c, colour, room := h.canvas, colourOf(o.Choice), o.entry.Inset(padding)
	h.drawFrame(o.entry, colour)
	if isLit {
		c.Rect(o.entry.Inset(2), colour.Fade(0.2))
	}

	label := c.Label().Ink(colour).Text(o.Title)
	if o.Kind == frame.WareChoice {
		h.drawWareEntry(o, label, room)
		return
	}
	icon, kind := c.CardIcon(o.Name), o.Family
	if o.Kind == frame.DoorChoice {
		icon = c.Icon("room", o.Name)
		kind = o.Name
	}
	const gap = "  "
	letters := (room.Dx()-iconSide)/draw.GlyphWidth - 1
	if utf8.RuneCountInString(o.Title)+len(gap)+utf8.RuneCountInString(kind) <= letters { // Else the icon must tell it.
		label.Ink(draw.Steel).Text(gap).Text(kind)
	}
	label.Clip(letters).Draw(room.Min.X+iconSide+padding, room.Min.Y+3, draw.Style{})
	c.Draw(icon, room.Min.Add(image.Pt(iconSide/2, iconSide/2-1)), draw.Look{})

	room.Min.Y += iconSide + 1
	h.drawWords(o, room, 0)
}

// drawWareEntry goes on from a label that has the ware's title. Its words are left out if they would be cut.
func (h *Hall) drawWareEntry(o *offer, label *draw.Label, room image.Rectangle) {
	style, middle := draw.Style{Align: draw.Centre, Wrap: room.Dx()}, middleOf(room).X
	label.Fit(image.Pt(room.Dx(), draw.GlyphHeight)).Draw(middle, room.Min.Y+1, style)
	room.Min.Y += draw.LineHeight
	if o.Price > 0 {
		h.drawPrice(o, image.Pt(middle, room.Min.Y+1))
		room.Min.Y += draw.LineHeight
	}
	if label := h.canvas.Label().Ink(draw.Steel).Text(o.Text); label.Size(style).Y <= room.Dy() {
		label.Draw(middle, room.Min.Y+1, style)
	}
}
