package stage

import (
	"image"
	"iter"

	"kniferunner/bullet"
	"kniferunner/internal/play/assist"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// withTap adds a dash to a command, if a finger has landed on the picture. A tap on an anchor
// goes to that one, and any other goes to the one that is highlighted.
func (s *Session) withTap(c world.Command) world.Command {
	tap, tapped := s.view.Keys.Tap()
	at := draw.FromWindow(tap.At, s.view.Window)
	if !tapped || !at.In(draw.Bounds()) {
		return c
	}
	reach := draw.FromWindow(tap.At.Add(image.Pt(tap.Reach, 0)), s.view.Window).X - at.X
	way, found := s.anchorNear(at, float64(reach)/draw.PixelsPerMetre)
	if found {
		c.Aimed = true
		c.Aim = assist.AimAlong(way)
	}
	if found || !tap.Stray {
		c.Buttons |= world.Dash
	}
	return c
}

// anchorNear returns the way from the player to the anchor that is nearest to a pixel of the
// picture, and within some metres of it.
func (s *Session) anchorNear(pixel image.Point, metres float64) (way physics.Vec, found bool) {
	f, offset := s.Run.Frame(), pixel.Sub(s.Scene.Hero())
	tapped := physics.Vec{X: float64(offset.X), Y: float64(-offset.Y)}.Scale(1.0 / draw.PixelsPerMetre)
	for at := range anchorsOf(f) {
		to := at.Sub(f.Player.Position)
		if off := to.Sub(tapped).Len(); off < metres {
			way = to
			metres = off
			found = true
		}
	}
	return way, found
}

// anchorsOf yields the places of the player's stuck knives and marked enemies that are within reach.
func anchorsOf(f *frame.Frame) iter.Seq[physics.Vec] {
	inReach := func(at physics.Vec) bool { return at.Sub(f.Player.Position).Len() <= world.DashReach }
	return func(yield func(physics.Vec) bool) {
		for b := range f.Bullets {
			if b.State == bullet.Stuck && !b.Hostile && inReach(b.Position) && !yield(b.Position) {
				return
			}
		}
		for i := range f.Actors {
			if a := &f.Actors[i]; a.Marked && inReach(a.Position) && !yield(a.Position) {
				return
			}
		}
	}
}
