package screens

import "kniferunner/internal/ui/draw"

const (
	rowNo  = "No, keep them"
	rowYes = "Yes, reset them"
)

// A question stands between a menu's row and what cannot be undone.
type question struct {
	outcome string // of saying yes
	yes     func()
	from    screen
	row     string
}

func (g *Game) ask(outcome string, yes func()) {
	g.question = question{outcome, yes, g.screen, g.menu.current()}
	g.show(confirmScreen)
}

// confirmMenu begins at the answer that changes nothing.
func confirmMenu() menu {
	const top, width = 176, 220
	return newMenu(top, width, rowNo, rowYes)
}

func (g *Game) tickConfirm() {
	chosen := g.choice(rowNo)
	if chosen == rowYes {
		g.question.yes()
	}
	if chosen != "" {
		g.show(g.question.from)
		g.menu.selectRow(g.question.row)
	}
}

func (g *Game) paintConfirm() {
	const bodyHeight = 2*draw.LineHeight + panelInset/2
	g.dim()
	body := g.paintDialog("Are you sure?", bodyHeight)
	g.canvas.Text(g.question.outcome, draw.Width/2, body.Min.Y, draw.Steel, draw.Style{Align: draw.Centre, Wrap: body.Dx()})
	g.paintHint(true)
}
