package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// A gait is how an enemy gets about.
type gait uint8

const (
	inert  gait = iota // it is no enemy
	fixed              // it stays where it is
	walks              // on legs, under gravity
	flies              // bumping into ground
	drifts             // through everything
)

// A species is what all things of a class have in common.
type species struct {
	size    physics.Vec // unless the thing's area gives one and resizes is set
	resizes bool
	health  float64 // 0 if bullets cannot destroy it
	sting   float64 // damage to a player who touches it

	gait       gait
	weapons    []string
	behaviours []mind.Behaviour
}

// speciesOf returns the game's cast. A new enemy is a class and a row here. Walkers
// and jumpers shoot only if their level arms them.
func speciesOf(class Class) (species, bool) {
	size := func(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }
	habits := func(b ...mind.Behaviour) []mind.Behaviour { return b }
	switch class {
	case Walker:
		return species{
			size: size(1.1, 1), health: 30, sting: 20, gait: walks,
			behaviours: habits(mind.Patrol(2.5), mind.Track(360), mind.Shoot(1)),
		}, true
	case Jumper:
		return species{
			size: size(1, 1), health: 30, sting: 20, gait: walks,
			behaviours: habits(mind.FacePlayer, mind.Hop(0.7, 4.5, 12), mind.Track(360), mind.Shoot(1)),
		}, true
	case Flyer:
		return species{
			size: size(1, 0.9), health: 20, sting: 15, gait: flies, weapons: []string{"spit"},
			behaviours: habits(mind.FacePlayer, mind.Stalk(4.5, 7), mind.Bob(2, 1.7), mind.Track(360), mind.Shoot(1.2)),
		}, true
	case Turret:
		return species{
			size: size(1, 1), health: 40, sting: 10, gait: fixed, weapons: []string{"cannon"},
			behaviours: habits(mind.Track(120), mind.Shoot(0.9)),
		}, true
	case Boss:
		return species{
			size: size(3.5, 3.5), health: 1050, sting: 20, gait: drifts, weapons: mind.BossWeapons(),
			behaviours: habits(mind.FacePlayer, mind.Boss()),
		}, true
	case Dummy:
		return species{size: size(1, 2), resizes: true, health: 30}, true
	case Breakable:
		return species{size: size(1, 1), resizes: true, health: 20}, true
	case Spikes:
		return species{size: size(1, 0.5), resizes: true, sting: 25}, true
	case Crate, Wave, Piece:
		return species{size: size(1, 1), resizes: true}, true
	case Platform:
		return species{size: size(3, 0.5), resizes: true}, true
	case Gate:
		return species{size: size(1, 4), resizes: true}, true
	case Seesaw, Bridge:
		return species{size: size(8, 1.5), resizes: true}, true
	case Exit:
		return species{size: size(2, 3), resizes: true}, true
	case Checkpoint:
		return species{size: size(1, 2.25)}, true
	case Sign:
		return species{size: size(1, 1.125)}, true
	case Coin, Health:
		return species{size: size(0.75, 0.75)}, true
	case Weapon:
		return species{size: size(1.5, 1.5)}, true
	}
	return species{}, false
}

// Enemy reports whether things of the class hunt the player.
func (c Class) Enemy() bool {
	return c == Walker || c == Jumper || c == Flyer || c == Turret || c == Boss
}

// minThingSize is the least width and height of a thing, in metres.
const minThingSize = 0.05

// areaOf returns the space that a thing of the species takes.
func (s *species) areaOf(t *Thing) physics.Rect {
	size, given := s.size, t.Area.Size()
	feet := physics.Vec{X: t.Area.Centre().X, Y: t.Area.Min.Y}
	if s.resizes && given != (physics.Vec{}) {
		size = physics.Vec{X: max(given.X, minThingSize), Y: max(given.Y, minThingSize)}
		feet.Y = t.Area.Max.Y - size.Y
	}
	return physics.RectAt(feet.Add(physics.Vec{Y: size.Y / 2}), size)
}
