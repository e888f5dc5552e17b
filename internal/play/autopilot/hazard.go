package autopilot

import (
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	horizon    = 54 // ticks that the pilot looks ahead
	sliceTicks = 2
	sliceCount = horizon/sliceTicks + 1

	cellSize  = 0.2 // m
	gridWidth = 112 // cells: as far as the player can run either way
	gridRows  = 64  // the bits of a word
)

// A grid marks cells round the player, with a word to each column.
type grid [gridWidth]uint64

// hazards are the places that will hurt, at each moment ahead.
type hazards struct {
	classes *world.Catalogue
	origin  physics.Vec
	ahead   [sliceCount]grid // These hurt any part of the body.
	shots   [sliceCount]grid // A bullet that cannot be cut hits a player whose middle is here.
	glass   [sliceCount]grid // So does a fragile one.
	storm   storm
	coins   grid
}

// cells returns the columns and rows that a rectangle touches.
func (h *hazards) cells(r physics.Rect) (left, right int, rows uint64) {
	const perMetre, bias = 1 / cellSize, 1 << 20 // the bias makes int round down
	cell := func(v float64) int { return int(v*perMetre+bias) - bias }
	low, high := max(cell(r.Min.Y-h.origin.Y), 0), min(cell(r.Max.Y-h.origin.Y), gridRows-1)
	if low > high {
		return 0, -1, 0
	}
	return max(cell(r.Min.X-h.origin.X), 0), min(cell(r.Max.X-h.origin.X), gridWidth-1), (1<<uint(high-low+1) - 1) << uint(low)
}

func (h *hazards) fill(g *grid, r physics.Rect) {
	left, right, rows := h.cells(r)
	for i := left; i <= right; i++ {
		g[i] |= rows
	}
}

func (h *hazards) touches(g *grid, r physics.Rect) bool {
	left, right, rows := h.cells(r)
	for i := left; i <= right; i++ {
		if g[i]&rows != 0 {
			return true
		}
	}
	return false
}

func (h *hazards) mark(w *world.World, s *scene, c *chart, e *eyes) {
	size := physics.Vec{X: gridWidth * cellSize, Y: gridRows * cellSize}
	h.origin = s.player.Position.Sub(size.Scale(0.5))
	h.classes = w.Catalogue()
	h.ahead = [sliceCount]grid{}
	h.coins = grid{}
	gravity := w.Physics().Gravity()
	for i := range s.actors {
		switch a := &s.actors[i]; {
		case a.Traits.Treasure:
			h.fill(&h.coins, physics.RectAt(a.Position, physics.Vec{}))
		case a.Traits.Staged:
			h.markThreat(a)
			if a.Harmful {
				h.markActor(a, gravity, c)
			}
		case a.Traits.Harmful, tumbling(a):
			h.markActor(a, gravity, c)
		}
	}
	h.markBullets(w, s, c, e)
}

// tumbling reports whether an actor is a crate in flight, which could knock the player
// out of a jump.
func tumbling(a *world.Actor) bool {
	return a.Traits.Loose && a.Velocity.Len() > walk.RunSpeed/2
}

// markThreat marks where a boss has shown that it will strike, from a little before it does.
func (h *hazards) markThreat(a *world.Actor) {
	const early = 0.4 // s
	for i := range h.ahead {
		if a.Striking || a.Windup && float64(i*sliceTicks)*physics.Tick > a.StanceLeft-early {
			h.fill(&h.ahead[i], a.Threat)
		}
	}
}

// markActor supposes that an enemy keeps its course, and allows it more and more room
// to change its mind.
func (h *hazards) markActor(a *world.Actor, gravity physics.Vec, c *chart) {
	const (
		dt     = sliceTicks * physics.Tick
		doubt  = 0.8  // m/s
		pounce = 4.0  // m/s at which the danger round a crouching jumper spreads
		spurt  = 30.0 // m/s² at which a charge gathers speed
	)
	area, velocity, is := a.Bounds(), a.Velocity, a.Traits
	falls := is.Walks || is.Loose
	for i := range h.ahead {
		seconds, danger := float64(i)*dt, area
		if is.Walks && a.Windup {
			danger = danger.Union(area.Shift(physics.Vec{X: a.Facing, Y: 1}.Scale(pounce * seconds)))
		} else if falls || is.Flies {
			danger = danger.Grow(doubt * seconds)
		}
		h.fill(&h.ahead[i], danger)

		if is.Charges && a.Striking {
			velocity.X = walk.Approach(velocity.X, a.Facing*h.classes.Kind(a.Class).Type.Speed, spurt*dt)
		}
		step := velocity.Scale(dt)
		if falls {
			feet := physics.Vec{X: area.Centre().X + step.X, Y: area.Min.Y}
			if !c.at(feet.X+math.Copysign(a.Size.X/2, step.X)).free(area.Max.Y-clearance, area.Max.Y) {
				step.X = 0
			}
			y, _, found := c.floor(feet.X, feet.Y+step.Y-clearance, feet.Y+walk.StepHeight)
			if found && velocity.Y <= 0 {
				step.Y = y - feet.Y
				velocity.Y = 0
			} else if !a.Grounded {
				velocity = velocity.Add(gravity.Scale(dt))
			}
		}
		area = area.Shift(step)
	}
}
