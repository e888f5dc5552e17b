package workbench

import (
	"image"

	"kniferunner/bullet"
	"kniferunner/internal/ui/draw"
)

// helpLabel returns the message, or else says what the focus is on.
func (b *Bench) helpLabel(c *draw.Canvas) *draw.Label {
	label := c.Label()
	explain := func(name, help string) *draw.Label { return label.Text(name).Text(": ").Ink(draw.Steel).Text(help) }
	switch f := b.focus; {
	case b.message.left > 0 && b.message.bad:
		return label.Ink(draw.Flame).Text(b.message.text)
	case b.message.left > 0:
		return label.Ink(draw.Lime).Text(b.message.text)
	case f.kind.isCard():
		return b.explainCard(label, f)
	case b.list == cardList && b.layout.screen.touch && b.cards.browsing:
		return b.explainCard(label, b.cardInFocus(deckCard))
	case b.list == cardList && b.layout.screen.touch:
		return b.explainCard(label, b.cardInFocus(stackCard))
	case f.kind == groupEntry || f.kind == tab && !b.layout.screen.touch:
		return b.explainGroup(label, b.groups[f.n])
	case f.kind == recipe:
		return explain(b.recipes[f.n].Name, b.recipes[f.n].Help)
	case f.kind == enemy:
		return explain(b.targetName(f.n), b.targetHelp(f.n))
	case f.kind == button && (b.list != noList || !b.layout.screen.touch):
		return explain(commands[f.n].title, commands[f.n].help)
	case f.kind == arm:
		return explain(b.arsenal[f.n].name, "takes it in hand")
	case b.list != noList:
		return label
	}
	s := &b.sliders[b.selected]
	explain(s.Name, s.Help)
	if b.layout.dense && b.changed(b.selected) {
		const anyUnit = 99
		b.value(label.Ink(draw.Amber).Text("   was "), b.selected, b.original(), anyUnit)
	}
	return label
}

// explainGroup adds the names of a group's parameters to a label.
func (b *Bench) explainGroup(label *draw.Label, g group) *draw.Label {
	label.Text(g.name).Text(":").Ink(draw.Steel)
	for i := g.first; i < g.end; i++ {
		label.Text(" ").Text(b.sliders[i].Name)
	}
	return label
}

// helpRoom returns where the help goes. A long message or card in the dense layout takes the figures' line too.
func (b *Bench) helpRoom() image.Rectangle {
	l := &b.layout
	if l.dense && (b.message.left > 0 || b.list == cardList) && b.helpLabel(b.ui.Canvas).Size(draw.Style{}).X > l.help.Dx() {
		return l.help.Union(l.figures)
	}
	return l.help
}

func (b *Bench) drawHelp(c *draw.Canvas) {
	room, label := b.helpRoom(), b.helpLabel(c)
	label.Fit(room.Size()).Draw(room.Min.X, room.Min.Y, draw.Style{Wrap: room.Dx()})
}

// drawFigures gives each figure a place of its own, so that none moves another.
func (b *Bench) drawFigures(c *draw.Canvas) {
	const damageLeft, flightLeft = 96, 204 // pixels
	l, m := &b.layout, &b.meter
	room := l.figures
	overPicture := !room.In(l.area)
	if overPicture && l.heroAtFigures || room.Overlaps(b.helpRoom()) {
		return
	}
	if overPicture {
		c.Rect(image.Rect(0, 0, l.area.Max.X, room.Max.Y), draw.Ink.Fade(0.7))
	}
	flight, bodies, align := room.Min.Add(image.Pt(flightLeft, 1)), image.Pt(room.Max.X, room.Min.Y+1), draw.Right
	if room.Dy() > draw.LineHeight {
		flight = room.Min.Add(image.Pt(0, 1+draw.LineHeight))
		bodies = flight.Add(image.Pt(0, draw.LineHeight))
		align = draw.Left
	}
	figure(c.Label(), m.shotRate > 0, m.shotRate, 2, " shots/s").Draw(room.Min.X, room.Min.Y+1, draw.Style{})
	figure(c.Label(), m.hasDamageRate, m.damageRate, 1, " damage/s").Draw(room.Min.X+damageLeft, room.Min.Y+1, draw.Style{})

	ended := m.last.end != 0
	label := figure(c.Label().Ink(draw.Steel).Text("last "), ended, m.last.metres, 1, " m in ")
	figure(label, ended, m.last.seconds, 2, " s")
	if ended {
		label.Text(", ").Text(m.last.end.String())
	}
	label.Draw(flight.X, flight.Y, draw.Style{})
	label = b.bodiesLabel(c)
	if align == draw.Left || room.Dx() > 2*flightLeft+label.Size(draw.Style{}).X {
		label.Draw(bodies.X, bodies.Y, draw.Style{Align: align})
	}
	b.drawNote(c)
}

func figure(label *draw.Label, known bool, v float64, decimals int, unit string) *draw.Label {
	label.Ink(draw.Lime)
	if known {
		label.Fixed(v, decimals)
	} else {
		label.Text("-")
	}
	return label.Ink(draw.Steel).Text(unit)
}

// bodies adds up the pools of the weapon in hand and of its payloads.
func (b *Bench) bodies() (sum bullet.Counts) {
	for _, pool := range b.run.World().Pools() {
		for i := range b.chain {
			if pool.Name() == b.chain[i].Name {
				counts := pool.Counts()
				sum.Live += counts.Live
				sum.Built += counts.Built
				sum.Thinned += counts.Thinned
			}
		}
	}
	return sum
}

// bodiesLabel has room for two counts. Once bullets are thinned, that matters more than how many bodies were built.
func (b *Bench) bodiesLabel(c *draw.Canvas) *draw.Label {
	counts := b.bodies()
	label := c.Label().Ink(draw.Steel).Text("bodies ").Ink(draw.Lime).Int(counts.Live).Ink(draw.Steel).Text(" live, ")
	if thinned := counts.Thinned - b.meter.thinnedBefore; thinned > 0 {
		return label.Ink(draw.Amber).Int(thinned).Ink(draw.Steel).Text(" thinned")
	}
	return label.Ink(draw.Lime).Int(counts.Built).Ink(draw.Steel).Text(" built")
}

// drawNote says, over the picture, why the path is not whole. With fingers there is no
// bar to say that time is not as usual, so it says that too.
func (b *Bench) drawNote(c *draw.Canvas) {
	l := &b.layout
	top := l.area.Max.Y
	if l.below {
		top = 0
		if !l.figures.In(l.area) {
			top = l.figures.Max.Y
		}
	}
	top = b.drawFight(c, top)
	label := c.Label().Ink(draw.Gold)
	if l.screen.touch && !b.bar.Clock().Usual() {
		b.bar.Describe(label).Text("  ")
	}
	label.Text(b.forecast.short).Draw(margin, top+2, draw.Style{Outline: true})
}
