package stormview

import (
	"kniferunner/bullet"
	"kniferunner/internal/lab/bench"
	"kniferunner/internal/lab/storm"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/overlay"
	"kniferunner/physics"
)

// stormShow draws the storm, which is the size of the picture.
type stormShow struct {
	*storm.Storm
	pooled []*bullet.Pool
	reader frame.BulletReader
}

func newStormShow(job bench.Job) (show, error) {
	s, err := storm.New(job.Engine, job.Bullets, job.Seed)
	if err != nil {
		return nil, err
	}
	if s.Pool() == nil {
		return &stormShow{Storm: s}, nil
	}
	return &stormShow{Storm: s, pooled: []*bullet.Pool{s.Pool()}}, nil
}

func (s *stormShow) pools() []*bullet.Pool { return s.pooled }

func (s *stormShow) totals() bullet.Counts {
	if s.pooled == nil {
		return bullet.Counts{Fired: s.Fired, Peak: s.Bodies(), Collision: s.Hits, Offscreen: s.Offscreen}
	}
	return overlay.Sum(s.pooled)
}

func (s *stormShow) draw(c *draw.Canvas) {
	area := physics.Rect{Max: physics.Vec{X: draw.Width, Y: draw.Height}.Scale(1.0 / draw.PixelsPerMetre)}
	cam := draw.NewCamera(area, area, 1)
	for _, pool := range s.pooled {
		c.Bullets(s.reader.Read(pool), draw.Shots{Sprite: "knife"}, cam)
	}
	knife := c.BulletSprite("knife")[0]
	for at := range s.Unpooled {
		c.Draw(knife, cam.Fixed(at), draw.Look{})
	}
	block, mover := c.Sprite("breakable")[0], c.Sprite("crate")[0]
	for i, t := range s.Targets {
		picture := block
		if t.Moves {
			picture = mover
		}
		c.Stretch(picture, cam.Fixed(s.Position(i)), draw.Pixels(t.Size), draw.Look{})
	}
}
