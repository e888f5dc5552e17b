package scene

import (
	"cmp"
	"image"
	"math"

	"kniferunner/internal/play/ghost"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// A Ghost is a run to race. The zero value is none.
type Ghost struct {
	ghost.Track
	Name string // It stands over the ghost's head.
	Ink  draw.Color
	// Glow, if it is set, is a dark tint that a flash turns into a bright figure of one hue. Without it the ghost is pale.
	Glow draw.Color
	// IsPointedAt keeps the name at the edge of the picture while the ghost is beyond it.
	IsPointedAt bool
}

// drawGhost draws the ghost at the same moment of the level's clock. It grows faint
// near the player, so that the two are never confused, and vanishes once its run is over.
func (s *Scene) drawGhost() {
	const opacity, near, fadeTicks = 0.6, 1.5, 20.0 // The second is in metres.
	tick := s.frame.Score.Ticks
	if s.Ghost.Ticks() == 0 || s.frame.Outcome != world.Playing {
		return
	}
	now, before := s.Ghost.At(tick), s.Ghost.At(tick-1)
	apart := now.Feet.Sub(s.frame.Player.Feet()).Len() / near
	strength := min(apart, 1) * min(1-float64(tick-s.Ghost.Ticks())/fadeTicks, 1)
	if strength <= 0 {
		return
	}
	ink, tint := s.Ghost.Ink.Fade(strength), cmp.Or(s.Ghost.Glow, s.Ghost.Ink).Fade(opacity*strength)
	feet, look := s.camera.Moving(before.Feet, now.Feet), draw.Look{Anchor: draw.Feet, Mirror: now.Left, Flash: s.Ghost.Glow != 0, Tint: tint}
	if now.Dashing {
		s.drawGhostsDash(&now, feet, look, ink)
	} else {
		s.canvas.Draw(s.ghostFrame(&now, tick), feet, look)
	}
	s.drawGhostsName(feet, ink)
}

func (s *Scene) ghostFrame(pose *ghost.Pose, tick int) image.Rectangle {
	const runningSpeed, ticksPerStep = 1, 4 // The first is in m/s.
	switch sprite := s.canvas.Sprite; {
	case !pose.Grounded && pose.Velocity.Y > 0:
		return sprite("player-jump").Loop(tick, 6)
	case !pose.Grounded:
		return sprite("player-fall").Loop(tick, 6)
	case math.Abs(pose.Velocity.X) > runningSpeed:
		return sprite("player-run").Loop(tick, ticksPerStep)
	default:
		return sprite("player-idle").Loop(tick, 10)
	}
}

// drawGhostsDash lays the ghost along a line to where its dash ends, which shows where to throw.
func (s *Scene) drawGhostsDash(pose *ghost.Pose, feet image.Point, look draw.Look, ink draw.Color) {
	const echoes, echoGap = 2, 0.8 // The gap is in metres.
	c, way := s.canvas, pose.Velocity.Unit()
	up := image.Pt(0, -draw.Pixels(s.frame.Player.Size).Y/2)
	middle, end := feet.Add(up), s.camera.Fixed(pose.DashEnd).Add(up)
	if end.In(draw.Bounds().Inset(-draw.Width)) && middle.In(draw.Bounds().Inset(-draw.Width)) { // A link may give any place.
		c.Line(middle, end, ink)
		c.Draw(c.Sprite("anchor-mark")[0], end, draw.Look{Tint: ink})
	}
	look = along(way, look)
	for echo := range echoes + 1 {
		behind := draw.Pixels(physics.Vec{X: -way.X, Y: way.Y}.Scale(float64(echo) * echoGap))
		c.Draw(c.Sprite("player-dash").Loop(s.frame.Tick, 3), middle.Add(behind), look)
		look.Tint = look.Tint.Fade(0.4)
	}
}

func (s *Scene) drawGhostsName(feet image.Point, ink draw.Color) {
	const overFeet, clearOfHUD, margin = 44, 52, 4 // pixels
	label, style := s.canvas.Label().Ink(ink), draw.Style{Align: draw.Centre, Outline: s.Ghost.IsPointedAt}
	at := feet.Sub(image.Pt(0, overFeet))
	if !s.Ghost.IsPointedAt {
		label.Text(s.Ghost.Name).Draw(at.X, at.Y, style)
		return
	}
	switch {
	case at.X < 0:
		label.Text("< ").Text(s.Ghost.Name)
	case at.X > draw.Width:
		label.Text(s.Ghost.Name).Text(" >")
	default:
		label.Text(s.Ghost.Name)
	}
	side := label.Size(style).X/2 + margin
	label.Draw(min(max(at.X, side), draw.Width-side), min(max(at.Y, clearOfHUD), draw.Height-draw.LineHeight), style)
}
