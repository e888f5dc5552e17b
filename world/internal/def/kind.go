package def

import (
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/world/actor"
)

// A Kind is the figures that all things of one class share. What they do in play is an
// entity.Behaviour.
type Kind struct {
	Class      Class
	Help       string // The manual shows it.
	Traits     Traits
	Properties []*Property

	Size    physics.Vec
	Resizes bool // A thing's area gives its size, unless that is only a point.
	Centred bool // A point marks its middle, and not its feet.

	Health        float64 // It is 0 if bullets cannot destroy the thing.
	ContactDamage float64
	Respawns      bool // A retry brings it back, even if it was used up.
	Explodes      bool // With no health left it stays, until its fuse has burnt.
	Weighs        bool // It weighs what rests on it.

	MoveMode MoveMode
	Type     *actor.Type      // It is nil unless the thing is an actor.
	Guns     []string         // See [actor.Type.Guns].
	Material physics.Material // It is set for an enemy that is always of one.

	// Check refuses a thing that could not be played. It may be nil.
	Check func(*Thing) error
}

// A MoveMode is how a thing gets about by its own power.
type MoveMode uint8

// These are the modes.
const (
	Still    MoveMode = iota
	Walking           // It is on legs, under gravity.
	Flying            // It bumps into ground.
	Drifting          // It passes through everything.
	Gliding           // It does that on an exact course.
)

// Takes reports whether a level can give the kind a property.
func (k *Kind) Takes(p *Property) bool { return slices.Contains(k.Properties, p) }

// MinThingSize is the least width and height of a thing, in metres.
const MinThingSize = 0.05

// AreaOf returns the space that a thing of the kind takes.
func (k *Kind) AreaOf(t *Thing) physics.Rect {
	size, given := k.Size, t.Area.Size()
	resized := k.Resizes && given != physics.Vec{}
	if k.Centred && !resized {
		return physics.RectAt(t.Area.Centre(), size)
	}
	feet := physics.Vec{X: t.Area.Centre().X, Y: t.Area.Min.Y}
	if resized {
		size = physics.Vec{X: max(given.X, MinThingSize), Y: max(given.Y, MinThingSize)}
		feet.Y = t.Area.Max.Y - size.Y
	}
	return physics.RectAt(feet.Add(physics.Vec{Y: size.Y / 2}), size)
}

// Rounded is for sizes and weights, or equal things in different places would differ in the last bit.
func Rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }

var kindOf = func() map[Class]*Kind {
	byClass := map[Class]*Kind{}
	for i := range Kinds {
		byClass[Kinds[i].Class] = &Kinds[i]
	}
	return byClass
}()

var noKind Kind

// KindOf returns a class's kind as it is built in. A class that is not can only be an actor that a
// level has added, so it gets what all of those have in common. [Catalogue] knows the rest.
func KindOf(c Class) *Kind {
	switch k := kindOf[c]; {
	case k != nil:
		return k
	case c == "":
		return &noKind
	}
	return &addedKind
}

// A Class says what a [Thing] is. Its value is the class's name in Tiled. Its methods tell of it as
// it is built in; a level's [Catalogue] has the level's own actors.
type Class string

// Help says what things of the class are, as the manual does.
func (c Class) Help() string { return KindOf(c).Help }

// Properties lists what a level can say about a thing of the class.
func (c Class) Properties() []Property { return copyOf(KindOf(c).Properties) }

// Traits returns what things of the class are like.
func (c Class) Traits() Traits { return KindOf(c).Traits }

// Size returns that of a thing of the class which is placed as a point, in metres.
func (c Class) Size() physics.Vec { return KindOf(c).Size }

// Health returns the points that a thing of the class has unless its level gives others, or 0 if
// bullets cannot destroy it.
func (c Class) Health() float64 { return KindOf(c).Health }

// Enemy reports whether things of the class hunt the player.
func (c Class) Enemy() bool { return c.Traits().Enemy }
