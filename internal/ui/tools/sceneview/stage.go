package sceneview

import (
	"image"
	"math"

	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// A paint is the colours of a figure.
type paint struct{ fill, edge draw.Color }

func paintOf(f *scenes.Figure) paint {
	switch {
	case f.Kind == scenes.Bullet:
		return paint{draw.White.Fade(0.15), draw.Steel}
	case f.Kind == scenes.Afterimage:
		return paint{draw.Gold.Fade(0.2 * (1 - f.Age)), draw.Gold.Fade(1 - f.Age)}
	case f.Kind == scenes.Ledge:
		return paint{draw.Leaf, draw.Lime}
	case f.Material == physics.Wood:
		return paint{draw.Bark, draw.Tan}
	case f.Material == physics.Metal:
		return paint{draw.Steel, draw.White}
	case f.Kind == scenes.Fixed:
		return paint{draw.Slate, draw.Ash}
	case f.Asleep:
		return paint{draw.Navy, draw.Blue}
	}
	return paint{draw.Sea, draw.Ice}
}

// stroke returns the width of a plain line, in the fine pane's pixels.
func (v *View) stroke() float64 { return float64(v.layout.fineness) }

// drawStage draws on the fine pane, and may spill over the stage's edges.
func (v *View) drawStage() {
	p := &v.picture
	v.drawGrid()
	for _, mark := range p.Trail {
		v.pen.dot(v.layout.toFine(mark.Point), v.stroke(), draw.Sky.Fade(0.6*(1-mark.Age)))
	}
	for _, rope := range p.Ropes {
		v.drawRope(rope)
	}
	for i := range p.Figures {
		v.drawFigure(&p.Figures[i])
	}
	for _, pin := range p.Pins {
		v.drawPin(pin)
	}
	for i := range p.Figures {
		v.drawMass(&p.Figures[i])
	}
	v.drawContacts()
	v.drawHand()
}

// coverOutsideStage paints over what has spilt.
func (v *View) coverOutsideStage(room image.Rectangle) {
	c, stage := v.ui.Canvas, v.layout.fine(v.layout.stage)
	c.Rect(image.Rect(stage.Max.X, 0, room.Max.X, stage.Max.Y), draw.Ink)
	c.Rect(image.Rect(0, stage.Max.Y, room.Max.X, room.Max.Y), draw.Ink)
}

// drawGrid draws the background, with a line at each metre.
func (v *View) drawGrid() {
	l, c := &v.layout, v.ui.Canvas
	room, colour := l.fine(l.stage), draw.Slate.Fade(0.5)
	c.Rect(room, draw.Night)
	topLeft, bottomRight := l.toWorld(l.stage.Min), l.toWorld(l.stage.Max)
	for x := math.Ceil(topLeft.X); x < bottomRight.X; x++ {
		c.Rect(draw.Box(draw.Round(l.toFine(physics.Vec{X: x}).X), room.Min.Y, 1, room.Dy()), colour)
	}
	for y := math.Ceil(bottomRight.Y); y < topLeft.Y; y++ {
		c.Rect(draw.Box(room.Min.X, draw.Round(l.toFine(physics.Vec{Y: y}).Y), room.Dx(), 1), colour)
	}
}

func (v *View) drawFigure(f *scenes.Figure) {
	l, pen, paint := &v.layout, &v.pen, paintOf(f)
	if f.Kind == scenes.Bullet { // A streak shows its speed.
		centre := centreOf(f)
		pen.line(l.toFine(centre), l.toFine(centre.Sub(f.Velocity.Scale(2*physics.Tick))), v.stroke(), draw.Ice.Fade(0.35))
	}
	if f.Radius > 0 {
		pen.circle(l.toFine(f.Corners[0]), f.Radius*l.scale()*float64(l.fineness))
	} else {
		pen.begin()
		for _, corner := range f.Corners {
			pen.to(l.toFine(corner))
		}
	}
	pen.fill(paint.fill)
	switch f.Kind {
	case scenes.Ledge:
		pen.dashes(pen.path[0], pen.path[1], 1.5*v.stroke(), paint.edge)
	case scenes.Bullet:
		pen.outline(1, paint.edge)
		v.drawBlade(f)
	case scenes.Afterimage:
		pen.outline(1, paint.edge)
	case scenes.Fixed, scenes.Loose:
		pen.outline(v.stroke(), paint.edge)
		if f.Radius > 0 { // A spoke shows how it turns.
			spoke := physics.Heading(f.Angle + math.Pi/2).Scale(f.Radius)
			pen.line(l.toFine(f.Corners[0].Add(spoke.Scale(0.55))), l.toFine(f.Corners[0].Add(spoke)), v.stroke(), paint.edge)
		}
	}
}

// drawBlade draws a knife inside the box that the pen has just outlined. A round bullet is only filled.
func (v *View) drawBlade(f *scenes.Figure) {
	pen := &v.pen
	if f.Radius > 0 {
		pen.fill(draw.White)
		return
	}
	// These shares run from tail to tip, and from one side to the other.
	at := func(along, across float64) physics.Vec {
		return pen.path[0].Lerp(pen.path[1], along).Lerp(pen.path[3].Lerp(pen.path[2], along), across)
	}
	pen.convex(draw.Tan, at(0, 0.25), at(0.3, 0.25), at(0.3, 0.75), at(0, 0.75))
	pen.convex(draw.White, at(0.3, 0), at(0.7, 0), at(1, 0.5), at(0.7, 1), at(0.3, 1))
}

func centreOf(f *scenes.Figure) (centre physics.Vec) {
	for _, corner := range f.Corners {
		centre = centre.Add(corner.Scale(1 / float64(len(f.Corners))))
	}
	return centre
}

// drawMass writes its mass on a body that is not of the usual kilogram.
func (v *View) drawMass(f *scenes.Figure) {
	l, centre, mass := &v.layout, centreOf(f), math.Round(10*f.Mass)/10
	if f.Kind != scenes.Loose || mass == 1 || !scenes.Stage.Grow(-1).Contains(centre) {
		return
	}
	at := l.toFine(centre)
	if v.isPinnedAt(centre) {
		at.Y += 2 * draw.GlyphHeight
	}
	label := v.ui.Canvas.Label().Fixed(mass, -1).Text(" kg")
	label.Draw(draw.Round(at.X), draw.Round(at.Y)-draw.GlyphHeight/2, draw.Style{Align: draw.Centre, Outline: true})
}

func (v *View) isPinnedAt(point physics.Vec) bool {
	const near = 0.2 // m
	for _, pin := range v.picture.Pins {
		if pin.Point.Sub(point).Len() < near {
			return true
		}
	}
	return false
}

// drawRope draws a slack rope with a bow in it. Only its ends are real.
func (v *View) drawRope(rope scenes.Rope) {
	const pieces, widestBow = 16, 1.0 // The bow is in metres.
	l, span := &v.layout, rope.To.Sub(rope.From)
	bow := span.Unit().Rotate(math.Pi / 2).Scale(min(math.Sqrt(max(rope.Length-span.Len(), 0)), widestBow))
	from := rope.From
	for i := 1.0; i <= pieces; i++ {
		to := rope.From.Lerp(rope.To, i/pieces).Add(bow.Scale(math.Sin(math.Pi * i / pieces)))
		v.pen.line(l.toFine(from), l.toFine(to), 1.5*v.stroke(), draw.Sand)
		from = to
	}
}

// drawPin draws a hinge, with an arm to the centre of what turns on it.
func (v *View) drawPin(pin scenes.Pin) {
	at := v.layout.toFine(pin.Point)
	v.pen.line(at, v.layout.toFine(pin.Centre), v.stroke(), draw.Pink)
	v.pen.dot(at, 3*v.stroke(), draw.Pink)
	v.pen.dot(at, 1.5*v.stroke(), draw.Ink)
}

// drawContacts draws each point of contact with its normal, and a ring where a bullet has just hit.
func (v *View) drawContacts() {
	const normalLength, sparkRadius = 0.3, 8 // m, strokes
	l, pen := &v.layout, &v.pen
	for _, contact := range v.picture.Contacts {
		at := l.toFine(contact.Point)
		pen.line(at, l.toFine(contact.Point.Add(contact.Normal.Scale(normalLength))), v.stroke(), draw.Amber)
		pen.dot(at, 2*v.stroke(), draw.Flame)
	}
	for _, spark := range v.picture.Sparks {
		pen.circle(l.toFine(spark.Point), (2+spark.Age*sparkRadius)*v.stroke())
		pen.outline(v.stroke(), draw.Gold.Fade(1-spark.Age))
	}
}

// drawHand draws a crosshair, with a line to what it holds or from where its knife would come.
func (v *View) drawHand() {
	l, pen, h := &v.layout, &v.pen, &v.hand
	if !h.pressed && !h.steered {
		return
	}
	point := scenes.OnStage(h.at)
	at := l.toFine(point)
	if h.grip.Holds() {
		pen.line(at, l.toFine(h.grip.Point()), v.stroke(), draw.Lime)
		pen.dot(l.toFine(h.grip.Point()), 2*v.stroke(), draw.Lime)
	} else {
		pen.dashes(l.toFine(scenes.ThrownFrom(point)), at, v.stroke(), draw.Ash)
	}
	pen.circle(at, 5*v.stroke())
	pen.outline(v.stroke(), draw.Lime)
}
