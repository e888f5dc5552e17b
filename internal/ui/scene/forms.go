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
		for _, frame := range canvas.Sprite(artOf[t.Class].filling()) {
			if f.textures[frame] == nil {
				f.textures[frame] = ebiten.NewImageFromImage(canvas.Cut(frame))
			}
		}
	}
	return f
}

func (f forms) release() {
	for _, texture := range f.textures {
		texture.Deallocate()
	}
}

func (a *art) filling() string { return cmp.Or(a.fill, a.sprite) }

// drawForm reports whether the actor has such a form.
func (s *Scene) drawForm(a *world.Actor, look *art) bool {
	form := s.level.Rules.Things[a.Thing].Form
	parts, angle := s.forms.parts[form], s.angle(a)
	if len(parts) == 0 {
		return false
	}
	texture := s.forms.textures[worn(a, s.canvas.Sprite(look.filling()))]
	for _, part := range parts {
		corners := s.forms.corners[:0]
		for _, v := range part {
			fromCorner := physics.Vec{X: v.X + a.Size.X/2, Y: a.Size.Y/2 - v.Y}.Scale(draw.PixelsPerMetre)
			corners = append(corners, draw.Pinned{At: point(s.at(a, v.Rotate(angle))), Pixel: draw.Point{X: float32(fromCorner.X), Y: float32(fromCorner.Y)}})
		}
		s.canvas.Polygon(texture, corners, draw.Look{Flash: flashing(a)})
	}
	edge, rims := draw.Ink, form.Polygons
	if a.Class.Traits().Harmful {
		edge = draw.Red
	}
	if len(rims) == 0 {
		rims = parts
	}
	for _, rim := range rims {
		for i, v := range rim {
			s.canvas.Line(s.at(a, v.Rotate(angle)), s.at(a, rim[(i+1)%len(rim)].Rotate(angle)), edge)
		}
	}
	return true
}
