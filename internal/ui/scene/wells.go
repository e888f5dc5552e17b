package scene

import (
	"image"
	"math"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	mostWells     = 6  // Any more are left out.
	wellFadeTicks = 10 // One takes this long to come and to go.
)

// A well is the swirl round a bullet that pulls. It stands for those like it that are close by, too.
type well struct {
	at, before physics.Vec
	reach      float64
	repels     bool
	glow       int // This counts up to wellFadeTicks while it has a bullet, and then down. At 0 it is unused.

	// These are for the search in each tick, which finds the bullet that is nearest to where the well was going.
	found *frame.Bullet
	miss  float64 // m²
}

type wells [mostWells]well

// observe moves each well with its bullet. A track does not number an enemy's bullets, so they are known by their places.
func (all *wells) observe(f *frame.Frame) {
	for i := range f.Weapons {
		arm := &f.Weapons[i]
		for k := 0; k < len(arm.Bullets) && arm.Pull != 0; k++ {
			if b := &arm.Bullets[k]; arm.Pulls(b) {
				all.offer(b, arm)
			}
		}
	}
	for i := range all {
		w := &all[i]
		w.before = w.at
		if w.found == nil {
			w.glow = max(w.glow-1, 0)
			continue
		}
		w.at = w.found.Position
		w.before = placeBefore(w.found)
		w.glow = min(w.glow+1, wellFadeTicks)
		w.found = nil
	}
}

// settle shows at once the wells of a frame that does not follow the last.
func (all *wells) settle(f *frame.Frame) {
	*all = wells{}
	all.observe(f)
	for i := range all {
		all[i].glow *= wellFadeTicks
	}
}

func placeBefore(b *frame.Bullet) physics.Vec { return b.Position.Sub(b.Velocity.Scale(physics.Tick)) }

// offer gives a bullet to the first well that it is close to, or else to a new one if there is room.
func (all *wells) offer(b *frame.Bullet, arm *frame.Weapon) {
	near, was, repels := arm.Reach/2, placeBefore(b), arm.Pull < 0
	var unused *well
	for i := range all {
		w := &all[i]
		if w.glow == 0 && w.found == nil {
			unused = w
			continue
		}
		way := was.Sub(w.at)
		if miss := way.Dot(way); miss < near*near && w.reach == arm.Reach && w.repels == repels {
			if w.found == nil || miss < w.miss {
				w.found = b
				w.miss = miss
			}
			return
		}
	}
	if unused != nil {
		*unused = well{at: was, reach: arm.Reach, repels: repels, found: b}
	}
}

// drawWells draws them behind the actors. The more there are, the fainter is each.
func (s *Scene) drawWells() {
	glow := 0
	for i := range s.wells {
		glow += s.wells[i].glow
	}
	for i := range s.wells {
		if w := &s.wells[i]; w.glow > 0 {
			s.drawWell(w, float64(w.glow)/wellFadeTicks/math.Sqrt(max(float64(glow)/wellFadeTicks, 1)))
		}
	}
}

// drawWell draws a lens as wide as the reach. One that draws in is dark, and one that repels is pale.
func (s *Scene) drawWell(w *well, opacity float64) {
	const lenses, roundTicks = 3, 48
	streaks := int(min(8+2*w.reach, 32))
	centre, radius := s.camera.Moving(w.before, w.at), w.reach*draw.PixelsPerMetre
	time := float64(s.frame.Tick%roundTicks) + s.camera.Share
	shade, rim := draw.Plum.Fade(0.22), draw.Violet
	if w.repels {
		shade = draw.White.Fade(0.07)
		rim = draw.Mist
	}
	for i := range lenses {
		s.drawDisc(centre, radius/float64(int(1)<<i), shade.Fade(opacity))
	}
	if !w.repels {
		s.drawArms(centre, radius, time/roundTicks, draw.Violet.Fade(0.45*opacity))
	}
	s.drawRim(centre, radius, rim.Fade(opacity))
	for i := range streaks {
		_, share := math.Modf(time/roundTicks + float64(i)*math.Phi) // That ratio keeps neighbours out of step.
		s.drawSwirl(w, centre, 2*math.Pi*float64(i)/float64(streaks), share, opacity)
	}
}

// rimCorners is how many corners a circle is drawn with.
const rimCorners = 48

// rimWays holds the directions to each corner, and to the point halfway to the next.
var rimWays = func() (ways [rimCorners][2]physics.Vec) {
	const half = math.Pi / rimCorners // radians
	for i := range ways {
		angle := 2 * half * float64(i)
		ways[i] = [2]physics.Vec{physics.Heading(angle), physics.Heading(angle + half)}
	}
	return ways
}()

func onCircle(centre image.Point, radius, angle float64) image.Point {
	sin, cos := math.Sincos(angle)
	return outFrom(centre, radius, physics.Vec{X: cos, Y: sin})
}

func outFrom(centre image.Point, pixels float64, way physics.Vec) image.Point {
	return centre.Add(image.Pt(draw.Round(pixels*way.X), -draw.Round(pixels*way.Y)))
}

func (s *Scene) drawDisc(centre image.Point, radius float64, colour draw.Color) {
	var corners [rimCorners]draw.Point
	for i := range corners {
		corners[i] = point(outFrom(centre, radius, rimWays[i][0]))
	}
	s.canvas.Convex(corners[:], colour)
}

// drawArms draws a spiral that has turned a share of the way from one arm to the next.
func (s *Scene) drawArms(centre image.Point, radius, share float64, colour draw.Color) {
	const arms, legs, wind, width = 3, 20, 4.2, 1.1 // The last two are in radians.
	for arm := range arms {
		start := 2 * math.Pi * (float64(arm) + share) / arms
		inner := [2]draw.Point{point(centre), point(centre)}
		for leg := 1; leg <= legs; leg++ {
			out := float64(leg) / legs
			distance, angle := 0.8*radius*out*out, start-wind*out
			outer := [2]draw.Point{point(onCircle(centre, distance, angle)), point(onCircle(centre, distance, angle+width*(1-out)))}
			corners := [...]draw.Point{inner[0], outer[0], outer[1], inner[1]}
			s.canvas.Convex(corners[:], colour)
			inner = outer
		}
	}
}

// drawRim draws a circle of dashes.
func (s *Scene) drawRim(centre image.Point, radius float64, colour draw.Color) {
	for _, dash := range &rimWays {
		s.canvas.Line(outFrom(centre, radius, dash[0]), outFrom(centre, radius, dash[1]), colour)
	}
}

// drawSwirl draws a streak that has gone a share of its way. It winds in ever faster, or shoots out and slows.
func (s *Scene) drawSwirl(w *well, centre image.Point, angle, share, opacity float64) {
	const legs, leg = 5, 0.045 // The second is a share of the way.
	radius, colours := w.reach*draw.PixelsPerMetre, [legs]draw.Color{draw.White, draw.Ice, draw.Sky, draw.Blue, draw.Violet}
	if w.repels {
		colours = [legs]draw.Color{draw.White, draw.White, draw.Mist, draw.Mist, draw.Steel}
	}
	placeAt := func(share float64) image.Point {
		share = max(share, 0)
		if w.repels {
			return onCircle(centre, radius*share*(2-share), angle+0.3*share)
		}
		return onCircle(centre, radius*(1-share*share), angle+share*(0.4+2*share*share*share))
	}
	opacity *= min(4*share, 6*(1-share), 1)
	head := placeAt(share)
	for i, colour := range colours {
		tail := placeAt(share - leg*float64(i+1))
		s.canvas.Line(head, tail, colour.Fade(opacity))
		head = tail
	}
}

// drawDrag draws lines of speed behind an actor that the nearest well is moving.
func (s *Scene) drawDrag(a *world.Actor, opacity float64) {
	const lines, length, roundTicks = 3, 0.6, 12 // The second is in metres.
	var nearest *well
	for i := range s.wells {
		if w := &s.wells[i]; w.glow > 0 && (nearest == nil || isWithin(w.at, a.Position, nearest.at.Sub(a.Position).Len())) {
			nearest = w
		}
	}
	if nearest == nil {
		return
	}
	back := a.Position.Sub(nearest.at).Unit()
	if nearest.repels {
		back = back.Scale(-1)
	}
	across, half := physics.Vec{X: -back.Y, Y: back.X}, a.Size.Len()/3
	for i := range lines {
		slide := float64((s.frame.Tick+5*i)%roundTicks) / roundTicks
		from := back.Scale(half + length*slide).Add(across.Scale(half * float64(i-1) * 0.7))
		s.canvas.Line(s.at(a, from), s.at(a, from.Add(back.Scale(length))), draw.Ice.Fade(opacity*(1-slide)))
	}
}

// soundOfPull returns the drone, if one is due, of the first bullet that pulls, and where that is.
func soundOfPull(f *frame.Frame) (effect sound.Effect, at physics.Vec, heard bool) {
	const gap = 18 // ticks
	for i := 0; i < len(f.Weapons) && f.Tick%gap == 0; i++ {
		arm := &f.Weapons[i]
		for k := 0; k < len(arm.Bullets) && arm.Pull != 0; k++ {
			switch b := &arm.Bullets[k]; {
			case !arm.Pulls(b):
			case arm.Pull < 0:
				return sound.Gust, b.Position, true
			default:
				return sound.Suck, b.Position, true
			}
		}
	}
	return 0, physics.Vec{}, false
}
