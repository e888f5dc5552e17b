// Package autopilot plays the game through the same buttons as a person.
package autopilot

import "kniferunner/world"

// A Pilot plays one world.
type Pilot struct{}

// New returns a pilot.
func New() *Pilot { return &Pilot{} }

// Input returns the buttons to hold in the world's next step.
func (p *Pilot) Input(w *world.World) world.Input {
	const stride = 45 // ticks between jumps
	if w.Tick()%stride < stride/2 {
		return world.Right | world.Fire | world.Jump
	}
	return world.Right | world.Fire
}
