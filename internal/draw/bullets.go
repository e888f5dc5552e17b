package draw

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/bullet"
	"kniferunner/physics"
)

const bulletFrameTicks = 4

// headings is how many ways a bullet can point. Neighbours differ by under a pixel
// at the tip of a spear, and a table of them saves a sine for each bullet.
const headings = 256

// A volley is what the bullets of one pool share in a frame.
type volley struct {
	frames       Sprite
	near, far    Point   // a bullet's top left and bottom right, from its centre
	headingsEach float64 // to a radian; 0 if they never turn
	back         float64 // seconds from the latest tick to the frame
	left, top    float64 // the pixel of the world's origin, ready for flooring
}

// Bullets draws a pool's flying bullets with the sprite that a weapon names, at a
// length in metres, or at the sprite's own if that is 0. Round sprites never turn.
func (c *Canvas) Bullets(pool *bullet.Pool, sprite string, length float64, cam Camera) {
	v := volley{frames: c.BulletSprite(sprite), back: (1 - cam.Share) * physics.Tick, left: nearest - cam.left, top: nearest - cam.top}
	size := v.frames[0].Size()
	if size.X != size.Y {
		v.headingsEach = headings / (2 * math.Pi)
	}
	if length > 0 {
		const least = 2 // pixels
		scale := max(length*PixelsPerMetre, least) / float64(size.X)
		size = image.Pt(Round(float64(size.X)*scale), max(1, Round(float64(size.Y)*scale)))
	}
	v.near, v.far = Point{float32(-size.X / 2), float32(-size.Y / 2)}, Point{float32(size.X - size.X/2), float32(size.Y - size.Y/2)}

	c.use(c.sheet, ebiten.AddressUnsafe)
	batch := c.gathered[:0]
	for b := range pool.All {
		if batch = append(batch, b); len(batch) == cap(batch) {
			c.addBullets(batch, &v)
			batch = batch[:0]
		}
	}
	c.addBullets(batch, &v)
	clear(c.gathered[:]) // or they would keep a finished level in memory
}

// addBullets is the loop that ten thousand bullets pass through in a frame. Most of
// its time is spent waiting for memory, as a bullet is three pointers away from its
// numbers. So it follows each pointer for the whole batch in a loop of its own, short
// enough for the processor to wait for many at once.
func (c *Canvas) addBullets(batch []*bullet.Bullet, v *volley) {
	var bodies [batchQuads]*physics.Projectile
	var ages [batchQuads]uint32
	var states [batchQuads]struct {
		position, velocity physics.Vec
		angle              float64
	}
	for i, b := range batch {
		bodies[i], ages[i] = b.Body(), uint32(b.Age())
	}
	for i, body := range bodies[:len(batch)] {
		s := &states[i]
		s.position, s.velocity, s.angle = body.Position(), body.Velocity(), body.Angle()
	}

	width, height := float32(v.frames[0].Dx()), float32(v.frames[0].Dy())
	for i := range batch {
		s := &states[i]
		x := float32(math.Floor(v.left + (s.position.X-s.velocity.X*v.back)*PixelsPerMetre))
		y := float32(math.Floor(v.top - (s.position.Y-s.velocity.Y*v.back)*PixelsPerMetre))
		right := c.headings[int(math.Floor(s.angle*v.headingsEach+0.5))&(headings-1)]
		upright := float32(math.Copysign(1, float64(right.X))) // −1 if it points left
		down := Point{-right.Y * upright, right.X * upright}
		tailX, tailY, tipX, tipY := x+right.X*v.near.X, y+right.Y*v.near.X, x+right.X*v.far.X, y+right.Y*v.far.X
		overX, overY, underX, underY := down.X*v.near.Y, down.Y*v.near.Y, down.X*v.far.Y, down.Y*v.far.Y

		frame := &v.frames[ages[i]/bulletFrameTicks%uint32(len(v.frames))]
		left, top := float32(frame.Min.X), float32(frame.Min.Y)
		quad := c.next()
		setVertex(&quad[0], tailX+overX, tailY+overY, left, top)
		setVertex(&quad[1], tipX+overX, tipY+overY, left+width, top)
		setVertex(&quad[2], tipX+underX, tipY+underY, left+width, top+height)
		setVertex(&quad[3], tailX+underX, tailY+underY, left, top+height)
	}
}

func setVertex(v *ebiten.Vertex, x, y, srcX, srcY float32) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = x, y, srcX, srcY
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = 1, 1, 1, 1
}

// Pointing returns the look that turns a sprite to an angle. One that points left
// is mirrored, and so keeps its top side up.
func Pointing(angle float64) Look {
	if angle = math.Remainder(angle, 2*math.Pi); math.Abs(angle) > math.Pi/2 {
		return Look{Mirror: true, Angle: angle - math.Copysign(math.Pi, angle)}
	}
	return Look{Angle: angle}
}
