// Package camera follows the player. It is part of the game's state, because it decides which
// bullets are reclaimed and which things are in play.
package camera

import (
	"math"

	"kniferunner/internal/core/hash"
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// LookAhead is how many metres the camera leads a running player by.
const LookAhead = 4.0

const (
	leadSpeed = 7.0  // The lead swings round at this many m/s.
	panSpeed  = 30.0 // It goes sideways at no more m/s, which shows when an arena opens or closes.
	lookUp    = 5.0  // The middle of the view is this many metres above the player's footing.
	riseRoom  = 4.5  // A jump may go up this many metres before the camera follows.
	border    = 2.0  // The player's middle never comes nearer to the edge of the view, in metres.
	ease      = 0.09 // This share of the vertical distance is closed in a tick.
)

// The camera looks further ahead of a dash.
const (
	rushSeconds   = 0.3  // It leads by where the player will be after this long.
	rushLeadSpeed = 16.0 // m/s
	mostRushLead  = 9.0  // m
)

// A Camera is plain data.
type Camera struct {
	level   physics.Rect
	scrolls bool

	centre, before physics.Vec
	lead           float64
	footing        float64 // This is the height that it frames.
}

// A Subject is what a camera follows.
type Subject struct {
	Position, Feet physics.Vec
	Grounded       bool
	Running        float64     // It is −1, 0 or 1.
	Rush           physics.Vec // It is the velocity that a dash has given, or zero.

	Arena  physics.Rect
	Locked bool // The subject is shut in the arena.
}

// New returns the camera of a level. In one that scrolls, only [Camera.Scroll] moves it sideways.
func New(levelSize physics.Vec, scrolls bool) *Camera {
	return &Camera{level: physics.Rect{Max: levelSize}, scrolls: scrolls}
}

// ViewAt returns what a camera would show from a point.
func ViewAt(centre physics.Vec) physics.Rect {
	return physics.RectAt(centre, physics.Vec{X: def.ViewWidth, Y: def.ViewHeight})
}

// View returns what the camera shows.
func (c *Camera) View() physics.Rect { return ViewAt(c.centre) }

// ViewBefore returns what it showed a tick ago.
func (c *Camera) ViewBefore() physics.Rect { return ViewAt(c.before) }

// Cut goes to the subject at once.
func (c *Camera) Cut(s Subject) {
	c.lead = LookAhead
	c.footing = s.Feet.Y
	c.centre = c.goal(s)
	c.before = c.centre
}

// Hold lets a tick pass with no move.
func (c *Camera) Hold() { c.before = c.centre }

// Follow moves after the subject for a tick.
func (c *Camera) Follow(s Subject) {
	c.before = c.centre
	c.swingLead(s)
	c.footing = min(max(c.footing, s.Feet.Y-riseRoom), s.Feet.Y)
	if s.Grounded || s.Rush.Y > walk.JumpSpeed {
		c.footing = s.Feet.Y
	}

	goal := c.goal(s)
	c.centre.Y += (goal.Y - c.centre.Y) * ease
	c.centre.Y = keepUp(c.centre.Y, goal.Y, s.Position.Y, def.ViewHeight)
	c.centre.Y = max(c.centre.Y, s.Position.Y-def.ViewHeight/2) // It follows above the level's top too.
	if !c.scrolls {
		c.centre.X = walk.Approach(c.centre.X, goal.X, max(panSpeed, math.Abs(s.Rush.X)+rushLeadSpeed)*physics.Tick)
		c.centre.X = keepUp(c.centre.X, goal.X, s.Position.X, def.ViewWidth)
	}
}

func (c *Camera) swingLead(s Subject) {
	switch ahead := min(max(s.Rush.X*rushSeconds, -mostRushLead), mostRushLead); {
	case math.Abs(ahead) > LookAhead:
		c.lead = walk.Approach(c.lead, ahead, rushLeadSpeed*physics.Tick)
	case s.Running != 0:
		c.lead = walk.Approach(c.lead, s.Running*LookAhead, leadSpeed*physics.Tick)
	}
}

// Scroll moves right for a tick, at a speed in m/s.
func (c *Camera) Scroll(speed float64) { c.centre.X += speed * physics.Tick }

// Hash adds the state to a sum.
func (c *Camera) Hash(h *hash.Sum) { h.Word(hash.Of(c)) }

// goal returns where the camera wants to be, inside the arena or the level.
func (c *Camera) goal(s Subject) physics.Vec {
	goal := physics.Vec{X: s.Position.X + c.lead, Y: c.footing + lookUp}
	if s.Locked {
		arena := s.Arena
		if s.Position.Y < arena.Min.Y { // A lock has no floor, so the subject may drop out of it.
			arena.Min.Y = 0
		}
		goal = keepInside(goal, arena)
	}
	return keepInside(goal, c.level)
}

// keepUp hurries the camera towards its goal along one axis, as far as it takes to keep the
// player inside the border. What is out of view may not be in play.
func keepUp(centre, goal, player, extent float64) float64 {
	room := extent/2 - border
	return max(min(centre, max(player+room, goal)), min(player-room, goal))
}

// keepInside centres the view on an area that is too narrow for it, and rests it on the bottom of
// one that is too low.
func keepInside(centre physics.Vec, area physics.Rect) physics.Vec {
	spare := max(0, area.Size().X-def.ViewWidth) / 2
	return physics.Vec{
		X: min(max(centre.X, area.Centre().X-spare), area.Centre().X+spare),
		Y: max(min(centre.Y, area.Max.Y-def.ViewHeight/2), area.Min.Y+def.ViewHeight/2),
	}
}
