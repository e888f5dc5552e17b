package draw

import (
	"cmp"
	"image"
	"image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/physics"
)

// A Sprite is the frames of a picture in the atlas. It has at least one.
type Sprite []image.Rectangle

// Sprite returns the sprite drawn in assets/art under a name. An unknown name
// gives a white square, which is hard to overlook.
func (c *Canvas) Sprite(name string) Sprite {
	s, ok := c.atlas.Sprite(name)
	if !ok {
		s, _ = c.atlas.Sprite("keycap")
	}
	return Sprite(s)
}

// BulletSprite returns the sprite that a weapon's Sprite names, or else an orb.
func (c *Canvas) BulletSprite(name string) Sprite { return c.bulletBatch.kind(name).sprite }

// Cut returns a copy of a frame's pixels, for an icon or a texture.
func (c *Canvas) Cut(frame image.Rectangle) image.Image {
	cut := image.NewNRGBA(image.Rectangle{Max: frame.Size()})
	draw.Draw(cut, cut.Rect, c.atlas.Image, frame.Min, draw.Src)
	return cut
}

// Loop returns the frame at a tick of an animation that repeats.
func (s Sprite) Loop(tick, ticksPerFrame int) image.Rectangle {
	return s[max(tick, 0)/ticksPerFrame%len(s)]
}

// Once returns the frame at a tick of an animation that holds its last.
func (s Sprite) Once(tick, ticksPerFrame int) image.Rectangle {
	return s[min(max(tick, 0)/ticksPerFrame, len(s)-1)]
}

// An Anchor is the point of a frame that is put in place, and turned about.
type Anchor uint8

// The anchors.
const (
	Middle Anchor = iota
	Feet          // the middle of the bottom edge
	Corner        // the top left
)

// A Look is how to draw a frame. The zero Look draws it as it is, centred.
type Look struct {
	Anchor Anchor
	Mirror bool
	Flash  bool    // all white, as when hit
	Tint   Color   // none if zero
	Scale  float64 // 1 if zero
	Angle  float64 // radians anticlockwise

	Stretch physics.Vec // It multiplies the scale across and up, unless it is zero.
	Sheet   *Sheet      // The frame is in the atlas if this is nil.
}

func (l *Look) shade() shade {
	s := cmp.Or(l.Tint, Untinted).shade()
	if l.Flash {
		const glare = 16 // takes even ink to white
		s.r *= glare
		s.g *= glare
		s.b *= glare
	}
	return s
}

// Draw draws a frame with its anchor at a point.
func (c *Canvas) Draw(frame image.Rectangle, at image.Point, look Look) {
	scale := cmp.Or(look.Stretch, physics.Vec{X: 1, Y: 1}).Scale(cmp.Or(look.Scale, 1))
	c.Stretch(frame, at, image.Pt(Round(float64(frame.Dx())*scale.X), Round(float64(frame.Dy())*scale.Y)), look)
}

// Stretch draws a frame at any size.
func (c *Canvas) Stretch(frame image.Rectangle, at, size image.Point, look Look) {
	if c.OnSprite != nil {
		c.OnSprite(frame, look)
	}
	var p placing
	p.set(at, size, &look)
	c.use(c.textureOf(look), ebiten.AddressUnsafe)
	c.add(frame, p.corners(image.Rectangle{Max: size}, new([4]Point)), look.shade())
}

// Tile covers a size with copies of a frame, from the top left.
func (c *Canvas) Tile(frame image.Rectangle, at, size image.Point, look Look) {
	var p placing
	p.set(at, size, &look)
	s, step := look.shade(), frame.Size()
	// Only what could reach the picture is drawn, however large the whole is.
	const reach = (Width + Height) / 2
	dx, dy := float32(Width/2-at.X), float32(Height/2-at.Y)
	centre := p.anchor.Add(image.Pt(int(dx*p.right.X+dy*p.right.Y), int(dx*p.down.X+dy*p.down.Y)))
	near := image.Rectangle{Min: centre, Max: centre}.Inset(-reach).Intersect(image.Rectangle{Max: size})

	c.use(c.textureOf(look), ebiten.AddressUnsafe)
	for y := near.Min.Y / step.Y * step.Y; y < near.Max.Y; y += step.Y {
		for x := near.Min.X / step.X * step.X; x < near.Max.X; x += step.X {
			w, h := min(step.X, size.X-x), min(step.Y, size.Y-y)
			c.add(Box(frame.Min.X, frame.Min.Y, w, h), p.corners(Box(x, y, w, h), new([4]Point)), s)
		}
	}
}

// A placing takes the pixels of something that is drawn to the canvas.
type placing struct {
	at, anchor  image.Point
	right, down Point // one pixel's step
}

// set fills in a placing where it lies, as copying one that has just been written stalls the processor.
func (p *placing) set(at, size image.Point, look *Look) {
	p.at = at
	p.anchor = image.Point{}
	p.right = Point{X: 1}
	p.down = Point{Y: 1}
	switch look.Anchor {
	case Middle:
		p.anchor = size.Div(2)
	case Feet:
		p.anchor = image.Pt(size.X/2, size.Y)
	}
	if look.Angle != 0 {
		sin, cos := math.Sincos(look.Angle)
		p.right = Point{float32(cos), float32(-sin)}
		p.down = Point{float32(sin), float32(cos)}
	}
	if look.Mirror {
		p.right = Point{-p.right.X, -p.right.Y}
	}
}

// corners is written out, as a loop over an array of them takes several times as long.
func (p *placing) corners(r image.Rectangle, into *[4]Point) *[4]Point {
	left, top := float32(r.Min.X-p.anchor.X), float32(r.Min.Y-p.anchor.Y)
	right, bottom := float32(r.Max.X-p.anchor.X), float32(r.Max.Y-p.anchor.Y)
	into[0] = p.point(left, top)
	into[1] = p.point(right, top)
	into[2] = p.point(right, bottom)
	into[3] = p.point(left, bottom)
	return into
}

// point returns the place on the canvas that is so many pixels right and down from the anchor.
func (p *placing) point(x, y float32) Point {
	return Point{float32(p.at.X) + x*p.right.X + y*p.down.X, float32(p.at.Y) + x*p.right.Y + y*p.down.Y}
}
