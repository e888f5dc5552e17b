package sceneview

import (
	"image"

	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/physics"
)

// Measures in pixels.
const (
	margin        = 4
	mouseButton   = 18 // It is the height of a button that no finger has to hit.
	figuresHeight = 3 * draw.LineHeight
	leastPlot     = 70
	tallestPlot   = 220
)

// A layout says where the screen's parts are, in the pixels of its pane.
type layout struct {
	pane draw.Pane
	// Shapes and curves are drawn on a second pane, with this many pixels to one of the first.
	fineness int

	stage, sentence                          image.Rectangle
	quantity, plot, formula, figures, reason image.Rectangle // The reason is empty if there is no room for it.
}

// arrange lays the screen out round the transport. The plot goes under the stage in an upright window,
// and otherwise beside it.
func (v *View) arrange() {
	const leastBelow = 200 // pixels
	ui, l := v.ui, &v.layout
	v.transport.Place(draw.Height)
	bar := v.transport.Area()
	l.pane = draw.Pane{At: image.Rectangle{Max: ui.Window}, Zoom: ui.Zoom()}
	stacked := ui.Upright() && float64(ui.Window.Y-bar.Max.Y) >= leastBelow*l.pane.Zoom
	if !stacked && !ui.Touch() {
		l.pane = ui.Picture()
	}
	l.fineness = min(max(int(l.pane.Zoom), 1), 2)
	v.panel.Clear(l.pane)

	whole := l.pane.Bounds()
	above := image.Rect(0, 0, whole.Dx(), l.pane.FromWindow(bar.Min).Y)
	if stacked {
		l.stage = above
		column := image.Rect(0, l.pane.FromWindow(bar.Max).Y, whole.Dx(), whole.Dy()).Inset(margin)
		l.sentence = takeTop(&column, v.heightOf(v.Scene().Shows, column.Dx()))
		v.fillColumn(column)
	} else {
		const leastColumn = 170
		left := above
		left.Max.X -= max(above.Dx()/3, leastColumn)
		v.fillColumn(image.Rect(left.Max.X, 0, above.Max.X, above.Max.Y).Inset(margin))
		width := left.Dx() - 2*margin
		l.sentence = takeBottom(&left, max(v.heightOf(v.Scene().Shows, width), 2*draw.LineHeight)+2*margin).Inset(margin)
		l.stage = left
	}
	v.panel.Add(stageArea, gui.Slider, l.stage)
}

// fillColumn places the buttons, the words and the plot, which takes what is left.
func (v *View) fillColumn(column image.Rectangle) {
	l, claim := &v.layout, &v.play.Claim
	height := mouseButton
	if v.ui.Touch() {
		height = v.ui.Fingertip(l.pane.Zoom)
	}
	buttons := takeBottom(&column, height)
	v.panel.Add(previousButton, gui.Button, gui.Cell(buttons, 2, 1, 0))
	v.panel.Add(nextButton, gui.Button, gui.Cell(buttons, 2, 1, 1))

	l.quantity = takeTop(&column, draw.LineHeight)
	formula, reason := v.heightOf(v.formula, column.Dx()), v.heightOf(claim.Tolerance.Reason, column.Dx())
	if column.Dy()-formula-figuresHeight-reason < leastPlot {
		reason = 0
	}
	l.plot = takeTop(&column, min(column.Dy()-formula-figuresHeight-reason, tallestPlot))
	l.plot.Max.Y -= margin
	l.formula = takeTop(&column, formula)
	l.figures = takeTop(&column, figuresHeight)
	l.reason = takeTop(&column, reason)
}

// heightOf returns the pixels that a text takes at some width, with a gap under it.
func (v *View) heightOf(text string, width int) int {
	return v.ui.Canvas.Label().Text(text).Size(draw.Style{Wrap: width}).Y + margin
}

func takeTop(room *image.Rectangle, height int) image.Rectangle {
	taken := draw.Box(room.Min.X, room.Min.Y, room.Dx(), height)
	room.Min.Y += height
	return taken
}

func takeBottom(room *image.Rectangle, height int) image.Rectangle {
	room.Max.Y -= height
	return draw.Box(room.Min.X, room.Max.Y, room.Dx(), height)
}

func (l *layout) finePane() draw.Pane {
	return draw.Pane{At: l.pane.At, Zoom: l.pane.Zoom / float64(l.fineness)}
}

// fine returns a part of the pane in the fine pane's pixels.
func (l *layout) fine(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(l.fineness), Max: r.Max.Mul(l.fineness)}
}

// scale returns the pane's pixels to a metre. All of the stage shows, standing on the bottom of its room.
func (l *layout) scale() float64 {
	size := scenes.Stage.Size()
	return max(min(float64(l.stage.Dx())/size.X, float64(l.stage.Dy())/size.Y), 1)
}

// toWorld returns the point under a pixel of the pane.
func (l *layout) toWorld(pixel image.Point) physics.Vec {
	fromFoot := physics.Vec{X: float64(pixel.X - gui.Middle(l.stage).X), Y: float64(l.stage.Max.Y - pixel.Y)}
	return physics.Vec{X: scenes.Stage.Centre().X, Y: scenes.Stage.Min.Y}.Add(fromFoot.Scale(1 / l.scale()))
}

// toFine returns where a point of the world is on the fine pane.
func (l *layout) toFine(p physics.Vec) physics.Vec {
	x := float64(gui.Middle(l.stage).X) + (p.X-scenes.Stage.Centre().X)*l.scale()
	y := float64(l.stage.Max.Y) - (p.Y-scenes.Stage.Min.Y)*l.scale()
	return physics.Vec{X: x, Y: y}.Scale(float64(l.fineness))
}
