package stormview

import (
	"kniferunner/bullet"
	"kniferunner/internal/lab/bench"
	"kniferunner/internal/lab/horde"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/overlay"
	"kniferunner/physics"
	"kniferunner/world"
)

// hordeShow draws the horde's room, which is the size of the picture, with no effects.
type hordeShow struct {
	*horde.Horde
	reader frame.BulletReader
}

func newHordeShow(job bench.Job) (show, error) {
	h, err := horde.New(job.Weapons, physics.Engine(job.Engine), job.Bullets, job.Seed)
	if err != nil {
		return nil, err
	}
	return &hordeShow{Horde: h}, nil
}

func (s *hordeShow) pools() []*bullet.Pool { return s.World.Pools() }

func (s *hordeShow) totals() bullet.Counts { return overlay.Sum(s.pools()) }

func (s *hordeShow) draw(c *draw.Canvas) {
	view := s.World.View().Shift(physics.Vec{Y: -1}) // The floor is then above the folded panel.
	cam := draw.NewCamera(view, view, 1)
	for _, pool := range s.pools() {
		fired, _ := s.World.Weapon(pool.Name())
		c.Bullets(s.reader.Read(pool), draw.Shots{Sprite: fired.Sprite}, cam)
	}
	for a := range s.World.Actors {
		s.drawActor(c, cam, a)
	}
	s.drawActor(c, cam, s.World.Player())
}

func (s *hordeShow) drawActor(c *draw.Canvas, cam draw.Camera, a world.Actor) {
	sprite := s.World.Catalogue().Kind(a.Class).Type.Sprite
	c.Draw(c.Sprite(sprite)[0], cam.Fixed(a.Position), draw.Look{Mirror: a.Facing < 0})
}
