// Package autopilot plays the game through the same buttons as a person, from what
// is on the screen and the hints that a level gives. It never changes or copies the world.
//
// To use it, step a world with what a [Pilot] answers:
//
//	pilot := autopilot.New()
//	for w.Outcome() == world.Playing {
//		w.Do(pilot.Command(w))
//	}
//
// Twenty times a second the pilot looks, and then thinks in four steps:
//
//   - it charts the ground in view (chart.go, lift.go);
//   - it chooses what to shoot and where to be (errand.go, aim.go), unless a hint
//     says (hint.go, throw.go, dash.go, defence.go), and works out how far that is from each place
//     where it could stand (route.go);
//   - it marks where enemies and bullets will be in the next second (hazard.go, storm.go);
//   - it imagines a few dozen moves (move.go), keeps the best (judge.go), and chooses
//     what to cut out of that one's way (carve.go).
//
// What it has cut and gathered it lets fly once that would hurt something (gather.go). In the
// Gauntlet it aims freely at whatever is nearest (brawl.go).
//
// The same world always gets the same buttons, and nothing is allocated after [New].
// A [Handicap] makes it slow to see (eyes.go), for which it does allocate, and unsteady.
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
	handicap Handicap
	eyes     eyes
	scene    scene
	chart    chart
	route    route
	hazards  hazards
	threats  [maxThreats]threat
	trail    trail
	skipped  []*world.Thing
	memory
}

// memory is all that a pilot forgets at a fresh start.
type memory struct {
	world    *world.World
	clock    int // ticks
	dead     int // ticks
	rng      rand.PCG
	self     figure
	move     move
	errand   errand
	lesson   lesson
	cut      cut
	doomed   bool // Even the best move ends in a fall.
	wary     int  // For this many more ticks, a jump would fly on from the last dash.
	soaring  bool // It is rising from a jump out.
	aboard   bool // It last stood on a lift.
	advanced int  // the clock when it last got on, or hurt something
	held     world.Input
	build    string // This weapon was in hand at the start.
	kills    int
}

// New returns a pilot.
func New() *Pilot { return Handicapped(Handicap{}) }

// Handicapped returns a pilot with a handicap.
func Handicapped(h Handicap) *Pilot {
	const mostSkipped = 64 // More in one tick would make garbage.
	p := &Pilot{handicap: h, skipped: make([]*world.Thing, 0, mostSkipped)}
	p.eyes.chart = &p.chart
	p.eyes.blind = h.Blind
	if h.Reaction > 0 {
		p.eyes.past = make([]glimpse, h.Reaction+1)
	}
	return p
}

// Command returns what to do in the world's next step. Call it once a tick.
func (p *Pilot) Command(w *world.World) world.Command {
	p.skipped = p.skipped[:0]
	if w != p.world || slices.ContainsFunc(w.Events(), isRestart) {
		afresh := w != p.world || w.Score().Ticks == 0
		p.memory = memory{world: w, move: standStill(), build: w.InHand().Name}
		p.self = figureOf(w)
		p.rng.Seed(p.handicap.Seed, uint64(w.Score().Deaths)) // so as not to die the same death again
		p.eyes.world = w
		p.eyes.seen = 0
		p.eyes.sightings = sightings{}
		p.chart.forget()
		p.resumeTrail(w, afresh)
	}
	switch {
	case w.Outcome() == world.Died:
		p.dead++
		if p.dead%mourning == 0 {
			return world.Command{Buttons: world.Retry}
		}
		return world.Command{}
	case w.Outcome() == world.Won, p.GaveUp():
		return world.Command{}
	case p.lesson.outOfPatience(), p.isLost():
		p.trail.tries++
		if p.GaveUp() {
			return world.Command{}
		}
		return p.tryAgain(w)
	}

	p.eyes.blink()
	p.scene.look(w, &p.eyes)
	p.scene.gun.aimed = p.handicap.brawls
	p.chart.watchLifts(&p.scene)
	p.self.follow(&p.scene.player, p.held)
	p.passDoneHints(w)
	if p.clock%glance == 0 {
		p.think(w)
	}
	p.clock++
	legs := p.withoutStrayJump(p.move.buttons(&p.self), w)
	legs = p.withoutTurningBack(legs)
	if p.fliesOn() {
		legs = p.legsInAir(p.lesson.point.Sub(p.self.feet))
	}
	c := world.Command{Buttons: legs}
	switch {
	case p.dropsOff(w):
		c.Buttons = world.Down
	case p.jumpsOut(w):
		c.Buttons = p.jumpOut()
	case p.lesson.open:
		c = p.heed(legs)
	default:
		c.Buttons |= p.hands()
	}
	c = p.carve(c)
	if p.handicap.brawls {
		c = p.brawl(c)
	}
	c.Buttons |= p.release()
	p.held = c.Buttons
	return p.handicap.spoil(c, p.self.facing, &p.rng)
}

func (p *Pilot) think(w *world.World) {
	p.chart.draw(w, &p.scene)
	p.noteFooting()
	if p.clock%rethink == 0 || !p.errand.track(&p.scene) || p.lesson.open && p.lesson.ticks <= glance {
		p.chooseErrand()
	}
	p.hazards.mark(w, &p.scene, &p.chart, &p.eyes)
	p.chooseMove()
	p.chooseCut()
}

func isRestart(e world.Event) bool { return e.Kind == world.Restarted }

// chooseMove keeps the present move unless a new idea beats it. It thinks for longer
// while even the best would hurt.
func (p *Pilot) chooseMove() {
	best := p.judge(p.move, fatal*2)
	for i := 0; i < ideas || i < panicIdeas && best.harm >= hurtCost/2; i++ {
		idea := p.invent(i)
		if v := p.judge(idea, best.total()); v.total() < best.total()-whim {
			p.move = idea
			best = v
		}
	}
	p.doomed = best.harm > fatal/2
}

// roll returns a whole number from 0 to n−1.
func (p *Pilot) roll(n int) int { return int(p.rng.Uint64() % uint64(n)) }
