package workbench

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// The commands that go under the stack, and for fingers under the deck.
var (
	stackCommands       = []command{earlierCard, laterCard, removeCard}
	fingerStackCommands = []command{removeCard, earlierCard, laterCard, showDeck} // Remove is far from where Add has just been.
	fingerDeckCommands  = []command{showStack, previousCards, nextCards, addCard}
)

// In the dense layout, the stack has all rows but the last.
const (
	stackColumns = 3
	stackCells   = stackColumns * (denseRows - 1)
)

func (b *Bench) stackCell(i int) image.Rectangle {
	return gui.CellDown(b.layout.stack, stackColumns, denseRows-1, i)
}

// addDenseCards puts the stack on the left, over its buttons, and the deck on the right.
func (b *Bench) addDenseCards(grid image.Rectangle) {
	const stackWidth, deckColumns, gap = 264, 5, 3
	l, t := &b.layout, &b.cards
	l.stack = draw.Box(grid.Min.X, grid.Min.Y, stackWidth, grid.Dy()-denseRow)
	first := len(l.Controls)
	b.addCardPage(stackCard, &t.stackPages, len(t.stack), stackCells, b.stackCell)
	if len(t.stack) > 0 {
		buttons := len(l.Controls)
		for _, c := range stackCommands {
			l.add(c.widget(), draw.Box(0, 0, b.keyedWidth(c), 0))
		}
		gui.Spread(l.Controls[buttons:], draw.Box(grid.Min.X, l.stack.Max.Y, stackWidth, denseRow))
	}
	grid.Min.X = l.stack.Max.X + gap
	b.addCardPage(deckCard, &t.deckPages, len(t.deck), deckColumns*denseRows, func(i int) image.Rectangle {
		return gui.CellDown(grid, deckColumns, denseRows, i)
	})
	l.listed = l.Controls[first:]
}

// addFingerCards shows either the stack or the deck, over a row of buttons.
func (b *Bench) addFingerCards(p plan, grid, editor image.Rectangle) {
	l, t := &b.layout, &b.cards
	columns := max(grid.Dx()/cellWidth, 1)
	cell := func(i int) image.Rectangle { return gui.Cell(grid, columns, p.rows, i) }
	first, row := len(l.Controls), fingerStackCommands
	if t.browsing {
		row = fingerDeckCommands
		t.deckPages.fit(len(t.deck), columns*p.rows)
		b.addCards(deckCard, &t.deckPages, cell)
	} else {
		b.addCardPage(stackCard, &t.stackPages, len(t.stack), columns*p.rows, cell)
	}
	buttons := len(l.Controls)
	b.addButtons(p, row)
	gui.Spread(l.Controls[buttons:], editor)
	l.listed = l.Controls[first:]
}

// addCardPage fills some cells with cards. If there are more, the last cell turns to them.
func (b *Bench) addCardPage(side kind, p *pager, length, cells int, cell func(i int) image.Rectangle) {
	p.fit(length, cells)
	if length > cells {
		p.fit(length, cells-1)
		b.layout.add(widget{cardTurner, int(side)}, cell(cells-1))
	}
	b.addCards(side, p, cell)
}

func (b *Bench) addCards(side kind, p *pager, cell func(i int) image.Rectangle) {
	first, count := p.showing()
	for i := range count {
		b.layout.add(widget{side, first + i}, cell(i))
	}
}

func (t *cardTable) pagesOf(side kind) *pager {
	if side == stackCard {
		return &t.stackPages
	}
	return &t.deckPages
}
