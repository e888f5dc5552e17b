package scene

import (
	"image"
	"math"

	"kniferunner/bullet"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// A build can fill the air, and what can hurt the player must still be plain to see. So as the
// player's bullets multiply they fade and shrink, and the enemies are drawn over them.

// manyBullets is how many of the player's may fly before any of that begins.
const manyBullets = 50

// clutterOf returns how full the air is with so many of the player's bullets, from 0 to 1.
func clutterOf(flying int) float64 {
	const full = 2000.0
	return min(math.Log(float64(max(flying, manyBullets))/manyBullets)/math.Log(full/manyBullets), 1)
}

func (s *Scene) clutter() float64 {
	if s.Miniature {
		return 0
	}
	return clutterOf(s.census.all.own + s.census.all.released)
}

// isCluttered reports whether the player's bullets, or what they leave, could hide an enemy.
func (s *Scene) isCluttered() bool {
	const fewBeams, fewBlasts = 4, 3
	return s.clutter() > 0 || s.beams.own > fewBeams || s.effects.blastsAlight > fewBlasts || s.effects.busy()
}

// shrunk returns the length in metres at which one of the player's bullets is drawn. Large ones lose most.
func (s *Scene) shrunk(metres float64) float64 {
	const small, mostLost = 0.4, 0.5 // The first is in metres, and the second is a share of what is over that.
	return metres - max(metres-small, 0)*mostLost*s.clutter()
}

// drawEnemiesOver draws the enemies that [Scene.drawActors] has left out, each on a dark patch that sets it off.
func (s *Scene) drawEnemiesOver() {
	if !s.enemiesOver {
		return
	}
	for i := range s.frame.Actors {
		if a := &s.frame.Actors[i]; a.Traits.Enemy && !a.Traits.Boss && !a.Traits.Hidden {
			s.drawBacking(a, s.clutter())
		}
	}
	for _, s.actor = range s.frame.Actors {
		if look := s.cast.artOf(s.actor.Class).in(s.actor.Stance); s.actor.Traits.Enemy && isDrawn(&s.actor, look) {
			s.drawActor(&s.actor, look)
		}
	}
}

// drawBacking draws a dark disc behind an actor, with a strength from 0 to 1.
func (s *Scene) drawBacking(a *world.Actor, strength float64) {
	const margin, strongest = 0.5, 0.55 // m; opacity
	if strength > 0 {
		across := max(a.Size.X, a.Size.Y) + margin
		size := draw.Pixels(physics.Vec{X: across, Y: across})
		s.canvas.Stretch(s.canvas.Sprite("disc")[0], s.centre(a), size, draw.Look{Tint: draw.Ink.Fade(strongest * strength)})
	}
}

// ringHostileBullets puts each on a dark patch with a bright rim, as a small one looks much like the
// player's own. A whole storm of them is plain to see without.
func (s *Scene) ringHostileBullets() {
	const storm, margin, rim = 300, 6, 4                                      // The last two are in pixels.
	opacity := min(2*s.clutter(), 2-2*float64(s.census.all.hostile)/storm, 1) // It fades with the count, and so cannot flicker.
	if opacity <= 0 {
		return
	}
	disc := s.canvas.Sprite("disc")[0]
	for i := range s.frame.Weapons {
		arm := &s.frame.Weapons[i]
		if s.census.of[i].hostile == 0 {
			continue
		}
		across := draw.Round(s.lengthOf(arm)*draw.PixelsPerMetre) + margin
		for k := range arm.Bullets {
			if b := &arm.Bullets[k]; b.Hostile && b.State != bullet.Stuck {
				at := s.camera.Moving(placeBefore(b), b.Position)
				s.canvas.Stretch(disc, at, image.Pt(across+rim, across+rim), draw.Look{Tint: draw.Magenta.Fade(opacity)})
				s.canvas.Stretch(disc, at, image.Pt(across, across), draw.Look{Tint: draw.Ink.Fade(opacity)})
			}
		}
	}
}

// bustle returns how easily the player is lost among bullets or enemies, from 0 to 1.
func (s *Scene) bustle() float64 {
	const few, many = 12, 40 // enemies
	if s.Miniature {
		return 0
	}
	return max(s.clutter(), min(float64(s.horde.present-few)/(many-few), 1))
}

// markPlayer sets the player off from that, with a dark patch and a pointer overhead.
func (s *Scene) markPlayer() {
	const above, size = 40, 5 // pixels
	bustle := s.bustle()
	if bustle == 0 {
		return
	}
	s.drawBacking(&s.frame.Player, bustle)
	tip, down := s.feet(&s.frame.Player).Sub(image.Pt(0, above)), image.Pt(0, 1)
	s.drawArrowhead(tip.Add(down.Mul(2)), down, size+3, draw.Ink.Fade(2*bustle))
	s.drawArrowhead(tip, down, size, draw.White.Fade(2*bustle))
}

// allowedStop returns how much of a hit-stop is felt. A fight against a horde would stutter, so there
// only the player's own hurt and a boss's end stop it. In the Gauntlet the rest are rare at any time.
func (s *Scene) allowedStop(e *world.Event, stop int) int {
	const horde, restTicks = 6, physics.TicksPerSecond
	isGrave := e.Kind == world.Hurt || stop == bossStop || e.Class == world.Player
	switch {
	case stop == 0, isGrave:
		return stop
	case s.horde.present >= horde && s.frame.Stage != nil, s.clutter() > 0:
		return 0
	case s.frame.Stage != nil && s.frame.Tick < s.stoppedAt+restTicks:
		return 0
	}
	s.stoppedAt = s.frame.Tick
	return stop
}
