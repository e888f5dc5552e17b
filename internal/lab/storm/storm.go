// Package storm is the scene that shows what a bullet costs: a number of knives
// kept in the air, flying at fixed blocks and moving ones. The same scene serves
// as test, benchmark and sample, under four ways of handling the knives.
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
	Flat   Engine = "flat"   // keeps the knives in a slice, with no physics: the floor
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
	// Targets are the floor, the blocks and the movers.
	Targets []Target
	// Fired counts the knives launched, and Hits and Offscreen how they have ended.
	Fired, Hits, Offscreen int

	medium medium
	most   int
	live   int
	rng    uint32
	tick   int
}

// A Target is a box that knives hit.
type Target struct {
	Size  physics.Vec
	Moves bool
	start physics.Vec
}

// A medium is what an engine keeps the targets and the knives in.
type medium interface {
	position(target int) physics.Vec
	drive(target int, velocity physics.Vec) error
	launch(at physics.Vec) error
	// step moves everything, and takes back the knives that have ended.
	step() (hits, offscreen int)
}

// New builds the scene for a number of knives.
func New(engine Engine, knives int, seed uint32) (s *Storm, err error) {
	s = &Storm{most: knives, rng: seed}
	s.Targets = []Target{{Size: physics.Vec{X: width, Y: 1}, start: physics.Vec{X: width / 2, Y: -0.5}}}
	for range blocks {
		s.Targets = append(s.Targets, Target{Size: physics.Vec{X: 1, Y: 1}, start: s.scatter(20, 18, 1, 20)})
	}
	for range movers {
		s.Targets = append(s.Targets, Target{Size: physics.Vec{X: 0.8, Y: 0.8}, Moves: true, start: s.scatter(20, 18, 3, 16)})
	}
	switch engine {
	case Flat:
		s.medium = newFlatArray(s.Targets, knives)
	case Naive:
		s.medium, err = newNaiveLauncher(s.Targets)
	default:
		s.medium, err = newPooledLauncher(physics.Engine(engine), s.Targets, knives)
		if err == nil {
			s.Space().OnSave(func(to *physics.Snapshot) { physics.Keep(to, s) })
		}
	}
	return s, err
}

// scatter draws a point from a rectangle, x first. The generator is spelt out so
// that a program in any language can build the same scene.
func (s *Storm) scatter(left, across, bottom, up float64) physics.Vec {
	draw := func() float64 {
		s.rng = s.rng*1664525 + 1013904223
		return float64(s.rng>>8) / (1 << 24)
	}
	x := left + across*draw()
	return physics.Vec{X: x, Y: bottom + up*draw()}
}

// Step runs one tick.
func (s *Storm) Step() error {
	for i := range movers {
		v := physics.Vec{Y: moverSpeed}
		if (s.tick/physics.TicksPerSecond+i)%2 == 0 {
			v.Y = -moverSpeed
		}
		if err := s.medium.drive(1+blocks+i, v); err != nil {
			return err
		}
	}
	for range min(s.most-s.live, s.most/fillTicks+1) {
		if err := s.medium.launch(s.scatter(0, 1, 0.5, height-1)); err != nil {
			return fmt.Errorf("tick %d: %w", s.tick, err)
		}
		s.live++
		s.Fired++
	}
	hits, offscreen := s.medium.step()
	s.Hits += hits
	s.Offscreen += offscreen
	s.live = s.live - hits - offscreen
	s.tick++
	return nil
}

// Ended returns how many knives have hit something, and how many have left the screen.
func (s *Storm) Ended() (hits, offscreen int) { return s.Hits, s.Offscreen }

// Position returns where the centre of one of the targets is.
func (s *Storm) Position(target int) physics.Vec { return s.medium.position(target) }

// Pool returns the pool of knives, or nil under [Naive] and [Flat], which have none.
func (s *Storm) Pool() *bullet.Pool {
	if t, ok := s.medium.(*pooledLauncher); ok {
		return t.pool
	}
	return nil
}

// Space returns the physics world, or nil if there is no pool.
func (s *Storm) Space() *physics.World {
	if t, ok := s.medium.(*pooledLauncher); ok {
		return t.space
	}
	return nil
}

// Bodies returns how many bodies the knives have used.
func (s *Storm) Bodies() int {
	switch m := s.medium.(type) {
	case *pooledLauncher:
		return m.pool.Counts().Peak
	case *naiveLauncher:
		return s.Fired
	}
	return 0
}

// Unpooled yields the place of each knife in the air, if there is no pool.
func (s *Storm) Unpooled(yield func(physics.Vec) bool) {
	switch m := s.medium.(type) {
	case *naiveLauncher:
		for _, knife := range m.live {
			if !yield(knife.Position()) {
				return
			}
		}
	case *flatArray:
		for _, knife := range m.knives {
			if !yield(knife.position) {
				return
			}
		}
	}
}
