package screens

import "kniferunner/internal/ui/draw"

const (
	rowNo     = "No, keep them"
	rowYes    = "Yes, reset them"
	rowForget = "Yes, forget them"
)

// A question stands between a menu's row and what cannot be undone.
type question struct {
	outcome string // of saying yes
	agree   string // the row that says yes
	yes     func()
	from    screen
	row     string
}

// ask puts the question whether to reset something.
func (g *Game) ask(outcome string, yes func()) { g.askTo(rowYes, outcome, yes) }

func (g *Game) askTo(agree, outcome string, yes func()) {
	g.question = question{outcome: outcome, agree: agree, yes: yes, from: g.screen}
	if len(g.menu.rows) > 0 {
		g.question.row = g.menu.current()
	}
	g.show(confirmScreen)
}

// confirmMenu begins at the answer that changes nothing.
func (g *Game) confirmMenu() menu {
	const top, width = 176, 220
	return newMenu(top, width, rowNo, g.question.agree)
}

func (g *Game) tickConfirm() {
	chosen := g.choice(rowNo)
	if chosen == "" {
		return
	}
	g.show(g.question.from)
	g.menu.selectRow(g.question.row)
	if chosen == g.question.agree {
		g.question.yes()
	}
}

func (g *Game) paintConfirm() {
	const bodyHeight = 2*draw.LineHeight + panelInset/2
	g.dim()
	body := g.paintDialog("Are you sure?", bodyHeight)
	g.canvas.Text(g.question.outcome, draw.Width/2, body.Min.Y, draw.Steel, draw.Style{Align: draw.Centre, Wrap: body.Dx()})
	g.paintHint(true)
}
