package draw

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
	"kniferunner/physics"
)

const bulletFrameTicks = 4

// offside pixels are added before a place is cut to a whole number, which then
// rounds down to the left of the picture too, and is quicker than math.Floor.
const offside = 1 << 16

// A volley is what the bullets of one weapon share in a frame.
type volley struct {
	cells        [][3]Point // each frame's triangle on the batch's sheet
	headingsEach float64    // to a radian; 0 if they never turn
	back         float64    // seconds from the latest tick to the frame
	left, top    float64    // the pixel of the world's origin, ready for cutting

	hostile, gathered bool
}

// A Shots says which of a weapon's bullets to draw, and how.
type Shots struct {
	Hostile, Gathered bool // Only the bullets that agree in both are drawn.

	Sprite string  // It is named as a weapon names it.
	Length float64 // It is in metres, or 0 for the sprite's own.
	Dim    float64 // This share of their opacity is taken away.
	Coat   Coat
}

// Bullets draws some of a weapon's bullets, but none that is stuck or circling. Round sprites never turn.
func (c *Canvas) Bullets(bullets []frame.Bullet, shots Shots, cam Camera) {
	if len(bullets) == 0 {
		return
	}
	q := c.bulletBatch
	kind := q.kind(shots.Sprite)
	q.setOpacity(float32(1 - shots.Dim))
	v := volley{
		hostile: shots.Hostile, gathered: shots.Gathered,
		cells: kind.cells[shots.Coat], back: (1 - cam.Share) * physics.Tick,
		left: offside + nearest - cam.left, top: offside + nearest - cam.top,
	}
	size := kind.sprite[0].Size()
	if size.X != size.Y {
		v.headingsEach = headings / (2 * math.Pi)
	}
	if shots.Length > 0 {
		const least = 2 // pixels
		scale := max(shots.Length*PixelsPerMetre, least) / float64(size.X)
		size = image.Pt(Round(float64(size.X)*scale), max(1, Round(float64(size.Y)*scale)))
	}
	q.setSize(size)

	c.flush()
	if c.OnBullets != nil {
		c.OnBullets(shots)
	}
	for batch := range slices.Chunk(bullets, batchBullets) {
		corners := 3 * q.aim(batch, &v)
		if corners > 0 && !c.Discards {
			c.target.DrawTriangles32(q.vertices[:corners], q.indices[:corners], q.sheet, &q.options)
		}
	}
}

// aim fills in the vertices of the bullets that are to be drawn, and returns how many those are.
func (q *bulletBatch) aim(bullets []frame.Bullet, v *volley) (count int) {
	left, top, back := v.left, v.top, v.back
	cells, outlines := v.cells, &q.outlines
	// Neighbours are mostly of an age, so a division is rarely needed.
	shown, cell := uint32(0), &cells[0]
	for i := range bullets {
		m := &bullets[i]
		if m.State == bullet.Stuck || m.State == bullet.Circling || m.Hostile != v.hostile || m.Gathered != v.gathered {
			continue
		}
		x := float32(int(left+(m.Position.X-m.Velocity.X*back)*PixelsPerMetre) - offside)
		y := float32(int(top-(m.Position.Y-m.Velocity.Y*back)*PixelsPerMetre) - offside)
		// A whole number of turns is added, so that cutting rounds to the nearest heading.
		o := &outlines[int(m.Angle*v.headingsEach+(offside+0.5))&(headings-1)]
		if due := uint32(m.Age) / bulletFrameTicks; due != shown {
			shown = due
			cell = &cells[due%uint32(len(cells))]
		}
		triangle := (*[3]ebiten.Vertex)(q.vertices[3*count:])
		pin(&triangle[0], x+o.tail.X, y+o.tail.Y, o.over, cell[0])
		pin(&triangle[1], x+o.tip.X, y+o.tip.Y, o.over, cell[1])
		pin(&triangle[2], x+o.tail.X, y+o.tail.Y, o.under, cell[2])
		count++
	}
	return count
}

// pin puts a pixel of the sheet at an offset from a point.
func pin(v *ebiten.Vertex, x, y float32, offset, pixel Point) {
	v.DstX = x + offset.X
	v.DstY = y + offset.Y
	v.SrcX = pixel.X
	v.SrcY = pixel.Y
}

// Pointing returns the look that turns a sprite to an angle. One that points left
// is mirrored, and so keeps its top side up.
func Pointing(angle float64) Look {
	angle = math.Remainder(angle, 2*math.Pi)
	if math.Abs(angle) > math.Pi/2 {
		return Look{Mirror: true, Angle: angle - math.Copysign(math.Pi, angle)}
	}
	return Look{Angle: angle}
}
