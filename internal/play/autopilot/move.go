package autopilot

import (
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	longestMove = 110 // ticks: a move is followed past the horizon until it lands
	fullJump    = 34  // ticks of holding the button, after which it does no more
	never       = math.MaxInt32
	clearance   = 0.1 // m by which the chart may be out
)

// A move is a second or so of play: three stretches of running, and one jump.
type move struct {
	runs   [3]world.Input // Left, Right or neither
	ticks  [2]int         // left of the first two
	keep   int            // ticks more to hold a jump that has begun
	jumpIn int            // ticks until the next jump, which then waits for ground
	hold   int            // ticks to hold that one
	drop   bool           // down through a ledge instead
}

func standStill() move { return move{jumpIn: never} }

// buttons plays one tick of the move, for the real player or an imagined one.
func (m *move) buttons(f *figure) world.Input {
	in := m.runs[2]
	if m.ticks[0] > 0 {
		in = m.runs[0]
		m.ticks[0]--
	} else if m.ticks[1] > 0 {
		in = m.runs[1]
		m.ticks[1]--
	}
	m.jumpIn--
	switch {
	case m.keep > 0 && f.jumpHeld && !f.grounded:
		m.keep--
		in |= world.Jump
	case m.jumpIn < 0 && f.grace > 0 && !f.jumpHeld:
		m.keep = m.hold
		m.jumpIn = never
		in |= world.Jump
		if m.drop {
			m.keep = 0
			in |= world.Down
		}
	}
	return in
}

// invent returns the i'th idea of a look: first the plain ones, then by turns a
// change to the present move and something new.
func (p *Pilot) invent(i int) move {
	ways := [...]world.Input{0, world.Right, world.Left}
	way := func() world.Input { return ways[p.roll(len(ways))] }
	soon := func() int { return p.roll(1 + p.roll(horizon)) }
	hold := func() int { return min(1+p.roll(fullJump*3/2), fullJump) }

	m := p.move
	switch {
	case i < 2*len(ways):
		run := ways[i/2]
		m = move{runs: [3]world.Input{run, run, run}, keep: m.keep, jumpIn: never, hold: fullJump}
		if i%2 == 1 {
			m.jumpIn = 0
			m.keep = fullJump
		}
	case i%2 == 0:
		const dropOdds = 8
		m = move{
			runs: [3]world.Input{way(), way(), way()}, ticks: [2]int{1 + soon(), soon()},
			keep: m.keep, jumpIn: never, hold: hold(), drop: p.roll(dropOdds) == 0,
		}
		if p.roll(3) > 0 {
			m.jumpIn = soon()
		}
	default:
		stretch := p.roll(len(m.ticks))
		switch p.roll(6) {
		case 0:
			m.jumpIn = soon()
			m.hold = hold()
			m.drop = false
		case 1:
			m.jumpIn = never
		case 2:
			m.keep = soon()
			m.hold = hold()
		case 3:
			m.ticks[stretch] = soon()
		case 4:
			m.ticks[stretch] = p.roll(horizon)
			m.runs[stretch+1] = way()
		default:
			m.ticks[0] = 1 + p.roll(glance)
			m.runs[0] = way()
		}
	}
	return m
}

// A figure is the player as the pilot imagines it. It runs and falls by the real controller's
// [walk.Gait.Steer], but meets the chart and not physics. A look imagines over a thousand ticks, which
// would take the real player two frames in a browser. A figure's tick is about 200 times as quick;
// see BenchmarkImaginedTick.
type figure struct {
	feet, velocity physics.Vec
	size           physics.Vec
	gait           walk.Gait
	facing         float64
	grace          int // ticks in which it can still jump
	lift           *lift

	grounded bool
	onLedge  bool
	tiptoe   bool // only its toes are on the ground
	rising   bool
	coasting bool // It has the speed of a dash.
	jumpHeld bool
}

// figureOf returns that of a world's player, which has yet to follow it.
func figureOf(w *world.World) figure {
	player := w.Catalogue().Kind(world.Player).Type
	return figure{gait: walk.GaitOf(player.Speed, player.Jump)}
}

// follow catches up with the real player, after a tick with some buttons held.
func (f *figure) follow(player *world.Actor, held world.Input) {
	jumped := held.Has(world.Jump) && !f.jumpHeld
	f.feet = player.Feet()
	f.velocity = player.Velocity
	f.size = player.Size
	f.facing = player.Facing
	f.grounded = player.Grounded
	f.jumpHeld = held.Has(world.Jump)
	f.coasting = player.Rushing
	f.rising = (f.rising || jumped) && f.velocity.Y > 0
	if jumped || player.SinceHurt == 0 {
		f.grace = 0
	}
	f.countGrace()
}

func (f *figure) countGrace() {
	const spare = 2 // ticks
	f.grace--
	if f.grounded {
		f.grace = walk.CoyoteTicks - spare
	}
}

func (f *figure) centre() physics.Vec { return physics.Vec{X: f.feet.X, Y: f.feet.Y + f.size.Y/2} }

// step imagines the tick that ends some ticks from now, and reports whether a jump began.
func (f *figure) step(in world.Input, tick int, c *chart, room *physics.Rect) (jumped bool) {
	if in.Has(world.Right) {
		f.facing = 1
	} else if in.Has(world.Left) {
		f.facing = -1
	}
	f.steer(controlsOf(in))
	jumped = in.Has(world.Jump) && !f.jumpHeld
	if jumped {
		f.takeOff(in, tick)
	}
	f.jumpHeld = in.Has(world.Jump)

	from, way := f.feet, f.velocity.Scale(physics.Tick)
	if f.grounded && f.lift != nil {
		way = way.Add(f.lift.path[tick].Sub(f.lift.path[tick-1]))
	}
	half := f.size.X / 2
	if nose := from.X + way.X + math.Copysign(half, way.X); nose > room.Min.X && nose < room.Max.X && !c.bars(nose, from.Y, f.size.Y) {
		f.feet.X += way.X
	} else {
		f.velocity.X = 0
	}
	if head := from.Y + f.size.Y; way.Y > 0 &&
		(!c.at(f.feet.X-half+clearance).free(head, head+way.Y) || !c.at(f.feet.X+half-clearance).free(head, head+way.Y)) {
		way.Y = 0
		f.velocity.Y = 0
	}
	f.feet.Y += way.Y
	if f.velocity.Y <= 0 {
		f.land(from.Y, tick, c)
	}
	f.countGrace()
	return jumped
}

// steer lets the speed of a dash last in the air, unless the other way is held or running is as fast.
func (f *figure) steer(c walk.Controls) {
	const drag = 8.0 // m/s²
	speed := walk.Approach(f.velocity.X, 0, drag*physics.Tick)
	outrun := c.Run != 0 && math.Abs(speed) <= f.gait.RunSpeed()
	f.coasting = f.coasting && !f.grounded && !outrun && c.Run*speed >= 0
	f.velocity = f.gait.Steer(f.velocity, c, f.grounded, f.rising)
	if f.coasting {
		f.velocity.X = speed
	}
}

func (f *figure) takeOff(in world.Input, tick int) {
	if in.Has(world.Down) && f.grounded && f.onLedge {
		f.feet.Y -= 2 * clearance
	} else {
		f.velocity.Y = f.gait.JumpSpeed()
		f.rising = true
		if f.grounded && f.lift != nil {
			f.velocity.Y += max(0, f.lift.path[tick].Y-f.lift.path[tick-1].Y) * physics.TicksPerSecond
		}
	}
	f.grounded = false
	f.grace = 0
}

// land puts feet that have come from a height on the ground, if it is there.
func (f *figure) land(from float64, tick int, c *chart) {
	const toe = 0.3 // m from the middle of the soles
	low, high := f.feet.Y, from+walk.StepHeight+clearance/2
	if f.grounded {
		low -= walk.StepHeight
	}
	stood := f.grounded
	f.grounded = false
	f.lift = nil
	for _, side := range [...]float64{0, -toe, toe} {
		x := f.feet.X + side
		y, oneWay, found := c.floor(x, low, high)
		if found && oneWay && !stood && y > from+clearance/2 {
			y, oneWay, found = c.floor(x, low, from)
		}
		for _, l := range c.lifts {
			if l.holds(x, tick) && l.path[tick].Y >= low && l.path[max(tick-1, 0)].Y <= from+clearance/2 &&
				(!found || l.path[tick].Y > y) {
				y = l.path[tick].Y
				oneWay = true
				found = true
				f.lift = l
			}
		}
		if found {
			f.feet.Y = y
			f.velocity.Y = 0
			f.grounded = true
			f.onLedge = oneWay
			f.tiptoe = side != 0
			f.rising = false
			return
		}
	}
}

func controlsOf(in world.Input) walk.Controls {
	c := walk.Controls{Jump: in.Has(world.Jump)}
	if in.Has(world.Right) {
		c.Run++
	}
	if in.Has(world.Left) {
		c.Run--
	}
	return c
}
