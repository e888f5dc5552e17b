package hall

import (
	"image"

	"kniferunner/internal/ui/draw"
)

// These are in pixels.
const (
	padding       = 4
	iconSide      = 16
	headerHeight  = 24
	pictureHeight = 80
)

// drawCard draws, from the top: the icon and title, the picture, the words and the changes.
func (h *Hall) drawCard(o *offer, area image.Rectangle) {
	const leastChanges = 2
	c, colour := h.canvas, colourOf(o.Choice)
	h.drawFrame(area, colour)
	c.Rect(draw.Box(area.Min.X+2, area.Min.Y+2, area.Dx()-4, headerHeight-2), colour.Fade(0.22))

	inside := area.Inset(padding)
	c.Draw(c.CardIcon(o.Name), image.Pt(inside.Min.X+iconSide/2, area.Min.Y+headerHeight/2+1), draw.Look{})
	h.drawTitle(o.Title, image.Rect(inside.Min.X+iconSide+2, area.Min.Y+2, inside.Max.X, area.Min.Y+headerHeight+2), colour)

	picture := draw.Box(inside.Min.X, area.Min.Y+headerHeight, inside.Dx(), pictureHeight)
	h.drawPicture(o, picture)
	if o.Rare {
		h.gild(area)
	}

	inside.Min.Y = picture.Max.Y + padding
	h.drawWords(o, inside, leastChanges)
}

func (h *Hall) drawFrame(area image.Rectangle, colour draw.Color) {
	h.canvas.Plate(area, draw.Ink)
	h.canvas.Plate(area.Inset(1), colour)
	h.canvas.Plate(area.Inset(2), draw.Ink)
}

// drawTitle sets one line in the middle of a room, in large letters if those fit.
func (h *Hall) drawTitle(title string, room image.Rectangle, colour draw.Color) {
	label, style := h.canvas.Label().Ink(colour).Text(title), draw.Style{Align: draw.Centre, Scale: 2}
	if size := label.Size(style); size.X > room.Dx() || size.Y > room.Dy() {
		style.Scale = 1
		style.Wrap = room.Dx()
		label.Fit(image.Pt(room.Dx(), draw.GlyphHeight))
	}
	label.Draw(room.Min.X+room.Dx()/2, room.Min.Y+(room.Dy()-label.Size(style).Y)/2, style)
}

func (h *Hall) drawPicture(o *offer, picture image.Rectangle) {
	c := h.canvas
	if o.preview != nil {
		o.preview.draw(picture, h.camera.Share)
	} else {
		c.Rect(picture, draw.Night)
		c.Draw(c.CardIcon(o.Name), middleOf(picture).Add(h.bob(o)), draw.Look{Scale: 4})
	}

	label := c.Label().Ink(colourOf(o.Choice))
	if o.Rare {
		label.Text("rare ")
	}
	label.Text(o.Family).Clip(picture.Dx()/draw.GlyphWidth-1).Draw(picture.Min.X+3, picture.Min.Y+2, draw.Style{Outline: true})
}

// gild sends twinkles round the edge of a rare card.
func (h *Hall) gild(area image.Rectangle) {
	const twinkles, ticksPerFrame = 6, 6
	c, edge := h.canvas, area.Inset(1)
	round := 2 * (edge.Dx() + edge.Dy())
	for i := range twinkles {
		along := (h.frame.Tick + i*round/twinkles) % round
		at := edge.Min.Add(alongEdge(edge.Size(), along))
		c.Draw(c.Sprite("twinkle").Loop(h.frame.Tick+i*ticksPerFrame, ticksPerFrame), at, draw.Look{})
	}
}

// alongEdge returns the point that is so many pixels clockwise round a box from its top left.
func alongEdge(size image.Point, pixels int) image.Point {
	if half := size.X + size.Y; pixels >= half {
		return size.Sub(alongEdge(size, pixels-half))
	}
	return image.Pt(min(pixels, size.X), max(pixels-size.X, 0))
}

// drawWords sets a card's text at the top of a room, and as many of its changes as fit at the bottom.
// The text is cut only to leave room for the first few.
func (h *Hall) drawWords(o *offer, room image.Rectangle, few int) {
	forText := room.Size().Sub(image.Pt(0, min(len(o.Changes), few)*draw.LineHeight))
	label, style := h.canvas.Label().Ink(draw.White).Text(o.Text).Fit(forText), draw.Style{Wrap: room.Dx()}
	label.Draw(room.Min.X+1, room.Min.Y, style)

	shown := min(len(o.Changes), max(room.Dy()-label.Size(style).Y, 0)/draw.LineHeight)
	top := room.Max.Y + 1 - shown*draw.LineHeight
	for i, change := range o.Changes[:shown] {
		h.drawChange(change, draw.Box(room.Min.X, top+i*draw.LineHeight, room.Dx(), draw.LineHeight-1))
	}
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }
