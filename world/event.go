package world

import (
	"kniferunner/bullet"
	"kniferunner/physics"
)

// An EventKind says what happened, and which fields of an [Event] tell more.
type EventKind uint8

// The kinds of event. Those of a bullet have Weapon, Body and Hostile.
const (
	Fired     EventKind = iota // a bullet, along Direction, by Parent
	Hit                        // a bullet met a thing of Class, or ground if that is empty, for Amount of damage; Direction is the normal
	Rebounded                  // a bullet, off ground or a metal thing of Class, whose normal is Direction
	Blasted                    // a bullet, with a radius of Amount
	Reclaimed                  // a bullet, for a Reason
	Jumped                     // the player left the ground
	Landed                     // the player, at a speed of Amount
	Hurt                       // the player lost an Amount of health
	Switched                   // the player took Weapon in hand
	Collected                  // a Coin, Secret, Health or Weapon, or a Checkpoint was reached
	Destroyed                  // a thing of Class, whose size is Direction; the Player died
	Appeared                   // an enemy of Class came in with its wave
	Alarmed                    // a Wave began, the Boss a new phase, or an enemy its warning
	Finished                   // the level was won
	Restarted                  // from the start or from a checkpoint
	Stuck                      // a bullet, in a thing of Class, or in ground if that is empty; Direction is the normal
	Recalled                   // a bullet, from there, along Direction
	Cut                        // a fragile bullet, which was going along Direction
	Toggled                    // a thing of Class came on or opened if Amount is 1, and went off or closed if it is 0
	Sprang                     // a spring threw something along Direction
	Severed                    // a rope was cut
	Exploded                   // a thing of Class, with a radius of Amount
	Crashed                    // a thing of Class and Material struck along Direction, with Amount of momentum in N·s
	Beamed                     // a bullet went an Amount of metres at once, along Direction
)

// An Event is something that happened in the last step.
type Event struct {
	Kind      EventKind
	Reason    bullet.Reason
	Hostile   bool // the bullet is an enemy's
	At        physics.Vec
	Direction physics.Vec
	Amount    float64
	Class     Class
	Material  physics.Material // that a bullet met, or of a thing that was destroyed
	Weapon    string
	Body      int // numbers the bullet's box2d body
	Parent    int // the Body of the bullet whose end fired this one, or −1, as for all of a pattern's
}

// Events returns what happened in the last step, in order. The slice is reused by
// the next.
func (w *World) Events() []Event { return w.events }

func (w *World) report(e Event) { w.events = append(w.events, e) }

func bulletEvent(kind EventKind, id bullet.Identity, at physics.Vec) Event {
	return Event{Kind: kind, At: at, Weapon: id.Name, Body: id.Body, Hostile: Hostile(id)}
}
