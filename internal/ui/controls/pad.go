package controls

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/world"
)

// A stick counts as four more buttons.
const (
	stickLeft = padButtonLimit + iota
	stickRight
	stickUp
	stickDown
	padSlots

	stickBits = 1<<padSlots - 1<<stickLeft
)

// How far a stick leans, where 1 is all the way.
const (
	leanSideways = 0.4
	leanVertical = 0.6 // more, so that running does not drop the player through a platform
	leanSlack    = 0.1 // a direction is let go this much later, so that it does not flutter

	settleTicks = 15 // in the centre, before an axis that began elsewhere is believed
)

type padLayout [padSlots]meaning

var standardLayout = padLayout{
	ebiten.StandardGamepadButtonRightBottom:      {world.Jump, Choose},
	ebiten.StandardGamepadButtonRightRight:       {world.Fire, Back},
	ebiten.StandardGamepadButtonRightLeft:        {play: world.Fire},
	ebiten.StandardGamepadButtonRightTop:         {play: world.Next},
	ebiten.StandardGamepadButtonFrontTopLeft:     {play: world.Prev},
	ebiten.StandardGamepadButtonFrontTopRight:    {play: world.Next},
	ebiten.StandardGamepadButtonFrontBottomRight: {play: world.Fire},
	ebiten.StandardGamepadButtonCenterLeft:       {play: world.Restart},
	ebiten.StandardGamepadButtonCenterRight:      {menu: Pause | Resume},
	ebiten.StandardGamepadButtonLeftTop:          {menu: Up},
	ebiten.StandardGamepadButtonLeftBottom:       {world.Down, Down},
	ebiten.StandardGamepadButtonLeftLeft:         {world.Left, Left},
	ebiten.StandardGamepadButtonLeftRight:        {world.Right, Right},

	stickLeft: {world.Left, Left}, stickRight: {world.Right, Right},
	stickUp: {menu: Up}, stickDown: {world.Down, Down},
}

// guessedLayout is for unknown pads. Most number their face buttons first, then
// the shoulders, with Start at 7 or 9. No guess restarts the level.
var guessedLayout = padLayout{
	0: {world.Jump, Choose},
	1: {world.Fire, Back},
	2: {play: world.Fire},
	3: {play: world.Next},
	4: {play: world.Prev},
	5: {play: world.Next},
	7: {menu: Pause | Resume},
	9: {menu: Pause | Resume},

	stickLeft: {world.Left, Left}, stickRight: {world.Right, Right},
	stickUp: {menu: Up}, stickDown: {world.Down, Down},
}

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

type pad struct {
	id                   int
	layout               *padLayout
	x, y                 axis
	held, fresh, ignored uint64 // a bit for each slot of the layout
}

func (p *pad) update(now Pad) {
	p.layout = &guessedLayout
	if now.Standard {
		p.layout = &standardLayout
	}
	held := uint64(now.Buttons) | p.x.update(now.X, leanSideways)<<stickLeft | p.y.update(now.Y, leanVertical)<<stickUp
	p.held, p.fresh = held, held&^p.held
	p.ignored &= held
}

// pads are the connected gamepads. Any of them plays.
type pads []pad

// update reports whether a pad has gone.
func (ps *pads) update(now []Pad) (lost bool) {
	before := len(*ps)
	*ps = slices.DeleteFunc(*ps, func(p pad) bool {
		return !slices.ContainsFunc(now, func(n Pad) bool { return n.ID == p.id })
	})
	lost = len(*ps) < before
	for _, n := range now {
		i := slices.IndexFunc(*ps, func(p pad) bool { return p.id == n.ID })
		if i < 0 {
			i = len(*ps)
			// A button that is down from the start may be stuck.
			*ps = append(*ps, pad{id: n.ID, x: newAxis(n.X, leanSideways), y: newAxis(n.Y, leanVertical), ignored: uint64(n.Buttons)})
		}
		(*ps)[i].update(n)
	}
	return lost
}

func (ps *pads) release() { ps.ignore(math.MaxUint64) }

func (ps *pads) releaseSticks() { ps.ignore(stickBits) }

func (ps *pads) ignore(slots uint64) {
	for i := range *ps {
		p := &(*ps)[i]
		p.ignored |= p.held & slots
	}
}

func (ps *pads) read() reading {
	var r reading
	for _, p := range *ps {
		for slot, m := range p.layout {
			if bit := uint64(1) << slot; p.held&^p.ignored&bit != 0 {
				r.add(m, p.fresh&bit != 0)
			}
		}
	}
	return r
}
