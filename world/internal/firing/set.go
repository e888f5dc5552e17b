// Package firing joins weapons to bullets, for package world and package arsenal alike.
//
// To set up, make a [Set]. Turn the weapons into [Manufacturers], add their shooters to
// a [Demand], and [Set.Stock] pools of its sizes.
//
// In each tick, call [Set.Update] for each gun and then [Set.RunPatterns], and after the
// step [Set.SetOff] for each hit. A shot goes one way, from gun to body: the set never calls its
// game back. A game that wants to know what was launched reads [Set.TakeLog] afterwards.
package firing

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// A Set holds the weapons in force and the pools of their bullets.
type Set struct {
	All     []*weapon.Weapon // Guns point at these, so restocking changes them in place.
	Factory *bullet.Factory
	Bullets *bullet.Manager
	Sides   []Side

	LaunchErr  error // This is the first that a launch has given. A full pool gives none.
	PatternErr error // This is the first of a pattern, since one was last changed.

	space    *physics.World
	rng      *rand.PCG
	launcher launcher
	parent   int    // It is that of the launches in progress, for the log.
	socket   string // So is this.
	byName   map[string]int
	log      []Record // It is nil unless [Set.KeepLog] has been called.

	// These have one element for each weapon.
	makers  []bullet.Manufacturer
	players []patternPlayer
	setOff  []tally
}

// NewSet returns a set with no weapons. Its patterns take their random numbers from rng.
func NewSet(space *physics.World, sides []Side, rng *rand.PCG) *Set {
	factory := bullet.NewFactory(space)
	s := &Set{Factory: factory, Bullets: bullet.NewManager(factory), Sides: sides, space: space, rng: rng, parent: noParent, byName: map[string]int{}}
	space.OnSave(s.save)
	return s
}

func (s *Set) save(to *physics.Snapshot) {
	physics.Keep(to, s.rng)
	physics.Keep(to, &s.LaunchErr)
	physics.Keep(to, &s.PatternErr)
	physics.KeepSlice(to, &s.setOff)
	for i := range s.Sides {
		physics.Keep(to, &s.Sides[i].RNG)
	}
	for i := range s.players {
		if player := &s.players[i]; player.runner != nil {
			physics.Keep(to, &player.fired)
			player.runner.Save(to)
		}
	}
}

// Find returns the weapon of a name, or nil.
func (s *Set) Find(name string) *weapon.Weapon {
	if i, found := s.byName[name]; found {
		return s.All[i]
	}
	return nil
}

// IndexOf returns where the weapon of a name is in All. There must be one.
func (s *Set) IndexOf(name string) int { return s.byName[name] }

// Index returns where the weapon of a name is among some, or −1.
func Index(weapons []weapon.Weapon, name string) int {
	for i := range weapons {
		if weapons[i].Name == name {
			return i
		}
	}
	return -1
}

// Stock puts weapons in force, and gives a filled pool to each whose size is not 0. Those
// that the set had must come first, in their order. If there is no room, nothing changes.
func (s *Set) Stock(all []weapon.Weapon, makers []bullet.Manufacturer, sizes []int) error {
	if err := s.checkRoom(all, makers, sizes); err != nil {
		return err
	}
	for i := range all {
		if i == len(s.All) {
			s.byName[all[i].Name] = i
			s.All = append(s.All, new(weapon.Weapon))
			s.setOff = append(s.setOff, tally{})
		}
		*s.All[i] = all[i]
	}
	s.makers = makers
	more := 0
	for i, each := range s.All { // Clear first, to make room under the limit.
		if sizes[i] == 0 && s.Factory.Pool(each.Name) == nil {
			continue
		}
		pool, err := s.Factory.Register(each.Name, makers[i])
		if err != nil {
			return err
		}
		if shrinks(pool, sizes[i]) {
			pool.Clear()
		}
		more += max(0, sizes[i]-pool.Counts().Built)
	}
	s.Factory.Reserve(more)
	for i, each := range s.All {
		if pool := s.Factory.Pool(each.Name); pool != nil {
			if err := pool.Fill(sizes[i], whenFull(each)); err != nil {
				return err
			}
		}
	}
	return s.loadPatterns()
}

// shrinks reports whether a pool must be cleared to take a new size. One that has
// only grown past its size in play keeps its bodies.
func shrinks(pool *bullet.Pool, size int) bool {
	return pool.Counts().Built > size && pool.Size() != size
}

// checkRoom returns an error if pools of these sizes, with the bodies that they have
// grown in play, would pass the limit.
func (s *Set) checkRoom(all []weapon.Weapon, makers []bullet.Manufacturer, sizes []int) error {
	total := 0
	for i, size := range sizes {
		pool := s.Factory.Pool(all[i].Name)
		if pool != nil && !shrinks(pool, size) && s.makers[i].Shape == makers[i].Shape && s.makers[i].Density == makers[i].Density {
			size = max(size, pool.Counts().Built)
		}
		total += size
	}
	if total <= bullet.MaxBodies {
		return nil
	}
	most := slices.Max(sizes)
	cause := fmt.Sprintf("needs %d bodies, which makes %d with those that pools have grown in play; the limit is %d", most, total, bullet.MaxBodies)
	return &WeaponError{all[slices.Index(sizes, most)].Name, "pool", cause}
}
