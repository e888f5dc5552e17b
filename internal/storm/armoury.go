package storm

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// thrifty handles knives as the game does, through package bullet.
type thrifty struct {
	pool    *bullet.Pool
	bullets *bullet.Manager
}

func newThrifty(space *physics.World, knives int) (*thrifty, error) {
	factory := bullet.NewFactory(space)
	pool, err := factory.Register("knife", bullet.Knife())
	if err == nil {
		err = pool.Fill(knives, bullet.Refuse)
	}
	return &thrifty{pool, bullet.NewManager(factory)}, err
}

func (t *thrifty) launch(at physics.Vec) error {
	_, err := t.bullets.Launch("knife", bullet.Shot{Position: at})
	return err
}

func (t *thrifty) reclaim() (hits, offscreen int) {
	t.bullets.Update()
	for _, r := range t.bullets.Reclaim(physics.Rect{Max: physics.Vec{X: exit - bullet.Margin, Y: height}}) {
		if r.Reason == bullet.Collision {
			hits++
		} else {
			offscreen++
		}
	}
	return hits, offscreen
}

// wasteful builds a body for every knife and destroys it afterwards.
type wasteful struct {
	space *physics.World
	live  []*physics.Projectile
}

func (w *wasteful) launch(at physics.Vec) error {
	knife := bullet.Knife()
	p, err := w.space.NewProjectile(physics.ProjectileDef{Shape: knife.Shape, Density: knife.Density})
	if err != nil {
		return err
	}
	w.live = append(w.live, p)
	return p.Launch(physics.Launch{Position: at, Velocity: physics.Vec{X: knife.Flight.Speed}})
}

func (w *wasteful) reclaim() (hits, offscreen int) {
	for _, hit := range w.space.Hits() {
		if hit.Projectile.Flying() {
			hit.Projectile.Destroy()
			hits++
		}
	}
	w.live = slices.DeleteFunc(w.live, func(p *physics.Projectile) bool {
		if p.Flying() && p.Position().X >= exit {
			p.Destroy()
			offscreen++
		}
		return !p.Flying()
	})
	return hits, offscreen
}
