// Package storm is the scene that shows what a bullet costs: a number of knives
// kept in the air, flying at fixed blocks and moving ones. The same scene serves
// as test, benchmark and sample, under three ways of handling the knives.
package storm

import (
	"fmt"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// An Engine is a way of handling the knives.
type Engine string

// The engines.
const (
	Naive  Engine = "naive"  // creates and destroys a body for each knife, and uses box2d's step
	Pooled Engine = "pooled" // activates and deactivates bodies, and uses box2d's step
	Swept  Engine = "swept"  // activates and deactivates bodies, and uses the swept pass
)

// WarmUp is how many ticks pass before the air is full and measuring begins.
const WarmUp = 120

const (
	width, height = 40.0, 22.5 // m
	exit          = 40.5       // the x at which a knife is off screen
	blocks        = 10
	movers        = 20
	moverSpeed    = 2  // m/s
	fillTicks     = 40 // in which the launches could fill the air
)

// A Storm is the scene in motion.
type Storm struct {
	// Space is the physics world, and Targets its floor, blocks and movers.
	Space   *physics.World
	Targets []Target
	// Fired counts the knives launched, and Hits and Offscreen how they have ended.
	Fired, Hits, Offscreen int

	knives launcher
	most   int
	live   int
	movers []*physics.Body
	dice   uint32
	tick   int
}

// A Target is a box that knives hit.
type Target struct {
	Body  *physics.Body
	Size  physics.Vec
	Moves bool
}

// A launcher launches knives, and takes back those that have ended.
type launcher interface {
	launch(at physics.Vec) error
	reclaim() (hits, offscreen int)
}

// New builds the scene for a number of knives.
func New(engine Engine, knives int, seed uint32) (*Storm, error) {
	def := physics.WorldDef{Gravity: physics.Vec{Y: -30}, Engine: physics.Engine(engine)}
	if engine == Naive {
		def.Engine = physics.Pooled
	}
	space, err := physics.NewWorld(def)
	if err != nil {
		return nil, err
	}
	s := &Storm{Space: space, most: knives, dice: seed}
	if err := s.build(); err != nil {
		return nil, err
	}
	if engine == Naive {
		s.knives = &naiveLauncher{space: space}
		return s, nil
	}
	s.knives, err = newPooledLauncher(space, knives)
	return s, err
}

func (s *Storm) build() error {
	defs := []physics.BodyDef{{Position: physics.Vec{X: width / 2, Y: -0.5}, Shape: physics.Box(width, 1)}}
	for range blocks {
		defs = append(defs, physics.BodyDef{Position: s.scatter(20, 18, 1, 20), Shape: physics.Box(1, 1)})
	}
	for range movers {
		defs = append(defs, physics.BodyDef{Motion: physics.Kinematic, Position: s.scatter(20, 18, 3, 16), Shape: physics.Box(0.8, 0.8)})
	}
	for _, def := range defs {
		body, err := s.Space.NewBody(def)
		if err != nil {
			return err
		}
		s.Targets = append(s.Targets, Target{body, def.Shape.Size(), def.Motion == physics.Kinematic})
		if def.Motion == physics.Kinematic {
			s.movers = append(s.movers, body)
		}
	}
	return nil
}

// scatter draws a point from a rectangle, x first. The generator is spelt out so
// that a program in any language can build the same scene.
func (s *Storm) scatter(left, across, bottom, up float64) physics.Vec {
	draw := func() float64 {
		s.dice = s.dice*1664525 + 1013904223
		return float64(s.dice>>8) / (1 << 24)
	}
	x := left + across*draw()
	return physics.Vec{X: x, Y: bottom + up*draw()}
}

// Step runs one tick.
func (s *Storm) Step() error {
	for i, mover := range s.movers {
		v := physics.Vec{Y: moverSpeed}
		if (s.tick/physics.TicksPerSecond+i)%2 == 0 {
			v.Y = -moverSpeed
		}
		if err := mover.SetVelocity(v); err != nil {
			return err
		}
	}
	for range min(s.most-s.live, s.most/fillTicks+1) {
		if err := s.knives.launch(s.scatter(0, 1, 0.5, height-1)); err != nil {
			return fmt.Errorf("tick %d: %w", s.tick, err)
		}
		s.live++
		s.Fired++
	}
	s.Space.Step()

	hits, offscreen := s.knives.reclaim()
	s.Hits, s.Offscreen, s.live = s.Hits+hits, s.Offscreen+offscreen, s.live-hits-offscreen
	s.tick++
	return nil
}

// Pool returns the pool of knives, or nil under [Naive], which has none.
func (s *Storm) Pool() *bullet.Pool {
	if t, ok := s.knives.(*pooledLauncher); ok {
		return t.pool
	}
	return nil
}

// Unpooled returns the knives in the air under [Naive], and nil under the others.
func (s *Storm) Unpooled() []*physics.Projectile {
	if n, ok := s.knives.(*naiveLauncher); ok {
		return n.live
	}
	return nil
}
