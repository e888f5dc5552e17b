package screens

import (
	"image"
	"slices"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
)

// Measures in pixels.
const (
	rowPitch   = 22
	rowIndent  = 24 // leaves room for the cursor
	panelInset = 12
	headingGap = 34 // from the top of a heading to the first row
)

// A menu is a column of rows, one of which is selected.
type menu struct {
	rows     []string
	area     image.Rectangle
	selected int
	dialog   image.Rectangle // the panel round it as last painted, if that has a body to read

	dragging  bool // the selected row's slider
	inCloseUp bool // is where that began
}

// newMenu returns a menu in the middle of the picture's width.
func newMenu(top, width int, rows ...string) menu {
	return menu{rows: rows, area: draw.Box((draw.Width-width)/2, top, width, len(rows)*rowPitch)}
}

// pitch returns the height of a row.
func (m *menu) pitch() int { return m.area.Dy() / len(m.rows) }

func (m *menu) row(i int) image.Rectangle {
	return draw.Box(m.area.Min.X, m.area.Min.Y+i*m.pitch(), m.area.Dx(), m.pitch())
}

func (m *menu) current() string { return m.rows[m.selected] }

func (m *menu) selectRow(title string) { m.selected = max(slices.Index(m.rows, title), 0) }

// textTop returns the y at which text sits in the middle of a row.
func (m *menu) textTop(i int) int { return m.row(i).Min.Y + (m.pitch()-draw.GlyphHeight)/2 }

// pointer returns the mouse or finger, in pixels of the picture.
func (g *Game) pointer() controls.Pointer {
	p, closeUp := g.keys.Pointer(), g.closeUp()
	if r := closeUp.At; g.menu.dragging && g.menu.inCloseUp { // a drag stays in the picture where it began
		p.At = image.Pt(min(max(p.At.X, r.Min.X), r.Max.X-1), r.Min.Y)
	}
	if at, ok := closeUp.FromWindow(p.At); ok && (!g.menu.dragging || g.menu.inCloseUp) {
		p.At = at
	} else {
		p.At = draw.FromWindow(p.At, g.window)
	}
	return p
}

// choice moves the selection, and returns the row chosen in this tick, if any.
// Going back chooses the row named back.
func (g *Game) choice(back string) string {
	m, command, pointer := &g.menu, g.keys.Menu(), g.pointer()
	before, over := m.selected, pointer.At.In(m.area)
	switch {
	case over && (pointer.Pressed || pointer.Moved && !pointer.Held):
		m.selected = (pointer.At.Y - m.area.Min.Y) / m.pitch()
	case command.Has(controls.Up):
		m.selected = (m.selected + len(m.rows) - 1) % len(m.rows)
	case command.Has(controls.Down):
		m.selected = (m.selected + 1) % len(m.rows)
	}
	switch {
	case command.Has(controls.Choose) || over && pointer.Pressed:
		g.Speaker.Play(sound.MenuChoose, 0)
		return m.current()
	case command.Has(controls.Back) && back != "":
		g.Speaker.Play(sound.MenuBack, 0)
		return back
	case m.selected != before:
		g.Speaker.Play(sound.MenuMove, 0)
	}
	return ""
}

// paintRows draws the menu's rows, with a knife pointing at the selected one.
func (g *Game) paintRows() {
	c, m := g.canvas, &g.menu
	for i, title := range m.rows {
		row, ink := m.row(i), draw.Mist
		if i == m.selected {
			const jabTicks = 20
			ink = draw.Gold
			c.Plate(row.Inset(1), draw.Slate)
			c.Draw(c.Sprite("cursor").Loop(g.shown, jabTicks), image.Pt(row.Min.X+rowIndent/2+g.shown/jabTicks%2, row.Min.Y+row.Dy()/2), draw.Look{})
		}
		c.Text(title, row.Min.X+rowIndent, m.textTop(i), ink, draw.Style{})
	}
}

// paintValue draws a label at the right end of a row.
func (g *Game) paintValue(row int, label *draw.Label) {
	label.Draw(g.menu.area.Max.X-panelInset, g.menu.textTop(row), draw.Style{Align: draw.Right})
}

// paintDialog draws the menu in a panel, under a heading and a body of some height
// that the caller fills. It returns the body's place.
func (g *Game) paintDialog(heading string, bodyHeight int) image.Rectangle {
	panel := g.menu.area
	panel.Min.Y -= bodyHeight + headingGap - panelInset/2
	if g.canvas.Panel(panel.Inset(-panelInset)); bodyHeight > 0 {
		g.menu.dialog = panel.Inset(-panelInset)
	}
	g.canvas.Text(heading, (panel.Min.X+panel.Max.X)/2, panel.Min.Y, draw.White, draw.Style{Align: draw.Centre, Scale: 2, Outline: true})
	g.paintRows()
	return draw.Box(panel.Min.X, g.menu.area.Min.Y-bodyHeight, panel.Dx(), bodyHeight)
}

// dim darkens what is behind a menu.
func (g *Game) dim() { g.canvas.Rect(draw.Bounds(), draw.Ink.Fade(0.55)) }

// paintHint names the buttons for choosing and going back, in the bottom corner.
func (g *Game) paintHint(back bool) {
	label := g.canvas.Label().Key(g.keys.CommandLabel(controls.Choose)).Text(" choose")
	if back {
		label.Text("  ").Key(g.keys.CommandLabel(controls.Back)).Text(" back")
	}
	g.paintCorner(label)
}

// paintCorner draws a hint about buttons, unless the player has only a touch screen.
func (g *Game) paintCorner(label *draw.Label) {
	const margin = 8
	if g.keys.Device() != controls.Touch {
		label.Draw(draw.Width-margin, draw.Height-margin-draw.GlyphHeight, draw.Style{Align: draw.Right, Outline: true})
	}
}
