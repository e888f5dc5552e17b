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
		for _, sprite := range artOf[t.Class].fillings(t.Material) {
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

// rims returns the outlines of a form, or none for a rectangle.
func (f forms) rims(form *world.Form) [][]physics.Vec {
	if form != nil && len(form.Polygons) > 0 {
		return form.Polygons
	}
	return f.parts[form]
}

func (f forms) release() {
	for _, texture := range f.textures {
		texture.Deallocate()
	}
}

// fillings returns the sprite that fills a form, and any that goes over that.
func (a *art) fillings(m physics.Material) [2]string {
	switch f := finishOf[m]; {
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
	form := s.level.Rules.Things[a.Thing].Form
	parts, angle := s.forms.parts[form], s.angle(a)
	if len(parts) == 0 {
		return false
	}
	for _, sprite := range look.fillings(a.Material) {
		if sprite != "" {
			s.fillParts(a, parts, sprite)
		}
	}
	edge := draw.Ink
	if a.Class.Traits().Harmful {
		edge = draw.Red
	}
	for _, rim := range s.forms.rims(form) {
		for i, v := range rim {
			s.canvas.Line(s.at(a, v.Rotate(angle)), s.at(a, rim[(i+1)%len(rim)].Rotate(angle)), edge)
		}
	}
	return true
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
		s.canvas.Polygon(texture, corners, draw.Look{Flash: flashing(a)})
	}
}
