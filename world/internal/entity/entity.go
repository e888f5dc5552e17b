package entity

import (
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/signal"
)

// An Entity is one thing's place in the world. In an endless level, a thing has one in each copy of its piece.
type Entity struct {
	State
	*Rig // It is nil while the entity is out of play, unless that is in a machine.
	*Definition

	// These do not change after the load.
	ID      ID
	Section *Section
	Group   *signal.Group // It may be nil.
	When    signal.Condition
	Machine *Machine  // It may be nil.
	Brood   []*Entity // It may spawn these.
	Pool    *Pool     // It is nil for a part of a machine, whose rig is its own.

	turned turnedSize
}

// A turnedSize remembers how large the box round an entity is at some angle. That saves a sine and
// a cosine each time that a resting thing is looked at, and changes no result.
type turnedSize struct {
	angle float64
	size  physics.Vec
}

// An ID numbers an entity among all of its set's, from 1.
type ID int

// A Machine is entities that are tied together or lean on each other. They come into play and
// leave it as one. Each has a rig of its own, as joints are built once.
type Machine struct{ Parts []*Entity }

// State is what has become of an entity. It is plain data, and lasts in and out of play. The zero
// State stands for the thing as its level placed it.
type State struct {
	Presence Presence
	def.Pose
	Health float64
	Drift  Drift // It comes back into play with this motion.

	ActedTicks    int     // It has been in play for this long with its signals holding.
	LostTicks     float64 // Chill has set it back this far along its route.
	StirsUntil    int     // A loose thing counts as moving until this clock.
	SpoiltTicks   int     // A restock has had something to put back for this long.
	OffstageTicks int     // It has been in play for this long since the view was near.

	SignalOn    bool
	Signal      signal.ID // This is the one that it then holds.
	SignalShown bool      // Its look has caught up with SignalOn.
	SignalEnds  int       // A timed switch goes off at this clock.

	Reached  bool // The player has passed this checkpoint, or has left by this exit or offer.
	Open     bool // A door is open.
	Running  bool // A motor is turning.
	Burning  bool // A fuse is alight.
	FuseEnds int  // It has burnt at this clock.
	CutAt    int  // A rope is cut just before this one of its points, or is whole if that is 0.
}

// A Drift is how a loose thing is moving.
type Drift struct {
	Velocity physics.Vec
	Spin     float64 // radians a second
}

// Presence says whether an entity is in play.
type Presence uint8

// These are the ways of being present.
const (
	Unseen  Presence = iota // It is as the level placed it.
	InPlay                  // It has a rig, and its bodies are active.
	Resting                 // It has been in play, and is far away now.
	Gone                    // It is destroyed or collected, and leaves play at the end of the tick.
)

// Restore is the one way to reset an entity. It gives one that is out of play a state that it had
// before, or with the zero State puts it back as its level placed it.
func (e *Entity) Restore(s State) {
	switch s.Presence {
	case Unseen:
		s = e.initialState()
	case InPlay:
		s.Presence = Resting
	}
	e.SetSignal(false)
	e.setPresence(s.Presence)
	on := s.SignalOn
	s.SignalOn = false
	e.State = s
	e.SetSignal(on)
	e.Section.cover(e)
	if e.Behaviour.Arrange != nil {
		e.Behaviour.Arrange(e)
	}
}

func (e *Entity) initialState() State {
	s := State{Pose: def.Pose{Position: e.Home(), Angle: e.StartAngle}, Health: e.FullHealth()}
	if e.Parent != nil {
		s.Presence = Gone
	}
	if e.Is().Signals {
		s.Signal = e.Section.Board.ID(e.Thing.Sets())
	}
	return s
}

// setPresence keeps the group's count of destroyed members in step.
func (e *Entity) setPresence(p Presence) {
	if e.Group != nil && e.Kind.Health > 0 {
		switch {
		case p == Gone && e.Presence != Gone:
			e.Group.CountDestroyed(1)
		case p != Gone && e.Presence == Gone:
			e.Group.CountDestroyed(-1)
		}
	}
	e.Presence = p
}

// SetSignal turns the entity's signal on or off.
func (e *Entity) SetSignal(on bool) {
	switch {
	case on && !e.SignalOn:
		e.Section.Board.Hold(e.Signal)
	case !on && e.SignalOn:
		e.Section.Board.Release(e.Signal)
	}
	e.SignalOn = on
}

// HoldSignal turns on one of its behaviour's signals, in the place of the one that it held.
func (e *Entity) HoldSignal(name string) {
	e.SetSignal(false)
	e.Signal = e.Section.Board.ID(name)
	e.SetSignal(true)
}

// Enabled reports whether the signals that the entity obeys are as it wants them.
func (e *Entity) Enabled() bool { return e.When == nil || e.Section.Board.Holds(e.When) }

// Waiting reports whether the entity is out of play, and may come in.
func (e *Entity) Waiting() bool { return e.Presence == Unseen || e.Presence == Resting }

// heldBack reports whether it comes in with a wave.
func (e *Entity) heldBack() bool { return e.Group != nil && e.Group.Wave != nil && e.Is().Enemy }

// Due reports whether its moment in any such wave has come.
func (e *Entity) Due(clock int) bool { return !e.heldBack() || e.Group.Due(clock, e.Thing.Delay) }

// inert reports whether it does nothing by itself, like a block or a crate. Most systems never look
// at one, so thousands can be in play.
func (e *Entity) inert() bool {
	b, is := e.Behaviour, e.Is()
	return !e.Carried && e.When == nil && b.Think == nil && b.Touch == nil && b.Act == nil && b.Restocks == nil && !is.Signals
}

// Home returns where its centre begins.
func (e *Entity) Home() physics.Vec { return e.StartArea.Centre().Add(e.Section.Shift) }

// Area returns the space that it takes, were it upright.
func (e *Entity) Area() physics.Rect { return physics.RectAt(e.Position, e.Size) }

// Bounds returns the box round it as it is turned.
func (e *Entity) Bounds() physics.Rect {
	if e.Angle == 0 {
		return e.Area()
	}
	if e.turned.angle != e.Angle {
		e.turned = turnedSize{e.Angle, def.TurnedSize(e.Size, e.Angle)}
	}
	return physics.RectAt(e.Position, e.turned.size)
}

// Extent returns the space that the view must come near for the entity to be in play.
func (e *Entity) Extent() physics.Rect {
	switch {
	case e.Carried:
		return e.Sweep.Shift(e.Section.Shift)
	case e.Outline != nil || e.Machine != nil:
		return e.Bounds()
	}
	return e.Area()
}

// Actor returns what can be seen of an entity in play.
func (e *Entity) Actor() def.Actor {
	a := def.Actor{
		Class: e.Class(), Traits: e.Kind.Traits, Thing: e.Index, Size: e.Size, Material: e.Thing.Material,
		Pose: e.Pose, Before: e.Before, Velocity: e.Velocity, Grounded: e.Grounded, Facing: e.Facing, Aim: e.Aim,
		Health: e.Health, FullHealth: e.FullHealth(), SinceHurt: e.SinceHurt, SinceDefended: e.SinceDefended, SinceFired: e.SinceActed,
		Idle: e.Idle, Shielded: e.ShieldTicks > 0, Marked: e.MarkTicks > 0, Harmful: e.Is().Harmful,
		Reached: e.Reached, Reading: e.Reading, On: e.SignalShown, Open: e.Open, Running: e.Running, Burning: e.Burning,
	}
	a.Dropped = e.IsDropped()
	a.Windup = a.Dropped && e.ActedTicks > DropLasts-dropWarns
	e.Status.Describe(&a)
	if e.Component != nil {
		return e.Component.Describe(a)
	}
	return a
}
