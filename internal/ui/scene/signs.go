package scene

import (
	"strings"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// drawSigns shows the words of each sign that the player is at, in a panel above it.
func (s *Scene) drawSigns() {
	const wrap, padding, above, tail, longest = 204, 9, 30, 4, 600 // pixels; the last is characters
	for a := range s.world.Actors {
		if !a.Class.Traits().Readable || !a.Lit || s.level.Rules.Things[a.Thing].Text == "" {
			continue
		}
		style := draw.Style{Align: draw.Centre, Wrap: wrap}
		label := withKeys(s.canvas.Label(), s.level.Rules.Things[a.Thing].Text, s.keys).Clip(longest)
		size, tip := label.Size(style), s.at(&a, physics.Vec{Y: a.Size.Y / 2})
		width, height := size.X+2*padding, size.Y+2*padding
		left := min(max(tip.X-width/2, hudMargin), draw.Width-hudMargin-width)
		panel := draw.Box(left, max(tip.Y-above-height, hudMargin), width, height)
		s.canvas.Panel(panel)
		x := min(max(tip.X, panel.Min.X+padding), panel.Max.X-padding)
		for i := range tail {
			s.canvas.Rect(draw.Box(x-tail+i, panel.Max.Y+i, 2*(tail-i), 1), draw.Ink)
		}
		label.Draw(left+width/2, panel.Min.Y+padding+1, style)
	}
}

// withKeys adds text in which {jump} and its like stand for an action's key. Other
// braces stay as they are.
func withKeys(label *draw.Label, text string, keys *controls.Controls) *draw.Label {
	for {
		before, after, opened := strings.Cut(text, "{")
		if label.Text(before); !opened {
			return label
		}
		name, rest, closed := strings.Cut(after, "}")
		if action, ok := controls.ActionNamed(name); ok && closed {
			label.Key(keys.Label(action))
			text = rest
		} else {
			label.Text("{")
			text = after
		}
	}
}

// DrawKeys shows the keys for the first seconds of a level, along the bottom unless
// the player is there. Touch buttons need no such help.
func (s *Scene) DrawKeys() {
	const shownTicks, height, padding, highTop = 480, 22, 8, 92
	if len(s.keys.TouchButtons()) > 0 {
		return
	}
	sunk := max(s.world.Tick()-shownTicks, 0) // it slides away at a pixel a tick
	top := draw.Height - hudMargin - height + sunk
	if s.lowStart {
		top = highTop
	}
	if top >= draw.Height || s.lowStart && sunk > 0 {
		return
	}
	label := withKeys(s.canvas.Label(), "{left} {right} run   {jump} jump   {fire} throw   {prev} {next} weapon   ", s.keys)
	label.Key(s.keys.CommandLabel(controls.Pause)).Text(" pause")
	if s.keys.Device() == controls.Keyboard {
		label.Text("   ").Key("F1").Text(" pools")
	}
	width := label.Size(draw.Style{}).X + 2*padding
	s.canvas.Plate(draw.Box((draw.Width-width)/2, top, width, height), draw.Ink.Fade(0.8))
	label.Draw(draw.Width/2, top+(height-draw.GlyphHeight)/2, draw.Style{Align: draw.Centre})
}
