package screens

import (
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

const rowResetKeys = "Use the usual keys and buttons"

// keysMenu has a row for each action, in their order, before the others.
func keysMenu() menu {
	const width, pitch = 380, 18 // pixels; the rows are close, to fit
	var rows []string
	for action := range controls.ActionCount {
		rows = append(rows, action.String())
	}
	rows = append(rows, rowResetKeys, rowBack)
	height := len(rows) * pitch
	return menu{rows: rows, area: draw.Box((draw.Width-width)/2, (draw.Height-height+headingGap)/2-panelInset/2, width, height)}
}

func (g *Game) tickKeys() {
	if news, rebound := g.keys.Rebound(); rebound {
		g.optionsChanged()
		if news != "" {
			g.notice = notice{text: news, left: readingTicks}
		}
	}
	if _, waiting := g.keys.Capturing(); waiting {
		return
	}
	switch g.choice(rowBack) {
	case "":
	case rowBack:
		g.show(optionsScreen)
		g.menu.selectRow(rowKeys)
	case rowResetKeys:
		g.ask("Every key and pad button goes back to its usual job.", g.resetBindings)
	default:
		g.keys.Capture(controls.Action(g.menu.selected))
	}
}

func (g *Game) resetBindings() {
	g.keys.ResetBindings()
	g.optionsChanged()
}

func (g *Game) paintKeys() {
	const keysRoom, buttonsRoom = 22, 14 // characters
	g.dim()
	g.paintDialog("Keys and pad buttons", 0)
	captured, waiting := g.keys.Capturing()
	for action := range controls.ActionCount {
		row, c := int(action), g.canvas
		switch {
		case !waiting || action != captured:
			keysRight := g.menu.area.Max.X - panelInset - (buttonsRoom+1)*draw.GlyphWidth
			c.Label().Ink(draw.Ice).Text(g.keys.KeysLabel(action)).Clip(keysRoom).Draw(keysRight, g.menu.textTop(row), draw.Style{Align: draw.Right})
			g.paintValue(row, c.Label().Ink(draw.Lime).Text(g.keys.ButtonsLabel(action)).Clip(buttonsRoom))
		case action.HasKeys():
			g.paintValue(row, c.Label().Ink(draw.Gold).Text("Press a key or a pad button…"))
		default:
			g.paintValue(row, c.Label().Ink(draw.Gold).Text("Press a pad button…"))
		}
	}
	if waiting {
		g.paintCorner(g.canvas.Label().Key(g.keys.CommandLabel(controls.Pause)).Text(" keep it as it is"))
	} else {
		g.paintHint(true)
	}
}
