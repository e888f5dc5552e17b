package workbench

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/bullet"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/toolbar"
	"kniferunner/weapon"
)

// The panel's measures, in pixels.
const (
	Height = 8 * draw.PixelsPerMetre

	margin      = 4
	headerTop   = 2
	slotWidth   = 28
	slidersTop  = headerTop + toolbar.Height + 2
	helpTop     = Height - 2*draw.LineHeight - 1
	figuresTop  = helpTop + draw.LineHeight + 1
	mark        = 3  // the side of the dot on what has been changed
	pauseButton = 52 // of the right edge, on a touch screen

	mostSlots = 9
)

func (b *Bench) right() int {
	if len(b.keys.TouchButtons()) > 0 {
		return draw.Width - pauseButton
	}
	return draw.Width - margin
}

func (b *Bench) track(slider int) image.Rectangle {
	cell := b.cell(slider)
	return image.Rect(cell.Min.X+margin/2, cell.Min.Y, cell.Max.X-margin/2, cell.Max.Y-1)
}

func (b *Bench) placeButtons() {
	const underScore = 25 // pixels from the top
	b.buttons.At = image.Pt(b.right()-b.buttons.Width(), headerTop)
	b.opener.At = image.Pt(b.right()-margin-b.opener.Width(), underScore)
}

// A slot shows a weapon in the header.
type slot struct {
	area         image.Rectangle
	name, sprite string
	changed      bool
}

// slots visits the page of the arsenal that has the weapon in hand.
func (b *Bench) slots(visit func(slot)) {
	w, held := b.run.World(), 0
	for arm := range w.Arsenal {
		if arm.Name == b.inHand.Name {
			break
		}
		held++
	}
	i := -held / mostSlots * mostSlots
	for arm := range w.Arsenal {
		if i >= 0 && i < mostSlots {
			changed := true
			for j := range b.kept {
				changed = changed && b.kept[j] != arm
			}
			visit(slot{draw.Box(margin+i*(slotWidth+1), headerTop, slotWidth, toolbar.Height), arm.Name, arm.Sprite, changed})
		}
		i++
	}
}

// DrawPanel draws the sliders and the figures over the top [Height] pixels.
func (b *Bench) DrawPanel(c *draw.Canvas) {
	if b.placeButtons(); b.hidden {
		b.opener.Draw(c)
		return
	}
	c.Rect(draw.Box(0, 0, draw.Width, Height), draw.Ink)
	b.drawHeader(c)
	b.drawTabs(c)
	for i := range b.sliders {
		if b.shows(i) {
			b.drawSlider(c, i)
		}
	}
	if m := b.message; m.left > 0 {
		const lines, wordRoom = 2, 16 // characters that wrapping may waste
		ink, width := draw.Lime, draw.Width-2*margin
		if m.bad {
			ink = draw.Flame
		}
		c.Label().Ink(ink).Text(m.text).Clip(lines*width/draw.GlyphWidth-wordRoom).Draw(margin, helpTop, draw.Style{Wrap: width})
	} else {
		b.drawHelp(c)
		b.drawFigures(c)
	}
	c.Text(b.forecast.short, margin, Height+margin, draw.Gold, draw.Style{Outline: true})
}

func (b *Bench) drawHeader(c *draw.Canvas) {
	end := margin
	b.slots(func(s slot) {
		c.Plate(s.area, draw.Night)
		if s.name == b.inHand.Name {
			c.Plate(s.area, draw.Gold)
			c.Plate(s.area.Inset(1), draw.Stone)
		}
		c.Draw(c.BulletSprite(s.sprite)[0], s.area.Min.Add(s.area.Size().Div(2)), draw.Look{})
		if s.changed {
			c.Rect(draw.Box(s.area.Max.X-2-mark, s.area.Min.Y+2, mark, mark), draw.Amber)
		}
		end = s.area.Max.X + 2*margin
	})
	room := (b.buttons.At.X - end) / draw.GlyphWidth
	c.Label().Ink(draw.Gold).Text(b.inHand.Name).Clip(room).Draw(end, headerTop+(toolbar.Height-draw.GlyphHeight)/2, draw.Style{})
	b.buttons.Draw(c)
}

func (b *Bench) changed(slider int) bool {
	b.draft = b.inHand
	b.sliders[slider].Copy(&b.draft, b.original())
	return b.draft != b.inHand
}

// drawSlider draws a track with the name and the value on it. A changed one is
// amber, with a notch where it was.
func (b *Bench) drawSlider(c *draw.Canvas, i int) {
	const inset, knob = 3, 2 // pixels
	s, track := &b.sliders[i], b.track(i)
	at := func(w *weapon.Weapon) int { return track.Min.X + draw.Round(s.Fraction(w)*float64(track.Dx()-knob)) }
	fill, edge, name, value := draw.Navy, draw.Blue, draw.Steel, draw.White
	if b.changed(i) {
		fill, edge, name, value = draw.Bark, draw.Amber, draw.Sand, draw.Gold
	}
	if i == b.selected {
		c.Plate(track.Inset(-1), draw.White)
		name = draw.White
	}
	c.Rect(track, draw.Night)
	x := at(&b.inHand)
	c.Rect(image.Rect(track.Min.X, track.Min.Y, x, track.Max.Y), fill)
	c.Rect(draw.Box(x, track.Min.Y, knob, track.Dy()), edge.Fade(0.5))
	c.Rect(image.Rect(track.Min.X, track.Max.Y-1, x+knob, track.Max.Y), edge)
	if b.changed(i) {
		c.Rect(draw.Box(at(b.original()), track.Max.Y-knob, knob, knob), draw.White)
	}
	top := track.Min.Y + (track.Dy()-draw.GlyphHeight)/2
	c.Text(s.Name, track.Min.X+inset, top, name, draw.Style{})
	room := (track.Dx()-2*inset)/draw.GlyphWidth - len(s.Name) - 1
	b.value(c.Label().Ink(value), i, &b.inHand).Clip(room).Draw(track.Max.X-inset, top, draw.Style{Align: draw.Right})
}

// value adds a weapon's value of a parameter to a label, with its unit.
func (b *Bench) value(label *draw.Label, slider int, w *weapon.Weapon) *draw.Label {
	s := &b.sliders[slider]
	b.text = s.AppendText(b.text[:0], w)
	if label.Bytes(b.text); s.Unit != "" {
		label.Ink(draw.Steel).Text(" ").Text(s.Unit)
	}
	return label
}

func (b *Bench) drawHelp(c *draw.Canvas) {
	s := &b.sliders[b.selected]
	label := c.Label().Text(s.Name)
	if s.Unit != "" {
		label.Text(" (").Text(s.Unit).Text(")")
	}
	label.Text(": ").Ink(draw.Steel).Text(s.Help)
	if b.changed(b.selected) {
		b.value(label.Ink(draw.Amber).Text("   was "), b.selected, b.original())
	}
	label.Clip((draw.Width-2*margin)/draw.GlyphWidth).Draw(margin, helpTop, draw.Style{})
}

// drawFigures gives each figure a place of its own, so that none moves another.
func (b *Bench) drawFigures(c *draw.Canvas) {
	const damageLeft, flightLeft = 100, 214 // pixels
	m := &b.meter
	figure := func(label *draw.Label, known bool, v float64, decimals int, unit string) *draw.Label {
		if label.Ink(draw.Lime); known {
			label.Fixed(v, decimals)
		} else {
			label.Text("-")
		}
		return label.Ink(draw.Steel).Text(unit)
	}
	figure(c.Label(), m.shotRate > 0, m.shotRate, 2, " shots/s").Draw(margin, figuresTop, draw.Style{})
	figure(c.Label(), m.shotRate > 0, m.damageRate, 1, " damage/s").Draw(damageLeft, figuresTop, draw.Style{})

	ended := m.last.end != 0
	label := figure(c.Label().Ink(draw.Steel).Text("last bullet "), ended, m.last.metres, 1, " m in ")
	if figure(label, ended, m.last.seconds, 2, " s"); ended {
		label.Text(", ").Text(m.last.end.String())
	}
	label.Draw(flightLeft, figuresTop, draw.Style{})

	var counts bullet.Counts
	for _, pool := range b.run.World().Pools() {
		if pool.Name() == b.inHand.Name {
			counts = pool.Counts()
		}
	}
	label = c.Label().Ink(draw.Steel).Text("bodies ").Ink(draw.Lime).Int(counts.Live).Ink(draw.Steel).Text(" live, ")
	label.Ink(draw.Lime).Int(counts.Built).Ink(draw.Steel).Text(" built").Draw(draw.Width-margin, figuresTop, draw.Style{Align: draw.Right})
}

// DrawKeys names the keys that no button shows, in a line of room.
func (b *Bench) DrawKeys(c *draw.Canvas, room image.Rectangle) {
	if b.keys.Device() == controls.Touch {
		return
	}
	b.keysLabel(c, room.Dx()).Draw(room.Min.X, room.Min.Y, draw.Style{})
}

// keysLabel leaves out the keys of play, from the first on, until the rest fit a width.
func (b *Bench) keysLabel(c *draw.Canvas, width int) *draw.Label {
	k := b.keys
	for dropped := 0; ; dropped++ {
		label := c.Label().Ink(draw.Mist)
		if dropped < 1 {
			label.Key(k.Label(controls.Aim)).Text(" aim ")
		}
		if dropped < 2 {
			label.Key(k.Label(controls.Fire)).Text(" throw ")
		}
		if dropped < 3 {
			label.Key(k.Label(controls.Recall)).Text(" recall ")
		}
		if dropped < 4 {
			label.Key(k.Label(controls.PrevWeapon)).Key(k.Label(controls.NextWeapon)).Text(" weapon ")
		}
		if !b.hidden {
			label.Key(k.KeyLabel(ebiten.KeyI)).Key(k.KeyLabel(ebiten.KeyK)).Text(" choose ")
			label.Key(k.KeyLabel(ebiten.KeyJ)).Key(k.KeyLabel(ebiten.KeyL)).Text(" change")
		}
		if dropped == 4 || label.Size(draw.Style{}).X <= width {
			return label
		}
	}
}
