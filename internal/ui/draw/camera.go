package draw

import (
	"image"
	"math"
	"time"

	"kniferunner/physics"
)

// PixelsPerMetre is the picture's scale.
const PixelsPerMetre = 16

// nearest is added before flooring. It is a little over a half, so that a place
// exactly between two pixels does not flicker with the last bit of its arithmetic.
const nearest = 0.5 + 1.0/256

// Round returns the nearest whole pixel.
func Round(pixels float64) int { return int(math.Floor(pixels + nearest)) }

// Pixels returns a size in metres as whole pixels, at least one each way.
func Pixels(size physics.Vec) image.Point {
	return image.Pt(max(1, Round(size.X*PixelsPerMetre)), max(1, Round(size.Y*PixelsPerMetre)))
}

// A Camera turns metres into pixels, at one moment between two ticks.
type Camera struct {
	// Share is how far that moment is from the tick before, 0, to the latest, 1.
	Share     float64
	left, top float64 // of the view, in pixels of the world with y down
}

// NewCamera returns the camera for a view that moved from before to now in the latest tick.
func NewCamera(before, now physics.Rect, share float64) Camera {
	corner := physics.Vec{X: before.Min.X, Y: before.Max.Y}.Lerp(physics.Vec{X: now.Min.X, Y: now.Max.Y}, share)
	return Camera{share, corner.X * PixelsPerMetre, -corner.Y * PixelsPerMetre}
}

// Shift returns the camera that sees the world moved by so many pixels.
func (c Camera) Shift(by image.Point) Camera {
	return Camera{c.Share, c.left - float64(by.X), c.top - float64(by.Y)}
}

// View returns what the picture shows, which begins at a whole pixel.
func (c Camera) View() physics.Rect {
	left, top := float64(Round(c.left)), float64(Round(c.top))
	return physics.Rect{
		Min: physics.Vec{X: left, Y: -top - Height}.Scale(1.0 / PixelsPerMetre),
		Max: physics.Vec{X: left + Width, Y: -top}.Scale(1.0 / PixelsPerMetre),
	}
}

// Fixed returns the pixel of a point that is at rest. All such points scroll as one.
func (c Camera) Fixed(p physics.Vec) image.Point {
	return image.Pt(Round(p.X*PixelsPerMetre)-Round(c.left), Round(-p.Y*PixelsPerMetre)-Round(c.top))
}

// Moving returns the pixel of a point that went from before to now in the latest
// tick. It is rounded once, after the camera is taken away: rounded apart, the two
// would step in different frames, and a player whom the camera follows would shiver.
func (c Camera) Moving(before, now physics.Vec) image.Point {
	const still = 1e-4 // metres a tick
	p := before.Lerp(now, c.Share)
	at := c.Fixed(p)
	if math.Abs(now.X-before.X) > still {
		at.X = Round(p.X*PixelsPerMetre - c.left)
	}
	if math.Abs(now.Y-before.Y) > still {
		at.Y = Round(-p.Y*PixelsPerMetre - c.top)
	}
	return at
}

// A Pacer tells how far between two ticks each frame is. Ticks are run in whichever
// frame comes next, so the time since the last one is uneven. A Pacer runs a clock
// of its own instead, and only keeps that between the last two ticks.
type Pacer struct{ share float64 }

// Tick notes that a tick has passed.
func (p *Pacer) Tick() { p.share-- }

// Frame returns the [Camera.Share] of a frame, given the time since the one before.
func (p *Pacer) Frame(elapsed time.Duration) float64 {
	p.share = min(max(p.share+elapsed.Seconds()*physics.TicksPerSecond, 0), 1)
	return p.share
}
