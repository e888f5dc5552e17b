package entity

import (
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// A Hook is something that an entity does, or that happens to it.
type Hook func(*Context, *Entity)

// A Behaviour is what things of one kind do in play. Any field may be left out.
type Behaviour struct {
	// Body describes the thing's body. Without it, the thing is only an area.
	Body func(Prefab) physics.BodyDef
	// TiedBody takes its place when the thing is on a rope or a pin.
	TiedBody func(Prefab) physics.BodyDef
	// Build adds planks or a component to a new rig.
	Build func(*physics.World, *Rig, Prefab) error
	// Link ties the thing to those under its points, at load.
	Link func(*physics.World, *Entity, []Tie) error
	// Signals names those that it turns on by itself, with [Entity.HoldSignal].
	Signals []string

	// Arrange lays out the joints of a link that has been reset or restored.
	Arrange func(*Entity)
	// Entered is called whenever it has come into play.
	Entered Hook

	// Think is called in each tick, before the guns fire and the bodies move.
	Think Hook
	// Touch is called in each tick while the level is being played, whether or not anything
	// touches it. It is the place to test where the player is.
	Touch Hook
	// Act is called in each tick after that, once the entity's Idle has been set from its signals.
	Act Hook

	// Bumped is called when its body begins to touch another.
	Bumped func(*Context, *Entity, Bump)
	// Shot is called when anyone's bullet or blast has met it.
	Shot Hook
	// Destroyed is called when it has lost the last of its health.
	Destroyed Hook

	// Defend says what it does about one of the player's bullets or blasts.
	Defend func(*Entity, bullet.Hit) bullet.Defence
	// ScaleDamage returns how much of a bullet's damage it takes.
	ScaleDamage func(e *Entity, damage float64) float64
	// Impacted is called in the place of any damage that is not a bullet's.
	Impacted func(c *Context, e *Entity, damage float64)
	// Restocks returns an area whose loose things are to be put back in this tick, if there is one.
	Restocks func(*Context, *Entity) (physics.Rect, bool)
}

// A Component is state that only some kinds have, such as an enemy's AI. It is part of a rig.
type Component interface {
	// Describe adds what can be seen of it to an actor.
	Describe(def.Actor) def.Actor
	// Hash returns a hash of its state.
	Hash() uint64
	// Save adds its state to a snapshot.
	Save(*physics.Snapshot)
}

// A Bump is one entity's side of a touch that has just begun.
type Bump struct {
	Body          *physics.Body // This is the body that it met.
	Other         *Entity       // It is nil for ground, a plank or the player.
	Point, Toward physics.Vec
	Speed         float64 // They closed at this many m/s.
}

// A Tie is an entity under one of a link's points.
type Tie struct {
	Entity *Entity
	Point  int // It is an index of [Definition.TiePoints].
}
