package bench

import (
	"kniferunner/bullet"
	"kniferunner/internal/lab/horde"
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
	Horde Scene = "horde"
)

// Scenes returns them all.
func Scenes() []Scene { return []Scene{Storm, Siege, Horde} }

// MostBullets returns how many the scene can keep in the air.
func (s Scene) MostBullets() int {
	if s == Horde {
		return horde.MostBullets
	}
	return bullet.MaxBodies
}

// Engines returns those that can run the scene. Only the storm's bullets can do without package bullet.
func (s Scene) Engines() []storm.Engine {
	if s != Storm {
		return []storm.Engine{storm.Pooled, storm.Swept}
	}
	return []storm.Engine{storm.Naive, storm.Pooled, storm.Swept, storm.Flat}
}

// Missiles returns what the scene's bullets are called, one and many.
func (s Scene) Missiles() (one, many string) {
	if s != Storm {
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
	switch j.Scene {
	case Siege:
		return siege.New(physics.Engine(j.Engine), j.Bullets, j.Seed)
	case Horde:
		return horde.New(j.Weapons, physics.Engine(j.Engine), j.Bullets, j.Seed)
	default:
		return storm.New(j.Engine, j.Bullets, j.Seed)
	}
}
