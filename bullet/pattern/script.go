package pattern

import (
	"math"
	"math/bits"
)

// A quantity is one of the four numbers that say how an actor moves.
type quantity uint8

const (
	direction quantity = iota // degrees clockwise from up
	speed                     // pixels a tick
	pushX                     // pixels a tick to the right, on top of that
	pushY                     // and downwards
	quantities
)

const (
	fullTurn     = 360 // degrees
	straightDown = 180
	defaultSpeed = 1
	missingParam = 1
	forEver      = 1 << 30 // ticks or times; the same on every processor, unlike an overflow
)

// A script is one action in progress, with the changes that it has begun.
type script struct {
	pc       int   // in the pattern's code; 0 once it has ended
	due      int   // the tick at which it goes on
	changing uint8 // a bit to each quantity
	changes  [quantities]change
	*memory
}

// memory is the part of a script that only its commands read.
type memory struct {
	last    [speed + 1]float64 // of the bullet that it last fired
	hasLast [speed + 1]bool
	base    int // of the present frame
	stack   []float64
}

// A change takes a quantity to a value at an even rate.
type change struct {
	end      int // the tick at which it gets there
	rate, to float64
}

// begin starts a routine, if there is one, with the parameters of whoever starts it.
func (s *script) begin(r *routine, params []float64, now int) {
	*s.memory = memory{stack: s.stack}
	*s = (script{due: now, memory: s.memory})
	if r != nil {
		s.pc = r.entry
		clear(s.stack)
		copy(s.stack[1:], params)
	}
}

func (s *script) ended() bool { return s.pc == 0 && s.changing == 0 }

func (s *script) isDue(now int) bool { return s.pc != 0 && s.due <= now }

// awake reports whether a script has anything to do in a tick.
func (s *script) awake(now int) bool { return s.changing != 0 || s.isDue(now) }

// applyChanges moves each changing quantity on to its value for this tick.
func (s *script) applyChanges(a *actor, now int) {
	for left := s.changing; left != 0; left &= left - 1 {
		q := quantity(bits.TrailingZeros8(left)) % quantities
		if c := &s.changes[q]; now < c.end {
			a.motion[q] = c.to - float64(c.rate*float64(c.end-now)) // rounded apart, or some processors would fuse the two
		} else {
			a.motion[q] = c.to
			s.changing &^= 1 << q
		}
		a.steered = true
	}
}

// run carries out a script's commands until it waits or ends.
func (m *machine) run(a *actor, s *script) {
	m.actor = a
	m.script = s
	m.volley = 0
	m.stepsBefore = m.steps
	line := m.code[s.pc].line
	for worked, paused := false, false; !paused && s.isDue(m.now) && m.fault.Cause == ""; {
		o := &m.code[s.pc]
		s.pc++
		m.steps++
		switch o.verb {
		case opAgain:
			if count := &s.stack[s.base+o.slot]; *count > 1 {
				*count--
				s.pc -= o.back
				m.checkWork(o, loopNeverWaits)
			}
		case opReturn:
			s.pc = int(s.stack[s.base])
			s.base -= m.code[max(0, s.pc-1)].slot
		case opPause:
			paused = worked // an action that ended in a wait has had its pause
		default:
			worked = true
			m.obey(o, s)
		}
	}
	if m.steps > maxSteps {
		m.fail(line, tooBusy)
	}
}

func (m *machine) obey(o *op, s *script) {
	switch o.verb {
	case opWait:
		s.due += max(0, m.whole(o.number))
	case opVanish:
		m.actor.vanished = true // its scripts still finish the tick
	case opChange:
		m.beginChange(o, s)
	case opGive:
		s.last[o.quantity] = m.resolve(o, s)
		m.given[o.quantity] = true
		s.hasLast[o.quantity] = true
	case opFire:
		m.fire(o, s)
	case opLoop:
		s.stack[s.base+o.slot] = float64(m.whole(o.number))
	case opCall, opJump:
		m.call(o, s)
		m.checkWork(o, referenceNeverWaits)
	default:
	}
}

func (m *machine) call(o *op, s *script) {
	for i := range m.args {
		m.args[i] = missingParam
		if i < len(o.args) {
			m.args[i] = m.number(o.args[i])
		}
	}
	if o.verb == opJump {
		s.base = 0
		s.pc = 0
	}
	s.base += o.slot
	s.stack[s.base] = float64(s.pc)
	s.pc = o.routine.entry
	copy(s.stack[s.base+1:], m.args)
}

func (m *machine) fire(o *op, s *script) {
	if !m.given[direction] {
		s.last[direction] = m.medium.aim(m.actor)
	}
	if !m.given[speed] {
		s.last[speed] = defaultSpeed
	}
	m.given = [...]bool{false, false}
	s.hasLast = [...]bool{true, true}
	m.volley++
	m.spawn(o, s.last[direction], s.last[speed], s.stack[s.base+1:][:m.params])
}

// resolve returns the direction or speed that an op names.
func (m *machine) resolve(o *op, s *script) float64 {
	q, v := o.quantity, m.number(o.number)
	switch {
	case o.mode == relative:
		v += m.actor.motion[q]
	case o.mode == sequence && s.hasLast[q]:
		v += s.last[q]
	case o.mode == sequence && q == direction: // the first of a sequence ignores its step
		v = m.medium.aim(m.actor)
	case o.mode == sequence:
		v = defaultSpeed
	case q != direction:
	case o.mode == aimed:
		v += m.medium.aim(m.actor)
	case m.horizontal:
		v -= fullTurn / 4
	}
	if q == direction {
		return withinTurn(v)
	}
	return v
}

// withinTurn brings a direction to between 0 and 360, and leaves both of those as they are.
func withinTurn(degrees float64) float64 {
	if degrees >= 0 && degrees <= fullTurn {
		return degrees
	}
	rest := math.Mod(degrees, fullTurn)
	if rest < 0 || rest == 0 && degrees > 0 {
		rest += fullTurn
	}
	return rest
}

func (m *machine) beginChange(o *op, s *script) {
	if o.term != nil {
		m.term = m.whole(o.term)
	}
	q := o.quantity
	c, from := change{end: s.due + m.term}, m.actor.motion[q]
	if o.mode == sequence {
		c.to = from + float64(m.number(o.number)*float64(m.term))
	} else {
		c.to = m.resolve(o, s)
		if q <= speed { // under libbulletml a later sequence goes on from this
			s.last[q] = c.to
			s.hasLast[q] = true
		}
		if q == direction {
			c.to = from + shorterWay(c.to-from)
		}
	}
	if m.term > 0 {
		c.rate = (c.to - from) / float64(m.term)
	}
	s.changes[q] = c
	s.changing |= 1 << q
}

// shorterWay returns a turn, or the one that goes the other way round if that is no longer.
func shorterWay(turn float64) float64 {
	other := turn + fullTurn
	if turn > 0 {
		other = turn - fullTurn
	}
	if math.Abs(turn) < math.Abs(other) {
		return turn
	}
	return other
}

// whole returns a count of ticks or times, with its fraction dropped.
func (m *machine) whole(e *expression) int { return int(min(max(m.number(e), -forEver), forEver)) }

func (m *machine) number(e *expression) float64 {
	if e.symbol == constant {
		return e.value
	}
	return m.evaluate(e, e.line)
}

func (m *machine) evaluate(e *expression, line int) float64 {
	switch e.symbol {
	case constant:
		return e.value
	case parameter:
		return m.script.stack[m.script.base+1+e.param]
	case random:
		return m.rand()
	case rank:
		return m.rank
	}
	m.steps++
	v, fault := apply(e.symbol, m.evaluate(e.left, line), m.evaluate(e.right, line))
	if fault != "" {
		m.fail(line, fault)
	}
	return v
}
