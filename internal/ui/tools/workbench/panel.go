package workbench

import (
	"image"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

// Sizes in the pane's pixels.
const (
	lip  = 2 // the shaded bottom edge of a button for fingers
	mark = 3 // the side of the dot on what has been changed
)

// A finish is the colours of a button.
type finish struct{ face, edge, ink draw.Color }

var (
	plain  = finish{draw.Slate, draw.Night, draw.Mist}
	sunken = finish{draw.Night, draw.Night, draw.Steel}
	lit    = finish{draw.Sea, draw.Navy, draw.Gold}
	idle   = finish{draw.Night, draw.Night, draw.Stone}
	pushed = finish{draw.Blue, draw.Blue, draw.White}
)

// DrawPanel draws the panel on a pane of its own.
func (b *Bench) DrawPanel(c *draw.Canvas) {
	l := &b.layout
	c.BeginPane(l.pane)
	if !b.hidden {
		c.Rect(l.panel, draw.Ink)
		b.drawHelp(c)
		b.drawFigures(c)
	}
	for _, t := range l.targets {
		b.drawTarget(c, t)
	}
	if l.dense && !b.hidden {
		b.drawName(c)
	}
	b.drawFocus(c)
	c.EndPane()
}

func (b *Bench) drawTarget(c *draw.Canvas, t target) {
	switch t.kind {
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
	case tab:
		b.drawTab(c, t)
	case arm:
		b.drawSlot(c, t, b.arsenal[t.n], b.arsenal[t.n].name == b.inHand.Name)
	case recipe:
		face, ink := b.drawFace(c, t, plain, b.cooked[t.n] == b.inHand)
		centre(c.Label().Ink(ink).Text(b.recipes[t.n].Name), face)
	case button:
		b.drawButton(c, t)
	case turner:
		face, ink := b.drawFace(c, t, sunken, false)
		b.drawCaptioned(c, face, nextIcon, ink, c.Label().Ink(ink).Int(b.page+1).Text(" of ").Int(b.layout.pages))
	}
}

// outline returns the part of a target that is painted, which leaves a gap to the next.
func (b *Bench) outline(t target) image.Rectangle {
	if b.layout.dense && t.area.Dy() == denseRow {
		if t.area.Max.Y--; t.kind.ofParameter() {
			return t.area
		}
		return image.Rect(t.area.Min.X+1, t.area.Min.Y, t.area.Max.X-1, t.area.Max.Y)
	}
	return t.area.Inset(1)
}

// drawFace draws a blank button, and returns the room on it and the colour for that.
func (b *Bench) drawFace(c *draw.Canvas, t target, f finish, on bool) (image.Rectangle, draw.Color) {
	const flashTicks = 6 // so that the shortest tap shows
	if on {
		f = lit
	}
	if g := &b.grip; g.widget == t.widget && (g.held || g.age < flashTicks) && t.kind != slider {
		f = pushed
	}
	face := b.outline(t)
	if !b.layout.dense {
		c.Plate(face, f.edge)
		face.Max.Y -= lip
	}
	c.Plate(face, f.face)
	return face, f.ink
}

// centre draws a label in the middle of a button's face, with its lines close together.
func centre(label *draw.Label, face image.Rectangle) {
	style := draw.Style{Align: draw.Centre, Wrap: face.Dx()}
	label.Draw((face.Min.X+face.Max.X+1)/2, face.Min.Y+(face.Dy()-label.Size(style).Y+1)/2, style)
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

func drawIcon(c *draw.Canvas, i icon, at image.Point, ink draw.Color) {
	c.Draw(c.Sprite("ui-tools")[i], at, draw.Look{Tint: ink})
}

// halves splits a face into room for a picture and, under that, a line.
func halves(face image.Rectangle) (upper, lower image.Rectangle) {
	const half = draw.GlyphHeight + 2
	y := middle(face).Y
	return image.Rect(face.Min.X, y-half, face.Max.X, y), image.Rect(face.Min.X, y, face.Max.X, y+half)
}

// drawCaptioned draws an icon above a label, or in the dense layout before it.
func (b *Bench) drawCaptioned(c *draw.Canvas, face image.Rectangle, i icon, ink draw.Color, label *draw.Label) {
	const iconRoom = 15
	picture, words := halves(face)
	if b.layout.dense {
		picture = face
		picture.Max.X = face.Min.X + iconRoom
		label.Draw(picture.Max.X, middle(face).Y-draw.GlyphHeight/2, draw.Style{})
	} else {
		centre(label, words)
	}
	drawIcon(c, i, middle(picture), ink)
}

func (b *Bench) drawButton(c *draw.Canvas, t target) {
	which := command(t.n)
	if which == showWeapons {
		b.drawSlot(c, t, b.arsenal[b.place(b.inHand.Name)], b.lit(which))
		return
	}
	each, f := commands[which], plain
	if b.idle(which) {
		f = idle
	}
	if which == tune && b.layout.screen.Touch && b.bar.Clock().Paused() { // nothing else would say so
		each.icon, f = pauseIcon, lit
	}
	face, ink := b.drawFace(c, t, f, b.lit(which))
	top := middle(face).Y - draw.GlyphHeight/2
	if !b.layout.dense || t.listed || b.keys.Device() == controls.Gamepad {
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
	face, _ := b.drawFace(c, t, plain, on)
	picture, words := halves(face)
	if b.layout.dense {
		picture = face
	} else {
		centre(c.Label().Ink(draw.Gold).Text(s.name).Clip(face.Dx()/draw.GlyphWidth), words)
	}
	c.Draw(c.BulletSprite(s.sprite)[0], middle(picture), draw.Look{})
	if s.changed {
		drawMark(c, face)
	}
}

// drawName names the weapon in hand, between the dense header's slots and its buttons.
func (b *Bench) drawName(c *draw.Canvas) {
	room, _ := b.find(undo.widget())
	left := 0
	for _, t := range b.layout.targets {
		if t.kind == arm && !t.listed {
			left = t.area.Max.X + margin
		}
	}
	label := c.Label().Ink(draw.Gold).Text(b.inHand.Name).Clip(max((room.area.Min.X-left)/draw.GlyphWidth, 1))
	label.Draw(left, middle(room.area).Y-draw.GlyphHeight/2, draw.Style{})
}

func (b *Bench) drawTab(c *draw.Canvas, t target) {
	g, shows := b.groups[t.n], t.n == b.groupOf(b.selected)
	if b.layout.dense {
		shows = t.n == basics || t.n == b.open
	}
	face, ink := b.drawFace(c, t, plain, shows && b.list == noList)
	centre(c.Label().Ink(ink).Text(g.name), face)
	for i := g.first; i < g.end; i++ {
		if b.changed(i) {
			drawMark(c, face)
			return
		}
	}
}

// drawFocus frames the selected slider, and whatever keys, a pad or the mouse are on.
func (b *Bench) drawFocus(c *draw.Canvas) {
	frame := func(w widget, colour draw.Color) {
		if t, shows := b.find(w); shows {
			r := b.outline(t).Inset(-1)
			c.Rect(draw.Box(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), colour)
			c.Rect(draw.Box(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), colour)
			c.Rect(draw.Box(r.Min.X, r.Min.Y+1, 1, r.Dy()-2), colour)
			c.Rect(draw.Box(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2), colour)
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
