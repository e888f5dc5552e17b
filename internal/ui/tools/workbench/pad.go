package workbench

import (
	"image"
	"math"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// A padState is what a pad's cross and stick are working.
type padState uint8

const (
	padPlays padState = iota
	padMoves          // the focus
	padTurns          // the selected slider
)

// HasPad reports whether a pad is working the panel, and not the hero.
func (b *Bench) HasPad() bool { return b.pad != padPlays }

func (b *Bench) obeyPad() {
	command := b.keys.Menu()
	way := direction(command)
	switch {
	case b.keys.Device() != controls.Gamepad:
		b.pad = padPlays
	case b.keys.Fresh().Has(world.Restart): // which only a long hold gives to play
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
		if b.press(b.focus); b.hidden {
			b.pad = padPlays
		}
	case way != image.Point{}:
		b.look(b.neighbour(b.focus, way))
	}
}

func direction(command controls.Command) image.Point {
	switch {
	case command.Has(controls.Left):
		return image.Pt(-1, 0)
	case command.Has(controls.Right):
		return image.Pt(1, 0)
	case command.Has(controls.Up):
		return image.Pt(0, -1)
	case command.Has(controls.Down):
		return image.Pt(0, 1)
	}
	return image.Point{}
}

// neighbour returns the nearest widget that lies one way from another, or else that one.
// A pad has no need of step buttons or the dial.
func (b *Bench) neighbour(of widget, way image.Point) widget {
	const alongCost, asideCost = 16, 8 // of a pixel of gap; one between the middles costs a half
	from, shows := b.find(of)
	if !shows {
		return b.layout.targets[0].widget
	}
	nearest, least := of, math.MaxInt
	for _, t := range b.layout.targets {
		a, z := facing(from.area, way), facing(t.area, way)
		along, aside := z.Min.X-a.Max.X, max(z.Min.Y-a.Max.Y+1, a.Min.Y-z.Max.Y+1, 0)
		offset := z.Min.Y + z.Max.Y - a.Min.Y - a.Max.Y
		cost := alongCost*along + asideCost*aside + max(offset, -offset)/4
		skipped := t.kind.ofParameter() && t.kind != slider || aside > 0 && way.X != 0
		if along >= 0 && !skipped && cost < least {
			nearest, least = t.widget, cost
		}
	}
	return nearest
}

// facing turns a rectangle so that a direction points along x.
func facing(r image.Rectangle, way image.Point) image.Rectangle {
	turn := func(p image.Point) image.Point { return image.Pt(p.X*way.X+p.Y*way.Y, p.Y*way.X-p.X*way.Y) }
	return image.Rectangle{Min: turn(r.Min), Max: turn(r.Max)}.Canon()
}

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
	default:
		label.Key(choose).Text(" choose ").Key(back).Text(" back ")
	}
	label.Key(k.Label(controls.Fire)).Text(" throw ")
	return label.Key(k.Label(controls.PrevWeapon)).Key(k.Label(controls.NextWeapon)).Text(" weapon")
}
