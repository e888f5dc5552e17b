package scene

import (
	"image"
	"math"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
)

// What has been taken in a hall bursts, and its icon flies to the HUD. These are ticks of the world that follows.
const (
	burstTicks   = 16
	flightTicks  = 32
	landingTicks = 14
)

func (s *Scene) isFlying(kind frame.ChoiceKind) bool {
	taken := s.frame.Stage.Taken
	return taken != nil && taken.Kind == kind && s.frame.Tick < flightTicks
}

func (s *Scene) drawTaken() {
	taken := s.frame.Stage.Taken
	age := float64(s.frame.Tick) + s.camera.Share
	if taken == nil || taken.Kind == frame.DoorChoice || age >= flightTicks+landingTicks {
		return
	}
	from, to := s.camera.Fixed(taken.Area.Centre()), s.homeOf(taken)
	if age < burstTicks {
		s.drawBurst(from, draw.Pixels(taken.Area.Size()), age/burstTicks)
	}
	if age >= flightTicks {
		s.drawSparkles(to, image.Pt(2*cardSide, 2*cardSide), (age-flightTicks)/landingTicks)
		return
	}

	const largest = 4
	time := age / flightTicks
	gone := time * time * time // It hangs for a moment, to be seen, and then darts off.
	way := to.Sub(from)
	at := from.Add(image.Pt(draw.Round(float64(way.X)*gone), draw.Round(float64(way.Y)*gone)))
	s.canvas.Draw(s.canvas.Icon(string(taken.Kind), taken.Name), at, draw.Look{Scale: largest - (largest-1)*gone})
}

// homeOf returns the part of the HUD that a choice changes.
func (s *Scene) homeOf(taken *frame.Choice) image.Point {
	switch {
	case taken.Kind == frame.CardChoice:
		return s.cardSlot(max(len(s.cards)-1, 0))
	case taken.Name == "heal", taken.Name == "heart":
		return image.Pt(hudMargin+8, hudMargin+hudRowHeight/2)
	}
	return s.pursePlate().Min.Add(image.Pt(8, hudRowHeight/2))
}

// drawBurst draws a card that swells and fades, at a share of the way through that.
func (s *Scene) drawBurst(middle, size image.Point, share float64) {
	const swell = 14 // pixels
	area := image.Rectangle{Max: size}.Add(middle.Sub(size.Div(2))).Inset(-draw.Round(swell * share))
	s.canvas.Plate(area, draw.Gold.Fade(0.6*(1-share)*(1-share)))
	s.drawSparkles(middle, size, share)
}

// drawSparkles draws a ring that spreads over a size, at a share of the way through that.
func (s *Scene) drawSparkles(middle, size image.Point, share float64) {
	const pixelsToASparkle = 8
	frames, count := s.canvas.Sprite("twinkle"), min(size.X, draw.Width)/pixelsToASparkle+4
	reach := 0.25 + 0.5*math.Sqrt(share)
	for i := range count {
		way := physics.Heading(2 * math.Pi * float64(i) / float64(count)).Scale(reach)
		at := middle.Add(image.Pt(draw.Round(way.X*float64(size.X)), draw.Round(way.Y*float64(size.Y))))
		s.canvas.Draw(frames.Once(int(share*float64(len(frames))), 1), at, draw.Look{})
	}
}

// soundOfTaking returns what is heard of the choice that has led to this world, if it is time.
func soundOfTaking(f *frame.Frame) (effect sound.Effect, heard bool) {
	if f.Stage == nil || f.Stage.Taken == nil || f.Stage.Taken.Kind == frame.DoorChoice {
		return 0, false
	}
	switch taken := f.Stage.Taken; {
	case f.Tick == flightTicks:
		return sound.Catch, true
	case f.Tick != 1:
		return 0, false
	case taken.Rare:
		return sound.Secret, true
	case taken.Kind == frame.CardChoice:
		return sound.WeaponPickup, true
	case taken.Name == "heal", taken.Name == "heart":
		return sound.Health, true
	}
	return sound.Coin, true
}
