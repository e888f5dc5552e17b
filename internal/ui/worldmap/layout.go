package worldmap

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/medal"
)

const margin = 6 // pixels

// A control is a button of the map's panel. Those from 0 on are the regions' tabs.
type control int

const (
	backTab control = iota - 4
	previousLevel
	nextLevel
	play
)

// A layout places the selected level's card, in the pixels of the panel's pane.
type layout struct {
	card        image.Rectangle
	text        image.Rectangle // It lies inside the card.
	buttonsOnIt bool            // The arrows and the word "Play" are part of the card.
	medalWidths [medal.Kinds]int
	medalRows   int
}

// arrange lays out the tabs and the card, with which all that the map does can be done, and the islands.
func (m *Map) arrange() {
	if pane, ok := m.ui.Below(); ok {
		m.panel.Clear(pane)
		m.arrangeBelow(pane.Bounds())
	} else {
		m.panel.Clear(m.ui.Picture())
		m.arrangeOnPicture()
	}

	const above, below = 96, 44 // pixels
	m.sky.Clear(m.ui.Picture())
	for i := range m.islands {
		if island := &m.islands[i]; island.page == m.islands[m.selected].page {
			at := m.place(island)
			m.sky.Add(i, gui.Button, image.Rect(at.X-island.width/2, at.Y-above, at.X+island.width/2, min(at.Y+below, m.horizon)))
		}
	}
}

// arrangeOnPicture puts the card along the bottom. Its tabs stand on it, or for fingers on both sides.
func (m *Map) arrangeOnPicture() {
	const width, usualHeight, tabHeight, usualArrow, gap = 380, 96, 22, 46, 2 // pixels
	height, arrow := usualHeight, usualArrow
	if m.ui.Touch() {
		fingertip := m.ui.Fingertip(m.panel.Pane.Zoom)
		height = max(height, 2*fingertip)
		arrow = max(arrow, fingertip)
	}
	card := draw.Box((draw.Width-width)/2, draw.Height-height-gap, width, height)
	m.layout = layout{
		card: card, text: image.Rect(card.Min.X+usualArrow-margin, card.Min.Y+margin+3, card.Max.X-usualArrow+margin, card.Max.Y-margin),
		buttonsOnIt: true, medalWidths: [...]int{medal.Time: 86, medal.Coins: 82, medal.Throws: 84, medal.Secret: 0}, medalRows: 1,
	}
	m.addButtons(card, arrow)

	tabs := len(m.regions) + 1
	if !m.ui.Touch() {
		m.horizon = card.Min.Y - tabHeight
		m.addTabs(draw.Box(card.Min.X, m.horizon, width, tabHeight), 1, 0, tabs)
		return
	}
	m.horizon = card.Min.Y
	m.addTabs(image.Rect(0, card.Min.Y, card.Min.X, card.Max.Y), 2, 0, tabs/2)
	m.addTabs(image.Rect(card.Max.X, card.Min.Y, draw.Width, card.Max.Y), 2, tabs/2, tabs)
}

// arrangeBelow uses the room below the picture, where each button takes a fingertip.
func (m *Map) arrangeBelow(room image.Rectangle) {
	const tabRows, mostHeight, widest, gap = 2, 152, 300, 2 // The last three are in pixels.
	room = room.Inset(gap)
	if spare := (room.Dx() - widest) / 2; spare > 0 {
		room.Min.X += spare
		room.Max.X -= spare
	}
	tabs := draw.Box(room.Min.X, room.Min.Y, room.Dx(), tabRows*draw.Fingertip)
	card := draw.Box(room.Min.X, tabs.Max.Y+gap, room.Dx(), min(room.Dy()-tabs.Dy()-draw.Fingertip-2*gap, mostHeight))
	m.layout = layout{card: card, text: card.Inset(margin + 3), medalRows: 2}
	for kind := range m.layout.medalWidths {
		m.layout.medalWidths[kind] = m.layout.text.Dx() / 2
	}
	m.horizon = draw.Height
	m.addButtons(draw.Box(room.Min.X, card.Max.Y+gap, room.Dx(), draw.Fingertip), room.Dx()/4)
	m.addTabs(tabs, tabRows, 0, len(m.regions)+1)
}

// addButtons adds the arrows at the ends of a row, and Play between them.
func (m *Map) addButtons(row image.Rectangle, arrow int) {
	middle := image.Rect(row.Min.X+arrow, row.Min.Y, row.Max.X-arrow, row.Max.Y)
	m.panel.Add(previousLevel, gui.Button, image.Rect(row.Min.X, row.Min.Y, middle.Min.X, row.Max.Y))
	m.panel.Add(play, gui.Button, middle)
	m.panel.Add(nextLevel, gui.Button, image.Rect(middle.Max.X, row.Min.Y, row.Max.X, row.Max.Y))
}

// addTabs fills a grid with the tabs from first up to end. The first of all leads back.
func (m *Map) addTabs(grid image.Rectangle, rows, first, end int) {
	columns := (end - first + rows - 1) / rows
	for i := first; i < end; i++ {
		id := control(i - 1)
		if i == 0 {
			id = backTab
		}
		m.panel.Add(id, gui.Button, gui.Cell(grid, columns, rows, i-first))
	}
}

func (m *Map) nameOf(id control) string {
	switch id {
	case backTab:
		return "Back"
	case previousLevel:
		return "Previous"
	case nextLevel:
		return "Next"
	case play:
		return "Play"
	}
	return m.regions[id].Name
}

// Targets lists the panel's buttons, and the islands that show by their levels' titles.
func (m *Map) Targets() []gui.Target {
	m.arrange()
	return append(m.panel.Targets(m.nameOf), m.sky.Targets(func(i int) string { return m.islands[i].Title })...)
}
