package workbench

import (
	"image"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// Pink stands for a payload: a card that makes one has a pink edge, and those that then change it have pink numbers.
const payloadInk = draw.Pink

// drawCardFace draws a blank card, and returns the room beside its edge and the colour for that.
func (b *Bench) drawCardFace(c *draw.Canvas, t target, card *tuning.Card, f gui.Finish, on bool) (image.Rectangle, draw.Color) {
	const edgeWidth = 2
	face, ink := b.drawFace(c, t, f, on)
	edge := draw.Sky
	if card.Socket() != "" {
		edge = payloadInk
	}
	c.Rect(draw.Box(face.Min.X, face.Min.Y+1, edgeWidth, face.Dy()-2), edge)
	face.Min.X += edgeWidth + 2
	return face, ink
}

func drawLeft(label *draw.Label, face image.Rectangle) {
	label.Clip(face.Dx()/draw.GlyphWidth).Draw(face.Min.X+1, gui.Middle(face).Y-draw.GlyphHeight/2, draw.Style{})
}

// drawDeckCard draws a card that can be added. One that is in the stack already has a dot.
func (b *Bench) drawDeckCard(c *draw.Canvas, t target) {
	card := &b.cards.deck[t.ID.n]
	face, ink := b.drawCardFace(c, t, card, gui.Sunken, !b.layout.dense && t.ID.n == b.cards.picked)
	if b.cards.copiesOf(card) > 0 {
		ink = draw.Gold
		drawMark(c, face)
	}
	if label := c.Label().Ink(ink).Text(card.Title); b.layout.dense {
		drawLeft(label, face)
	} else {
		gui.Centre(label.Fit(face.Size()), face)
	}
}

// drawStackCard draws a card with its place in the order.
func (b *Bench) drawStackCard(c *draw.Canvas, t target) {
	card := b.cards.stack[t.ID.n]
	face, ink := b.drawCardFace(c, t, card.Card, gui.Plain, t.ID.n == b.cards.marked)
	label := c.Label().Ink(draw.Sky)
	if card.under != nil {
		label.Ink(payloadInk)
	}
	label.Int(t.ID.n + 1)
	if b.layout.dense {
		const gap = draw.GlyphWidth / 2 // A whole space would leave no room for the longest titles.
		drawLeft(label, face)
		face.Min.X += label.Size(draw.Style{}).X + gap
		drawLeft(c.Label().Ink(ink).Text(card.Title), face)
		return
	}
	upper, lower := halves(face)
	gui.Centre(label, upper)
	gui.Centre(c.Label().Ink(ink).Text(card.Title).Clip(face.Dx()/draw.GlyphWidth), lower)
}

// drawStackRoom draws the places that the dense layout has for cards. With no cards, it says what goes there.
func (b *Bench) drawStackRoom(c *draw.Canvas) {
	if len(b.cards.stack) > 0 {
		for i := range stackCells {
			c.Plate(b.outline(target{Area: b.stackCell(i)}), draw.Night.Fade(0.5))
		}
		return
	}
	room := b.layout.stack.Inset(margin)
	room.Max.Y += denseRow
	label := c.Label().Ink(draw.Mist).Text("No cards yet. Add some from the right.\n").Ink(draw.Ash)
	label.Text("They apply in order. A ").Ink(payloadInk).Text("pink").Ink(draw.Ash).Text(" one fires a payload, and the cards after it change that payload.")
	label.Draw(room.Min.X, room.Min.Y, draw.Style{Wrap: room.Dx()})
}

// drawCardsTab draws the button that opens the cards, with as much of the stack as it has room for.
func (b *Bench) drawCardsTab(c *draw.Canvas, t target) {
	face, ink := b.drawFace(c, t, gui.Plain, b.list == cardList)
	stack, each := b.cards.stack, commands[showCards]
	if b.layout.dense && b.keys.Device() != controls.Gamepad {
		face = drawSmallKey(c, b.keys.KeyLabel(each.key), face)
	} else if b.layout.dense {
		face.Min.X += margin
	}
	label := c.Label().Ink(ink).Text(each.title)
	if !b.layout.dense {
		if len(stack) > 0 {
			label.Text("\n").Ink(draw.Amber).Int(len(stack))
		}
		gui.Centre(label, face)
		return
	}
	for i, card := range stack {
		if i == 0 {
			label.Text(": ")
		} else {
			label.Ink(draw.Steel).Text(" > ")
		}
		label.Ink(draw.Sand).Text(card.Title)
	}
	drawLeft(label, face)
}

// explainCard adds the title and the text of a card to a label. One in the stack also says whose payload it changes.
func (b *Bench) explainCard(label *draw.Label, w widget) *draw.Label {
	var card stacked
	if w.kind == stackCard {
		card = b.cards.stack[w.n]
	} else {
		card.Card = &b.cards.deck[w.n]
	}
	label.Text(card.Title)
	if card.under != nil {
		label.Ink(payloadInk).Text(" on ").Text(card.under.Title).Ink(draw.White)
	}
	return label.Text(": ").Ink(draw.Steel).Text(card.Text)
}
