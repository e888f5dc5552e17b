package screens

import (
	"image"
	"math"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/sound"
)

const (
	rowMusic      = "Music"
	rowEffects    = "Effects"
	rowShake      = "Shake and hit-stop"
	rowFullScreen = "Full screen"
	rowKeys       = "Change keys"
	rowReset      = "Reset options and keys"
	rowResetKeys  = "Use the usual keys"
)

const (
	volumeSteps = 10
	stepWidth   = 12 // pixels
)

func optionsMenu() menu {
	const top, width = 116, 270
	return newMenu(top, width, rowMusic, rowEffects, rowShake, rowFullScreen, rowKeys, rowReset, rowBack)
}

func (g *Game) tickOptions() {
	o, chosen := &g.options, g.choice(rowBack)
	row := g.menu.current()
	if chosen == "" && g.keys.Menu().Has(controls.Left|controls.Right) && (row == rowShake || row == rowFullScreen) {
		chosen = row
	}
	switch {
	case chosen == rowBack:
		if g.session != nil {
			g.show(pauseScreen)
		} else {
			g.show(titleScreen)
		}
		g.menu.selectRow(rowOptions)
	case row == rowMusic:
		g.slide(&o.MusicVolume)
	case row == rowEffects:
		g.slide(&o.EffectsVolume)
	case chosen == rowShake:
		o.Shake = !o.Shake
		g.optionsChanged()
	case chosen == rowFullScreen:
		o.FullScreen = !o.FullScreen
		g.optionsChanged()
	case chosen == rowKeys:
		g.show(keysScreen)
	case chosen == rowReset:
		*o = save.InMemory().Options()
		g.keys.ResetKeys()
		g.optionsChanged()
	}
}

// slider returns where a row's volume is shown.
func (g *Game) slider(row int) image.Rectangle {
	const width = volumeSteps * stepWidth
	return draw.Box(g.menu.area.Max.X-panelInset-width, g.menu.textTop(row), width, draw.GlyphHeight)
}

// slide sets the selected row's volume from the keys or the pointer.
func (g *Game) slide(volume *float64) {
	steps, pointer, track := math.Round(*volume*volumeSteps), g.pointer(), g.slider(g.menu.selected)
	switch {
	case g.keys.Menu().Has(controls.Left):
		steps--
	case g.keys.Menu().Has(controls.Right):
		steps++
	case pointer.Held && pointer.At.In(track.Inset(-stepWidth)):
		steps = math.Ceil(float64(pointer.At.X-track.Min.X) / stepWidth)
	default:
		return
	}
	if wanted := min(max(steps, 0), volumeSteps) / volumeSteps; wanted != *volume {
		*volume = wanted
		g.optionsChanged()
		g.Speaker.Play(sound.MenuMove, 0)
	}
}

func (g *Game) paintOptions() {
	g.dim()
	g.paintDialog("Options", 0)
	for i, row := range g.menu.rows {
		switch row {
		case rowMusic:
			g.paintSlider(i, g.options.MusicVolume)
		case rowEffects:
			g.paintSlider(i, g.options.EffectsVolume)
		case rowShake:
			g.paintSwitch(i, g.options.Shake)
		case rowFullScreen:
			g.paintSwitch(i, g.options.FullScreen)
		}
	}
	g.paintHint(true)
}

func (g *Game) paintSlider(row int, volume float64) {
	track := g.slider(row)
	for i := range volumeSteps {
		colour := draw.Ink
		if float64(i) < math.Round(volume*volumeSteps) {
			colour = draw.Lime
		}
		g.canvas.Plate(draw.Box(track.Min.X+i*stepWidth+2, track.Min.Y, stepWidth-2, track.Dy()), colour)
	}
}

func (g *Game) paintSwitch(row int, on bool) {
	if on {
		g.paintValue(row, g.canvas.Label().Ink(draw.Lime).Text("On"))
	} else {
		g.paintValue(row, g.canvas.Label().Ink(draw.Ash).Text("Off"))
	}
}

// keysMenu has a row for each action, in their order, before the others.
func keysMenu() menu {
	const top, width = 80, 290
	var rows []string
	for action := range controls.ActionCount {
		rows = append(rows, action.String())
	}
	return newMenu(top, width, append(rows, rowResetKeys, rowBack)...)
}

func (g *Game) tickKeys() {
	if g.keys.Rebound() {
		g.optionsChanged()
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
		g.keys.ResetKeys()
		g.optionsChanged()
	default:
		g.keys.Capture(controls.Action(g.menu.selected))
	}
}

func (g *Game) paintKeys() {
	g.dim()
	g.paintDialog("Keys", 0)
	captured, waiting := g.keys.Capturing()
	for action := range controls.ActionCount {
		label := g.canvas.Label()
		if waiting && action == captured {
			label.Ink(draw.Gold).Text("Press a key…")
		} else {
			label.Ink(draw.Ice).Text(g.keys.KeysLabel(action))
		}
		g.paintValue(int(action), label)
	}
	g.paintHint(true)
}
