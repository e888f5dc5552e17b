package controls

import (
	"math"
	"slices"

	"kniferunner/world"
)

// How far a stick leans, where 1 is all the way.
const (
	leanSideways = 0.4
	leanVertical = 0.6 // more, so that running does not drop the player through a platform
	leanAim      = 0.5 // of the right stick, any way; a worn one drifts less
	leanSlack    = 0.1 // a direction is let go this much later, so that it does not flutter

	settleTicks = 15 // in the centre, before an axis that began elsewhere is believed
)

// stickPlay is what the stick does in play, whatever the buttons have been given to.
var stickPlay = [padSlots]world.Input{stickDown: world.Down, stickLeft: world.Left, stickRight: world.Right}

// An axis is one way in which a stick moves, or something that passes for one: a
// trigger or a pedal, which rests at -1 and only passes through the centre.
type axis struct {
	doubt int // ticks in the centre still needed
	side  int // -1, 0 or 1
}

func newAxis(value, lean float64) axis {
	if math.Abs(value) < lean {
		return axis{}
	}
	return axis{doubt: settleTicks}
}

// update returns 1 for the negative side, 2 for the positive one, or 0.
func (a *axis) update(value, lean float64) uint64 {
	if value*float64(a.side) > 0 {
		lean -= leanSlack
	}
	a.side = 0
	switch centred := !(math.Abs(value) >= lean); {
	case centred:
		a.doubt = max(a.doubt-1, 0)
	case a.doubt > 0:
		a.doubt = settleTicks
	case value < 0:
		a.side = -1
		return 1
	default:
		a.side = 1
		return 2
	}
	return 0
}

// A stick is two axes.
type stick struct{ x, y axis }

func newStick(x, y float64) stick { return stick{newAxis(x, leanSideways), newAxis(y, leanVertical)} }

// update returns a bit each for up, down, left and right.
func (s *stick) update(x, y float64) uint64 {
	return s.y.update(y, leanVertical) | s.x.update(x, leanSideways)<<2
}

// An aimStick is the right stick, which points any way.
type aimStick struct {
	trusted bool // it has been seen in the centre, so it is not stuck
	aim     aim
}

// update reports whether the stick has just left the centre.
func (s *aimStick) update(x, y float64) (pushed bool) {
	lean, before := leanAim, s.aim
	if before.taken {
		lean -= leanSlack
	}
	s.aim = (aim{})
	if !(math.Hypot(x, y) >= lean) {
		s.trusted = true
	} else if s.trusted {
		s.aim = thumbAim(x, y)
	}
	return s.aim.taken && !before.taken
}

type pad struct {
	id                   int
	standard             bool
	stick, cross         stick
	right                aimStick
	pushed               bool   // the right stick, in this tick
	held, fresh, ignored uint64 // a bit for each slot
}

// newPad doubts whatever is down from the start, which may be stuck.
func newPad(now Pad) pad {
	p := pad{id: now.ID, stick: newStick(now.X, now.Y), cross: newStick(now.CrossX, now.CrossY)}
	p.update(now)
	p.ignored = p.held
	return p
}

func (p *pad) update(now Pad) {
	held := uint64(now.Buttons) | p.stick.update(now.X, now.Y)<<stickUp | p.cross.update(now.CrossX, now.CrossY)<<crossUp
	p.standard = now.Standard
	if p.standard {
		const first, all = 12, 0b1111 // of the standard layout's buttons for the cross
		held = held&^(all<<first) | held>>first&all<<crossUp
	}
	p.fresh = held &^ p.held
	p.held = held
	p.ignored &= held
	p.pushed = p.right.update(now.AimX, now.AimY)
}

// pads are the connected gamepads. Any of them plays.
type pads struct {
	all             []pad
	standard, other bindings
	otherLast       bool // the pad last plugged in or used has no standard layout
	lent            bool // what works a menu does nothing in play
}

// update reports whether a pad has gone.
func (ps *pads) update(now []Pad) (lost bool) {
	before := len(ps.all)
	ps.all = slices.DeleteFunc(ps.all, func(p pad) bool {
		return !slices.ContainsFunc(now, func(n Pad) bool { return n.ID == p.id })
	})
	lost = len(ps.all) < before
	for _, n := range now {
		i := slices.IndexFunc(ps.all, func(p pad) bool { return p.id == n.ID })
		if i < 0 {
			ps.all = append(ps.all, newPad(n))
		} else {
			ps.all[i].update(n)
		}
		if i < 0 || ps.all[i].fresh != 0 {
			ps.otherLast = !n.Standard
		}
	}
	return lost
}

func (ps *pads) bindingsOf(standard bool) *bindings {
	if standard {
		return &ps.standard
	}
	return &ps.other
}

// inUse returns the bindings that hints should name.
func (ps *pads) inUse() *bindings { return ps.bindingsOf(!ps.otherLast) }

func (ps *pads) release() { ps.ignore(math.MaxUint64) }

func (ps *pads) releaseSticks() { ps.ignore(stickBits) }

func (ps *pads) ignore(slots uint64) {
	for i := range ps.all {
		p := &ps.all[i]
		p.ignored |= p.held & slots
	}
}

func (ps *pads) read() reading {
	var r reading
	for _, p := range ps.all {
		r.merge(reading{thumb: p.right.aim, pushed: p.pushed})
		for slot := range padSlots {
			switch bit := uint64(1) << slot; {
			case p.held&^p.ignored&bit == 0:
			case ps.lent && padMenu[slot] != 0:
				r.add(meaning{menu: padMenu[slot]}, p.fresh&bit != 0)
			default:
				r.addButton(press{ps.bindingsOf(p.standard), slot}, p.fresh&bit != 0)
				r.add(meaning{play: stickPlay[slot]}, p.fresh&bit != 0)
			}
		}
	}
	return r
}
