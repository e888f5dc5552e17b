package level

import (
	"slices"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

// startNeeds begins with room to run and jump, and settles for less.
var startNeeds = []need{
	{run: 2, height: 3, fromHarm: 3, inside: true},
	{run: 0, height: PlayerHeight + clearance, fromHarm: 1, inside: true},
	{run: 0, height: PlayerHeight + clearance},
}

// A candidate is a place where the player could start.
type candidate struct {
	feet physics.Vec
	free bool    // there is a way on from it
	calm float64 // seconds before an enemy can strike
}

func (c *candidate) beats(other *candidate) bool {
	if other == nil || c.free != other.free {
		return other == nil || c.free
	}
	return c.calm > other.calm
}

func (b *builder) guessStart(ground *survey) {
	c := newChart(ground)
	best := c.bestStart(c.leadsAway())
	if best == nil {
		b.warn(b.source.Place, "there is no safe ground to start on; add a point of the class player")
		best = &candidate{feet: physics.Vec{X: PlayerWidth, Y: b.rules.Size.Y}, calm: calmSeconds}
	} else if outside, cutOff := c.cutOff(best.feet); cutOff { // as on the roof of a room that holds the level
		if other := c.bestStart(c.leadsToThings(outside)); other != nil && other.free && other.calm >= best.calm {
			best = other
		}
	}
	if best.calm < calmSeconds {
		b.warn(b.source.Place, "no start was found out of the enemies' reach; add a point of the class player")
	}
	b.rules.Start = best.feet
	say(&b.report.Guessed, "The player starts at %.6g,%.6g, on the leftmost safe ground.", best.feet.X, best.feet.Y)
}

// bestStart returns the leftmost place that is both free and calm or else the
// nearest to that, or nil if there is nowhere to stand.
func (c *chart) bestStart(isFree func(feet physics.Vec) bool) (best *candidate) {
	const lastStretch = 2 // metres at the right edge, where a level could be won as it begins
	for _, n := range startNeeds {
		if best != nil && !n.inside {
			break // rather any place in the level than one on top of it
		}
		c.renew()
		for x := searchStep; x <= c.rules.Size.X-PlayerWidth/2 && c.work < mostWork; x += searchStep {
			if best != nil && x > c.rules.Size.X-lastStretch {
				break
			}
			for feet := range c.places(x, n) {
				next := &candidate{feet: feet, free: true, calm: c.calm(feet)}
				if !next.beats(best) {
					continue
				}
				next.free = isFree(feet)
				if next.beats(best) {
					best = next
				}
				if best.free && best.calm == calmSeconds {
					return best
				}
			}
		}
	}
	return best
}

// leadsAway returns a test of whether the player can get well away from a place,
// and is not shut in a hollow.
func (c *chart) leadsAway() func(physics.Vec) bool {
	shutIn := map[stand]bool{} // so that each hollow is searched once
	return func(feet physics.Vec) bool {
		var hollow []stand
		for s := range c.reach(feet) {
			if len(hollow) == 0 && shutIn[s] {
				return false
			}
			if s.feet().Sub(feet).Len() >= min(shortestWay, c.rules.Size.X/2) {
				return true
			}
			hollow = append(hollow, s)
		}
		for _, s := range hollow {
			shutIn[s] = true
		}
		return false
	}
}

// cutOff reports whether a level has things, and no way leads from feet to any.
// It then returns all that is in reach.
func (c *chart) cutOff(feet physics.Vec) (map[stand]bool, bool) {
	if len(c.rules.Things) == 0 {
		return nil, false
	}
	c.renew()
	reached := map[stand]bool{}
	for s := range c.reach(feet) {
		if c.isByThing(s) {
			return nil, false
		}
		reached[s] = true
	}
	return reached, c.work < mostWork
}

// leadsToThings returns a test of whether a place is in a part of the level that
// is walled off from some stands, and has things and room to move.
func (c *chart) leadsToThings(outside map[stand]bool) func(physics.Vec) bool {
	leadsAway := c.leadsAway()
	return func(feet physics.Vec) bool {
		var reached []stand
		for s := range c.reach(feet) {
			if outside[s] {
				return false
			}
			reached = append(reached, s)
		}
		return slices.ContainsFunc(reached, c.isByThing) && leadsAway(feet)
	}
}

// isByThing reports whether a thing is beside a stand, or a jump above it.
func (c *chart) isByThing(s stand) (found bool) {
	c.work += lookupWork
	feet := s.feet()
	around := physics.Rect{Min: feet.Sub(physics.Vec{X: PlayerWidth}), Max: feet.Add(physics.Vec{X: PlayerWidth, Y: walk.JumpHeight + PlayerHeight})}
	c.things.each(around, func(int) { found = true })
	return found
}
