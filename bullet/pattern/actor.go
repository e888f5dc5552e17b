package pattern

import (
	"slices"

	"kniferunner/bullet"
)

// An actor is an emitter, or a bullet that has a script.
type actor struct {
	link
	motion   [quantities]float64
	emitter  bool
	steered  bool // its motion has changed in this tick
	vanished bool
	lost     bool // to the medium, which has other plans for it
	tooFast  bool // for a body
	nudged   bool // something other than its script has changed its velocity in this flight
	script   script
	*orders
}

// orders are the part of an actor that a bullet does not read in most ticks. They
// lie apart, as most of the time of steering goes in waiting for memory.
type orders struct {
	others []script    // one to each top action of an emitter after the first
	until  int         // the tick from which it fires no more
	shot   bullet.Shot // for its bullets; the position is its own
}

// scripts yields all of an actor's.
func (a *actor) scripts(yield func(int, *script) bool) {
	more := yield(0, &a.script)
	for i := 0; more && i < len(a.others); i++ {
		more = yield(i+1, &a.others[i])
	}
}

// reserve takes memory until there is enough for so many emitters and bullets.
func (m *machine) reserve(emitters, bullets int) {
	if more := emitters - m.emitters; more > 0 {
		m.spareEmitters = m.stock(m.spareEmitters, more, emitters, len(m.tops))
		m.emitters = emitters
	}
	if more := bullets - m.kept; more > 0 {
		m.spareBullets = m.stock(m.spareBullets, more, bullets, 1)
		m.kept = bullets
	}
	m.live = slices.Grow(m.live, m.emitters+m.kept-len(m.live))
}

// stock adds more actors to a list of spare ones, and leaves it room for all. They lie
// side by side in the order that they are handed out, which is the order that they run in.
func (m *machine) stock(spare []*actor, more, all, scriptsEach int) []*actor {
	actors, theirOrders, others := make([]actor, more), make([]orders, more), make([]script, more*(scriptsEach-1))
	memories, numbers := make([]memory, more*scriptsEach), make([]float64, more*scriptsEach*m.stack)
	spare = slices.Grow(spare, all-len(spare))
	for i := range slices.Backward(actors) {
		a := &actors[i]
		a.orders = &theirOrders[i]
		a.others = others[i*(scriptsEach-1):][:scriptsEach-1]
		for j, s := range a.scripts {
			k := i*scriptsEach + j
			s.memory = &memories[k]
			s.stack = numbers[k*m.stack:][:m.stack]
		}
		spare = append(spare, a)
	}
	return spare
}

// obtain returns a blank actor, and takes more memory only if none is spare.
func (m *machine) obtain(emitter bool) *actor {
	switch {
	case emitter && len(m.spareEmitters) == 0:
		m.reserve(2*m.emitters+1, 0)
	case !emitter && len(m.spareBullets) == 0:
		m.reserve(0, 2*m.kept+1)
	}
	spare := m.spares(emitter)
	a := (*spare)[len(*spare)-1]
	*spare = (*spare)[:len(*spare)-1]
	*a = actor{emitter: emitter, script: script{memory: a.script.memory}, orders: a.orders}
	return a
}

func (m *machine) release(a *actor) {
	spare := m.spares(a.emitter)
	*spare = append(*spare, a)
}

func (m *machine) spares(emitter bool) *[]*actor {
	if emitter {
		return &m.spareEmitters
	}
	return &m.spareBullets
}
