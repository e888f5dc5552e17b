package scene

import (
	"image"
	"math"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// A finish is how wood or metal looks. Stone has none: it is whatever is neither.
type finish struct {
	fill      string // repeated over an area
	strip     string // repeated along a ledge or an edge
	badge     string // worn by a thing that keeps its own look
	debris    string
	lit, dark draw.Color // just inside its top, and its bottom
}

var finishOf = map[physics.Material]*finish{
	physics.Wood:  {"timber", "timber-strip", "timber-badge", timber, draw.White, draw.Tan},
	physics.Metal: {"plate", "plate-strip", "plate-badge", iron, draw.Ice, draw.Sea},
}

// chipsOf returns the debris of a material.
func chipsOf(m physics.Material) string {
	if f := finishOf[m]; f != nil {
		return f.debris
	}
	return stone
}

// materials is the order in which ground is drawn. The first stands for stone.
var materials = [...]physics.Material{"", physics.Wood, physics.Metal}

// drawClad draws a box of wood or metal in place of a thing's own sprite. It reports
// whether the actor is one.
func (s *Scene) drawClad(a *world.Actor, look *art) bool {
	f := finishOf[a.Material]
	if f == nil || !look.clad {
		return false
	}
	if a.Material == physics.Wood && a.Traits.Loose && s.isBox(a) {
		s.drawStretched(a, look)
		return true
	}
	s.drawBlock(a, f.fill)
	switch {
	case look.mark == "":
	case !a.Traits.Loose:
		s.canvas.Tile(worn(a, s.canvas.Sprite(look.mark)), s.centre(a), draw.Pixels(a.Size), s.filling(a))
	case s.isBox(a):
		s.canvas.Stretch(s.canvas.Sprite(look.mark)[0], s.centre(a), draw.Pixels(a.Size), s.filling(a))
	}
	return true
}

// drawBlock fills an actor's rectangle and outlines it. A loose one's grain runs along it.
func (s *Scene) drawBlock(a *world.Actor, fill string) {
	c, centre, size, pose := s.canvas, s.centre(a), draw.Pixels(a.Size), s.filling(a)
	if a.Traits.Loose && size.Y > size.X {
		size = image.Pt(size.Y, size.X)
		pose.Angle += math.Pi / 2
	}
	c.Stretch(c.Sprite("pixel")[0], centre, size, draw.Look{Angle: pose.Angle, Tint: draw.Ink})
	c.Tile(c.Sprite(fill)[0], centre, size.Sub(image.Pt(2, 2)), pose)
}

// markMaterial shows what a thing is made of, when its picture does not: a block is
// edged with it, and anything else wears a badge.
func (s *Scene) markMaterial(a *world.Actor, look *art) {
	f := finishOf[a.Material]
	switch is := a.Traits; {
	case f == nil, is.Jointed, is.Part, s.level.Art.ShowsMaterial(a.Thing): // a part shows it for the whole
	case !look.clad:
		s.canvas.Draw(s.canvas.Sprite(f.badge)[0], s.centre(a), draw.Look{Flash: s.flashes(a.SinceHurt)})
	default:
		const depth = 4 // pixels, which leave most of a small picture to be seen
		strip := s.canvas.Sprite(f.strip)[0]
		s.eachEdge(a, func(from, to physics.Vec) { drawStrip(s.canvas, strip, s.at(a, from), to.Sub(from), depth) })
	}
}

// drawTrims edges the wood and metal that lie under a map's own art.
func (s *scenery) drawTrims(cam draw.Camera, view physics.Rect) {
	s.art.Trims(view, func(t level.Trim) {
		strip := s.canvas.Sprite(finishOf[t.Material].strip)[0]
		drawStrip(s.canvas, strip, cam.Fixed(t.From), t.To.Sub(t.From), strip.Dy())
	})
}

// drawStrip repeats a frame along a line in metres, so many pixels deep on its right.
func drawStrip(c *draw.Canvas, frame image.Rectangle, from image.Point, along physics.Vec, depth int) {
	size := image.Pt(int(math.Ceil(along.Len()*draw.PixelsPerMetre)), depth)
	c.Tile(frame, from, size, draw.Look{Anchor: draw.Corner, Angle: along.Angle()})
}
