package workbench

import (
	"image"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

// A padState is what a pad's cross and stick are working.
type padState uint8

const (
	padPlays padState = iota
	padMoves          // The pad moves the focus.
	padTurns          // The pad turns the selected slider.
)

// HasPad reports whether a pad is working the panel, and not the hero.
func (b *Bench) HasPad() bool { return b.pad != padPlays }

func (b *Bench) obeyPad() {
	command := b.keys.Menu()
	way := gui.Direction(command)
	switch {
	case b.keys.Device() != controls.Gamepad:
		b.pad = padPlays
	case b.keys.Fresh().Has(world.Restart): // Only a long hold gives that button to play.
		if b.HasPad() {
			b.pad = padPlays
		} else {
			b.pad = padMoves
			b.obey(tune)
		}
	case b.pad == padTurns && command.Has(controls.Choose|controls.Back):
		b.pad = padMoves
	case b.pad == padTurns && way != image.Point{}:
		b.nudge(way.X - coarseSteps*way.Y)
	case b.pad != padMoves:
	case command.Has(controls.Back) && b.list != noList:
		b.toggle(b.list)
	case command.Has(controls.Back):
		b.pad = padPlays
	case command.Has(controls.Choose) && b.focus.kind == slider:
		b.pad = padTurns
	case command.Has(controls.Choose):
		b.press(b.focus)
		if b.hidden {
			b.pad = padPlays
		}
	case way != image.Point{}:
		b.look(b.layout.Neighbour(b.focus, way, takesFocus))
	}
}

// takesFocus leaves out the step buttons and the dial, of which a pad has no need.
func takesFocus(w widget) bool { return w.kind == slider || !w.kind.ofParameter() }

func (b *Bench) padLabel(c *draw.Canvas) *draw.Label {
	k, label := b.keys, c.Label().Ink(draw.Mist)
	choose, back := k.CommandLabel(controls.Choose), k.CommandLabel(controls.Back)
	switch {
	case b.pad == padPlays:
		label.Key(k.Label(controls.Restart)).Text(" tune ").Key(k.Label(controls.Recall)).Text(" recall ")
	case b.pad == padTurns:
		return label.Key("Left").Key("Right").Text(" a step ").Key("Up").Key("Down").Text(" ten ").Key(choose).Text(" done")
	case b.focus.kind == slider:
		label.Key(choose).Text(" change ").Key(back).Text(" play ")
	case b.focus.kind == deckCard:
		label.Key(choose).Text(" add ").Key(back).Text(" back ")
	case b.focus.kind == stackCard:
		label.Key(choose).Text(" mark ").Key(back).Text(" back ")
	default:
		label.Key(choose).Text(" choose ").Key(back).Text(" back ")
	}
	label.Key(k.Label(controls.Fire)).Text(" throw ")
	return label.Key(k.Label(controls.PrevWeapon)).Key(k.Label(controls.NextWeapon)).Text(" weapon")
}
