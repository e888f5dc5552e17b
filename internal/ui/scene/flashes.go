package scene

import (
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// Nothing may flash more than three times a second. These times are in ticks.
const (
	flashGap     = physics.TicksPerSecond/3 + 1 // It is the least from one flash to the next.
	flashTicks   = 4                            // What has been hit is white for this long.
	blinkTicks   = 12                           // Whatever has two looks shows each for this long.
	twinkleTicks = 6                            // A twinkle that goes on shows each of its four frames for this long.
)

// A flashGate lets one kind of flash through, as often as it may come.
type flashGate struct{ shutTicks int }

func (g *flashGate) advance() { g.shutTicks = max(g.shutTicks-1, 0) }

// allows reports whether a flash may begin in this tick, and if so counts it.
func (g *flashGate) allows() bool {
	if g.shutTicks > 0 {
		return false
	}
	g.shutTicks = flashGap
	return true
}

// noteHits begins a flash if anything has just been hit. All actors share the one gate, so that a
// crowd under fire does not flicker.
func (fx *effects) noteHits(f *frame.Frame) {
	hit := f.Player.SinceHurt == 0
	for i := range f.Actors {
		hit = hit || f.Actors[i].SinceHurt == 0 || f.Actors[i].SinceDefended == 0
	}
	if hit {
		fx.hits.allows()
	}
}

// flashes reports whether something that was hit so many ticks ago is white.
func (s *Scene) flashes(sinceHit int) bool {
	sinceFlash := flashGap - s.effects.hits.shutTicks
	return sinceFlash < flashTicks && sinceHit <= sinceFlash
}

// burning is a blast's first frame after its flash.
const burning = 3

// blast returns the frames of one. If another has just flashed, it only burns.
func (fx *effects) blast() draw.Sprite {
	frames := fx.canvas.Sprite("blast")
	if fx.blasts.allows() {
		return frames
	}
	return frames[burning:]
}
