// Package frame is one tick of the game as plain values: all that is drawn or heard, and
// nothing that can be played on.
//
// A [Frame] comes from a world in play, through [Live], or from a replay's file. Whatever
// shows a frame cannot tell which.
package frame

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world"
)

// A Frame is what can be seen after a tick. Its maker reuses it and its slices for the next.
type Frame struct {
	Tick    int // since the world was made
	Outcome world.Outcome
	Score   world.Score
	Counts  bullet.Counts // of all pools

	View, ViewBefore physics.Rect // now and a tick ago
	Arena            physics.Rect // that the player is in, if Locked
	Locked           bool

	Player            world.Actor
	Anchor            world.Anchor // that a dash would go to, if Anchored
	Anchored          bool
	InHand            string
	Arsenal           []string // the weapons that the player owns, in order
	Charge, Reloading float64  // shares, from 0 to 1

	Actors  []world.Actor
	Ropes   []world.Strand
	Weapons []Weapon // those that the level can fire
	Signals []string // that are on and that something obeys, in alphabetical order
	Events  []world.Event

	Endless bool
	Pieces  []Piece // of an endless level, from left to right

	Stage *Stage // It is nil outside the Gauntlet.
}

// A Piece is a part of an endless level, where it has been laid.
type Piece struct {
	world.Stretch
	Zone string
}

// A Weapon is how a weapon looks, with its bullets that are out of the pool.
type Weapon struct {
	Name, Sprite string
	Size         float64 // m, or 0 for the sprite's own
	Stick        int     // how many may be stuck at once

	Fragile, Pierces, Blasts, Beams bool
	Burns, Chills, Chains, Clings   bool

	Pull  float64 // It draws things in at these m/s², or drives them off if that is negative.
	Reach float64 // It does so from this many metres, which is 0 if it has no pull.

	Bullets []Bullet
}

// Pulls reports whether one of the weapon's bullets is pulling. One that stays in wood does not.
func (w *Weapon) Pulls(b *Bullet) bool {
	return w.Pull != 0 && (b.State != bullet.Stuck || w.Clings)
}

// Weapon returns the weapon of a name. If there is none, it returns a blank one and false.
func (f *Frame) Weapon(name string) (*Weapon, bool) {
	for i := range f.Weapons {
		if f.Weapons[i].Name == name {
			return &f.Weapons[i], true
		}
	}
	return &noWeapon, false
}

var noWeapon Weapon

// Bullets yields the bullets of every weapon.
func (f *Frame) Bullets(yield func(*Bullet) bool) {
	for i := range f.Weapons {
		bullets := f.Weapons[i].Bullets
		for k := range bullets {
			if !yield(&bullets[k]) {
				return
			}
		}
	}
}

// Signal reports whether a signal is on. Its name is in lower case.
func (f *Frame) Signal(name string) bool {
	_, on := slices.BinarySearch(f.Signals, name)
	return on
}

// SetTraits gives the actors those of their classes, which a track does not store.
func (f *Frame) SetTraits(classes *world.Catalogue) {
	for i := range f.Actors {
		f.Actors[i].Traits = classes.Kind(f.Actors[i].Class).Traits
	}
}

// Boss returns the boss, if one is in view.
func (f *Frame) Boss() (*world.Actor, bool) {
	for i := range f.Actors {
		a := &f.Actors[i]
		if a.Traits.Boss && a.Area().Overlaps(f.View) {
			return a, true
		}
	}
	return nil, false
}

// Zone returns the zone in the middle of an endless level's view, or "".
func (f *Frame) Zone() string {
	zone := ""
	for _, p := range f.Pieces {
		if p.Left+p.Shift <= f.View.Centre().X {
			zone = p.Zone
		}
	}
	return zone
}
