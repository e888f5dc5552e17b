// Package autopilot plays the game through the same buttons as a person, from what
// is on the screen. It knows no level, and never changes or copies the world.
//
// To use it, step a world with what a [Pilot] answers:
//
//	pilot := autopilot.New()
//	for w.Outcome() == world.Playing {
//		w.Step(pilot.Input(w))
//	}
//
// Twenty times a second the pilot looks, and then thinks in four steps:
//
//   - it charts the ground in view (chart.go, lift.go);
//   - it chooses what to shoot and where to be (errand.go, aim.go), and works out how
//     far that is from each place where it could stand (route.go);
//   - it marks where bullets and enemies will be in the next second (hazard.go);
//   - it imagines a few dozen moves (move.go), and keeps the best (judge.go).
//
// The same world always gets the same buttons, and nothing is allocated after [New].
package autopilot

import (
	"math/rand/v2"
	"slices"

	"kniferunner/world"
)

const (
	glance     = 3  // ticks between looks
	rethink    = 12 // ticks between choices of errand and route
	mourning   = 90 // ticks from a death to pressing Retry
	ideas      = 22 // moves imagined at a look
	panicIdeas = 8 * ideas
)

// A Pilot plays one world at a time. It starts afresh when it is shown another, or
// when the level restarts.
type Pilot struct {
	scene   scene
	chart   chart
	route   route
	hazards hazards
	memory
}

// memory is all that a pilot forgets at a fresh start.
type memory struct {
	world  *world.World
	clock  int // ticks
	dead   int // ticks
	dice   rand.PCG
	self   figure
	move   move
	errand errand
	held   world.Input
}

// New returns a pilot.
func New() *Pilot { return &Pilot{} }

// Input returns the buttons to hold in the world's next step. Call it once a tick.
func (p *Pilot) Input(w *world.World) world.Input {
	if w != p.world || slices.ContainsFunc(w.Events(), isRestart) {
		p.memory = memory{world: w, move: standStill()}
		p.chart.forget()
	}
	switch w.Outcome() {
	case world.Won:
		return 0
	case world.Died:
		if p.dead++; p.dead%mourning == 0 {
			return world.Retry
		}
		return 0
	}

	p.scene.look(w)
	p.chart.watchLifts(&p.scene)
	p.self.follow(&p.scene.player, p.held)
	if p.clock%glance == 0 {
		p.chart.draw(w.Physics(), &p.scene)
		if p.clock%rethink == 0 || !p.errand.track(&p.scene) {
			p.chooseErrand()
		}
		p.hazards.mark(w, &p.scene, &p.chart)
		p.chooseMove()
	}
	p.clock++
	p.held = p.move.buttons(&p.self) | p.hands()
	return p.held
}

func isRestart(e world.Event) bool { return e.Kind == world.Restarted }

// chooseMove keeps the present move unless a new idea beats it. It thinks for longer
// while even the best would hurt.
func (p *Pilot) chooseMove() {
	best := p.judge(p.move, fatal*2)
	for i := 0; i < ideas || i < panicIdeas && best.harm >= hurtCost/2; i++ {
		idea := p.invent(i)
		if v := p.judge(idea, best.total()); v.total() < best.total()-whim {
			p.move, best = idea, v
		}
	}
}

// roll returns a whole number from 0 to n−1.
func (p *Pilot) roll(n int) int { return int(p.dice.Uint64() % uint64(n)) }
