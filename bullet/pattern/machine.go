package pattern

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// The causes are made ahead, so that a fault in play makes no garbage either.
var (
	tooLong             = fmt.Sprintf("for more than the limit of %d steps or %d bullets in one tick; put a <wait> of 1 or more in it", maxSteps, maxVolley)
	loopNeverWaits      = "this <repeat> never waits, and goes on " + tooLong
	referenceNeverWaits = "this reference is part of a loop or recursion that never waits, and goes on " + tooLong
	tooBusy             = fmt.Sprintf("the bullets' scripts together take more than the limit of %d steps in one tick", maxSteps)
	tooMany             = fmt.Sprintf("this bullet makes more than the limit of %d with scripts at once", maxActors)
)

// batchSize is how many actors a medium senses at once.
const batchSize = 64

// A medium is what actors move in: bodies for a [Runner], and nothing at all for a count.
type medium interface {
	// present reports whether an actor is still there to be run.
	present(a *actor) bool
	// sense comes before the scripts of up to a batch of actors, and marks as lost
	// those whose scripts are to end. It need only look at those that are awake.
	sense(batch []*actor, now int)
	// aim returns the direction from an actor to its target.
	aim(a *actor) float64
	// launch puts a new bullet into the air, and reports whether there was one to be had.
	launch(parent, child *actor) (bool, error)
	// move follows the scripts, and reports whether the actor needs it again in the
	// next tick, whatever they do.
	move(a *actor) bool
}

// A machine is the interpreter. It runs the scripts of all the actors of one pattern.
type machine struct {
	*Pattern
	medium medium
	rand   func() float64
	rng    rand.PCG // It serves a host that has no source of its own.
	rank   float64

	now            int // ticks
	live           []*actor
	spareEmitters  []*actor
	spareBullets   []*actor
	emitters, kept int // emitters and bullets that memory has been taken for

	// Of the tick in progress.
	steps int
	fault Error // its Cause is empty until there is one

	// Of the script in progress.
	actor       *actor
	script      *script
	stepsBefore int
	volley      int
	given       [speed + 1]bool // to the bullet that is about to be fired
	term        int
	args        []float64
}

func newMachine(p *Pattern, in medium, rank float64, chance func() float64) *machine {
	m := &machine{Pattern: p, medium: in, rank: rank, rand: chance, args: make([]float64, p.params)}
	if chance == nil {
		m.rng.Seed(1, 1)
		m.rand = rand.New(&m.rng).Float64
	}
	return m
}

// start adds an emitter, whose scripts begin in the next step.
func (m *machine) start(ticks int) *actor {
	a := m.obtain(true)
	a.motion[direction] = straightDown
	a.until = m.now + min(ticks, forEver)
	for i := range m.args {
		m.args[i] = missingParam
	}
	for i, s := range a.scripts {
		s.begin(m.tops[i], m.args, m.now)
	}
	m.live = append(m.live, a)
	return a
}

// spawn fires a bullet from the actor in progress. Its script begins in the next step.
func (m *machine) spawn(o *op, heading, pace float64, params []float64) {
	if m.now >= m.actor.until || m.fault.Cause != "" {
		return
	}
	if len(m.live) >= maxActors {
		m.fail(o.line, tooMany)
		return
	}
	child := m.obtain(false)
	child.motion = [quantities]float64{direction: heading, speed: pace}
	child.until = m.actor.until
	child.script.begin(o.routine, params, m.now+1)
	flies, err := m.medium.launch(m.actor, child)
	if err != nil {
		m.fail(o.line, err.Error())
	}
	if flies && (o.routine != nil || child.tooFast) {
		m.live = append(m.live, child)
	} else {
		m.release(child)
	}
}

// step is one tick. After a fault no actor is left.
func (m *machine) step() error {
	m.steps = 0
	m.fault = Error{}
	m.given = [...]bool{false, false}
	old, kept := len(m.live), 0
	for i := range old { // which leaves out those that are born in this tick
		if i%batchSize == 0 {
			m.prepare(m.live[i:min(i+batchSize, old)])
		}
		if a := m.live[i]; m.fault.Cause == "" && m.act(a) {
			m.live[kept] = a
			kept++
		} else {
			m.release(a)
		}
	}
	m.live = slices.Delete(m.live, kept, old)
	m.now++
	if m.fault.Cause != "" {
		m.clear()
		return &m.fault
	}
	return nil
}

// prepare does for a batch what needs no order, in loops that are short enough for the
// processor to wait for the memory of many actors at once.
func (m *machine) prepare(batch []*actor) {
	m.medium.sense(batch, m.now)
	for _, a := range batch {
		a.script.applyChanges(a, m.now)
	}
}

// act gives an actor its tick, and reports whether it has more to do.
func (m *machine) act(a *actor) bool {
	if a.lost || !m.medium.present(a) || a.emitter && m.now >= a.until {
		return false
	}
	if a.script.isDue(m.now) {
		m.run(a, &a.script)
	}
	more := !a.script.ended()
	for i := 0; a.emitter && i < len(a.others); i++ {
		s := &a.others[i]
		s.applyChanges(a, m.now)
		if s.isDue(m.now) {
			m.run(a, s)
		}
		more = more || !s.ended()
	}
	more = m.medium.move(a) || more
	a.steered = false
	return more && !a.vanished
}

// checkWork is called wherever a script can go round again.
func (m *machine) checkWork(o *op, cause string) {
	switch {
	case m.volley > maxVolley, m.steps > maxSteps && m.stepsBefore < maxSteps/2:
		m.fail(o.line, cause)
	case m.steps > maxSteps:
		m.fail(o.line, tooBusy)
	}
}

func (m *machine) fail(line int, cause string) {
	if m.fault.Cause == "" {
		m.fault = Error{m.file, line, cause}
	}
}

func (m *machine) clear() {
	for _, a := range m.live {
		m.release(a)
	}
	m.live = m.live[:0]
}
