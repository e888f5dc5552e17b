package storm

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// A pooledLauncher handles knives as the game does, through package bullet.
type pooledLauncher struct {
	pool    *bullet.Pool
	bullets *bullet.Manager
}

func newPooledLauncher(space *physics.World, knives int) (*pooledLauncher, error) {
	factory := bullet.NewFactory(space)
	pool, err := factory.Register("knife", bullet.Knife())
	if err == nil {
		err = pool.Fill(knives, bullet.Refuse)
	}
	return &pooledLauncher{pool, bullet.NewManager(factory)}, err
}

func (p *pooledLauncher) launch(at physics.Vec) error {
	_, err := p.bullets.Launch("knife", bullet.Shot{Position: at})
	return err
}

func (p *pooledLauncher) reclaim() (hits, offscreen int) {
	p.bullets.Update()
	for _, r := range p.bullets.Reclaim(physics.Rect{Max: physics.Vec{X: exit - bullet.Margin, Y: height}}) {
		if r.Reason == bullet.Collision {
			hits++
		} else {
			offscreen++
		}
	}
	return hits, offscreen
}

// A naiveLauncher builds a body for every knife and destroys it afterwards.
type naiveLauncher struct {
	space *physics.World
	live  []*physics.Projectile
}

func (n *naiveLauncher) launch(at physics.Vec) error {
	knife := bullet.Knife()
	p, err := n.space.NewProjectile(physics.ProjectileDef{Shape: knife.Shape, Density: knife.Density})
	if err != nil {
		return err
	}
	n.live = append(n.live, p)
	return p.Launch(physics.Launch{Position: at, Velocity: physics.Vec{X: knife.Flight.Speed}})
}

func (n *naiveLauncher) reclaim() (hits, offscreen int) {
	for _, hit := range n.space.Hits() {
		if hit.Projectile.Flying() {
			hit.Projectile.Destroy()
			hits++
		}
	}
	n.live = slices.DeleteFunc(n.live, func(p *physics.Projectile) bool {
		if p.Flying() && p.Position().X >= exit {
			p.Destroy()
			offscreen++
		}
		return !p.Flying()
	})
	return hits, offscreen
}
