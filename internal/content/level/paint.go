package level

import (
	"image"
	"strings"
	"time"

	"kniferunner/internal/content/tiled"
	"kniferunner/physics"
)

const noImage = -1

// zoneName is the property of a layer that ties it to a zone.
const zoneName = "zone"

// addLayers makes the art of every layer that has something to show.
func (b *builder) addLayers(start *startMark) {
	pictures := make([]picture, len(b.variants))
	for i, k := range b.variants {
		pictures[i] = k.picture
	}
	rest := b.metres(&layer{Layer: &tiled.Layer{}}, b.source.ParallaxOrigin)
	pastPlayer := false
	for _, l := range b.layers {
		if c := b.contentOf(l, pictures); c != nil {
			zone, _ := l.Properties.Get(zoneName)
			b.art.Layers = append(b.art.Layers, Layer{
				Name:     l.Name,
				Front:    pastPlayer || l.meaning == foreground,
				Scrolls:  l.Parallax == tiled.Point{X: 1, Y: 1} && !l.RepeatX && !l.RepeatY,
				Zone:     strings.ToLower(strings.TrimSpace(zone.Value)),
				Repeats:  l.RepeatX || l.RepeatY,
				Parallax: physics.Vec(l.Parallax),
				rest:     rest, tint: fade(l.Tint, l.Opacity), content: c,
			})
		}
		pastPlayer = pastPlayer || start != nil && start.layer == l && start.object != nil
	}
}

// contentOf returns nil for a layer with nothing to show.
func (b *builder) contentOf(l *layer, pictures []picture) content {
	switch {
	case !l.Visible:
	case l.filled > 0:
		return b.gridOf(l, pictures)
	case len(l.pictures) > 0:
		bounds := func(i int) physics.Rect { return boundsOf(l.pictures[i].corners[:]) }
		return &collage{l.pictures, newBoxTree(len(l.pictures), bounds)}
	case b.image(l.Image, l.Place) != noImage:
		size := l.Image.Size
		whole := &sprite{[]frame{{image: b.image(l.Image, l.Place), src: image.Rectangle{Max: size}}}}
		w, h := float64(size.X), float64(size.Y)
		corners := b.shape(l, []tiled.Point{{}, {X: w}, {X: w, Y: h}, {Y: h}}, tiled.Point{})
		return &backdrop{picture{sprite: whole, corners: [4]physics.Vec(corners), opacity: 1}, l.RepeatX, l.RepeatY}
	}
	return nil
}

func (b *builder) gridOf(l *layer, pictures []picture) *grid {
	cell := physics.Vec(b.pixelsOfCell(image.Pt(1, 1)))
	g := &grid{
		corner:  b.metres(l, b.pixelsOfCell(l.Area.Min)),
		cell:    physics.Vec{X: cell.X / b.scale, Y: cell.Y / b.scale},
		columns: l.Area.Dx(), rows: l.Area.Dy(),
		cells: l.cells, pictures: pictures,
		leftward: b.source.Leftward, upward: b.source.Upward,
	}
	for _, k := range l.used {
		g.reach = g.reach.Union(boundsOf(k.picture.corners[:]))
	}
	return g
}

// pictureOf returns a tile object's picture. Any other object's has no sprite.
func (b *builder) pictureOf(o *tiled.Object, l *layer) picture {
	if o.Tile == nil || !o.Visible || !l.Visible {
		return picture{}
	}
	corners := [4]physics.Vec(b.shape(l, o.Outline(), tiled.Point{}))
	return picture{sprite: b.sprite(o.Tile, o.Place), corners: corners, opacity: o.Opacity, depth: o.Position.Y}
}

// sprite returns nil for a tile with no pixels.
func (b *builder) sprite(t *tiled.Tile, at tiled.Place) *sprite {
	if s, known := b.sprites[t]; known {
		return s
	}
	steps := t.Frames
	if len(steps) == 0 {
		steps = []tiled.Frame{{Tile: t}}
	}
	var frames []frame
	var until time.Duration
	for _, step := range steps {
		index := b.image(step.Tile.Image, at)
		if index == noImage {
			continue
		}
		if src := step.Tile.Src.Intersect(b.art.Images[index].Rect); !src.Empty() {
			until += step.Duration
			frames = append(frames, frame{index, src, until})
		}
	}
	b.sprites[t] = nil
	if len(frames) > 0 {
		b.sprites[t] = &sprite{frames}
	}
	return b.sprites[t]
}

// image decodes an image on its first use, and returns its index or noImage.
func (b *builder) image(source *tiled.Image, at tiled.Place) int {
	if source.Missing() {
		return noImage
	}
	if _, known := b.images[source]; !known {
		b.images[source] = noImage
		if pixels, err := b.decode(source); err != nil {
			b.warn(at, "%v", err)
		} else if !pixels.Rect.Empty() {
			b.images[source] = len(b.art.Images)
			b.art.Images = append(b.art.Images, pixels)
		}
	}
	return b.images[source]
}
