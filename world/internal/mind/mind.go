// Package mind holds what enemies want. An enemy is a list of small behaviours,
// run in order in each tick; each reads the senses and adds to the intent. None
// touches the world, which senses beforehand and acts afterwards.
package mind

import (
	"math"

	"kniferunner/physics"
)

// MaxGuns is the most weapons that one enemy holds.
const MaxGuns = bossGuns

// Senses are what an enemy knows in this tick.
type Senses struct {
	Position physics.Vec
	Home     physics.Vec
	Player   physics.Vec
	Arena    physics.Rect // the view, or the area that a wave has locked
	Health   float64      // share of its full health

	Grounded   bool
	WallAhead  bool
	EdgeAhead  bool
	SeesPlayer bool // it is on screen, with nothing solid between them
}

// A Trigger is the wish to fire one weapon.
type Trigger struct {
	Pulled bool
	Aim    physics.Vec
}

// Intent is what an enemy wants to do in this tick.
type Intent struct {
	Velocity physics.Vec // m/s; a walker uses only x
	Leap     float64     // m/s upwards
	Poised   bool        // it is about to act, and should show it
	Triggers [MaxGuns]Trigger
}

// A Mind is one enemy's senses, intent and memory.
type Mind struct {
	Senses
	Intent

	Clock  int     // ticks; it starts at a random count, so that enemies are out of step
	Facing float64 // −1 or 1
	Aim    physics.Vec
	Phase  int

	watched int     // ticks for which it has seen the player
	timer   int     // ticks in its present move
	hop     float64 // m/s forward in its present leap
	round   int     // of the boss, from 1
	floor   float64 // the lowest that the boss has seen the player's middle
	perch   float64 // the x at which the boss rests
}

// A Behaviour is one habit.
type Behaviour func(*Mind)

// Think works out the intent from the senses.
func (m *Mind) Think(behaviours []Behaviour) {
	m.Intent = Intent{}
	m.Clock++
	if m.watched++; !m.SeesPlayer {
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

func ticks(seconds float64) int { return int(math.Round(seconds * physics.TicksPerSecond)) }
