package tiled

import (
	"cmp"
	"image"
	"image/color"
	"slices"
)

// A Layer holds cells, objects or an image. What its groups add is folded in.
type Layer struct {
	Place       Place
	Kind        LayerKind
	Name, Class string
	Groups      []string // the names of the groups around it, innermost first
	Properties  Properties
	Visible     bool
	HiddenBy    string // the name of the outermost hidden group around it
	Opacity     float64
	Tint        color.NRGBA
	Offset      Point
	Parallax    Point // 1 scrolls with the map, and 0 not at all

	Area  image.Rectangle // of a tile layer, in cells
	Cells []Cell          // the rows of Area, from the top

	Objects []*Object // of an object layer, in the file's order
	TopDown bool      // they are drawn in the order of their y, not the file's

	Image            *Image // of an image layer; may be nil
	RepeatX, RepeatY bool
}

// A LayerKind says what a layer holds.
type LayerKind int

// The kinds of layer.
const (
	TileLayer LayerKind = iota
	ObjectLayer
	ImageLayer
)

// readLayers adds the layers in a map's or a group's node to m. They inherit
// from group, whose Groups include its own name.
func (r *reader) readLayers(m *Map, parent *node, group *Layer) {
	for _, n := range parent.children {
		if !slices.Contains([]string{"layer", "objectgroup", "imagelayer", "group"}, n.name) {
			continue
		}
		if !r.afford(&r.layers, 1, n.place()) {
			return
		}
		l := r.inherit(n, group)
		switch n.name {
		case "group":
			l.Groups = append([]string{l.Name}, l.Groups...)
			if !l.Visible {
				l.HiddenBy = cmp.Or(l.HiddenBy, l.Name)
			}
			if len(l.Groups) > maxDepth {
				r.fail(l.Place, "%w", errTooDeep)
			}
			r.readLayers(m, n, l)
			continue
		case "layer":
			r.readCells(l, n, m.Size)
		case "objectgroup":
			l.Kind = ObjectLayer
			l.TopDown = n.text("draworder") != "index"
			l.Objects = r.readObjects(n, m.tilesets)
		case "imagelayer":
			l.Kind = ImageLayer
			l.Image = r.readImage(n.child("image"))
			l.RepeatX = r.flag(n, "repeatx", false)
			l.RepeatY = r.flag(n, "repeaty", false)
			if !n.has("offsetx") && !n.has("offsety") { // as before Tiled 0.15
				l.Offset = l.Offset.Add(r.point(n, "x", "y", 0))
			}
		}
		m.Layers = append(m.Layers, l)
	}
}

func (r *reader) inherit(n *node, group *Layer) *Layer {
	parallax := r.point(n, "parallaxx", "parallaxy", 1)
	parallax = Point{parallax.X * group.Parallax.X, parallax.Y * group.Parallax.Y}
	clamp := func(v float64) float64 { return max(-maxNumber, min(v, maxNumber)) }
	return &Layer{
		Place:      n.place(),
		Name:       n.text("name"),
		Class:      n.text("class"),
		Groups:     group.Groups,
		Properties: readProperties(n).over(group.Properties),
		Visible:    r.flag(n, "visible", true) && group.Visible,
		HiddenBy:   group.HiddenBy,
		Opacity:    max(0, min(r.number(n, "opacity", 1), 1)) * group.Opacity,
		Tint:       multiply(r.colour(n, "tintcolor", white), group.Tint),
		Offset:     r.point(n, "offsetx", "offsety", 0).Add(group.Offset),
		Parallax:   Point{clamp(parallax.X), clamp(parallax.Y)},
	}
}

func multiply(a, b color.NRGBA) color.NRGBA {
	const full = 0xFF
	times := func(x, y uint8) uint8 { return uint8((int(x)*int(y) + full/2) / full) }
	return color.NRGBA{R: times(a.R, b.R), G: times(a.G, b.G), B: times(a.B, b.B), A: times(a.A, b.A)}
}
