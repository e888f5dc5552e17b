package sceneview

import (
	"image"
	"math"
	"strconv"
	"strings"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

func (v *View) drawWords(p plot) {
	c, l, claim := v.ui.Canvas, &v.layout, &v.play.Claim
	v.drawHeading()
	v.drawHint()
	v.drawParagraph(v.Scene().Shows, l.sentence, draw.White)
	quantity := c.Label().Ink(measuredInk).Text(claim.Quantity)
	if len(claim.Unit) == 1 || !strings.Contains(claim.Quantity, claim.Unit) { // A count names its own unit.
		quantity.Ink(draw.Steel).Text(", ").Text(claim.Unit)
	}
	quantity.Draw(l.quantity.Min.X, l.quantity.Min.Y, draw.Style{})
	v.drawAxes(p)
	v.drawParagraph(v.formula, l.formula, expectedInk)
	v.drawFigures()
	v.drawParagraph(claim.Tolerance.Reason, l.reason, draw.Ash)
	v.drawButton(previousButton, controls.PrevWeapon)
	v.drawButton(nextButton, controls.NextWeapon)
}

func (v *View) drawParagraph(text string, room image.Rectangle, ink draw.Color) {
	if !room.Empty() {
		v.ui.Canvas.Text(text, room.Min.X, room.Min.Y, ink, draw.Style{Wrap: room.Dx()})
	}
}

// drawHeading puts the scene's name and its verdict in the stage's top corners, and the gravity under the name.
func (v *View) drawHeading() {
	const roomy = 380 // A stage of this many pixels across has room for large letters.
	c, room := v.ui.Canvas, v.layout.stage.Inset(margin)
	style := draw.Style{Outline: true}
	if room.Dx() >= roomy {
		style.Scale = 2
	}
	c.Text(v.Scene().Name, room.Min.X, room.Min.Y, draw.White, style)
	settings := c.Label().Ink(draw.Ash).Text("g = ").Fixed(-v.play.Space().Gravity().Y, -1).Text(" m/s²")
	settings.Draw(room.Min.X, room.Min.Y+max(style.Scale, 1)*draw.LineHeight, draw.Style{Outline: true})
	style.Align = draw.Right
	verdict, ink := v.verdict()
	c.Text(verdict, room.Max.X, room.Min.Y, ink, style)
}

// drawHint says on the stage's floor how to poke the scene, with the device in use.
func (v *View) drawHint() {
	keys, stage := v.ui.Keys, v.layout.stage
	label := v.ui.Canvas.Label().Ink(draw.Steel)
	switch {
	case v.hand.steered:
		label.Key(keys.Label(controls.Fire)).Text(" throw  ").Key(keys.CommandLabel(controls.Choose)).Text(" grab  ")
		label.Key(keys.Label(controls.Recall)).Text(" done")
	case keys.Device() == controls.Touch:
		label.Text("Tap to throw a knife. Drag a body.")
	case keys.Device() == controls.Gamepad:
		label.Key(keys.Label(controls.Recall)).Text(" throw or drag  ")
		label.Key(keys.Label(controls.Rewind)).Text(" rewind  ").Key("Right").Text(" skip or step")
	default:
		label.Text("Click to throw a knife. Drag a body. ").Key(keys.Label(controls.Recall)).Text(" use keys")
	}
	floor := draw.Round(v.layout.scale())
	label.Draw(gui.Middle(stage).X, stage.Max.Y-max(floor+draw.GlyphHeight, 2*draw.LineHeight)/2+1, draw.Style{Align: draw.Centre, Outline: true})
}

// drawFigures gives those of the latest tick, or of the worst if the claim has failed. Past the
// scene's end, where only a poke leads, nothing is expected.
func (v *View) drawFigures() {
	const places = 4
	c, room, result := v.ui.Canvas, v.layout.figures, v.play.Result()
	if _, poked := v.play.FirstPoke(); poked {
		result = v.play.At(v.play.Tick())
	}
	finish := func(row int, figure *draw.Label, name string, ink draw.Color) {
		y := room.Min.Y + row*draw.LineHeight
		figure.Draw(room.Max.X, y, draw.Style{Align: draw.Right})
		c.Text(name, room.Min.X, y, ink, draw.Style{})
	}
	finish(1, rounded(c.Label().Ink(measuredInk), result.Measured, places), "measured", measuredInk)
	if result.Tick > v.play.Length() {
		return
	}
	finish(0, rounded(c.Label().Ink(expectedInk), result.Expected, places), "expected", expectedInk)
	miss := v.twoDigits(c.Label().Ink(draw.Mist), result.Miss())
	finish(2, v.twoDigits(miss.Ink(draw.Ash).Text(" of "), result.Claim.Tolerance.Size), "error", draw.Mist)
}

// rounded adds a number to at most some decimal places, and never as −0.
func rounded(label *draw.Label, x float64, places int) *draw.Label {
	scale := math.Pow10(places)
	x = math.Round(x*scale) / scale
	if x == 0 {
		return label.Int(0)
	}
	return label.Fixed(x, -1)
}

// twoDigits adds a number that may be tiny.
func (v *View) twoDigits(label *draw.Label, x float64) *draw.Label {
	v.digits = strconv.AppendFloat(v.digits[:0], x, 'g', 2, 64)
	return label.Bytes(v.digits)
}

func (v *View) drawButton(id control, action controls.Action) {
	button, _ := v.panel.Find(id)
	key := ""
	if !v.ui.Touch() {
		key = v.ui.Keys.Label(action)
	}
	v.panel.DrawButton(v.ui.Canvas, button, gui.Plain, key, id.String())
}
