package workbench

import (
	"image"
	"slices"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// A screen is what the panel is laid out in, in the window's pixels.
type screen struct {
	window  image.Point
	density float64
	touch   bool
	floor   int // It is the top of the touch buttons, or else the window's bottom.
}

// A layout says where everything is, in the pixels of its pane.
type layout struct {
	gui.Panel[widget]
	screen screen
	moved  bool // The screen has changed since the latest tick.
	dense  bool // It is for a mouse, and not for fingers.
	below  bool // It is below the picture.

	area, help, figures, pause image.Rectangle
	stack                      image.Rectangle   // The dense layout has the weapon's cards here.
	cells                      []image.Rectangle // These hold a list's entries.
	listed                     []target          // These are the last of the controls, which fill those cells.
	pages                      int               // The list has this many.

	heroAtFigures bool
}

// Place lays the panel out above a row of the window's pixels. Held upright, it goes below the
// picture. Otherwise it goes over the sky, with targets for fingers if they are in use, and else densely.
func (b *Bench) Place(floor int) {
	l, now := &b.layout, screen{b.ui.Window, b.ui.Density, b.ui.Touch(), floor}
	l.moved = l.moved || now != l.screen && l.screen != screen{}
	l.screen = now
	b.arrange()
}

func (b *Bench) arrange() {
	l := &b.layout
	l.Clear(l.Pane)
	l.cells = l.cells[:0]
	l.listed = nil
	l.pause = image.Rectangle{}
	l.help = image.Rectangle{}
	l.figures = image.Rectangle{}
	plan := b.planFor(l.screen)
	l.dense = !l.screen.touch && (!plan.below || !plan.fits())
	l.below = plan.below && !l.dense
	if l.dense {
		b.arrangeDensely()
	} else {
		b.arrangeForFingers(plan)
	}
	b.fillCells()
}

func (l *layout) add(w widget, area image.Rectangle) {
	switch {
	case w.kind == less || w.kind == more:
		l.Add(w, gui.Stepper, area)
	case w.kind == dial || w.kind == slider && l.dense:
		l.Add(w, gui.Slider, area)
	default:
		l.Add(w, gui.Button, area)
	}
}

// fillCells puts a page of the list in the cells. If there are more, the last cell turns to them.
func (b *Bench) fillCells() {
	l := &b.layout
	if len(l.cells) == 0 {
		return
	}
	length, perPage := b.listLength(), len(l.cells)
	if length > perPage {
		perPage--
	}
	l.pages = (length + perPage - 1) / perPage
	b.page = min(b.page, l.pages-1)
	first := len(l.Controls)
	for i := range min(perPage, length-b.page*perPage) {
		l.add(b.listItem(b.page*perPage+i), l.cells[i])
	}
	if l.pages > 1 {
		l.add(widget{kind: turner}, l.cells[perPage])
	}
	l.listed = l.Controls[first:]
}

func (l *layout) lists(t target) bool { return slices.Contains(l.listed, t) }

// Area returns the part of the window that the panel takes, or the button that opens it.
func (b *Bench) Area() image.Rectangle { return b.layout.Pane.ToWindow(b.layout.area) }

// Below reports whether the panel's place is below the picture.
func (b *Bench) Below() bool { return b.layout.below }

// PausePlace returns the part of the window that is left for the touch button that pauses.
func (b *Bench) PausePlace() image.Rectangle { return b.layout.Pane.ToWindow(b.layout.pause) }

// Bottom returns the first row of the picture below whatever the bench draws over its top.
func (b *Bench) Bottom() int {
	l, bottom := &b.layout, 0
	for _, r := range [...]image.Rectangle{l.area, l.figures} {
		r = l.Pane.ToWindow(r)
		if r.Overlaps(draw.Fit(l.screen.window)) {
			bottom = max(bottom, draw.FromWindow(r.Max, l.screen.window).Y)
		}
	}
	return bottom
}

// Avoid lets the hero, who is at a part of the window, show through the panel.
func (b *Bench) Avoid(hero image.Rectangle) {
	const mostVeil, ease = 0.7, 0.07 // in a tick
	l := &b.layout
	l.heroAtFigures = hero.Overlaps(l.Pane.ToWindow(l.figures))
	if hero.Overlaps(b.Area()) {
		l.Pane.Veil = min(l.Pane.Veil+ease, mostVeil)
	} else {
		l.Pane.Veil = max(l.Pane.Veil-ease, 0)
	}
}
