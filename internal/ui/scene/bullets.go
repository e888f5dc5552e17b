package scene

import (
	"cmp"
	"image"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// shotsOf returns how a weapon's bullets look. A fragile one has a shape of its own, whatever its weapon names.
func (s *Scene) shotsOf(arm *frame.Weapon) draw.Shots {
	const triangle, speck = 0.5, 0.3 // m. A smaller triangle would have no shape, and would make slabs of specks.
	switch {
	case !arm.Fragile:
		return draw.Shots{Sprite: arm.Sprite, Length: arm.Size, Coat: elementOf(arm).coat}
	case s.lengthOf(arm) < speck:
		return draw.Shots{Sprite: draw.SmallFragile}
	}
	return draw.Shots{Sprite: draw.Fragile, Length: max(s.lengthOf(arm), triangle)}
}

// ownShotsOf returns how they look when they are the player's. Two round ones, which would
// be taken for an enemy's, then show what they do.
func (s *Scene) ownShotsOf(arm *frame.Weapon) draw.Shots {
	const flame, ring = 0.75, 1.2 // The first is the least in metres. The second makes room round a hole's middle.
	switch {
	case arm.Fragile:
	case arm.Sprite == "ember" && arm.Burns:
		return draw.Shots{Sprite: draw.Fireball, Length: max(s.lengthOf(arm), flame)}
	case arm.Sprite == "orb" && arm.Pull > 0:
		return draw.Shots{Sprite: draw.Hole, Length: ring * s.lengthOf(arm)}
	}
	return s.shotsOf(arm)
}

// drawOwnBullets draws those of the player that are in the air.
func (s *Scene) drawOwnBullets() {
	dim := dimOf(s.clutter())
	for i := range s.frame.Weapons {
		arm, count := &s.frame.Weapons[i], &s.census.of[i]
		if count.own > 0 {
			shots := s.ownShotsOf(arm)
			shots.Dim = dim
			if dim > 0 {
				shots.Length = s.shrunk(cmp.Or(shots.Length, s.lengthOf(arm)))
			}
			s.canvas.Bullets(arm.Bullets, shots, s.camera)
		}
		if count.circling+count.released > 0 {
			s.drawGathered(arm, dim)
		}
	}
}

// dimOf returns the share of their opacity that the player's bullets lose, in some clutter.
func dimOf(clutter float64) float64 {
	const most = 0.45
	return most * clutter
}

// drawStorm draws the enemies' bullets over everything else. When they are near, the player is
// brought out from under their own bullets and effects, and then shows through the enemies' too.
func (s *Scene) drawStorm() {
	const (
		nearer   = 3.5  // m; the hurtbox has faded in by then
		touching = 2.0  // m
		through  = 0.55 // opacity
	)
	nearest, alive := s.census.nearest, s.frame.Outcome == world.Playing
	s.ringHostileBullets()
	if s.inCrowd() {
		s.markPlayer()
		s.drawPlayer(1)
	}
	for _, fragile := range [...]bool{true, false} { // What cannot be cut must not hide in the glass.
		for i := range s.frame.Weapons {
			if arm := &s.frame.Weapons[i]; arm.Fragile == fragile && s.census.of[i].hostile > 0 {
				shots := s.shotsOf(arm)
				shots.Hostile = true
				s.canvas.Bullets(arm.Bullets, shots, s.camera)
			}
		}
	}
	if alive && nearest < touching {
		s.drawPlayer(through)
	}
	if alive && nearest < threatRange {
		s.drawHurtbox((threatRange - nearest) / (threatRange - nearer))
	}
}

// threatRange is how many metres from the player an enemy's bullet is a threat.
const threatRange = 5.0

// inCrowd reports whether there are bullets or enemies that the player must be drawn over.
func (s *Scene) inCrowd() bool {
	return s.frame.Outcome == world.Playing && (s.census.nearest < threatRange || s.enemiesOver || s.bustle() > 0)
}

// drawHurtbox shows the part of the player that bullets hit, unless that is all of them.
func (s *Scene) drawHurtbox(opacity float64) {
	const rim = 2 // The sprite's outline adds this many pixels.
	if width := s.cast.hurtbox; width > 0 {
		side := draw.Round(width*draw.PixelsPerMetre) + rim
		s.canvas.Stretch(s.canvas.Sprite("hurtbox")[0], s.centre(&s.frame.Player), image.Pt(side, side), draw.Look{Tint: draw.Untinted.Fade(opacity)})
	}
}

// hostileBullets yields the enemies' bullets that are in the air, and any stuck ones of the same weapons.
func (s *Scene) hostileBullets(yield func(*frame.Bullet) bool) {
	for i, count := range s.census.of {
		if count.hostile == 0 {
			continue
		}
		bullets := s.frame.Weapons[i].Bullets
		for k := range bullets {
			if bullets[k].Hostile && !yield(&bullets[k]) {
				return
			}
		}
	}
}
