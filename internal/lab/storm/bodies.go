package storm

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// A stage has the targets as bodies in a physics world.
type stage struct {
	space   *physics.World
	targets []*physics.Body
}

func newStage(engine physics.Engine, targets []Target) (stage, error) {
	space, err := physics.NewWorld(physics.WorldDef{Gravity: physics.Vec{Y: -30}, Engine: engine})
	if err != nil {
		return stage{}, err
	}
	s := stage{space: space}
	for _, t := range targets {
		def := physics.BodyDef{Position: t.start, Shape: physics.Box(t.Size.X, t.Size.Y)}
		if t.Moves {
			def.Motion = physics.Kinematic
		}
		body, err := space.NewBody(def)
		if err != nil {
			return stage{}, err
		}
		s.targets = append(s.targets, body)
	}
	return s, nil
}

func (s *stage) position(target int) physics.Vec { return s.targets[target].Position() }

func (s *stage) drive(target int, velocity physics.Vec) error {
	return s.targets[target].SetVelocity(velocity)
}

// A pooledLauncher handles knives as the game does, through package bullet.
type pooledLauncher struct {
	stage
	pool    *bullet.Pool
	bullets *bullet.Manager
}

func newPooledLauncher(engine physics.Engine, targets []Target, knives int) (*pooledLauncher, error) {
	stage, err := newStage(engine, targets)
	if err != nil {
		return nil, err
	}
	factory := bullet.NewFactory(stage.space)
	pool, err := factory.Register("knife", bullet.Knife())
	if err == nil {
		err = pool.Fill(knives, bullet.Refuse)
	}
	return &pooledLauncher{stage, pool, bullet.NewManager(factory)}, err
}

func (p *pooledLauncher) launch(at physics.Vec) error {
	_, err := p.bullets.Launch("knife", bullet.Shot{Position: at})
	return err
}

func (p *pooledLauncher) step() (hits, offscreen int) {
	p.space.Step()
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
	stage
	live []*physics.Projectile
}

func newNaiveLauncher(targets []Target) (*naiveLauncher, error) {
	stage, err := newStage(physics.Pooled, targets)
	return &naiveLauncher{stage: stage}, err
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

func (n *naiveLauncher) step() (hits, offscreen int) {
	n.space.Step()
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
