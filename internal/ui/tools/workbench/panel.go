package workbench

import (
	"image"
	"strings"
	"unicode/utf8"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// mark is the side of the dot on what has been changed, in the pane's pixels.
const mark = 3

// DrawPanel draws the panel on a pane of its own.
func (b *Bench) DrawPanel(c *draw.Canvas) {
	l := &b.layout
	c.BeginPane(l.Pane)
	if !b.hidden {
		c.Rect(l.area, draw.Ink)
		b.drawHelp(c)
		b.drawFigures(c)
	}
	if l.dense && !b.hidden && b.list == cardList {
		b.drawStackRoom(c)
	}
	for _, t := range l.Controls {
		b.drawTarget(c, t)
	}
	if l.dense && !b.hidden {
		b.drawName(c)
	}
	b.drawFocus(c)
	c.EndPane()
}

func (b *Bench) drawTarget(c *draw.Canvas, t target) {
	switch t.ID.kind {
	case slider:
		if b.layout.dense {
			b.drawTrack(c, t)
		} else {
			b.drawChip(c, t)
		}
	case dial:
		b.drawDial(c, t)
	case less, more:
		b.drawStepper(c, t)
	case tab, groupEntry:
		b.drawTab(c, t)
	case arm:
		b.drawSlot(c, t, b.arsenal[t.ID.n], b.arsenal[t.ID.n].name == b.inHand.Name)
	case recipe:
		face, ink := b.drawFace(c, t, gui.Plain, b.applied[t.ID.n] == b.inHand)
		gui.Centre(c.Label().Ink(ink).Text(b.recipes[t.ID.n].Name), face)
	case enemy:
		face, ink := b.drawFace(c, t, gui.Plain, b.classes[t.ID.n] == b.run.Target().Class)
		gui.Centre(c.Label().Ink(ink).Text(b.targetName(t.ID.n)).Clip(face.Dx()/draw.GlyphWidth), face)
	case button:
		b.drawButton(c, t)
	case turner:
		b.drawTurner(c, t, gui.Sunken, b.page, b.layout.pages)
	case stackCard:
		b.drawStackCard(c, t)
	case deckCard:
		b.drawDeckCard(c, t)
	case cardTurner:
		p := b.cards.pagesOf(kind(t.ID.n))
		b.drawTurner(c, t, gui.Plain, p.page(), p.pages())
	}
}

func (b *Bench) drawTurner(c *draw.Canvas, t target, f gui.Finish, page, pages int) {
	face, ink := b.drawFace(c, t, f, false)
	b.drawCaptioned(c, face, nextIcon, ink, c.Label().Ink(ink).Int(page+1).Text(" of ").Int(pages))
}

// outline returns the part of a target that is painted, which leaves a gap to the next.
func (b *Bench) outline(t target) image.Rectangle {
	if b.layout.dense && t.Area.Dy() == denseRow {
		t.Area.Max.Y--
		if t.ID.kind.ofParameter() {
			return t.Area
		}
		return image.Rect(t.Area.Min.X+1, t.Area.Min.Y, t.Area.Max.X-1, t.Area.Max.Y)
	}
	return t.Area.Inset(1)
}

// drawFace draws a blank button, and returns the room on it and the colour for that.
func (b *Bench) drawFace(c *draw.Canvas, t target, f gui.Finish, on bool) (image.Rectangle, draw.Color) {
	if on {
		f = gui.Lit
	}
	f = b.layout.FinishOf(t.ID, f)
	return gui.DrawFace(c, b.outline(t), f), f.Ink
}

func drawIcon(c *draw.Canvas, i icon, at image.Point, ink draw.Color) {
	c.Draw(c.Sprite("ui-tools")[max(i, -i)], at, draw.Look{Tint: ink, Mirror: i < 0})
}

// drawSmallKey draws a key's name at the left of a face that is too low for a key cap. It returns the rest of the face.
func drawSmallKey(c *draw.Canvas, key string, face image.Rectangle) image.Rectangle {
	keyCap := draw.Box(face.Min.X+1, face.Min.Y+1, utf8.RuneCountInString(key)*draw.GlyphWidth+margin, face.Dy()-2)
	c.Plate(keyCap, draw.Mist)
	c.Text(key, keyCap.Min.X+margin/2, keyCap.Min.Y, draw.Ink, draw.Style{})
	face.Min.X = keyCap.Max.X + margin - 1
	return face
}

// halves splits a face into room for a picture and, under that, a line.
func halves(face image.Rectangle) (upper, lower image.Rectangle) {
	const half = draw.GlyphHeight + 2
	y := gui.Middle(face).Y
	return image.Rect(face.Min.X, y-half, face.Max.X, y), image.Rect(face.Min.X, y, face.Max.X, y+half)
}

// drawCaptioned draws an icon above a label, or in the dense layout before it.
func (b *Bench) drawCaptioned(c *draw.Canvas, face image.Rectangle, i icon, ink draw.Color, label *draw.Label) {
	const iconRoom = 15
	picture, words := halves(face)
	if b.layout.dense {
		picture = face
		picture.Max.X = face.Min.X + iconRoom
		label.Draw(picture.Max.X, gui.Middle(face).Y-draw.GlyphHeight/2, draw.Style{})
	} else {
		gui.Centre(label, words)
	}
	drawIcon(c, i, gui.Middle(picture), ink)
}

func (b *Bench) drawButton(c *draw.Canvas, t target) {
	which := command(t.ID.n)
	switch which {
	case showWeapons:
		b.drawSlot(c, t, b.arsenal[b.place(b.inHand.Name)], b.lit(which))
		return
	case showCards:
		b.drawCardsTab(c, t)
		return
	case nextCards:
		b.drawTurner(c, t, gui.Plain, b.cards.deckPages.page(), b.cards.deckPages.pages())
		return
	}
	each, f := commands[which], gui.Plain
	if b.idle(which) {
		f = gui.Disabled
	}
	if which == tune && b.layout.screen.touch && b.bar.Clock().Paused() { // Nothing else would show the pause.
		each.icon = pauseIcon
		f = gui.Lit
	}
	face, ink := b.drawFace(c, t, f, b.lit(which))
	if which == showGroups && b.hidesChange() {
		drawMark(c, face)
	}
	top := gui.Middle(face).Y - draw.GlyphHeight/2
	if b.layout.dense && !b.layout.lists(t) { // The header has room for one word.
		each.title, _, _ = strings.Cut(each.title, " ")
	}
	if b.layout.dense && which >= showStack && b.keys.Device() != controls.Gamepad {
		face = drawSmallKey(c, b.keys.KeyLabel(each.key), face)
		drawLeft(c.Label().Ink(ink).Text(each.title), face)
		return
	}
	if !b.layout.dense || b.layout.lists(t) || b.keys.Device() == controls.Gamepad {
		b.drawCaptioned(c, face, each.icon, ink, c.Label().Ink(ink).Text(each.title))
		if b.layout.dense && each.key != noKey && b.keys.Device() == controls.Keyboard {
			c.Text(b.keys.KeyLabel(each.key), face.Max.X-margin, top, draw.Ash, draw.Style{Align: draw.Right})
		}
		return
	}
	c.Label().Key(b.keys.KeyLabel(each.key)).Draw(face.Min.X+margin-1, top, draw.Style{})
	c.Text(each.title, face.Max.X-margin+1, top, ink, draw.Style{Align: draw.Right})
}

func drawMark(c *draw.Canvas, face image.Rectangle) {
	c.Rect(draw.Box(face.Max.X-1-mark, face.Min.Y+1, mark, mark), draw.Amber)
}

// drawSlot draws a weapon's picture, and its name if there is room.
func (b *Bench) drawSlot(c *draw.Canvas, t target, s slot, on bool) {
	face, _ := b.drawFace(c, t, gui.Plain, on)
	picture, words := halves(face)
	if b.layout.dense {
		picture = face
	} else {
		gui.Centre(c.Label().Ink(draw.Gold).Text(s.name).Clip(face.Dx()/draw.GlyphWidth), words)
	}
	c.Draw(c.BulletSprite(s.sprite)[0], gui.Middle(picture), draw.Look{})
	if s.changed {
		drawMark(c, face)
	}
}

// drawName names the weapon in hand, between the dense header's slots and its buttons.
func (b *Bench) drawName(c *draw.Canvas) {
	room, _ := b.layout.Find(undo.widget())
	left := 0
	for _, t := range b.layout.Controls {
		if t.ID.kind == arm && !b.layout.lists(t) {
			left = t.Area.Max.X + margin
		}
	}
	label := c.Label().Ink(draw.Gold).Text(b.inHand.Name).Clip(max((room.Area.Min.X-left)/draw.GlyphWidth, 1))
	label.Draw(left, gui.Middle(room.Area).Y-draw.GlyphHeight/2, draw.Style{})
}

func (b *Bench) drawTab(c *draw.Canvas, t target) {
	g, shows := b.groups[t.ID.n], t.ID.n == b.groupOf(b.selected)
	if b.layout.dense {
		shows = t.ID.n == basics || t.ID.n == b.open
	}
	face, ink := b.drawFace(c, t, gui.Plain, shows && b.list == noList)
	if t.ID.kind == tab {
		g.name = g.title
	}
	gui.Centre(c.Label().Ink(ink).Text(g.name), face)
	if b.hasChange(g) {
		drawMark(c, face)
	}
}

func (b *Bench) hasChange(g group) bool {
	for i := g.first; i < g.end; i++ {
		if b.changed(i) {
			return true
		}
	}
	return false
}

// hidesChange reports whether a group that has no tab has a changed value.
func (b *Bench) hidesChange() bool {
	for i, g := range b.groups {
		if _, shows := b.layout.Find(widget{tab, i}); !shows && b.hasChange(g) {
			return true
		}
	}
	return false
}

// drawFocus frames the selected slider, and whatever keys, a pad or the mouse are on.
func (b *Bench) drawFocus(c *draw.Canvas) {
	frame := func(w widget, colour draw.Color) {
		if t, shows := b.layout.Find(w); shows {
			gui.DrawFocus(c, b.outline(t), colour)
		}
	}
	frame(widget{slider, b.selected}, draw.White)
	switch {
	case b.pad == padTurns:
		frame(b.focus, draw.Lime)
		frame(widget{dial, b.selected}, draw.Lime)
	case b.pad == padMoves:
		frame(b.focus, draw.Gold)
	case b.keys.Device() == controls.Keyboard && (b.list != noList || b.focus.kind == slider):
		frame(b.focus, draw.White)
	}
}
