package draw

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/bullet"
	"kniferunner/physics"
)

const bulletFrameTicks = 4

// Bullets draws a pool's flying bullets with the sprite that a weapon names, at a
// length in metres, or at the sprite's own if that is 0. Round sprites never turn.
func (c *Canvas) Bullets(pool *bullet.Pool, sprite string, length float64, cam Camera) {
	frames := c.BulletSprite(sprite)
	size := frames[0].Size()
	turns := size.X != size.Y
	width, height := float32(size.X), float32(size.Y)
	if length > 0 {
		const least = 2 // pixels
		scale := max(length*PixelsPerMetre, least) / float64(size.X)
		size = image.Pt(Round(float64(size.X)*scale), max(1, Round(float64(size.Y)*scale)))
	}

	// Ten thousand bullets pass through this loop in a frame, so whatever they
	// share is worked out before it, and an outline is kept until the angle changes.
	angle, outline := 0.0, bulletOutline(size, 0)
	back := (1 - cam.Share) * physics.Tick
	left, top := nearest-cam.left, nearest-cam.top
	c.use(c.sheet, ebiten.AddressUnsafe)
	for b := range pool.All {
		p, v := b.Position(), b.Velocity()
		x := float32(math.Floor(left + (p.X-v.X*back)*PixelsPerMetre))
		y := float32(math.Floor(top - (p.Y-v.Y*back)*PixelsPerMetre))
		if a := b.Angle(); turns && a != angle {
			angle, outline = a, bulletOutline(size, a)
		}
		frame := &frames[uint32(b.Age())/bulletFrameTicks%uint32(len(frames))]
		u, w := float32(frame.Min.X), float32(frame.Min.Y)
		quad := c.next()
		setVertex(&quad[0], x+outline[0].X, y+outline[0].Y, u, w)
		setVertex(&quad[1], x+outline[1].X, y+outline[1].Y, u+width, w)
		setVertex(&quad[2], x+outline[2].X, y+outline[2].Y, u+width, w+height)
		setVertex(&quad[3], x+outline[3].X, y+outline[3].Y, u, w+height)
	}
}

func setVertex(v *ebiten.Vertex, x, y, srcX, srcY float32) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = x, y, srcX, srcY
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = 1, 1, 1, 1
}

// bulletOutline returns a bullet's corners about its centre.
func bulletOutline(size image.Point, angle float64) (corners [4]Point) {
	p := place(image.Point{}, size, Pointing(angle))
	return *p.corners(image.Rectangle{Max: size}, &corners)
}

// Pointing returns the look that turns a sprite to an angle. One that points left
// is mirrored, and so keeps its top side up.
func Pointing(angle float64) Look {
	if angle = math.Remainder(angle, 2*math.Pi); math.Abs(angle) > math.Pi/2 {
		return Look{Mirror: true, Angle: angle - math.Copysign(math.Pi, angle)}
	}
	return Look{Angle: angle}
}
