// Package ai is the state machine of every enemy and boss, and the actions and conditions that
// their states are made of. A [Program] is an actor's states, compiled. A [Mind] is where one actor
// has got to in that. Neither sees the world: package enemy senses before a tick, and moves afterwards.
package ai

import (
	"math"

	"kniferunner/physics"
)

// Senses are what an actor knows in this tick.
type Senses struct {
	Position, Size physics.Vec
	Angle          float64
	Home           physics.Vec
	Player         physics.Vec
	Arena          physics.Rect // It is the view, or the area that a wave has locked.
	Ring           physics.Rect // It is as wide as the locked area or the view at home, and rises from the actor's floor.
	Health         float64      // It is a share of the actor's full health.

	Grounded   bool
	WallAhead  bool
	EdgeAhead  bool
	OnScreen   bool // The actor is in view, and the player is alive.
	SeesPlayer bool // It is on screen, with nothing solid between them.
	Hurt       bool // It lost health in the last tick.
	Battered   bool // A weight or a barrel struck it in the last tick.
}

// A Trigger is the wish to fire one gun.
type Trigger struct {
	Pulled bool
	Aim    physics.Vec
}

// Intent is what an actor wants in this tick.
type Intent struct {
	Velocity physics.Vec // A walker uses only x.
	Leap     float64     // It jumps at this many m/s.
	Goal     physics.Vec // If Exact, it is to be here after the step.
	Exact    bool

	Windup   bool // It is about to act, and should show it.
	Striking bool
	Stunned  bool
	Defence  Defence
	Damage   float64 // A bullet's damage is multiplied by it.
	Restocks bool    // The ring's weights and barrels are to come back.

	arrived bool
	twist   float64 // A spray is turned by this many degrees.
	silent  bool    // It is between two volleys.
}

// A Mind is one actor's senses, intent and memory. It is plain data.
type Mind struct {
	Senses
	Intent
	Triggers []Trigger // There is one for each of its guns.

	Clock  int     // It counts ticks from a random start, so that actors are out of step.
	Facing float64 // It is −1 or 1.
	Aim    physics.Vec

	Begun  bool // It has entered its first state.
	State  int
	Ticks  int // They are counted from the state's start.
	Phase  int // It counts from 0.
	Threat physics.Rect

	count   int
	from    physics.Vec // The state began here.
	spot    physics.Vec // This is where it has chosen to go.
	lowest  float64     // This is the lowest that it has seen the player's middle.
	watched int         // It has seen the player for this many ticks.
	swing   int         // A parry has this many ticks left.
	rested  int         // A hopper has been on the ground, and seen the player, for this many ticks.
	hop     float64     // This is its forward speed in the air.
}

// Surroundings are the world, for the few actions and conditions that need more than senses and intent.
type Surroundings interface {
	// Roll returns a seeded whole number from 0 to n−1.
	Roll(n int) int
	// KnivesAbove counts the bullets that are stuck in the actor, higher than some y.
	KnivesAbove(y float64) int
	// Pulled reports whether a bullet has just been recalled out of the actor.
	Pulled() bool
	// PlayerDashing reports whether the player is in a dash, or has just ended one.
	PlayerDashing() bool
	// DashedAt reports whether a dash has just brought the player to the actor.
	DashedAt() bool

	// Entered tells that the actor has come into a state.
	Entered(state int)
	Alarm()
	Thud(floor float64)
	StrikeAhead()
	SetOffBarrels(radius float64)
	ShatterWeight()
	// Tilt places the actor at once.
	Tilt(centre physics.Vec, angle float64)
	Spawn(class string, count int)
	ShieldOthers(radius float64)
	StopPatterns()
	// ClearBullets ends the enemy bullets within some metres of the actor.
	ClearBullets(radius float64)
}

// wave returns a sine of the clock with a period in seconds.
func (m *Mind) wave(period float64) float64 {
	return math.Sin(2 * math.Pi * float64(m.Clock) * physics.Tick / period)
}

// seconds returns how long the actor has been in its state.
func (m *Mind) seconds() float64 { return float64(m.Ticks) * physics.Tick }

// Ticks returns how many it takes for some seconds to pass.
func Ticks(seconds float64) int {
	const rounding = 1e-6
	return int(math.Ceil(seconds*physics.TicksPerSecond - rounding))
}
