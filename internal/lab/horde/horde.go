// Package horde is the scene that shows what the game costs at its worst: a late build of cards
// against a room full of enemies, played by package world itself. Whatever is killed comes back two
// ticks later, so that one second of it costs as much as the next.
package horde

import (
	"errors"
	"fmt"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

const (
	// Enemies is how many are alive in the room, in a mean tick.
	Enemies = 500
	// Bullets is how many the player usually has in the air.
	Bullets = 5000
	// MostBullets is how many the build can keep there, as a weapon with cards thins beyond some rate of fire.
	MostBullets = 5000
)

// A Horde is the scene in motion.
type Horde struct {
	// World is only to be read.
	World *world.World

	bullets int
	own     []*bullet.Pool // These are the pools of the weapon in hand and its payloads.
}

// New builds the scene for a number of the player's bullets. The first of the weapons is the one
// in hand, and has the [Cards] on it.
func New(weapons []weapon.Weapon, engine physics.Engine, bullets int, seed uint32) (*Horde, error) {
	if bullets < 0 || bullets > MostBullets {
		return nil, fmt.Errorf("the horde is to have %d bullets; it can have from 0 to %d", bullets, MostBullets)
	}
	if len(weapons) == 0 || !weapons[0].HasPayload() {
		return nil, errors.New("the horde's first weapon lacks its cards")
	}
	w, err := world.New(room(seed), world.Settings{Weapons: withPools(weapons, bullets), Seed: uint64(seed), Engine: engine})
	if err != nil {
		return nil, err
	}
	h := &Horde{World: w, bullets: bullets}
	for _, pool := range w.Pools() {
		if inBuild(pool.Name(), weapons) {
			h.own = append(h.own, pool)
		}
	}
	return h, nil
}

// Step runs one tick. The player cannot be hurt, and holds fire while too few bullets are in the air.
func (h *Horde) Step() error {
	buttons := world.NoDamage
	if h.InTheAir() < h.bullets {
		buttons |= world.Fire
	}
	h.World.Step(buttons)
	return h.World.Err()
}

// InTheAir returns how many bullets the player has there.
func (h *Horde) InTheAir() (bullets int) {
	for _, pool := range h.own {
		bullets += pool.Counts().Live
	}
	return bullets
}

// Ended returns how many bullets have hit something, and how many have left the view.
func (h *Horde) Ended() (hits, offscreen int) {
	counts := h.World.Bullets().Counts()
	return counts.Collision, counts.Offscreen
}
