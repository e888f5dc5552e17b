package entity

import (
	"fmt"
	"math"
	"slices"

	"kniferunner/internal/limit"
	"kniferunner/physics"
	"kniferunner/world/actor"
	"kniferunner/world/internal/def"
)

// Play builds nothing, so whatever an actor may spawn is defined at load, as its brood. Until it is
// spawned, a member of that is as if it had been destroyed.

// addBrood appends the definitions of all that a thing may spawn, and of all that those may.
func (f *definer) addBrood(parent *Definition) error {
	spawns := f.spawns[parent.Kind]
	if parent.Is().Enemy && parent.Thing.Coins >= 1 {
		spawns = append(slices.Clone(spawns), actor.Spawn{Actor: string(def.Coin), Count: parent.Coins()})
	}
	for _, s := range spawns {
		t := &def.Thing{Class: def.Class(s.Actor), Area: parent.Thing.Area, Group: parent.Thing.Group}
		if parent.Kind.Type.HoldsFire {
			t.Overrides = "holds-fire=true"
		}
		for range s.Count {
			if len(f.definitions) >= limit.Things {
				return fmt.Errorf("with what its actors spawn, the level has more than the limit of %d things", limit.Things)
			}
			child, err := f.define(t, parent.Index)
			if err != nil {
				return err
			}
			child.Parent = parent
			if err := f.addBrood(child); err != nil {
				return err
			}
		}
	}
	return nil
}

// Coins returns how many an enemy drops.
func (d *Definition) Coins() int { return int(min(d.Thing.Coins, def.MostCoins)) }

// A dropped coin lasts for so many ticks, and shows for the last of them that it is about to fade.
const (
	DropLasts = 8 * physics.TicksPerSecond
	dropWarns = 2 * physics.TicksPerSecond
)

// IsDropped reports whether the thing is a pickup that an enemy leaves.
func (d *Definition) IsDropped() bool { return d.Parent != nil && d.Is().Pickup }

// Fade takes an entity out of play, and tells nobody.
func (e *Entity) Fade() { e.setPresence(Gone) }

// LinkBroods gives each of some entities those of them that it spawns.
func LinkBroods(entities []*Entity) {
	of := map[*Definition]*Entity{}
	for _, e := range entities {
		of[e.Definition] = e
	}
	for _, e := range entities {
		if parent := of[e.Parent]; parent != nil {
			parent.Brood = append(parent.Brood, e)
		}
	}
}

// Spawn has up to so many of an entity's brood come into play at the end of the tick, thrown
// out from where it is. It takes only those of a class that are not alive.
func (c *Context) Spawn(parent *Entity, class def.Class, count int) {
	const speed, fan = 7.0, 0.7 // m/s; radians to each side of straight up
	thrown := 0
	for _, e := range parent.Brood {
		if thrown == count || e.Class() != class || e.Presence != Gone || e.Rig != nil {
			continue
		}
		side := 2*(float64(thrown)+0.5)/float64(count) - 1
		feet := def.FeetAt(parent.Position, parent.Size)
		room := max(0, parent.Size.X-e.Size.X) / 2
		s := State{Presence: Resting, Health: e.FullHealth()}
		s.Position = feet.Add(physics.Vec{X: side * room, Y: e.Size.Y / 2})
		if e.Kind.MoveMode != def.Still {
			s.Drift.Velocity = physics.Heading(math.Pi/2 - side*fan).Scale(speed)
		}
		e.Restore(s)
		thrown++
	}
}
