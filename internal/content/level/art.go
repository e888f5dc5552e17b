package level

import (
	"image"
	"image/color"
	"time"

	"kniferunner/physics"
	"kniferunner/world"
)

// Art is how a level looks, as plain values. To draw a view, fill it with
// Background, draw the [Art.Quads] of each layer that is not in front, then
// Plain and [Art.Trims], then the actors, and then the layers in front.
type Art struct {
	Background color.NRGBA // clear if the map has none
	Images     []*image.RGBA
	Layers     []Layer // from back to front
	Plain      []Plain

	things    map[int]thingPicture
	trims     []Trim
	trimIndex boxTree
}

// A thingPicture has left its layer, and keeps that layer's tint and opacity.
type thingPicture struct {
	picture
	tint color.NRGBA
}

// A Layer is a tile grid, a list of pictures or an image, with what its groups
// add folded in.
type Layer struct {
	Name  string
	Front bool // it is drawn over the actors
	// Scrolls is set if the layer is fixed to the world: it has no parallax and
	// does not repeat. The endless mode draws such layers piece by piece.
	Scrolls bool
	// Zone, in lower case, is the one zone of an endless level that it is the backdrop of.
	Zone     string
	Repeats  bool        // it is an image that repeats
	Parallax physics.Vec // 1 moves with the world, and 0 stays with the view

	rest    physics.Vec // the view's centre at which parallax shifts nothing
	tint    color.NRGBA
	content content
}

// Shift returns how far parallax moves the layer in a view with the given centre.
func (l *Layer) Shift(centre physics.Vec) physics.Vec {
	away := centre.Sub(l.rest)
	return physics.Vec{X: away.X * (1 - l.Parallax.X), Y: away.Y * (1 - l.Parallax.Y)}
}

// A Quad is a part of an image, placed in the world.
type Quad struct {
	Image int             // into Art.Images
	Src   image.Rectangle // pixels of that image
	// Corners says where Src's top left, top right, bottom right and bottom left
	// go, in metres. They form a parallelogram.
	Corners [4]physics.Vec
	Tint    color.NRGBA // multiplies the pixels; its alpha is the opacity

	order int
}

// A Plain is a solid shape with no art of its own.
type Plain struct {
	Kind     PlainKind
	Points   []physics.Vec // metres
	Bounds   physics.Rect
	Material physics.Material // empty for stone, which the others are drawn over
}

// A PlainKind says how to draw a [Plain].
type PlainKind int

// The kinds of plain shape.
const (
	PlainGround PlainKind = iota // a polygon of any winding, which may be concave
	PlainWall                    // a solid line
	PlainLedge                   // a line that can be jumped through
)

// Quads appends what a layer shows in a view, in drawing order, with parallax
// applied and animations at the elapsed time. Its cost depends on the view and
// not on the level's size, and it allocates only to grow dst.
func (a *Art) Quads(dst []Quad, layer int, view physics.Rect, elapsed time.Duration) []Quad {
	l := &a.Layers[layer]
	shift := l.Shift(view.Centre())
	unshifted := physics.Rect{Min: view.Min.Sub(shift), Max: view.Max.Sub(shift)}
	return l.content.quads(dst, unshifted, brush{shift, l.tint, elapsed})
}

// Thing returns the map's own picture of the thing with an index in
// Rules.Things, if it came from a tile. The corners are where the level places
// it, so move them as far as the thing has moved from its Area. No layer shows it.
func (a *Art) Thing(index int, elapsed time.Duration) (Quad, bool) {
	p, ok := a.things[index]
	if !ok {
		return Quad{}, false
	}
	return brush{tint: p.tint, elapsed: elapsed}.quad(&p.picture, physics.Vec{}), true
}

// ShowsMaterial reports whether a thing's own picture is a tile of its material.
func (a *Art) ShowsMaterial(index int) bool { return a.things[index].evident }

// Bare returns a level that has only its rules, as in a replay, with all of its
// ground drawn plainly.
func Bare(name string, rules *world.Level) *Level {
	const scale = 16 // pixels to the metre: the screen's own
	return &Level{Card: Card{Name: name, Title: name}, Scale: scale, Rules: rules, Art: &Art{Plain: plainShapes(rules)}, places: places{file: name}}
}

// plainShapes lists all of a level's ground as stone, and then its patches.
func plainShapes(rules *world.Level) (all []Plain) {
	for kind, shapes := range [][][]physics.Vec{PlainGround: rules.Ground, PlainWall: rules.Walls, PlainLedge: rules.Ledges} {
		for _, points := range shapes {
			if len(points) > 0 {
				all = append(all, Plain{PlainKind(kind), points, boundsOf(points), ""})
			}
		}
	}
	walls := map[physics.Rect]bool{}
	for _, wall := range all {
		walls[wall.Bounds] = walls[wall.Bounds] || wall.Kind == PlainWall
	}
	for _, p := range rules.Patches {
		if len(p.Points) == 0 {
			continue
		}
		shape := Plain{PlainGround, p.Points, boundsOf(p.Points), p.Material}
		if p.Open && walls[shape.Bounds] {
			shape.Kind = PlainWall
		} else if p.Open {
			shape.Kind = PlainLedge
		}
		all = append(all, shape)
	}
	return all
}
