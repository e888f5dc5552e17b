// Package ai holds what enemies want. An enemy is a list of small behaviours,
// run in order in each tick; each reads the senses and adds to the intent. None
// touches the world, which senses beforehand and acts afterwards.
package ai

import (
	"math"

	"kniferunner/physics"
)

// Senses are what an enemy knows in this tick.
type Senses struct {
	Position physics.Vec
	Home     physics.Vec
	Player   physics.Vec
	Arena    physics.Rect // It is the view, or the area that a wave has locked.
	Health   float64      // It is a share of the enemy's full health.

	Grounded   bool
	WallAhead  bool
	EdgeAhead  bool
	OnScreen   bool // The enemy is in view, and the player is alive.
	SeesPlayer bool // It is on screen, with nothing solid between them.
}

// A Trigger is the wish to fire one weapon.
type Trigger struct {
	Pulled bool
	Aim    physics.Vec
}

// Intent is what an enemy wants to do in this tick.
type Intent struct {
	Velocity physics.Vec // A walker uses only x.
	Leap     float64     // It jumps at this many m/s.
	Windup   bool        // It is about to act, and should show it.
	Striking bool        // It is acting.
	Stunned  bool        // Its defence is down.
	Rams     bool        // It strikes what is just ahead.
}

// A Mind is one enemy's senses, intent and memory. It is plain data.
type Mind struct {
	Senses
	Intent
	Triggers []Trigger // There is one for each of its guns.

	Clock  int     // It counts ticks from a random start, so that enemies are out of step.
	Facing float64 // It is −1 or 1.
	Aim    physics.Vec
	Phase  int

	watched int // It has seen the player for this many ticks.
	swing   int // A parry has this many ticks left.
	memory  [4]float64
	handed  int // This much of the memory has been handed out in this tick.
}

// remember returns a number that a behaviour keeps from tick to tick, and that is 0
// at first. A behaviour asks for all of its numbers before it does anything else.
func (m *Mind) remember() *float64 {
	m.handed++
	return &m.memory[m.handed-1]
}

// A Behaviour is one habit.
type Behaviour func(*Mind)

// Think works out the intent from the senses.
func (m *Mind) Think(behaviours []Behaviour) {
	m.Intent = Intent{}
	m.handed = 0
	clear(m.Triggers)
	m.Clock++
	m.watched++
	if !m.SeesPlayer {
		m.watched = 0
	}
	for _, behave := range behaviours {
		behave(m)
	}
}

// wave returns a sine of the clock with a period in seconds.
func (m *Mind) wave(period float64) float64 {
	return math.Sin(2 * math.Pi * float64(m.Clock) * physics.Tick / period)
}

// flyTo heads for a point, slowing over the last stretch.
func (m *Mind) flyTo(point physics.Vec, speed float64) {
	const eagerness = 2.5 // m/s for each metre to go
	m.Velocity = point.Sub(m.Position).Scale(eagerness).Limit(speed)
}

func ticks(seconds float64) float64 { return math.Round(seconds * physics.TicksPerSecond) }
