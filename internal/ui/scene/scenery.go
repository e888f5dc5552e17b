package scene

import (
	"image"
	"slices"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// quadRoom is more quads than a layer of one-metre tiles shows at once.
const quadRoom = 1200

// scenery draws a map's own art.
type scenery struct {
	canvas   *draw.Canvas
	art      *level.Art
	textures *textures
	plain    []*plainShapes // for each material
	quads    []level.Quad
}

func newScenery(canvas *draw.Canvas, art *level.Art) *scenery {
	s := &scenery{canvas: canvas, art: art, textures: newTextures(art.Images), quads: make([]level.Quad, 0, quadRoom)}
	for _, m := range materials {
		// Stone takes in the others' ground too, so that no grass grows under them.
		shapes := slices.DeleteFunc(slices.Clone(art.Plain), func(p level.Plain) bool {
			return p.Material != m && (m != "" || p.Kind != level.PlainGround)
		})
		s.plain = append(s.plain, newPlainShapes(canvas, shapes, finishOf[m]))
	}
	return s
}

// drawBack draws all that lies behind the actors.
func (s *scenery) drawBack(f *frame.Frame, cam draw.Camera, elapsed time.Duration) {
	if c := s.art.Background; c.A > 0 {
		s.canvas.Rect(draw.Bounds(), draw.RGBA(c.R, c.G, c.B, 0xFF))
	} else {
		s.drawSky()
	}
	s.drawLayers(f, cam, elapsed, false)
	for _, plain := range s.plain {
		eachView(f, cam, plain.draw)
	}
}

// drawFront draws all that lies over the actors.
func (s *scenery) drawFront(f *frame.Frame, cam draw.Camera, elapsed time.Duration) {
	s.drawLayers(f, cam, elapsed, true)
	eachView(f, cam, s.drawTrims)
}

// eachView calls paint for the view, or for each stretch of an endless level.
func eachView(f *frame.Frame, cam draw.Camera, paint func(draw.Camera, physics.Rect)) {
	if !f.Endless {
		paint(cam, cam.View())
	}
	for _, stretch := range f.Pieces {
		paint(through(stretch, cam))
	}
}

// drawSky stands in for a background that the map does not have.
func (s *scenery) drawSky() {
	const bands = 12
	s.canvas.Rect(draw.Bounds(), draw.Blue)
	for i := range bands {
		s.canvas.Rect(draw.Box(0, i*draw.Height/bands, draw.Width, draw.Height/bands), draw.Ice.Fade(float64(i+2)/(bands+2)))
	}
}

func (s *scenery) drawLayers(f *frame.Frame, cam draw.Camera, elapsed time.Duration, front bool) {
	for i := range s.art.Layers {
		switch layer := &s.art.Layers[i]; {
		case layer.Front != front:
		case layer.Scrolls && f.Endless:
			for _, stretch := range f.Pieces {
				shifted, view := through(stretch, cam)
				s.drawLayer(i, shifted, view, elapsed, 1)
			}
		default:
			s.drawLayer(i, cam, cam.View(), elapsed, s.backdropOpacity(f, layer))
		}
	}
}

// through returns the camera that shows a stretch of the map where it is laid, and
// the part of the stretch that is in view.
func through(stretch frame.Piece, cam draw.Camera) (draw.Camera, physics.Rect) {
	const hair = 1e-6 // metres; keeps out the tiles that only touch the stretch
	cam = cam.Shift(image.Pt(draw.Round(stretch.Shift*draw.PixelsPerMetre), 0))
	view := cam.View()
	view.Min.X = max(view.Min.X, stretch.Left+hair)
	view.Max.X = min(view.Max.X, stretch.Right-hair)
	return cam, view
}

func (s *scenery) drawLayer(layer int, cam draw.Camera, view physics.Rect, elapsed time.Duration, opacity float64) {
	if view.Min.X >= view.Max.X || opacity == 0 {
		return
	}
	s.quads = s.art.Quads(s.quads[:0], layer, view, elapsed)
	for i := range s.quads {
		q := &s.quads[i]
		q.Tint.A = uint8(float64(q.Tint.A) * opacity)
		var corners [4]draw.Point
		for k, corner := range q.Corners {
			corners[k] = point(cam.Fixed(corner)) // neighbours share corners, so there are no seams
		}
		s.drawQuad(q, corners, false)
	}
}

func (s *scenery) drawQuad(q *level.Quad, corners [4]draw.Point, flash bool) {
	if q.Tint.A > 0 {
		texture, part := s.textures.of(q)
		s.canvas.Quad(texture, part, corners, draw.Look{Tint: draw.RGBA(q.Tint.R, q.Tint.G, q.Tint.B, q.Tint.A), Flash: flash})
	}
}

func point(p image.Point) draw.Point { return draw.Point{X: float32(p.X), Y: float32(p.Y)} }
