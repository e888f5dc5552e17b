package autopilot

import (
	"cmp"
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

// mostFalls is how many hints the pilot goes back between two checkpoints, so that it does give up in the end.
const mostFalls = 20

// climbs reports whether the hint goes on from a knife that the one before it stuck.
func (p *Pilot) climbs() bool {
	if p.lesson.before == none {
		return false
	}
	do := p.world.Level().Things[p.lesson.before].Do
	return do == world.Foothold || do == world.DashTo && p.lesson.Do == world.DashTo
}

// hasFallen reports whether the player has dropped out of a climb, as in dodging, and must do the last hint again.
func (p *Pilot) hasFallen(w *world.World) bool {
	const (
		drop     = 1.5 // m
		under    = 7   // m to either side of the point
		patience = 3 * physics.TicksPerSecond
	)
	l, feet := &p.lesson, p.self.feet
	if l.before == none || !p.self.grounded || l.acted || w.Endless() || p.trail.falls >= mostFalls {
		return false
	}
	last := &w.Level().Things[l.before]
	if height := last.Area.Centre().Y; l.point.Y <= height || feet.Y > height-drop {
		return false
	}
	if p.climbs() {
		return true
	}
	// The way between two places may lead down before it leads up.
	stranded := l.retraced || l.ticks > patience && math.Abs(l.point.X-feet.X) < under
	return stranded && isGo(last) && (isGo(l.Thing) || l.Do == world.Foothold || l.Do == world.DashTo)
}

// costOfSinking keeps a pilot who dodges from dropping below the place that the last hint led to,
// as there may be no way back up.
func (p *Pilot) costOfSinking(st *stand) float64 {
	l := &p.lesson
	if l.before == none || l.round != none || !p.hazards.storm.near {
		return 0
	}
	last := &p.world.Level().Things[l.before]
	if !isGo(last) {
		return 0
	}
	return detourCost * max(0, last.Area.Centre().Y-st.at.Y-1)
}

func isGo(hint *world.Thing) bool { return cmp.Or(hint.Do, world.GoTo) == world.GoTo }
