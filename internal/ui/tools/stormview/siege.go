package stormview

import (
	"image"

	"kniferunner/bullet"
	"kniferunner/internal/lab/bench"
	"kniferunner/internal/lab/siege"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/overlay"
	"kniferunner/physics"
)

const (
	siegeScale = draw.Width / siege.Width // pixels to a metre, so that the whole field shows
	// siegeLift, in pixels, keeps the valleys above the folded panel.
	siegeLift = 10
)

type siegeShow struct {
	*siege.Siege
	pooled []*bullet.Pool
}

func newSiegeShow(job bench.Job) (show, error) {
	s, err := siege.New(physics.Engine(job.Engine), job.Bullets, job.Seed)
	if err != nil {
		return nil, err
	}
	shown := &siegeShow{Siege: s}
	for _, b := range s.Batteries {
		shown.pooled = append(shown.pooled, b.Pool)
	}
	return shown, nil
}

func (s *siegeShow) pools() []*bullet.Pool { return s.pooled }

func (s *siegeShow) totals() bullet.Counts { return overlay.Sum(s.pooled) }

func (s *siegeShow) draw(c *draw.Canvas) {
	const shrink = siegeScale / draw.PixelsPerMetre
	for _, battery := range s.Batteries {
		frame := c.BulletSprite(battery.Sprite)[0]
		for b := range battery.Pool.All {
			c.Draw(frame, siegePixel(b.Position()), draw.Look{Scale: shrink, Angle: b.Angle()})
		}
	}
	for x := range draw.Width {
		const turf = 2 // pixels
		top := siegePixel(physics.Vec{Y: siege.Ground(float64(x) / siegeScale)}).Y
		c.Rect(image.Rect(x, top, x+1, draw.Height), draw.Bark)
		c.Rect(draw.Box(x, top, 1, turf), draw.Grass)
	}
	side := draw.Round(siegeScale + 0.5) // rounded up, so that walls show no cracks
	for _, t := range s.Things {
		if t.Body.Active() {
			c.Stretch(c.Sprite(string(t.Class))[0], siegePixel(t.Body.Position()), image.Pt(side, side), draw.Look{Angle: t.Body.Angle()})
		}
	}
}

func siegePixel(p physics.Vec) image.Point {
	return image.Pt(draw.Round(p.X*siegeScale), draw.Height-siegeLift-draw.Round(p.Y*siegeScale))
}
