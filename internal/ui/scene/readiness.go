package scene

import (
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// drawReadiness shows over the player's head how far a charge or a reload has come.
func (s *Scene) drawReadiness() {
	const width, height, above = 20, 3, 12 // pixels
	f, p := s.frame, s.frame.Player
	top := s.at(&p, physics.Vec{Y: p.Size.Y / 2})
	bar := draw.Box(top.X-width/2, top.Y-above, width, height)
	switch charge, reloading := f.Charge, f.Reloading; {
	case f.Outcome == world.Died:
	case charge > 0:
		tint := draw.Amber
		if charge == 1 {
			tint = [...]draw.Color{draw.White, draw.Gold}[f.Tick/blinkTicks%2]
		}
		s.canvas.Bar(bar, charge, tint)
		s.drawGathering(&p, charge, tint)
	case reloading > 0:
		s.canvas.Bar(bar, 1-reloading, draw.Steel)
	}
}

// drawGathering draws a light in the hand that grows with the charge, and sparks that
// fly into it.
func (s *Scene) drawGathering(p *world.Actor, charge float64, tint draw.Color) {
	const (
		sparks, ticks = 6, 20 // on the way in
		reach         = 1.2   // metres
		least, most   = 3, 9  // pixels across
	)
	hand := p.Aim.Scale(p.Size.X)
	at, size := s.at(p, hand), least+2*draw.Round(charge*(most-least)/2)
	light := draw.Box(at.X-size/2, at.Y-size/2, size, size)
	s.canvas.Plate(light.Inset(-2), tint.Fade(0.4))
	s.canvas.Plate(light, tint)
	s.canvas.Plate(light.Inset(size/3), draw.White)
	for i := range sparks {
		beat := s.frame.Tick + i*ticks/sparks
		left := 1 - float64(beat%ticks)/ticks
		way := physics.Heading(2*math.Pi*float64(i)/sparks + float64(beat/ticks))
		s.canvas.Line(s.at(p, hand.Add(way.Scale(reach*left))), s.at(p, hand.Add(way.Scale(reach*left*0.75))), draw.Gold)
	}
}
