package draw

import (
	"image"
	"math"
	"slices"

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
	near, far    Point      // the reach of a bullet's triangle, from the bullet's centre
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
	v.near = Point{float32(-size.X / 2), float32(-size.Y / 2)}
	v.far = Point{v.near.X + float32(2*size.X), v.near.Y + float32(2*size.Y)}

	c.flush()
	if c.OnBullets != nil {
		c.OnBullets(shots)
	}
	for batch := range slices.Chunk(bullets, batchBullets) {
		corners := 3 * q.aim(batch, &v)
		if corners > 0 && !c.Discards {
			c.picture.DrawTriangles32(q.vertices[:corners], q.indices[:corners], q.sheet, &q.options)
		}
	}
}

// aim fills in the vertices of the bullets that are to be drawn, and returns how many those are.
func (q *bulletBatch) aim(bullets []frame.Bullet, v *volley) (count int) {
	left, top, back := v.left, v.top, v.back
	near, far, cells := v.near, v.far, v.cells
	for i := range bullets {
		m := &bullets[i]
		if m.State == bullet.Stuck || m.State == bullet.Circling || m.Hostile != v.hostile || m.Gathered != v.gathered {
			continue
		}
		at := Point{
			float32(int(left+(m.Position.X-m.Velocity.X*back)*PixelsPerMetre) - offside),
			float32(int(top-(m.Position.Y-m.Velocity.Y*back)*PixelsPerMetre) - offside),
		}
		// A whole number of turns is added, so that cutting rounds to the nearest heading.
		h := &q.headings[int(m.Angle*v.headingsEach+(offside+0.5))&(headings-1)]
		cell := &cells[uint32(m.Age)/bulletFrameTicks%uint32(len(cells))]
		tailX, tailY := at.X+near.X*h.right.X, at.Y+near.X*h.right.Y
		overX, overY := near.Y*h.down.X, near.Y*h.down.Y
		a, b, c := &q.vertices[3*count], &q.vertices[3*count+1], &q.vertices[3*count+2]
		a.DstX = tailX + overX
		a.DstY = tailY + overY
		a.SrcX = cell[0].X
		a.SrcY = cell[0].Y
		b.DstX = at.X + far.X*h.right.X + overX
		b.DstY = at.Y + far.X*h.right.Y + overY
		b.SrcX = cell[1].X
		b.SrcY = cell[1].Y
		c.DstX = tailX + far.Y*h.down.X
		c.DstY = tailY + far.Y*h.down.Y
		c.SrcX = cell[2].X
		c.SrcY = cell[2].Y
		count++
	}
	return count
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
