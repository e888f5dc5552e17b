package workbench

import (
	"image"
	"math"
	"strings"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// Least sizes for fingers, in the pane's pixels.
const (
	chipWidth   = 11 * draw.GlyphWidth // It holds a parameter's name.
	cellWidth   = 12*draw.GlyphWidth + margin
	twoLines    = 30 // This includes a button's edges.
	dialWidth   = 160
	figureLines = 3
)

// The header is the wide one if that fits. More has what the narrow one lacks.
var (
	narrowHeader = []command{showWeapons, showRecipes, undo, showMore, hide}
	wideHeader   = []command{showWeapons, showRecipes, showTargets, undo, showMore, hide}
)

// A plan is the rows of the layout for fingers: the header, the tabs, the selected
// group's parameters, the dial and the help. The wider the pane, the more share a row.
type plan struct {
	below bool
	zoom  float64
	room  image.Rectangle // It is in the pane's pixels.
	unit  int             // This is the side of the smallest target.

	header        []command
	tabsInHeader  bool
	tabsRoom      int // The tabs have this width to share.
	columns, rows int // These are the size of the grid of parameters.
	helpLines     int // 0 if the help is beside the dial
}

func (p plan) targetRows() int {
	if p.tabsInHeader {
		return p.rows + 2
	}
	return p.rows + 3
}

func (p plan) helpHeight() int {
	if p.helpLines == 0 {
		return 0
	}
	return p.helpLines*draw.LineHeight + margin
}

func (p plan) fits() bool { return p.targetRows()*p.unit+p.helpHeight() <= p.room.Dy() }

// planFor plans for the room below the picture, or else for the sky, which ends above
// the range's highest target. If the rows do not fit, the letters shrink before they do.
func (b *Bench) planFor(s screen) plan {
	const sky = 150 // This many of the picture's rows show only sky.
	fit := draw.Fit(s.window)
	room, least := image.Rect(0, fit.Max.Y, s.window.X, s.floor), s.density
	if s.window.Y <= s.window.X {
		room = image.Rect(0, 0, s.window.X, fit.Min.Y+fit.Dy()*sky/draw.Height)
		least = min(least, float64(s.window.X)/float64(b.longestGroup()*chipWidth+1))
	}
	p := b.planAt(draw.PaneZoom(s.window, s.density), room)
	for !p.fits() && p.zoom > least {
		p = b.planAt(max(math.Ceil(p.zoom)-1, least), room)
	}
	return p
}

func (b *Bench) planAt(zoom float64, room image.Rectangle) plan {
	inPane := func(n int) int { return int(float64(n) / zoom) }
	p := plan{
		below: b.layout.screen.window.Y > b.layout.screen.window.X, zoom: zoom,
		room: image.Rect(0, int(math.Ceil(float64(room.Min.Y)/zoom)), inPane(room.Dx()), inPane(room.Max.Y)),
		unit: max(b.ui.Fingertip(zoom), twoLines),
	}
	width, most := p.room.Dx(), b.longestGroup()
	header := p.unit // This is room for the pause button.
	for _, c := range narrowHeader {
		header += p.widthOf(commands[c].title)
	}
	tabs := b.tabsWidth(p)
	p.tabsInHeader = header+tabs <= width || !p.below && b.tabsFitting(p, width-header) > 1
	p.tabsRoom = width
	if p.tabsInHeader {
		p.tabsRoom -= header
		header += tabs
	}
	p.header = narrowHeader
	if header+p.widthOf(commands[showTargets].title) <= width {
		p.header = wideHeader
	}
	across := max(width/chipWidth, 1)
	p.rows = (most + across - 1) / across
	p.columns = (most + p.rows - 1) / p.rows
	if p.rows > 1 {
		p.helpLines = (b.longestHelp()*draw.GlyphWidth)/max(width-2*margin, 1) + 1
	}
	return p
}

// widthOf returns the least width of a button, whose title may have a line to each word.
func (p plan) widthOf(title string) int {
	width := p.unit
	for title != "" { // An iterator would make garbage in the web build, where this is not inlined.
		word, rest, _ := strings.Cut(title, " ")
		width = max(width, len(word)*draw.GlyphWidth+2*margin)
		title = rest
	}
	return width
}

func (b *Bench) longestGroup() (sliders int) {
	for _, g := range b.groups {
		sliders = max(sliders, g.end-g.first)
	}
	return sliders
}

func (b *Bench) longestHelp() (letters int) {
	const wasted = 12 // A colon and wrapping waste this much.
	for i := range b.sliders {
		letters = max(letters, len(b.sliders[i].Name)+len(b.sliders[i].Help)+wasted)
	}
	return letters
}

func (b *Bench) arrangeForFingers(p plan) {
	l := &b.layout
	l.Pane.At = image.Rectangle{}
	l.Pane.Zoom = p.zoom
	if b.hidden {
		b.placeOpener(p)
	} else {
		b.placeRows(p)
	}
	l.Pane.At = l.Pane.ToWindow(draw.Box(0, 0, p.room.Dx(), max(l.area.Max.Y, l.figures.Max.Y+noteLines*draw.LineHeight)))
}

// placeOpener puts the button that opens the panel across from Pause, or under it.
func (b *Bench) placeOpener(p plan) {
	l := &b.layout
	l.pause = draw.Box(p.room.Max.X-p.unit, p.room.Min.Y, p.unit, p.unit)
	l.area = l.pause.Add(image.Pt(0, p.unit+margin))
	if p.below {
		l.area = draw.Box(2*margin, p.room.Min.Y+2*margin, 2*p.unit, p.unit)
	}
	l.add(tune.widget(), l.area)
}

func (b *Bench) placeRows(p plan) {
	const mostGrowth = 1.4 // A row may grow by this factor where there is room to spare.
	l, rest := &b.layout, p.room
	take := func(height int) image.Rectangle {
		rest.Min.Y += height
		return draw.Box(0, rest.Min.Y-height, rest.Dx(), height)
	}
	spare, figures := rest.Dy()-p.helpHeight(), figureLines*draw.LineHeight+margin
	figuresBelow := p.below && spare-figures >= p.targetRows()*p.unit
	if figuresBelow {
		spare -= figures
	}
	height := min(spare/p.targetRows(), p.unit)
	if p.below {
		height = min(spare/p.targetRows(), int(mostGrowth*float64(p.unit)))
	}

	header := take(height)
	if l.screen.touch {
		side := min(height, p.unit)
		header.Max.X -= side
		l.pause = draw.Box(header.Max.X, header.Min.Y+(height-side)/2, side, side)
	}
	if p.tabsInHeader {
		b.addButtons(p, p.header[:1])
		b.addTabs(p)
		b.addButtons(p, p.header[1:])
		gui.Spread(l.Controls, header)
	} else {
		b.addButtons(p, p.header)
		gui.Spread(l.Controls, header)
		b.addTabs(p)
		gui.Spread(l.Controls[len(p.header):], take(height))
	}
	grid, editor := take(p.rows*height), take(height)
	l.help = take(p.helpHeight())
	if p.helpLines == 0 {
		l.help = editor
		editor.Min.X = editor.Max.X - 3*p.unit - dialWidth
		l.help.Max.X = editor.Min.X
	}
	l.help = image.Rect(l.help.Min.X+margin, l.help.Min.Y+margin, l.help.Max.X-margin, l.help.Max.Y)
	switch b.list {
	case noList:
		b.addSliders(p, grid, editor)
	case cardList:
		b.addFingerCards(p, grid, editor)
	default:
		b.addCells(grid, p.rows)
		b.addCells(editor, 1)
	}

	switch {
	case figuresBelow:
		l.figures = take(figures).Inset(margin / 2)
	case p.below: // They go over the picture's sky.
		l.figures = draw.Box(0, 0, rest.Dx(), figures).Inset(margin / 2)
	default:
		l.figures = take(draw.LineHeight)
	}
	l.figures.Min.X = margin
	l.figures.Max.X = rest.Max.X - margin
	l.area = image.Rect(0, p.room.Min.Y, rest.Dx(), rest.Min.Y)
}

func (b *Bench) addButtons(p plan, some []command) {
	for _, c := range some {
		b.layout.add(c.widget(), draw.Box(0, 0, p.widthOf(commands[c].title), 0))
	}
}

// tabsWidth returns the room that a tab for each group and one for the cards need.
func (b *Bench) tabsWidth(p plan) int {
	width := p.widthOf(commands[showCards].title)
	for _, g := range b.groups {
		width += p.widthOf(g.title)
	}
	return width
}

// tabsFitting returns how many groups' tabs fit in a width beside Basics, Cards and Groups, whichever is open.
func (b *Bench) tabsFitting(p plan, width int) int {
	widest := 0
	for _, g := range b.groups {
		widest = max(widest, p.widthOf(g.title))
	}
	width -= p.widthOf(b.groups[basics].title) + p.widthOf(commands[showCards].title) + p.widthOf(commands[showGroups].title)
	return min(width/widest, len(b.groups)-1)
}

// addTabs adds the basics, the cards and the other groups. If those do not all fit, it adds the first few, with the
// open one in the last place, and a button that lists them all.
func (b *Bench) addTabs(p plan) {
	addTab := func(g int) { b.layout.add(widget{tab, g}, draw.Box(0, 0, p.widthOf(b.groups[g].title), 0)) }
	addTab(basics)
	b.addButtons(p, []command{showCards})
	if b.tabsWidth(p) <= p.tabsRoom {
		for g := basics + 1; g < len(b.groups); g++ {
			addTab(g)
		}
		return
	}
	last := max(b.tabsFitting(p, p.tabsRoom), 1)
	for g := basics + 1; g < last; g++ {
		addTab(g)
	}
	addTab(max(last, b.open))
	b.addButtons(p, []command{showGroups})
}

// addSliders adds the selected group, and the row in which the selected value is changed.
func (b *Bench) addSliders(p plan, grid, editor image.Rectangle) {
	l, g := &b.layout, b.groups[b.groupOf(b.selected)]
	for i := g.first; i < g.end; i++ {
		l.add(widget{slider, i}, gui.Cell(grid, p.columns, p.rows, i-g.first))
	}
	square := draw.Box(editor.Min.X, editor.Min.Y, p.unit, editor.Dy())
	reset := editor.Max.X - p.widthOf(commands[resetValue].title)
	l.add(widget{less, b.selected}, square)
	l.add(widget{dial, b.selected}, image.Rect(square.Max.X, editor.Min.Y, reset-p.unit, editor.Max.Y))
	l.add(widget{more, b.selected}, image.Rect(reset-p.unit, editor.Min.Y, reset, editor.Max.Y))
	l.add(resetValue.widget(), image.Rect(reset, editor.Min.Y, editor.Max.X, editor.Max.Y))
}

func (b *Bench) addCells(grid image.Rectangle, rows int) {
	columns := max(grid.Dx()/cellWidth, 1)
	for i := range columns * rows {
		b.layout.cells = append(b.layout.cells, gui.Cell(grid, columns, rows, i))
	}
}
