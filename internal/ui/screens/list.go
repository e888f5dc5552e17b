package screens

import (
	"fmt"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

// pageLength is the most items that a list shows at once.
const pageLength = 8

// An item is a row of a list, and what choosing it does.
type item struct {
	label  string
	choose func()
}

// A list is a menu of any length, a page at a time.
type list struct {
	heading, note string
	items         []item
	page          int
	from          screen
}

// showList leaves a screen that Back comes back to. One list may follow another.
func (g *Game) showList(heading, note string, items []item) {
	from := g.screen
	if from == listScreen {
		from = g.list.from
	}
	if letters := []rune(note); len(letters) > longestName { // the end of a path says most
		note = "…" + string(letters[len(letters)-longestName:])
	}
	g.list = list{heading, note, items, 0, from}
	g.show(listScreen)
}

func (l *list) pages() int { return max((len(l.items)+pageLength-1)/pageLength, 1) }

func (l *list) shown() []item {
	return l.items[l.page*pageLength : min((l.page+1)*pageLength, len(l.items))]
}

func (l *list) menu() menu {
	var rows []string
	for _, each := range l.shown() {
		rows = append(rows, shorten(each.label, longestName))
	}
	if l.pages() > 1 {
		rows = append(rows, fmt.Sprintf("More (page %d of %d)", l.page+1, l.pages()))
	}
	rows = append(rows, rowBack)
	const middle, width = 204, 300
	return newMenu(middle-len(rows)*rowPitch/2, width, rows...)
}

func (g *Game) tickList() {
	l, chosen, command := &g.list, g.choice(rowBack), g.keys.Menu()
	turn := func(by int) {
		l.page = (l.page + by + l.pages()) % l.pages()
		g.show(listScreen)
	}
	switch row := g.menu.selected; {
	case command.Has(controls.Left):
		turn(-1)
	case command.Has(controls.Right):
		turn(1)
	case chosen == "":
	case command.Has(controls.Back) || row == len(g.menu.rows)-1:
		g.show(l.from)
		if len(g.menu.rows) > 0 {
			g.menu.selectRow(l.heading)
		}
	case row < len(l.shown()):
		l.shown()[row].choose()
	default:
		turn(1)
		g.menu.selected = len(g.menu.rows) - 2 // More again
	}
}

func (g *Game) paintList() {
	g.dim()
	body := g.paintDialog(g.list.heading, draw.LineHeight+panelInset/2)
	g.canvas.Text(g.list.note, draw.Width/2, body.Min.Y, draw.Steel, draw.Style{Align: draw.Centre})
	g.paintHint(true)
}
