package scene

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// largestTexture is a side, in pixels, that every graphics card can hold.
const largestTexture = 4000

// textures holds a map's pictures on the graphics card, each from when it is first
// seen. Art that is finer than the screen is shrunk tile by tile beforehand: the
// card would either skip pixels, or blend in the next tile and leave a seam.
type textures struct {
	images []*image.RGBA
	whole  []*ebiten.Image
	shrunk map[shrinking]*ebiten.Image
}

type shrinking struct {
	image int
	part  image.Rectangle
	size  image.Point
}

func newTextures(images []*image.RGBA) *textures {
	return &textures{images, make([]*ebiten.Image, len(images)), map[shrinking]*ebiten.Image{}}
}

// of returns the texture for a quad, and the part of it to draw.
func (t *textures) of(q *level.Quad) (*ebiten.Image, image.Rectangle) {
	from := t.images[q.Image]
	shown := draw.Pixels(physics.Vec{X: q.Corners[1].Sub(q.Corners[0]).Len(), Y: q.Corners[3].Sub(q.Corners[0]).Len()})
	size := image.Pt(min(shown.X, q.Src.Dx(), largestTexture), min(shown.Y, q.Src.Dy(), largestTexture))
	if size == q.Src.Size() && max(from.Rect.Dx(), from.Rect.Dy()) <= largestTexture {
		if t.whole[q.Image] == nil {
			t.whole[q.Image] = ebiten.NewImageFromImage(from)
		}
		return t.whole[q.Image], q.Src.Sub(from.Rect.Min)
	}
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	key := shrinking{q.Image, q.Src, size}
	if t.shrunk[key] == nil {
		t.shrunk[key] = ebiten.NewImageFromImage(shrink(from, q.Src, size))
	}
	return t.shrunk[key], image.Rectangle{Max: size}
}

// takeFrom takes over the textures of the images that two maps share.
func (t *textures) takeFrom(other *textures) {
	for i, from := range other.images {
		if k := slices.Index(t.images, from); k >= 0 && t.whole[k] == nil {
			t.whole[k] = other.whole[i]
			other.whole[i] = nil
		}
	}
}

func (t *textures) release() {
	for _, texture := range t.whole {
		if texture != nil {
			texture.Deallocate()
		}
	}
	for _, texture := range t.shrunk {
		texture.Deallocate()
	}
	clear(t.whole)
	clear(t.shrunk)
}

// shrink returns a part of an image at a smaller size. Each pixel is the mean of
// those that it covers.
func shrink(from *image.RGBA, part image.Rectangle, size image.Point) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			covered := image.Rect(x*part.Dx()/size.X, y*part.Dy()/size.Y, (x+1)*part.Dx()/size.X, (y+1)*part.Dy()/size.Y)
			covered = covered.Add(part.Min).Intersect(from.Rect)
			if covered.Empty() {
				continue
			}
			var sums [4]int
			for row := covered.Min.Y; row < covered.Max.Y; row++ {
				for i, v := range from.Pix[from.PixOffset(covered.Min.X, row):][:len(sums)*covered.Dx()] {
					sums[i%len(sums)] += int(v)
				}
			}
			for channel, sum := range sums {
				small.Pix[small.PixOffset(x, y)+channel] = uint8(sum / (covered.Dx() * covered.Dy()))
			}
		}
	}
	return small
}
