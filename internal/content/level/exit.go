package level

import (
	"cmp"
	"slices"

	"kniferunner/internal/limit"
	"kniferunner/physics"
	"kniferunner/world"
)

// shortestWay is the least metres from the start to a guessed exit, so that a
// level is not won as it begins.
const shortestWay = 10

// WonAtRightEdge reports whether a level has no exit, and is not endless.
func WonAtRightEdge(rules *world.Level) bool {
	return !slices.ContainsFunc(rules.Things, func(t world.Thing) bool { return t.Class.Traits().Goal || t.Class.Traits().Endless })
}

// guessExit settles how a level with no exit is won. That is at its right edge,
// unless the map was made for another game and the player cannot get there.
func (b *builder) guessExit(ground *survey, start *startMark) {
	if !WonAtRightEdge(b.rules) {
		return
	}
	const atEdge = "No exit is marked, so the level is won at its right edge."
	ground.work = 0
	c := newChart(ground)
	var reached []stand
	for s := range c.reach(b.rules.Start) {
		if c.isAtEdge(s) {
			say(&b.report.Guessed, atEdge)
			return
		}
		reached = append(reached, s)
	}
	if ground.work >= mostWork {
		say(&b.report.Guessed, "The level is too intricate for every way through it to be tried.")
	}
	ground.work = 0
	feet, found := ground.farthest(reached, b.rules.Start)
	if !found || start.isOurs() || len(b.rules.Things) == limit.Things {
		say(&b.report.Guessed, atEdge)
		say(&b.report.Guessed, "No way was found to stand at that edge, so it may be out of reach.")
		return
	}
	b.rules.Things = append(b.rules.Things, world.Thing{Class: world.Exit, Area: physics.Rect{Min: feet, Max: feet}})
	b.places.things = append(b.places.things, b.source.Place)
	say(&b.report.Guessed, "No exit is marked and no way was found to the right edge, so the exit is at %.6g,%.6g, on the farthest ground in reach.", feet.X, feet.Y)
}

func (c *chart) isAtEdge(s stand) bool { return !c.holds(s.column + 1) }

// farthest returns the best place for an exit among some stands: the rightmost
// or, in a level that does not run that way, the farthest from the start.
func (s *survey) farthest(stands []stand, start physics.Vec) (physics.Vec, bool) {
	measures := []func(way physics.Vec) float64{func(way physics.Vec) float64 { return way.X }, physics.Vec.Len}
	for _, measure := range measures {
		far := func(p stand) float64 { return measure(p.feet().Sub(start)) }
		slices.SortFunc(stands, func(p, q stand) int {
			return cmp.Or(cmp.Compare(far(q), far(p)), cmp.Compare(p.y, q.y), cmp.Compare(q.column, p.column))
		})
		for _, p := range stands {
			if far(p) < shortestWay || s.work >= mostWork {
				break
			}
			if p.fixed && s.suits(p.feet(), need{height: PlayerHeight, inside: true}) {
				return p.feet(), true
			}
		}
	}
	return physics.Vec{}, false
}
