package def

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// An EventKind says what happened, and which fields of an [Event] tell more.
type EventKind uint8

// These are the kinds. Package world says what each means.
const (
	Fired EventKind = iota
	Hit
	Rebounded
	Blasted
	Reclaimed
	Jumped
	Landed
	Hurt
	Switched
	Collected
	Destroyed
	Appeared
	Alarmed
	Finished
	Restarted
	Stuck
	Recalled
	Cut
	Toggled
	Sprang
	Severed
	Exploded
	Crashed
	Beamed
	Gathered
	Released
	Dashed
	Arrived
	Signalled
	Arced
	Burned
)

// An Event is something that happened in the last step.
type Event struct {
	Kind      EventKind
	Reason    bullet.Reason
	Hostile   bool // The bullet is an enemy's.
	At        physics.Vec
	Direction physics.Vec
	Amount    float64
	Class     Class
	Material  physics.Material // A bullet met it, or a thing of it was destroyed.
	Weapon    string
	Signal    string
	Socket    string // It is the parameter that fired a payload, such as "on-kill". A pattern's bullets have none.
	Body      int    // It numbers the bullet's box2d body.
	Parent    int    // It is the Body of the bullet that set this one off, or −1, as for all of a pattern's.
}
