// Package draw paints the game's picture of 640 × 360 pixels, in batches and
// without allocating. It knows nothing of the game's rules.
//
// In each frame, paint a [Canvas] with sprites, shapes and text, and then call
// [Canvas.Present] to scale it to the window. What must keep its size on a small
// screen goes on a [Pane].
//
// To show metres, make a [Camera] with the share of a tick that a [Pacer] gives.
// [Canvas.Bullets] draws a whole pool through one.
package draw

import (
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/atlas"
)

// The size of the picture, in pixels.
const (
	Width  = 640
	Height = 360
)

// batchQuads is how many quads go to Ebitengine at once: few enough that their
// vertices are still in the processor's cache when it copies them.
const batchQuads = 512

// A Canvas is the picture being painted. Its origin is the top left, and y is down.
type Canvas struct {
	// OnText, if it is set, is told of each line of text, so that a test can check a layout.
	OnText func(TextLine)
	// OnBullets and OnSprite are likewise told of those, so that a test can check what lies over what.
	OnBullets func(Shots)
	OnSprite  func(frame image.Rectangle, look Look)
	// Discards makes it work out all that is drawn, and paint nothing. It is for a test with no
	// window, where Ebitengine would keep every vertex for a frame that never comes.
	Discards bool

	picture, target *ebiten.Image
	sheet           *ebiten.Image // the atlas
	source          *ebiten.Image // of the quads in the batch
	options         ebiten.DrawTrianglesOptions
	room            image.Rectangle // of the target
	layer           int             // of the target; see [TextLine]
	layers          []layer
	panes           int // the layers that this frame uses

	vertices [4 * batchQuads]ebiten.Vertex
	indices  [6 * batchQuads]uint32
	quads    int

	atlas       *atlas.Atlas
	bulletBatch *bulletBatch
	solid       image.Rectangle // one white pixel of the atlas
	label       Label
	icons       map[iconName]image.Rectangle

	spare       *ebiten.Image // A miniature is painted here first.
	beforeSpare *ebiten.Image // This was the target until then.
}

// NewCanvas loads the atlas and returns a blank canvas.
func NewCanvas() (*Canvas, error) {
	sprites, err := atlas.Load()
	if err != nil {
		return nil, err
	}
	c := &Canvas{
		picture: ebiten.NewImage(Width, Height), sheet: sheetOfAtlas(),
		atlas: sprites, bulletBatch: newBulletBatch(sprites), room: Bounds(), icons: map[iconName]image.Rectangle{},
	}
	c.target = c.picture
	c.source = c.sheet
	c.solid = c.Sprite("pixel")[0].Inset(1)
	c.options.ColorScaleMode = ebiten.ColorScaleModePremultipliedAlpha
	for i := range uint32(batchQuads) {
		first := 4 * i
		copy(c.indices[6*i:], []uint32{first, first + 1, first + 2, first, first + 2, first + 3})
	}
	c.label = newLabel(c)
	return c, nil
}

// sheetOfAtlas is shared by all canvases.
var sheetOfAtlas = sync.OnceValue(func() *ebiten.Image {
	sprites, _ := atlas.Load() // It has been loaded before.
	return ebiten.NewImageFromImage(sprites.Image)
})

// Picture returns what has been painted.
func (c *Canvas) Picture() *ebiten.Image {
	c.flush()
	return c.picture
}

// A Point is a place on the canvas, which may lie between pixels.
type Point struct{ X, Y float32 }

// Quad draws a part of an image of the caller's. The corners say where the part's
// top left, top right, bottom right and bottom left go. A part that reaches past
// the image repeats it.
func (c *Canvas) Quad(from *ebiten.Image, part image.Rectangle, corners [4]Point, look Look) {
	address := ebiten.AddressUnsafe
	if !part.In(from.Bounds()) {
		address = ebiten.AddressRepeat
	}
	c.use(from, address)
	c.add(part, &corners, look.shade())
}

// Rect fills a rectangle.
func (c *Canvas) Rect(r image.Rectangle, colour Color) {
	if !r.Empty() {
		c.blit(c.solid, r, colour.overWhite())
	}
}

// Line draws a line one pixel thick, with both of its ends.
func (c *Canvas) Line(from, to image.Point, colour Color) {
	const half = 0.5
	dx, dy := float32(to.X-from.X), float32(to.Y-from.Y)
	along, across := Point{X: float32(math.Copysign(half, float64(dx)))}, Point{Y: half}
	if dy*dy > dx*dx {
		along = Point{Y: float32(math.Copysign(half, float64(dy)))}
		across = Point{X: half}
	}
	a := Point{float32(from.X) + half - along.X, float32(from.Y) + half - along.Y}
	b := Point{float32(to.X) + half + along.X, float32(to.Y) + half + along.Y}
	c.use(c.sheet, ebiten.AddressUnsafe)
	c.add(c.solid, &[4]Point{
		{a.X - across.X, a.Y - across.Y}, {b.X - across.X, b.Y - across.Y},
		{b.X + across.X, b.Y + across.Y}, {a.X + across.X, a.Y + across.Y},
	}, colour.overWhite())
}

// Box returns the rectangle with the given top left corner and size.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+width, y+height)}
}

// Bounds returns the whole picture.
func Bounds() image.Rectangle { return Box(0, 0, Width, Height) }

// blit stretches a part of the atlas over a rectangle.
func (c *Canvas) blit(part, to image.Rectangle, s shade) { c.stretch(c.sheet, part, to, s) }

func (c *Canvas) stretch(from *ebiten.Image, part, to image.Rectangle, s shade) {
	left, top, right, bottom := float32(to.Min.X), float32(to.Min.Y), float32(to.Max.X), float32(to.Max.Y)
	c.use(from, ebiten.AddressUnsafe)
	c.add(part, &[4]Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}, s)
}

func (c *Canvas) use(source *ebiten.Image, address ebiten.Address) {
	if source != c.source || address != c.options.Address {
		c.flush()
		c.source = source
		c.options.Address = address
	}
}

func (c *Canvas) add(part image.Rectangle, corners *[4]Point, s shade) {
	left, top, right, bottom := float32(part.Min.X), float32(part.Min.Y), float32(part.Max.X), float32(part.Max.Y)
	if c.quads == batchQuads {
		c.flush()
	}
	quad := (*[4]ebiten.Vertex)(c.vertices[4*c.quads:])
	c.quads++
	setVertex(&quad[0], corners[0], left, top, s)
	setVertex(&quad[1], corners[1], right, top, s)
	setVertex(&quad[2], corners[2], right, bottom, s)
	setVertex(&quad[3], corners[3], left, bottom, s)
}

func setVertex(v *ebiten.Vertex, at Point, fromX, fromY float32, s shade) {
	v.DstX = at.X
	v.DstY = at.Y
	v.SrcX = fromX
	v.SrcY = fromY
	v.ColorR = s.r
	v.ColorG = s.g
	v.ColorB = s.b
	v.ColorA = s.a
}

func (c *Canvas) flush() {
	if c.quads > 0 && !c.Discards {
		c.target.DrawTriangles32(c.vertices[:4*c.quads], c.indices[:6*c.quads], c.source, &c.options)
	}
	c.quads = 0
}
