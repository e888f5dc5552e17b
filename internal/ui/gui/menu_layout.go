package gui

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
)

// Measures in pixels.
const (
	headingHeight = 28
	sliderWidth   = 11 * sliderSteps // It includes room to press beyond each end of the track.
	textGap       = 6                // It is under a menu's text.
)

// A menuLayout says where a menu's parts are, in the pixels of its pane.
type menuLayout struct {
	madeFor display
	pane    draw.Pane

	frame, heading, text, body, grid image.Rectangle
	columns, rows                    int // These are the size of the grid.
	pages, perPage                   int // perPage leaves out the rows that every page has.

	shown     []int // These are the IDs of the present page's rows, in order.
	areas     map[int]image.Rectangle
	turnTitle string
}

// A display is all that a menu's layout depends on.
type display struct {
	window  image.Point
	density float64
	touch   bool
}

// arrange lays the menu out, unless that has been done for this display.
func (m *Menu) arrange(ui *Context) {
	now := display{ui.Window, ui.Density, ui.Touch()}
	if m.layout.madeFor == now {
		return
	}
	if m.Body.Measure != nil {
		m.Body.Size = m.Body.Measure()
	}
	if now.touch {
		m.layout = m.layOutForFingers(ui)
	} else {
		m.layout = m.layOutOnPicture(ui)
	}
	l := &m.layout
	l.madeFor = now
	l.areas = map[int]image.Rectangle{}
	l.pages = 1
	l.perPage = len(m.Rows)
	if cells := l.columns * l.rows; cells < len(m.Rows) {
		l.perPage = cells - 2
		l.pages = divideUp(len(m.Rows)-1, l.perPage)
	}
	m.focus = min(max(m.focus, 0), len(m.Rows)-1)
	m.page = min(m.focus/l.perPage, l.pages-1)
	m.fillPage()
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// A shape is one way to lay a menu out.
type shape struct {
	room           image.Point // It is what there is inside the frame.
	columns        int
	cell           image.Point
	besideTheWords bool // The rows are to the right of the heading, text and body, and not below them.
}

// fewestCells leaves room on each page for two rows, the one that turns it, and the last.
const fewestCells = 4

func (m *Menu) layOutOnPicture(ui *Context) menuLayout {
	const inset, margin, usualPitch, leastPitch = 12, 3, 22, 18 // pixels
	s := shape{room: image.Pt(draw.Width, draw.Height).Sub(image.Pt(2*(inset+margin), 2*(inset+margin))), columns: 1}
	s.besideTheWords = m.Beside
	width := max(m.Width, m.widestLine(ui)+cursorRoom)
	if !m.Beside {
		width = max(width, m.Body.Size.X)
	}
	s.cell = image.Pt(min(width, s.room.X), usualPitch)
	for s.cell.Y > leastPitch && m.capacity(ui, s) < len(m.Rows) {
		s.cell.Y--
	}
	l := m.layOut(ui, s, inset)
	l.pane = ui.Picture()
	corner := image.Pt(draw.Width, draw.Height).Sub(l.frame.Size()).Div(2)
	if m.Bottom > 0 {
		corner.Y = max(m.Bottom-l.frame.Dy(), 0)
	}
	if m.Left > 0 {
		corner.X = m.Left
	}
	l.moveTo(corner)
	return l
}

// Readable is the least zoom at which letters are easy to read, at a density of 1.
const Readable = 1.2

// layOutForFingers takes the largest letters at which all rows fit on one page. If those would
// be hard to read, it takes the largest at which a page holds a few.
func (m *Menu) layOutForFingers(ui *Context) menuLayout {
	const inset, shrink, smallest = 6, 0.95, 0.5 // The inset is in pixels, and the last is a zoom at a density of 1.
	zoom := ui.Zoom()
	s, cells := m.roomiestShape(ui, zoom, inset)
	for zoom > smallest*ui.Density {
		if cells >= len(m.Rows) || !m.OnePage && cells >= fewestCells && zoom*shrink < Readable*ui.Density {
			break
		}
		zoom *= shrink
		s, cells = m.roomiestShape(ui, zoom, inset)
	}
	l := m.layOut(ui, s, inset)
	l.pane = draw.Pane{At: image.Rectangle{Max: ui.Window}, Zoom: zoom}
	spare := l.pane.Bounds().Size().Sub(l.frame.Size())
	corner := spare.Div(2)
	switch underPicture := l.pane.FromWindow(draw.Fit(ui.Window).Max).Y; {
	case ui.Upright(): // It hides as little of the picture as it can.
		corner.Y = min((underPicture+spare.Y)/2, spare.Y)
	case m.Heading == "": // What is behind it has the heading.
		corner.Y = spare.Y
	}
	l.moveTo(corner)
	return l
}

// roomiestShape returns the first shape that holds all rows at a zoom, or else the one that holds the most.
func (m *Menu) roomiestShape(ui *Context, zoom float64, inset int) (best shape, cells int) {
	const usualWidth = 180 // pixels; a longer row takes two lines
	inPane := func(n int) int { return int(math.Floor(float64(n)/zoom)) - 2*inset }
	room := image.Pt(inPane(ui.Window.X), inPane(ui.Window.Y))
	least := min(m.widestLine(ui), max(usualWidth, m.widestPart(ui)))
	shapes := []shape{{columns: 1}, {columns: 1, besideTheWords: true}, {columns: 2}, {columns: 2, besideTheWords: true}}
	if m.Heading == "" && !ui.Upright() {
		shapes = shapes[2:3] // It keeps low.
	}
	cells = -1
	for _, s := range shapes {
		across := room.X
		if s.besideTheWords {
			across -= m.wordsWidth(ui) + inset
		}
		s.room = room
		s.cell = image.Pt(min(max(least, usualWidth, m.Body.Size.X/s.columns), across/s.columns), max(ui.Fingertip(zoom), twoLineRow))
		if ui.Upright() && s.columns == 1 && !s.besideTheWords {
			s.cell.X = min(max(s.cell.X, m.Width, widestUpright), across)
		}
		holds := min(m.capacity(ui, s), len(m.Rows))
		if s.cell.X < least || s.besideTheWords && m.Text == "" && m.Body.Draw == nil {
			holds = 0
		}
		if holds > cells {
			best = s
			cells = holds
		}
	}
	return best, cells
}

// Measures in pixels.
const (
	twoLineRow    = 2*draw.LineHeight + 4
	widestUpright = 260
	leastText     = 170 // It is the width of a text that stands beside the rows.
)

// wordsWidth returns the least width of the heading, text and body.
func (m *Menu) wordsWidth(ui *Context) int {
	width := max(m.Body.Size.X, ui.Canvas.Label().Text(m.Heading).Size(headingStyle).X)
	if m.textHeight(ui, leastText) > 0 {
		width = max(width, leastText)
	}
	return width
}

// textHeight returns the room that the longest of the text and the rows' help takes at a width.
func (m *Menu) textHeight(ui *Context, width int) (height int) {
	measure := func(text string) {
		if text != "" {
			height = max(height, ui.Canvas.Label().Text(text).Size(draw.Style{Wrap: width}).Y+textGap)
		}
	}
	measure(m.Text)
	for _, row := range m.Rows {
		measure(row.Help)
	}
	return height
}

// words returns where the heading, text and body go, from an origin at their top left.
func (m *Menu) words(ui *Context, s shape) (heading, text, body image.Rectangle) {
	width := s.columns * s.cell.X
	if s.besideTheWords {
		width = m.wordsWidth(ui)
	}
	heading = draw.Box(0, 0, width, 0)
	if m.Heading != "" {
		heading.Max.Y = headingHeight
	}
	text = draw.Box(0, heading.Max.Y, width, m.textHeight(ui, width))
	body = draw.Box(0, text.Max.Y, width, m.Body.Size.Y)
	return heading, text, body
}

// capacity returns how many rows a shape has room for.
func (m *Menu) capacity(ui *Context, s shape) int {
	_, _, body := m.words(ui, s)
	switch {
	case body.Max.Y > s.room.Y || body.Dx() < m.wordsWidth(ui) && m.Heading != "":
		return 0
	case s.besideTheWords:
		return s.room.Y / s.cell.Y * s.columns
	}
	return (s.room.Y - body.Max.Y) / s.cell.Y * s.columns
}

// layOut returns the layout of a shape, with its frame at the origin.
func (m *Menu) layOut(ui *Context, s shape, inset int) menuLayout {
	l := menuLayout{columns: s.columns}
	l.rows = divideUp(min(max(m.capacity(ui, s), fewestCells), len(m.Rows)), s.columns)
	l.heading, l.text, l.body = m.words(ui, s)
	l.grid = draw.Box(0, l.body.Max.Y, s.columns*s.cell.X, l.rows*s.cell.Y)
	if s.besideTheWords {
		l.grid = draw.Box(l.body.Max.X+inset, max(l.body.Max.Y-l.grid.Dy(), 0)/2, l.grid.Dx(), l.grid.Dy())
	}
	l.frame = image.Rect(0, 0, l.grid.Max.X, max(l.grid.Max.Y, l.body.Max.Y)).Inset(-inset)
	l.moveTo(image.Point{})
	return l
}

func (l *menuLayout) moveTo(corner image.Point) {
	by := corner.Sub(l.frame.Min)
	for _, part := range []*image.Rectangle{&l.frame, &l.heading, &l.text, &l.body, &l.grid} {
		*part = part.Add(by)
	}
}

// widestLine returns the width in which every row fits on one line.
func (m *Menu) widestLine(ui *Context) (width int) {
	for i := range m.Rows {
		title, value := m.Rows[i].widths(ui)
		width = max(width, m.Rows[i].iconRoom()+title+value+2*rowPadding)
	}
	return width
}

// widestPart returns the width in which every row fits on two lines.
func (m *Menu) widestPart(ui *Context) (width int) {
	const longWord = 6 * draw.GlyphWidth // A title seldom wraps at its very middle.
	for i := range m.Rows {
		title, value := m.Rows[i].widths(ui)
		if value == 0 {
			title = title/2 + longWord
		}
		width = max(width, m.Rows[i].iconRoom()+max(title, value))
	}
	return width + 2*rowPadding
}

// widths returns the pixels that a row's title takes, and its value with a gap before it.
func (r *Row) widths(ui *Context) (title, value int) {
	title = ui.Canvas.Label().Text(r.Title).Size(draw.Style{}).X
	switch {
	case r.level != nil:
		value = sliderWidth
	case r.Value != nil:
		value = r.valueLabel(ui).Size(draw.Style{}).X + 2*draw.GlyphWidth
	}
	return title, value
}

// iconRoom returns the pixels that a row's icon takes, with a gap after it.
func (r *Row) iconRoom() int {
	const gap = 4 // pixels
	if r.Icon.Empty() {
		return 0
	}
	return r.Icon.Dx() + gap
}

func (r *Row) valueLabel(ui *Context) *draw.Label {
	label := ui.Canvas.Label()
	r.Value(label)
	return label
}
