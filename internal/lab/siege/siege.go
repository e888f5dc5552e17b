// Package siege is the scene that shows what bullets cost in a game: hills, a castle of
// breakable blocks, crates and enemies, under fire from every sort of bullet. Whatever is
// destroyed soon comes back, so that one second of it costs as much as the next.
package siege

import (
	"math/rand/v2"

	"kniferunner/bullet"
	"kniferunner/bullet/pattern"
	"kniferunner/physics"
)

// The field's size, in metres. It is two and a half screens each way.
const (
	Width  = 100.0
	Height = 56.25
)

// Bullets is how many the siege usually has.
const Bullets = 10_000

const (
	groundLayer physics.Layers = 1 << iota
	propLayer
	enemyLayer
	attackLayer
	defenceLayer
)

// A Siege is the scene in motion.
type Siege struct {
	// Things are the blocks, crates and enemies.
	Things []Thing
	// Batteries fire the bullets, one to each sort.
	Batteries []Battery
	// Effects counts all that has happened to the bullets.
	Effects [bullet.Beamed + 1]int

	space    *physics.World
	bullets  *bullet.Manager
	patterns *pattern.Runner
	gunners  []*physics.Body
	rng      *rand.Rand
	tick     int
}

// New builds the scene for a number of bullets, which the sorts share evenly.
func New(engine physics.Engine, bullets int, seed uint32) (*Siege, error) {
	space, err := physics.NewWorld(physics.WorldDef{Gravity: physics.Vec{Y: -30}, Engine: engine})
	if err != nil {
		return nil, err
	}
	s := &Siege{space: space, rng: rand.New(rand.NewPCG(uint64(seed), 0))}
	if err := s.layGround(); err != nil {
		return nil, err
	}
	if err := s.populate(); err != nil {
		return nil, err
	}
	return s, s.arm(bullets)
}

// Step runs one tick, in the game's order.
func (s *Siege) Step() error {
	for i := range s.Things {
		if err := s.Things[i].act(s.tick); err != nil {
			return err
		}
	}
	if err := s.fire(); err != nil {
		return err
	}
	s.space.Step()
	for _, hit := range s.bullets.Update() {
		s.Effects[hit.Effect]++
		if hit.Effect == bullet.Struck && !hit.Target.Terrain() {
			s.Things[hit.Target.Tag].hurt(hit.Damage, s.tick)
		}
	}
	s.bullets.Reclaim(physics.Rect{Max: physics.Vec{X: Width, Y: Height}})
	s.tick++
	return nil
}

// Ended returns how many bullets have hit something or been cut, and how many have left the field.
func (s *Siege) Ended() (hits, offscreen int) {
	counts := s.bullets.Counts()
	return counts.Collision, counts.Offscreen
}

func (s *Siege) between(least, most float64) float64 { return least + (most-least)*s.rng.Float64() }
