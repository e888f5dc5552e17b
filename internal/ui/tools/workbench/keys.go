package workbench

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

const coarseSteps = 10

// stride returns how many steps one press takes.
func (b *Bench) stride() int {
	if b.keys.Shifted() {
		return coarseSteps
	}
	return 1
}

func (b *Bench) obeyKeys() {
	if b.hidden {
		for _, c := range [...]command{tune, save} {
			if b.keys.Spare(commands[c].key) {
				b.obey(c)
			}
		}
		return
	}
	for c, each := range commands {
		if b.hasKey(command(c)) && b.keys.Spare(each.key) {
			b.obey(command(c))
		}
	}
	switch {
	case b.holding():
	case b.list == cardList:
		b.workCardsByKey()
	default:
		b.chooseByKey() // This comes first, as both may come in one slow frame.
		b.changeByKey()
	}
}

func (b *Bench) chooseByKey() {
	switch down := b.along(ebiten.KeyI, ebiten.KeyK); {
	case down == 0:
	case b.keys.Shifted():
		b.press(widget{tab, wrap(b.groupOf(b.selected)+down, len(b.groups))})
	case b.list == noList:
		b.look(widget{slider, wrap(b.selected+down, len(b.sliders))})
	default:
		b.walkList(down)
	}
}

func (b *Bench) changeByKey() {
	switch right := b.along(ebiten.KeyJ, ebiten.KeyL); {
	case b.list == noList && right != 0:
		b.look(widget{slider, b.selected})
		b.nudge(right * b.stride())
	case b.list != noList && (b.keys.Spare(ebiten.KeyL) || b.keys.Spare(ebiten.KeyEnter)):
		if t, _ := b.layout.Find(b.focus); b.layout.lists(t) {
			b.press(t.ID)
		}
	}
}

func wrap(i, n int) int { return (i + n) % n }

// along returns −1 or 1 if one of two keys is pressed or repeats.
func (b *Bench) along(back, on ebiten.Key) int {
	switch {
	case b.keys.SpareRepeats(back):
		return -1
	case b.keys.SpareRepeats(on):
		return 1
	}
	return 0
}

// walkList moves the focus to the next cell of the list, or the one before.
func (b *Bench) walkList(way int) {
	cells := b.layout.listed
	at := slices.IndexFunc(cells, func(t target) bool { return t.ID == b.focus })
	b.look(cells[wrap(max(at+way, -1), len(cells))].ID)
}

// DrawKeys names the keys or pad's buttons that the panel does not show, in a line of room.
func (b *Bench) DrawKeys(c *draw.Canvas, room image.Rectangle) {
	label := b.keysLabel(c, room.Dx())
	if b.keys.Device() == controls.Gamepad {
		label = b.padLabel(c)
	}
	label.Draw(room.Min.X, room.Min.Y, draw.Style{})
}

// keysLabel leaves out the keys of play, the least needed first, until the rest fit a width.
func (b *Bench) keysLabel(c *draw.Canvas, width int) *draw.Label {
	k := b.keys
	for dropped := 0; ; dropped++ {
		label := c.Label().Ink(draw.Mist)
		if dropped < 1 {
			label.Key(k.Label(controls.Aim)).Text(" aim ")
		}
		label.Key(k.Label(controls.Fire)).Text(" throw ")
		if dropped < 4 {
			label.Key(k.Label(controls.Dash)).Text(" dash ")
		}
		if dropped < 3 {
			label.Key(k.Label(controls.Recall)).Text(" recall ")
		}
		if dropped < 5 {
			label.Key(k.Label(controls.Rewind)).Text(" rewind ")
		}
		if dropped < 2 {
			label.Key(k.Label(controls.PrevWeapon)).Key(k.Label(controls.NextWeapon)).Text(" weapon ")
		}
		if !b.hidden {
			label.Key(k.KeyLabel(ebiten.KeyI)).Key(k.KeyLabel(ebiten.KeyK)).Text(" choose ")
			switch b.list {
			case noList:
				label.Key(k.KeyLabel(ebiten.KeyJ)).Key(k.KeyLabel(ebiten.KeyL)).Text(" change")
			case cardList:
				b.addCardKeys(label)
			default:
				label.Key(k.KeyLabel(ebiten.KeyL)).Text(" use")
			}
		}
		if dropped == 5 || label.Size(draw.Style{}).X <= width {
			return label
		}
	}
}
