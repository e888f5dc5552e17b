package autopilot

import (
	"cmp"
	"fmt"
	"math"

	"kniferunner/world"
)

// GaveUp reports whether a hint has failed on every try.
func (p *Pilot) GaveUp() bool {
	if p.handicap.brawls {
		return p.trail.tries >= brawlTries
	}
	return p.trail.tries >= hintTries
}

// Stalled returns the ticks since the pilot last got on, hurt something or finished a hint.
func (p *Pilot) Stalled() int { return p.clock - p.advanced }

// isLost reports whether the pilot has long got no nearer to a hint that is out of sight, as when
// something has blocked the way for good. One that brawls may also have been knocked off the end of a climb.
func (p *Pilot) isLost() bool {
	l := &p.lesson
	if p.handicap.brawls && l.hint == none && p.trail.guided && p.Stalled() > stallTicks {
		return p.self.feet.Y < p.trail.top-p.self.gait.JumpHeight()
	}
	return l.hint != none && !l.open && !p.scene.locked && p.Stalled() > hintPatience
}

// Hint returns the hint that the pilot is following, or nil.
func (p *Pilot) Hint() *world.Thing { return p.lesson.Thing }

// Skipped returns the hints that the latest [Pilot.Command] found done already.
func (p *Pilot) Skipped() []*world.Thing { return p.skipped }

// Trouble says where the pilot died or got stuck, and at which hint. With a hint it is a
// [world.ThingError]. It is nil while all goes well.
func (p *Pilot) Trouble() error {
	w, l, verb := p.world, &p.lesson, "got stuck"
	switch {
	case w == nil || w.Endless() || w.Outcome() == world.Won:
		return nil
	case w.Outcome() == world.Died:
		verb = "died"
	case p.trail.tries == 0 && p.Stalled() < stallTicks:
		return nil
	}
	feet := p.self.feet
	where := fmt.Sprintf("the autopilot %s at (%.1f, %.1f)", verb, feet.X, feet.Y)
	if l.hint == none {
		return fmt.Errorf("%s, with no hint to follow", where)
	}
	things, number, all := w.Level().Things, 0, 0
	for i := range things {
		if things[i].Class.Traits().Advises {
			all++
			if compareHints(things, i, l.hint) <= 0 {
				number++
			}
		}
	}
	err := fmt.Errorf("%s, at hint %d of %d (%s): %s", where, number, all, cmp.Or(l.Do, world.GoTo), l.hitch())
	return &world.ThingError{Class: l.Class, Area: l.Area, Err: err}
}

// hitch says what is left to do of the hint.
func (l *lesson) hitch() string {
	switch {
	case l.laps > mostLaps:
		return fmt.Sprintf("it went round %d times", mostLaps)
	case !l.open:
		return "it had not come in sight"
	case l.When != "" && (l.acted || l.thrown || l.Do == world.Push):
		return fmt.Sprintf("the signals %q did not hold", l.When)
	case l.acted:
		return "it was waiting"
	case l.Do == world.DashTo && l.thrown:
		return "its throws gave it nothing to dash to"
	case l.Do == world.DashTo, l.throws() && !l.thrown:
		return "it found no place to throw from"
	case l.Do == world.Foothold && !l.lodged:
		return "no knife stuck there"
	case l.throws():
		return "its throws did nothing"
	case l.stuck > 0:
		return "it found no place from which a knife would come back through the enemy"
	case l.Do == world.CallBack:
		return "its knives did not come back"
	}
	return "it found no way there"
}

// tryAgain goes back to the checkpoint. The Gauntlet has none, so there the pilot takes up the hints from where it is.
func (p *Pilot) tryAgain(w *world.World) world.Command {
	if !p.handicap.brawls {
		return world.Command{Buttons: world.Respawn}
	}
	p.lesson = newLesson(w, p.nearestPlace(w), p.lesson.stretch)
	p.advanced = p.clock
	return world.Command{}
}

// nearestPlace returns the nearest hint to go somewhere, or none. One that is over the player's head is a last resort.
func (p *Pilot) nearestPlace(w *world.World) int {
	things, nearest, least := w.Level().Things, none, math.Inf(1)
	for i := range things {
		off := things[i].Area.Centre().Sub(p.self.feet)
		distance := off.Len()
		if off.Y >= p.self.gait.JumpHeight() {
			distance += w.Level().Size.Len()
		}
		if things[i].Class.Traits().Advises && isGo(&things[i]) && distance < least {
			nearest = i
			least = distance
		}
	}
	return nearest
}
