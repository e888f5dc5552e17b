package workbench

import (
	"image"

	"kniferunner/internal/ui/draw"
)

// A Screen is what the panel is laid out in, in the window's pixels.
type Screen struct {
	Window  image.Point
	Density float64 // of those to a device-independent one
	Touch   bool    // the touch buttons show
	Floor   int     // their top, or else the window's bottom
}

// A layout says where everything is, in the pixels of its pane.
type layout struct {
	screen Screen
	moved  bool // the screen has changed since the latest tick
	dense  bool // for a mouse, and not for fingers
	below  bool // the picture

	pane                        draw.Pane
	panel, help, figures, pause image.Rectangle
	targets                     []target // those of a list come last
	cells                       []image.Rectangle
	pages                       int // of the list

	heroAtFigures bool
}

// Place lays the panel out. Held upright, it goes below the picture. Otherwise it goes
// over the sky, with targets for fingers if they are in use, and else densely.
func (b *Bench) Place(s Screen) {
	l := &b.layout
	l.moved = l.moved || s != l.screen && l.screen != Screen{}
	l.screen = s
	b.arrange()
}

func (b *Bench) arrange() {
	l := &b.layout
	l.targets, l.cells, l.pause, l.help, l.figures = l.targets[:0], l.cells[:0], image.Rectangle{}, image.Rectangle{}, image.Rectangle{}
	plan := b.planFor(l.screen)
	l.dense = !l.screen.Touch && (!plan.below || !plan.fits())
	if l.below = plan.below && !l.dense; l.dense {
		b.arrangeDensely()
	} else {
		b.arrangeForFingers(plan)
	}
	b.fillCells()
}

func (l *layout) add(w widget, area image.Rectangle) {
	l.targets = append(l.targets, target{widget: w, area: area})
}

// cell returns one of the equal parts of a grid, counted along its rows.
func cell(grid image.Rectangle, columns, rows, i int) image.Rectangle {
	corner := func(x, y int) image.Point { return grid.Min.Add(image.Pt(grid.Dx()*x/columns, grid.Dy()*y/rows)) }
	x, y := i%columns, i/columns
	return image.Rectangle{Min: corner(x, y), Max: corner(x+1, y+1)}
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
	for i := range min(perPage, length-b.page*perPage) {
		l.targets = append(l.targets, target{b.listItem(b.page*perPage + i), l.cells[i], true})
	}
	if l.pages > 1 {
		l.targets = append(l.targets, target{widget{kind: turner}, l.cells[perPage], true})
	}
}

// Area returns the part of the window that the panel takes, or the button that opens it.
func (b *Bench) Area() image.Rectangle { return b.layout.pane.ToWindow(b.layout.panel) }

// Below reports whether the panel's place is below the picture.
func (b *Bench) Below() bool { return b.layout.below }

// PausePlace returns the part of the window that is left for the touch button that pauses.
func (b *Bench) PausePlace() image.Rectangle { return b.layout.pane.ToWindow(b.layout.pause) }

// Bottom returns the first row of the picture below whatever the bench draws over its top.
func (b *Bench) Bottom() int {
	l, bottom := &b.layout, 0
	for _, r := range [...]image.Rectangle{l.panel, l.figures} {
		if r = l.pane.ToWindow(r); r.Overlaps(draw.Fit(l.screen.Window)) {
			bottom = max(bottom, draw.FromWindow(r.Max, l.screen.Window).Y)
		}
	}
	return bottom
}

// Avoid lets the hero, who is at a part of the window, show through the panel.
func (b *Bench) Avoid(hero image.Rectangle) {
	const mostVeil, ease = 0.7, 0.07 // in a tick
	l := &b.layout
	l.heroAtFigures = hero.Overlaps(l.pane.ToWindow(l.figures))
	if hero.Overlaps(b.Area()) {
		l.pane.Veil = min(l.pane.Veil+ease, mostVeil)
	} else {
		l.pane.Veil = max(l.pane.Veil-ease, 0)
	}
}
