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
	rowGhost      = "Ghost of your best run"
	rowFullScreen = "Full screen"
	rowKeys       = "Change keys and pad buttons"
	rowReset      = "Reset options and keys"
)

const (
	volumeSteps = 10
	stepWidth   = 12 // pixels
)

func optionsMenu() menu {
	const top, width = 104, 270
	return newMenu(top, width, rowMusic, rowEffects, rowShake, rowGhost, rowFullScreen, rowAssists, rowKeys, rowReset, rowBack)
}

func (g *Game) tickOptions() {
	o, chosen := &g.options, ""
	if !g.menu.dragging {
		chosen = g.choice(rowBack)
	}
	row := g.menu.current()
	if chosen == "" && g.keys.Menu().Has(controls.Left|controls.Right) && (row == rowShake || row == rowGhost || row == rowFullScreen) {
		chosen = row
	}
	switch {
	case chosen == rowBack:
		if g.session != nil || g.viewing != nil {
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
	case chosen == rowGhost:
		o.Ghost = !o.Ghost
		g.optionsChanged()
	case chosen == rowFullScreen:
		o.FullScreen = !o.FullScreen
		g.optionsChanged()
	case chosen == rowAssists:
		g.showAssists()
	case chosen == rowKeys:
		g.show(keysScreen)
	case chosen == rowReset:
		g.ask("Every option, key and pad button goes back to the usual.", g.resetOptions)
	}
}

func (g *Game) resetOptions() {
	g.options = save.InMemory().Options()
	g.resetBindings()
}

// slider returns where a row's volume is shown.
func (g *Game) slider(row int) image.Rectangle {
	const width = volumeSteps * stepWidth
	return draw.Box(g.menu.area.Max.X-panelInset-width, g.menu.textTop(row), width, draw.GlyphHeight)
}

// slide sets the selected row's volume from the keys or the pointer.
func (g *Game) slide(volume *float64) {
	steps, pointer, track := math.Round(*volume*volumeSteps), g.pointer(), g.slider(g.menu.selected)
	m := &g.menu
	if !m.dragging && pointer.Held && pointer.At.In(track.Inset(-stepWidth)) {
		m.dragging, m.inCloseUp = true, g.keys.Pointer().At.In(g.closeUp().At)
	}
	switch {
	case m.dragging: // wherever it has got to, also in the tick in which it lets go
		steps, m.dragging = math.Ceil(float64(pointer.At.X-track.Min.X)/stepWidth), pointer.Held
	case g.keys.Menu().Has(controls.Left):
		steps--
	case g.keys.Menu().Has(controls.Right):
		steps++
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
		case rowGhost:
			g.paintSwitch(i, g.options.Ghost)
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
