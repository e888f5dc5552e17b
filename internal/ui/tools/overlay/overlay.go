// Package overlay shows what is under the game: box2d's shapes, each pool's bodies,
// and the time and garbage of each tick. It needs no game, only pools and physics.
//
// Put [Overlay.Begin] and [Overlay.End] round each tick, or give [Overlay.Add]
// samples of your own. In each frame, call [Overlay.DrawShapes] and [Overlay.DrawPanel].
package overlay

import (
	"image"
	"runtime"
	"time"

	"kniferunner/bullet"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// The panel's measures, in pixels.
const (
	margin     = 4
	padding    = 9
	headline   = 23
	rowHeight  = 11
	graphWidth = 120 // a tick to each pixel
)

// stuckInk marks a stuck body wherever it is shown.
const stuckInk = draw.Sky

// wireRoom is enough outlines for a thousand round bullets.
const wireRoom = 16_000

// An Overlay remembers the latest ticks.
type Overlay struct {
	// Folded makes the panel a thin strip.
	Folded bool

	canvas *draw.Canvas
	wires  []physics.Wire
	rows   []*bullet.Pool

	samples [graphWidth]Sample // a ring
	added   int
	began   time.Time
	memory  runtime.MemStats
}

// New returns an overlay that draws on a canvas.
func New(canvas *draw.Canvas) *Overlay {
	return &Overlay{canvas: canvas, wires: make([]physics.Wire, 0, wireRoom), rows: make([]*bullet.Pool, 0, mostRows+1)}
}

// DrawShapes outlines what box2d holds in a camera's view, as of the latest tick.
func (o *Overlay) DrawShapes(space *physics.World, cam draw.Camera) {
	o.wires = space.AppendWireframe(o.wires[:0], cam.View())
	for _, wire := range o.wires {
		colour := draw.Pink
		switch {
		case wire.Stuck:
			colour = stuckInk
		case wire.Projectile:
			colour = draw.Gold
		case wire.Motion == physics.Static:
			colour = draw.White
		case wire.Motion == physics.Kinematic:
			colour = draw.Ice
		case !wire.Awake:
			colour = draw.Ash
		}
		o.canvas.Line(cam.Fixed(wire.From), cam.Fixed(wire.To), colour)
	}
}

// Covers returns how many pixels along the bottom the panel for these pools takes.
func (o *Overlay) Covers(pools []*bullet.Pool) int {
	const leastRows, headingAndKey = 4, 2 // the first makes it as tall as the graphs
	o.chooseRows(pools)
	if o.Folded {
		return foldedHeight
	}
	return margin + 2*padding + headline + (max(len(o.rows), leastRows)+headingAndKey)*rowHeight
}

// DrawPanel draws the pools and the graphs along the bottom of the picture.
func (o *Overlay) DrawPanel(pools []*bullet.Pool, engine string) {
	o.DrawPanelOf(Sum(pools), pools, engine)
}

// DrawPanelOf is [Overlay.DrawPanel] with totals that are not the pools' own.
func (o *Overlay) DrawPanelOf(total bullet.Counts, pools []*bullet.Pool, engine string) {
	c := o.canvas
	panel := image.Rect(margin, draw.Height-o.Covers(pools), draw.Width-margin, draw.Height-margin)
	if o.Folded {
		o.drawFolded(total, engine)
		return
	}
	c.Panel(panel)

	inside := panel.Inset(padding)
	left := image.Rect(inside.Min.X, inside.Min.Y, inside.Max.X-graphWidth-2*padding, inside.Max.Y)
	Headline(c.Label(), total).Draw(left.Min.X, left.Min.Y, draw.Style{Scale: 2})
	withStuck(c.Label(), total).Draw(left.Max.X, left.Min.Y+draw.GlyphHeight/2, draw.Style{Align: draw.Right})
	o.drawTable(image.Rect(left.Min.X, left.Min.Y+headline, left.Max.X, left.Max.Y-rowHeight))
	o.drawReasons(total, left.Min.X, left.Max.Y-draw.GlyphHeight+2)

	c.Rect(draw.Box(left.Max.X+padding, inside.Min.Y, 1, inside.Dy()), draw.Slate)
	right := image.Rect(inside.Max.X-graphWidth, inside.Min.Y, inside.Max.X, inside.Max.Y)
	c.Text("engine", right.Min.X, right.Min.Y, draw.Ash, draw.Style{})
	c.Text(engine, right.Max.X, right.Min.Y, draw.White, draw.Style{Align: draw.Right})
	right.Min.Y += rowHeight
	o.drawGraphs(right)
}

// Headline adds "3,000 shots used 9 bodies" to a label. A pool hands out a body that
// has flown before any that has not, so its peak is how many have ever flown.
func Headline(label *draw.Label, total bullet.Counts) *draw.Label {
	label.Ink(draw.Gold).Count(total.Fired, "shot", "shots").Ink(draw.White).Text(" used ")
	return label.Ink(draw.Lime).Count(total.Peak, "body", "bodies")
}

// withStuck adds how many bullets are stuck, if any are.
func withStuck(label *draw.Label, total bullet.Counts) *draw.Label {
	if total.Stuck > 0 {
		label.Ink(stuckInk).Text(" ").Int(total.Stuck).Text(" stuck")
	}
	return label
}

// Sum adds up the pools' counts, peaks and all.
func Sum(pools []*bullet.Pool) (total bullet.Counts) {
	for _, pool := range pools {
		n := pool.Counts()
		total.Built += n.Built
		total.Late += n.Late
		total.Fired += n.Fired
		total.Live += n.Live
		total.Peak += n.Peak
		total.Refused += n.Refused
		total.Collision += n.Collision
		total.Offscreen += n.Offscreen
		total.Expired += n.Expired
		total.Recycled += n.Recycled
		total.Stuck += n.Stuck
		total.Caught += n.Caught
	}
	return total
}
