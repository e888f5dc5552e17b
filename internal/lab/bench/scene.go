package bench

import (
	"kniferunner/internal/lab/siege"
	"kniferunner/internal/lab/storm"
	"kniferunner/physics"
)

// A Scene is what the bullets fly in.
type Scene string

// The scenes.
const (
	Storm Scene = "storm"
	Siege Scene = "siege"
)

// Engines returns those that can run the scene. The siege's bullets need package bullet.
func (s Scene) Engines() []storm.Engine {
	if s == Siege {
		return []storm.Engine{storm.Pooled, storm.Swept}
	}
	return []storm.Engine{storm.Naive, storm.Pooled, storm.Swept, storm.Flat}
}

// Missiles returns what the scene's bullets are called, one and many.
func (s Scene) Missiles() (one, many string) {
	if s == Siege {
		return "bullet", "bullets"
	}
	return "knife", "knives"
}

// A simulation is a scene in motion.
type simulation interface {
	Step() error
	Ended() (hits, offscreen int)
}

func (j Job) begin() (simulation, error) {
	if j.Scene == Siege {
		return siege.New(physics.Engine(j.Engine), j.Bullets, j.Seed)
	}
	return storm.New(j.Engine, j.Bullets, j.Seed)
}
