// Package actor describes the player, the enemies and the bosses as data. A [Type] is one row of
// a table: some numbers, and the states of a machine that all of them share.
//
// To change or add actors, start from [Builtin] and [Apply] some settings, which [Parse] reads from
// a TOML file and [ParseSetting] from a flag. Then put the result in a level's Actors. A type can
// also be written in Go.
//
// To write types out, give their [Differences] to [TOML]. [Keys], [StateKeys], [Actions] and
// [Conditions] list all that a file can say.
package actor

import (
	"errors"
	"slices"
	"sync"
	"time"

	"kniferunner/assets"
)

// Player names the type that the player is.
const Player = "player"

// A Type is a sort of actor. A thing whose class is its name places one. [Keys] has the range and
// the meaning of each field.
type Type struct {
	Name string
	Help string
	Body Body

	Health, Speed, Jump float64
	Width, Height       float64
	Hurtbox             float64
	ContactDamage       float64
	Invulnerable        time.Duration
	Weapon              string
	HoldsFire           bool
	Material            string

	Boss           bool
	Phases         int
	Title, Victory string

	Sprite, Debris string
	Pictures       []Picture // These are its sprites that are not built in.

	Defence, Touch string   // A state that has none of its own takes these.
	Do, OnDeath    []string // These are actions.
	Start          string   // It names the first state. If it is empty, that is the first listed.
	States         []State
}

// A State is one row of a type's machine. [StateKeys] has the meaning of each field.
type State struct {
	Name           string
	Time           time.Duration
	Sprite, Pose   string
	Defence, Touch string
	Enter, Do      []string // These are actions.
	When, Next     []string // These are transitions.
}

// A Picture is a sprite of a user's own. If its name is like slime.4.png, it has that many frames side by side.
type Picture struct {
	Name string // A Sprite gives it by this name.
	PNG  string // This is the file's content.
}

// A Body says how an actor gets about.
type Body string

// These are the bodies.
const (
	Walks      Body = "walks"  // It is on legs, under gravity.
	Flies      Body = "flies"  // It bumps into ground.
	Drifts     Body = "drifts" // It flies through everything.
	Glides     Body = "glides" // It does that on an exact course, and is a box.
	Still      Body = "still"
	PlayerBody Body = "player"
)

// New returns a type as it is before any setting: a small walker that stands still.
func New(name string) Type {
	const health, speed, jump, contactDamage = 20, 3, 2, 10
	return Type{
		Name: name, Body: Walks, Health: health, Speed: speed, Jump: jump, Width: 1, Height: 1, ContactDamage: contactDamage,
		Phases: 1, Sprite: "walker", Debris: "debris-shell", Defence: "none", Touch: hurts,
	}
}

// Builtin returns a new copy of the types in assets/actors.toml, in that file's order. The player is first.
func Builtin() []Type { return cloneAll(builtin()) }

var builtin = sync.OnceValue(func() []Type {
	types, mistakes := Apply(nil, Parse("assets/actors.toml", assets.Actors()), Known{})
	if len(mistakes) > 0 {
		panic("actor: the embedded actors are broken:\n" + errors.Join(mistakes...).Error())
	}
	return types
})

// Find returns the type of a name, or nil.
func Find(types []Type, name string) *Type {
	if i := slices.IndexFunc(types, func(t Type) bool { return t.Name == name }); i >= 0 {
		return &types[i]
	}
	return nil
}

// State returns the state of a name, or nil.
func (t *Type) State(name string) *State {
	for i := range t.States {
		if t.States[i].Name == name {
			return &t.States[i]
		}
	}
	return nil
}

// Picture returns the picture of a name, or nil.
func (t *Type) Picture(name string) *Picture {
	for i := range t.Pictures {
		if t.Pictures[i].Name == name {
			return &t.Pictures[i]
		}
	}
	return nil
}

// clone returns a copy that settings can be applied to. Lists of text are replaced and never changed, so they are shared.
func (t *Type) clone() Type {
	c := *t
	c.States = slices.Clone(t.States)
	c.Pictures = slices.Clone(t.Pictures)
	return c
}

func cloneAll(types []Type) []Type {
	clones := make([]Type, len(types))
	for i := range types {
		clones[i] = types[i].clone()
	}
	return clones
}
