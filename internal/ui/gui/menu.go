package gui

import (
	"fmt"
	"image"
	"math"
	"slices"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
)

// A Menu is a dialog: a heading, something to read, and rows to choose from. For keys, a pad and
// the mouse it is one column in the middle of the picture. For fingers it takes what it needs of
// the window, with every row a fingertip tall. Rows that do not fit go on further pages.
//
// Set its fields, and then call [Menu.Tick] once a tick and [Menu.Draw] once a frame.
type Menu struct {
	Heading string
	Text    string // It is shown under the heading, unless the row with the focus has help.
	Body    Body
	Rows    []Row  // There must be at least one. The last is on every page.
	Back    func() // It answers Esc or a pad's B, and may be nil.

	Width  int // This is the least width of the rows in the picture, in pixels.
	Bottom int // If it is set, the menu ends at this row of the picture and is not centred.
	Left   int // If it is set, the menu begins at this column of the picture.
	// Beside puts the rows to the right of the words and the body in the picture, and not below them.
	Beside bool
	// OnePage has a menu for fingers take smaller letters sooner than a second page.
	OnePage bool

	focus  int // It is an index of Rows, or nextPage.
	page   int
	ticks  int
	layout menuLayout
	panel  Panel[int]
}

// nextPage is the ID of the row that turns the page. Those of the others are their indexes.
const nextPage = -1

// A Body is a part of a menu that its owner draws.
type Body struct {
	Size image.Point // The width is the least that it needs.
	// Measure, if it is set, gives the Size afresh whenever the window or the device changes.
	Measure func() image.Point
	Draw    func(room image.Rectangle)
}

// A Row is a line of a menu. With only Title and Choose it is a button.
type Row struct {
	Title string
	Help  string
	Icon  image.Rectangle // If it is not empty, this frame of a sprite stands before the title.

	Choose func()
	Adjust func(way int)           // It answers Left with −1 and Right with 1. Such a row can be chosen again at once.
	Value  func(label *draw.Label) // It adds what stands at the row's right.

	level    func() float64 // It returns a slider's value, from 0 to 1.
	setLevel func(float64)
}

// Toggle returns a row that switches something on and off, and then calls changed.
func Toggle(title string, on *bool, changed func()) Row {
	flip := func() {
		*on = !*on
		changed()
	}
	return Row{Title: title, Choose: flip, Adjust: func(int) { flip() }, Value: func(label *draw.Label) {
		if *on {
			label.Ink(draw.Lime).Text("On")
		} else {
			label.Ink(draw.Ash).Text("Off")
		}
	}}
}

const sliderSteps = 10

// Level returns a row with a slider from 0 to 1, in tenths. It calls changed after each change.
func Level(title string, level *float64, changed func()) Row {
	set := func(wanted float64) {
		wanted = min(max(math.Round(wanted*sliderSteps), 0), sliderSteps) / sliderSteps
		if wanted != *level {
			*level = wanted
			changed()
		}
	}
	return Row{
		Title: title, level: func() float64 { return *level }, setLevel: set,
		Adjust: func(way int) { set(*level + float64(way)/sliderSteps) },
	}
}

// Focused returns the title of the row that has the focus.
func (m *Menu) Focused() string { return m.title(m.focus) }

// Focus moves the focus to the row with a title, if there is one.
func (m *Menu) Focus(title string) {
	if i := slices.IndexFunc(m.Rows, func(r Row) bool { return r.Title == title }); i >= 0 {
		m.focus = i
		m.layout = menuLayout{} // The next one shows that row's page.
	}
}

func (m *Menu) title(id int) string {
	if id == nextPage {
		return m.layout.turnTitle
	}
	return m.Rows[id].Title
}

// Targets lists the rows that show. A slider's target is its track.
func (m *Menu) Targets(ui *Context) []Target {
	m.arrange(ui)
	return m.panel.Targets(m.title)
}

// Animate lets a tick pass in which the menu takes no input.
func (m *Menu) Animate() { m.ticks++ }

// Tick obeys the devices. What a row does may close the menu, so that comes last.
func (m *Menu) Tick(ui *Context) {
	m.Animate()
	if len(m.panel.Controls) == 0 {
		m.arrange(ui)
	}
	event := m.panel.Point(ui.Keys.Pointer()) // It is aimed at the layout that was drawn.
	m.arrange(ui)
	command := ui.Keys.Menu()
	switch way := Direction(command); {
	case event.Dragged:
		m.focus = event.ID
		m.slide(ui, event)
	case event.Clicked:
		m.focus = event.ID
		m.choose(ui)
	case event.Pressed:
		m.focus = event.ID
	case event.Hovered:
		m.moveFocus(ui, event.ID)
	case m.holding():
	case command.Has(controls.Choose):
		m.choose(ui)
	case command.Has(controls.Back) && m.Back != nil:
		ui.Keys.SpendChoice()
		ui.Speaker.Play(sound.MenuBack, 0)
		m.Back()
	case way.Y != 0:
		shown := m.layout.shown
		m.moveFocus(ui, shown[(slices.Index(shown, m.focus)+way.Y+len(shown))%len(shown)])
	case way.X != 0:
		m.adjust(ui, way.X)
	}
}

func (m *Menu) holding() bool {
	_, held := m.panel.Held()
	return held
}

func (m *Menu) moveFocus(ui *Context, to int) {
	if to != m.focus {
		m.focus = to
		ui.Speaker.Play(sound.MenuMove, 0)
	}
}

func (m *Menu) choose(ui *Context) {
	if m.focus == nextPage {
		m.turn(ui, 1)
		return
	}
	row := &m.Rows[m.focus]
	if row.Choose == nil {
		return
	}
	if row.Adjust == nil {
		ui.Keys.SpendChoice()
	}
	ui.Speaker.Play(sound.MenuChoose, 0)
	row.Choose()
}

func (m *Menu) adjust(ui *Context, way int) {
	switch {
	case m.focus != nextPage && m.Rows[m.focus].Adjust != nil:
		m.Rows[m.focus].Adjust(way)
		ui.Speaker.Play(sound.MenuMove, 0)
	case m.layout.pages > 1:
		m.turn(ui, way)
	}
}

func (m *Menu) slide(ui *Context, drag Event[int]) {
	row, track := &m.Rows[drag.ID], trackOf(drag.Area)
	before := row.level()
	row.setLevel(math.Ceil(float64(sliderSteps*(drag.At.X-track.Min.X))/float64(track.Dx())) / sliderSteps)
	if row.level() != before {
		ui.Speaker.Play(sound.MenuMove, 0)
	}
}

func (m *Menu) turn(ui *Context, way int) {
	l := &m.layout
	m.page = (m.page + way + l.pages) % l.pages
	if m.focus != nextPage {
		m.focus = m.page * l.perPage
	}
	m.fillPage()
	ui.Speaker.Play(sound.MenuMove, 0)
}

// fillPage puts the rows of the present page in the layout's cells.
func (m *Menu) fillPage() {
	l, last := &m.layout, len(m.Rows)-1
	l.shown = l.shown[:0]
	m.panel.Clear(l.pane)
	first := m.page * l.perPage
	for id := first; id < min(first+l.perPage, last); id++ {
		m.addRow(id, id-first)
	}
	if l.pages == 1 {
		m.addRow(last, last)
		return
	}
	l.turnTitle = fmt.Sprintf("More (page %d of %d)", m.page+1, l.pages)
	m.addRow(nextPage, l.perPage)
	m.addRow(last, l.perPage+1)
}

func (m *Menu) addRow(id, cell int) {
	l := &m.layout
	area := CellDown(l.grid, l.columns, l.rows, cell)
	l.shown = append(l.shown, id)
	l.areas[id] = area
	if id != nextPage && m.Rows[id].level != nil {
		area.Min.X = area.Max.X - sliderWidth
		m.panel.Add(id, Slider, area)
		return
	}
	m.panel.Add(id, Button, area)
}
