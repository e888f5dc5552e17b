package world

import "kniferunner/world/internal/def"

type (
	// An Event is something that happened At a place in the last step.
	Event = def.Event
	// An EventKind says what happened, and which fields of an [Event] tell more.
	EventKind = def.EventKind
)

// These are the kinds of event. Those of a bullet have Weapon, Body and Hostile.
const (
	Fired     = def.Fired     // A bullet left along Direction, set off by Parent from a Socket.
	Hit       = def.Hit       // A bullet met a thing of Class, or ground if that is empty, for Amount of damage. Direction is the normal.
	Rebounded = def.Rebounded // A bullet came off ground or a metal thing of Class, whose normal is Direction.
	Blasted   = def.Blasted   // A bullet burst, with a radius of Amount.
	Reclaimed = def.Reclaimed // A bullet went back to its pool, for a Reason.
	Stuck     = def.Stuck     // A bullet stuck in a thing of Class, or in ground if that is empty. Direction is the normal.
	Recalled  = def.Recalled  // A bullet was pulled out, along Direction.
	Cut       = def.Cut       // A fragile bullet was cut, as it was going along Direction.
	Beamed    = def.Beamed    // A bullet went an Amount of metres at once, along Direction.
	Gathered  = def.Gathered  // A bullet that was just cut became the player's.
	Released  = def.Released  // A gathered bullet was let fly, along Direction.
	Arced     = def.Arced     // A hit jumped an Amount of metres along Direction, to a thing of Class.
	Burned    = def.Burned    // A thing of Class, or the Player, lost an Amount of health to the burn of Weapon. It has no Body.

	Jumped    = def.Jumped    // The player left the ground, or jumped out of a dash at a speed of Amount along Direction.
	Dashed    = def.Dashed    // The player set off along Direction at a speed of Amount, to an enemy of Class or else a stuck bullet of Weapon.
	Arrived   = def.Arrived   // A dash along Direction reached a stuck bullet, or struck an enemy of Class for Amount of damage. Material is metal if that kept it off.
	Landed    = def.Landed    // The player landed, at a speed of Amount.
	Hurt      = def.Hurt      // The player lost an Amount of health.
	Switched  = def.Switched  // The player took Weapon in hand.
	Collected = def.Collected // The player took a pickup of Class, or reached a Checkpoint.
	Finished  = def.Finished  // The level was won.
	Restarted = def.Restarted // Play began again, from the start or from a checkpoint.

	Destroyed = def.Destroyed // A thing of Class, whose size is Direction, was destroyed, or the Player died.
	Appeared  = def.Appeared  // A thing of Class came in with its wave, or was put back.
	Alarmed   = def.Alarmed   // A Wave began, a boss began a new phase, or an enemy its windup.
	Toggled   = def.Toggled   // A thing of Class came on or opened if Amount is 1, and went off or closed if it is 0.
	Signalled = def.Signalled // A Signal came on if Amount is 1, and went off if it is 0. It has no place.
	Sprang    = def.Sprang    // A spring threw something along Direction.
	Severed   = def.Severed   // A rope was cut.
	Exploded  = def.Exploded  // A thing of Class exploded, with a radius of Amount.
	Crashed   = def.Crashed   // A thing of Class and Material struck along Direction, with an Amount of momentum in N·s.
)
