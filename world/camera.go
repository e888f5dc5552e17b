package world

import (
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

// The size of the view, in metres.
const (
	ViewWidth  = 40.0
	ViewHeight = 22.5
)

const (
	lookAhead = 4.0  // m that the camera leads a running player by
	leadSpeed = 7.0  // m/s at which that lead swings round
	panSpeed  = 30.0 // m/s at most sideways, which shows when an arena opens or closes

	lookUp   = 5.0  // m from the player's footing to the middle of the view
	riseRoom = 4.5  // m that a jump may go up before the camera follows
	border   = 2.0  // m from the edge of the view that the player's middle never passes, however fast
	ease     = 0.09 // share of the vertical distance closed in a tick
)

// The camera is part of the game's state, because it decides which bullets are
// reclaimed and which things are in play.
type camera struct {
	centre, before physics.Vec
	lead           float64
	footing        float64 // the height that it frames
}

// View returns what the camera shows.
func (w *World) View() physics.Rect { return viewAt(w.camera.centre) }

// ViewBefore returns what it showed a tick ago, to draw between ticks.
func (w *World) ViewBefore() physics.Rect { return viewAt(w.camera.before) }

func viewAt(centre physics.Vec) physics.Rect {
	return physics.RectAt(centre, physics.Vec{X: ViewWidth, Y: ViewHeight})
}

// cutToPlayer moves the camera at once.
func (w *World) cutToPlayer() {
	c := &w.camera
	c.lead, c.footing = lookAhead, w.player.Feet().Y
	c.centre = w.framing()
	c.before = c.centre
}

func (w *World) moveCamera() {
	c, p := &w.camera, &w.player
	c.before = c.centre
	if w.outcome == Died {
		return
	}
	if p.running != 0 {
		c.lead = walk.Approach(c.lead, p.running*lookAhead, leadSpeed*physics.Tick)
	}
	feet := p.Feet().Y
	if c.footing = min(max(c.footing, feet-riseRoom), feet); p.Grounded {
		c.footing = feet
	}

	goal := w.framing()
	c.centre.Y += (goal.Y - c.centre.Y) * ease
	c.centre.Y = keepUp(c.centre.Y, goal.Y, p.Position.Y, ViewHeight)
	c.centre.Y = max(c.centre.Y, p.Position.Y-ViewHeight/2) // also above the level's top
	if w.road == nil {
		c.centre.X = keepUp(walk.Approach(c.centre.X, goal.X, panSpeed*physics.Tick), goal.X, p.Position.X, ViewWidth)
	} else {
		c.centre.X += w.road.scrollSpeed(w.clock) * physics.Tick
		w.road.pave(w, w.View())
	}
}

// keepUp hurries the camera towards its goal along one axis, as far as it takes to
// keep the player inside the border. What is out of view may not be in play.
func keepUp(centre, goal, player, extent float64) float64 {
	room := extent/2 - border
	return max(min(centre, max(player+room, goal)), min(player-room, goal))
}

// framing returns where the camera wants to be, inside the arena or the level.
func (w *World) framing() physics.Vec {
	goal := physics.Vec{X: w.player.Position.X + w.camera.lead, Y: w.camera.footing + lookUp}
	if area, locked := w.Arena(); locked {
		goal = keepInside(goal, area)
	}
	return keepInside(goal, physics.Rect{Max: w.level.Size})
}

// keepInside centres the view on an area that is too narrow for it, and rests it
// on the bottom of one that is too low.
func keepInside(centre physics.Vec, area physics.Rect) physics.Vec {
	spare := max(0, area.Size().X-ViewWidth) / 2
	return physics.Vec{
		X: min(max(centre.X, area.Centre().X-spare), area.Centre().X+spare),
		Y: max(min(centre.Y, area.Max.Y-ViewHeight/2), area.Min.Y+ViewHeight/2),
	}
}
