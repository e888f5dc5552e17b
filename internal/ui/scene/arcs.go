package scene

import (
	"image"
	"math"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	mostArcs = 32       // Any more are left out, until one of these has half faded.
	arcLife  = flashGap // It lasts until the next of a rapid weapon, which so does not flash.
)

// An arc is the lightning that a chain leaves between two targets.
type arc struct {
	from, to physics.Vec
	left     int // ticks
	glow     draw.Color
}

type arcs [mostArcs]arc

func (all *arcs) observe(f *frame.Frame) {
	for i := range all {
		all[i].left = max(0, all[i].left-1)
	}
	for i := range f.Events {
		e := &f.Events[i]
		if e.Kind != world.Arced {
			continue
		}
		to := e.At.Add(e.Direction.Scale(e.Amount))
		if slot := all.slotFor(e.At, to); slot != nil {
			*slot = arc{e.At, to, arcLife, glowOf(e, f)}
		}
	}
}

// slotFor returns the arc that a new one takes the place of, or nil. Held fire keeps one arc alight
// between two targets, and draws no bundle of them.
func (all *arcs) slotFor(from, to physics.Vec) *arc {
	const same = 1.5 // m
	faintest := &all[0]
	for i := range all {
		a := &all[i]
		if a.left > 0 && isWithin(a.from, from, same) && isWithin(a.to, to, same) {
			return a
		}
		if a.left < faintest.left {
			faintest = a
		}
	}
	if faintest.left > arcLife/2 {
		return nil
	}
	return faintest
}

func isWithin(a, b physics.Vec, metres float64) bool {
	way := a.Sub(b)
	return way.Dot(way) < metres*metres
}

// drawArcs draws each as a jagged white core in a coloured glow. It writhes, and fades in the second half of its life.
func (s *Scene) drawArcs() {
	const writheTicks = 5
	for i := range s.arcs {
		a := &s.arcs[i]
		if a.left == 0 {
			continue
		}
		shape, strength := s.frame.Tick/writheTicks*mostArcs+i, min(2*float64(a.left)/arcLife, 1)
		glow := a.glow.Fade(strength * strength)
		s.drawJagged(a, shape, 5, glow.Fade(0.25))
		s.drawJagged(a, shape, 3, glow)
		s.drawJagged(a, ^shape, 1, glow)
		s.drawJagged(a, shape, 1, draw.White.Fade(2*strength))
	}
}

// drawJagged draws a line of some pixels' width along an arc. Its bends follow from the number of its shape.
func (s *Scene) drawJagged(a *arc, shape, width int, colour draw.Color) {
	const stride, swing, mostLegs = 0.7, 0.45, 16 // m along; m to each side
	along, pixel := a.to.Sub(a.from), s.canvas.Sprite("pixel")[0].Inset(1)
	across := physics.Vec{X: -along.Y, Y: along.X}.Unit().Scale(swing)
	legs := int(min(along.Len()/stride+3, mostLegs))
	from := a.from
	for leg := 1; leg <= legs; leg++ {
		to := a.to
		if leg < legs {
			side := float64((leg+shape)&1*2-1) * (1.3*scatter(shape, leg) - 0.3)
			share := (float64(leg) + 0.6*(scatter(shape, -leg)-0.5)) / float64(legs)
			to = a.from.Add(along.Scale(share)).Add(across.Scale(side))
		}
		if width == 1 {
			s.canvas.Line(s.camera.Fixed(from), s.camera.Fixed(to), colour)
		} else {
			way := to.Sub(from)
			size := image.Pt(int(math.Ceil(way.Len()*draw.PixelsPerMetre))+width/2, width)
			s.canvas.Stretch(pixel, s.camera.Fixed(from.Lerp(to, 0.5)), size, draw.Look{Angle: way.Angle(), Tint: colour})
		}
		from = to
	}
}
