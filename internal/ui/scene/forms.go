package scene

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/core/convex"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// forms draws the things that are round or polygonal: filled with their sprite, inside a line.
type forms struct {
	parts    map[*world.Form][][]physics.Vec
	textures map[image.Rectangle]*ebiten.Image // by the frame that each repeats
	corners  []draw.Pinned
}

func newForms(canvas *draw.Canvas, things []world.Thing) forms {
	f := forms{map[*world.Form][][]physics.Vec{}, map[image.Rectangle]*ebiten.Image{}, make([]draw.Pinned, 0, convex.MaxCorners)}
	for _, t := range things {
		if t.Form == nil || !t.Class.Traits().Shaped || !t.Form.Round && len(t.Form.Polygons) == 0 {
			continue
		}
		f.parts[t.Form], _ = t.Form.Parts() // the world has checked it
		for _, sprite := range thingArt[t.Class].fillings(&t) {
			if sprite != "" {
				f.load(canvas, sprite)
			}
		}
	}
	return f
}

func (f forms) load(canvas *draw.Canvas, sprite string) {
	for _, frame := range canvas.Sprite(sprite) {
		if f.textures[frame] == nil {
			f.textures[frame] = ebiten.NewImageFromImage(canvas.Cut(frame))
		}
	}
}

func (f forms) release() {
	for _, texture := range f.textures {
		texture.Deallocate()
	}
}

// fillings returns the sprite that fills a form, and any that goes over that.
func (a *art) fillings(t *world.Thing) [2]string {
	switch f := finishOf[t.Material]; {
	case f == nil:
		return [2]string{cmp.Or(a.fill, a.sprite)}
	case a.fill != "": // its mark, like its sprite, suits only a box
		return [2]string{f.fill}
	default:
		return [2]string{f.fill, a.mark}
	}
}

// drawForm reports whether the actor has such a form.
func (s *Scene) drawForm(a *world.Actor, look *art) bool {
	t := &s.level.Rules.Things[a.Thing]
	parts := s.forms.parts[t.Form]
	if len(parts) == 0 || a.Class != t.Class { // Only the thing's own class has its textures loaded.
		return false
	}
	if t.Form.Round && look.round != "" {
		s.canvas.Stretch(s.canvas.Sprite(look.round)[0], s.centre(a), draw.Pixels(a.Size), s.filling(a))
		return true
	}
	for _, sprite := range look.fillings(t) {
		if sprite != "" {
			s.fillParts(a, parts, sprite)
		}
	}
	edge := draw.Ink
	if a.Traits.Harmful {
		edge = draw.Red
	}
	s.eachEdge(a, func(from, to physics.Vec) { s.canvas.Line(s.at(a, from), s.at(a, to), edge) })
	return true
}

// eachEdge goes clockwise round an actor as it is turned, in metres from its centre.
func (s *Scene) eachEdge(a *world.Actor, visit func(from, to physics.Vec)) {
	x, y, form := a.Size.X/2, a.Size.Y/2, s.level.Rules.Things[a.Thing].Form
	rims := s.forms.parts[form]
	if len(rims) == 0 {
		rims = [][]physics.Vec{{{X: -x, Y: y}, {X: x, Y: y}, {X: x, Y: -y}, {X: -x, Y: -y}}}
	} else if len(form.Polygons) > 0 {
		rims = form.Polygons
	}
	for _, rim := range rims {
		angle, anticlockwise := s.angle(a), convex.Area(rim) > 0
		for i, from := range rim {
			to := rim[(i+1)%len(rim)]
			if anticlockwise {
				from, to = to, from
			}
			visit(from.Rotate(angle), to.Rotate(angle))
		}
	}
}

func (s *Scene) fillParts(a *world.Actor, parts [][]physics.Vec, sprite string) {
	angle := s.angle(a)
	texture := s.forms.textures[worn(a, s.canvas.Sprite(sprite))]
	for _, part := range parts {
		corners := s.forms.corners[:0]
		for _, v := range part {
			fromCorner := physics.Vec{X: v.X + a.Size.X/2, Y: a.Size.Y/2 - v.Y}.Scale(draw.PixelsPerMetre)
			corners = append(corners, draw.Pinned{At: point(s.at(a, v.Rotate(angle))), Pixel: draw.Point{X: float32(fromCorner.X), Y: float32(fromCorner.Y)}})
		}
		s.canvas.Polygon(texture, corners, draw.Look{Flash: s.flashes(a.SinceHurt)})
	}
}
