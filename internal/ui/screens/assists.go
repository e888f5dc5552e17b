package screens

import (
	"kniferunner/internal/play/assist"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
)

const (
	rowAssists  = "Assists"
	rowSpeed    = "Game speed"
	rowNoDamage = "No damage"
	rowHeldFire = "Held fire"
	rowAim      = "Help with aim"
)

var assistHelp = map[string]string{
	rowSpeed:    "Slows everything down, the clock too.",
	rowNoDamage: "Nothing hurts you. After a fall you are back on safe ground.",
	rowHeldFire: "You keep throwing with no button held. Wood, shields and machines are left for you to throw at.",
	rowAim:      "Throws turn towards foes and switches, and near misses are put right.",
	rowBack:     "Change these at any time. Every level and medal can be won with them; the run is marked as assisted.",
}

// assists returns those in force: none while anyone but the player plays.
func (g *Game) assists() assist.Assists {
	if g.session.run.Driven() {
		return assist.Assists{}
	}
	return g.options.Assists
}

func assistsMenu() menu {
	const top, width = 156, 270
	return newMenu(top, width, rowSpeed, rowNoDamage, rowHeldFire, rowAim, rowBack)
}

// showAssists leaves a screen that it will come back to.
func (g *Game) showAssists() {
	g.beforeAssists = g.screen
	g.show(assistsScreen)
}

// assistSwitch returns the assist that a row turns on and off, or nil.
func (g *Game) assistSwitch(row string) *bool {
	switch a := &g.options.Assists; row {
	case rowNoDamage:
		return &a.NoDamage
	case rowHeldFire:
		return &a.HeldFire
	case rowAim:
		return &a.Aim
	}
	return nil
}

func (g *Game) tickAssists() {
	const step = 10 // per cent
	chosen, command := g.choice(rowBack), g.keys.Menu()
	row, slowdown := g.menu.current(), &g.options.Assists.Slowdown
	switch on := g.assistSwitch(row); {
	case chosen == rowBack:
		g.show(g.beforeAssists)
		g.menu.selectRow(rowAssists)
		return
	case row == rowBack || chosen == "" && !command.Has(controls.Left|controls.Right):
		return
	case on != nil:
		*on = !*on
	case command.Has(controls.Right):
		*slowdown = max(*slowdown-step, 0)
	case chosen != "" && *slowdown == assist.MostSlowdown: // a finger has only this way round
		*slowdown = 0
	default:
		*slowdown = min(*slowdown+step, assist.MostSlowdown)
	}
	if g.optionsChanged(); chosen == "" {
		g.Speaker.Play(sound.MenuMove, 0)
	}
}

func (g *Game) paintAssists() {
	const helpHeight = 4 * draw.LineHeight
	g.dim()
	body := g.paintDialog(rowAssists, helpHeight)
	g.canvas.Text(assistHelp[g.menu.current()], draw.Width/2, body.Min.Y, draw.Steel, draw.Style{Align: draw.Centre, Wrap: body.Dx() - panelInset})
	for i, row := range g.menu.rows {
		if on := g.assistSwitch(row); on != nil {
			g.paintSwitch(i, *on)
		} else if row == rowSpeed {
			slowdown, ink := g.options.Assists.Slowdown, draw.Ash
			if slowdown > 0 {
				ink = draw.Lime
			}
			g.paintValue(i, g.canvas.Label().Ink(ink).Int(100-slowdown).Text("%"))
		}
	}
	g.paintHint(true)
}
