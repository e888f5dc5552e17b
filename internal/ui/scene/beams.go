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
	mostBeams = 256      // at once; any more take the place of the oldest
	beamLife  = flashGap // It lasts until the next of a rapid weapon, which so does not flash.
)

// A beam is the glow that a ray leaves for a moment.
type beam struct {
	from, along physics.Vec
	left        int // ticks
	hostile     bool
	glow        draw.Color
}

type beams struct {
	ring [mostBeams]beam
	next int
	own  int // So many of the player's are alight.
}

func (b *beams) observe(f *frame.Frame) {
	for i := range b.ring {
		b.ring[i].left = max(0, b.ring[i].left-1)
	}
	events, renewed := f.Events, false
	for i := range events {
		e := &events[i]
		if e.Kind != world.Beamed {
			continue
		}
		if !e.Hostile && !renewed {
			renewed = true
			b.dropPlayers()
		}
		b.ring[b.next] = beam{e.At, e.Direction.Scale(e.Amount), beamLife, e.Hostile, glowOf(e, f)}
		b.next = (b.next + 1) % mostBeams
	}

	b.own = 0
	for i := range b.ring {
		if b.ring[i].left > 0 && !b.ring[i].hostile {
			b.own++
		}
	}
}

// glowOf returns the colour of a beam or an arc. An enemy's is always the same.
func glowOf(e *world.Event, f *frame.Frame) draw.Color {
	if e.Hostile {
		return draw.Magenta
	}
	arm, _ := f.Weapon(e.Weapon)
	return elementOf(arm).glow
}

// dropPlayers makes way for the player's next shot, so that held fire is one steady
// beam that follows the hand, and no smear.
func (b *beams) dropPlayers() {
	for i := range b.ring {
		if !b.ring[i].hostile {
			b.ring[i].left = 0
		}
	}
}

// drawBeams draws each as a white core in a coloured glow, which narrows as it fades.
func (s *Scene) drawBeams() {
	const widest, halo = 5, 4 // pixels
	const few = 8
	pixel := s.canvas.Sprite("pixel")[0].Inset(1)
	for i := range s.beams.ring {
		b := &s.beams.ring[i]
		if b.left == 0 {
			continue
		}
		at, length := s.camera.Fixed(b.from.Add(b.along.Scale(0.5))), draw.Round(b.along.Len()*draw.PixelsPerMetre)
		width, opacity := 1+(widest-1)*b.left/beamLife, 1.0
		if !b.hostile && s.beams.own > few { // A fan of them would be one white sheet.
			width = min(width, 3)
			opacity = math.Sqrt(few / float64(s.beams.own))
		}
		for _, layer := range [...]struct {
			width int
			tint  draw.Color
		}{{width + halo, b.glow.Fade(0.3)}, {width, b.glow}, {width - 2, draw.Untinted}} {
			if layer.width > 0 {
				s.canvas.Stretch(pixel, at, image.Pt(length, layer.width), draw.Look{Angle: b.along.Angle(), Tint: layer.tint.Fade(opacity)})
			}
		}
	}
}
