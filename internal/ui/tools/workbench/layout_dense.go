package workbench

import (
	"image"
	"unicode/utf8"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// The dense layout is in the picture's pixels. It has two halves, each with a row of
// tabs over two columns of sliders. The basics stay in the left half, and the other
// groups take turns in the right. The cards' tab is beside that of the basics.
const (
	denseHeight = 8 * draw.PixelsPerMetre

	margin       = 4
	headerHeight = 19
	denseHelpTop = denseHeight - 2*draw.LineHeight - 1
	denseRows    = 5
	noteLines    = 3 // These are over the picture, below the panel.
	denseRow     = (denseHelpTop - 2 - headerHeight - 1) / (1 + denseRows)
)

func (b *Bench) arrangeDensely() {
	const underScore, listColumns, basicsWidth = 25, 5, 84 // The first is in pixels from the top.
	l := &b.layout
	picture := draw.PicturePane(l.screen.window)
	l.Pane.At = picture.ToWindow(draw.Box(0, 0, draw.Width, denseHeight+noteLines*draw.LineHeight))
	l.Pane.Zoom = picture.Zoom
	if b.hidden {
		width := b.keyedWidth(tune)
		l.area = draw.Box(draw.Width-2*margin-width, underScore, width, headerHeight)
		l.add(tune.widget(), l.area)
		return
	}
	l.area = draw.Box(0, 0, draw.Width, denseHeight)
	l.help = draw.Box(margin, denseHelpTop, draw.Width-2*margin, draw.LineHeight)
	l.figures = l.help.Add(image.Pt(0, draw.LineHeight+1))
	b.addDenseHeader()

	tabs := draw.Box(margin-1, 1+headerHeight, draw.Width-2*(margin-1), denseRow)
	left := gui.Cell(tabs, 2, 1, 0)
	split := left.Min.X + basicsWidth
	l.add(widget{tab, basics}, image.Rect(left.Min.X, left.Min.Y, split, left.Max.Y))
	l.add(showCards.widget(), image.Rect(split, left.Min.Y, left.Max.X, left.Max.Y))
	first := len(l.Controls)
	for g := basics + 1; g < len(b.groups); g++ {
		l.add(widget{tab, g}, draw.Box(0, 0, len(b.groups[g].title)*draw.GlyphWidth, 0))
	}
	gui.Spread(l.Controls[first:], gui.Cell(tabs, 2, 1, 1))

	grid := draw.Box(tabs.Min.X, tabs.Max.Y, tabs.Dx(), denseRows*denseRow)
	if b.list == noList {
		b.addDenseSliders(b.groups[basics], gui.Cell(grid, 2, 1, 0))
		b.addDenseSliders(b.groups[b.open], gui.Cell(grid, 2, 1, 1))
		return
	}
	if b.list == cardList {
		b.addDenseCards(grid)
		return
	}
	for i := range listColumns * denseRows {
		l.cells = append(l.cells, gui.CellDown(grid, listColumns, denseRows, i))
	}
}

// addDenseHeader adds the page of the arsenal that has the weapon in hand, and the buttons.
func (b *Bench) addDenseHeader() {
	const slotWidth, mostSlots = 27, 9
	l := &b.layout
	first := b.place(b.inHand.Name) / mostSlots * mostSlots
	for i := range min(mostSlots, len(b.arsenal)-first) {
		l.add(widget{arm, first + i}, draw.Box(margin-1+i*slotWidth, 1, slotWidth, headerHeight))
	}
	right := draw.Width - margin + 1
	for _, c := range [...]command{hide, showMore, showTargets, showRecipes, resetValue, undo} {
		width := b.keyedWidth(c)
		right -= width
		if c == resetValue && b.list == cardList { // No value shows, and its key removes a card.
			c = resetWeapon
		}
		l.add(c.widget(), draw.Box(right, 1, width, headerHeight))
	}
}

// keyedWidth returns the room for a command's title after its key, or for a pad its icon.
func (b *Bench) keyedWidth(c command) int {
	const padding, iconLetters = 18, 1
	letters := iconLetters
	if b.keys.Device() != controls.Gamepad {
		letters = utf8.RuneCountInString(b.keys.KeyLabel(commands[c].key))
	}
	return (letters+len(commands[c].title))*draw.GlyphWidth + padding
}

func (b *Bench) addDenseSliders(g group, grid image.Rectangle) {
	const columns, stepWidth = 2, 11
	l := &b.layout
	for i := g.first; i < g.end; i++ {
		r := gui.CellDown(grid, columns, denseRows, i-g.first)
		l.add(widget{slider, i}, image.Rect(r.Min.X+1, r.Min.Y, r.Max.X-2*stepWidth-1, r.Max.Y))
		l.add(widget{less, i}, draw.Box(r.Max.X-2*stepWidth-1, r.Min.Y, stepWidth, r.Dy()))
		l.add(widget{more, i}, draw.Box(r.Max.X-stepWidth-1, r.Min.Y, stepWidth, r.Dy()))
	}
}
