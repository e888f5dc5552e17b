package level

import (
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
// unless the map was made for another game and has nowhere to stand there.
func (b *builder) guessExit(ground *survey, start *startMark) {
	if !WonAtRightEdge(b.rules) {
		return
	}
	room, edge := need{height: PlayerHeight, inside: true}, b.rules.Size.X-searchStep
	ground.work = 0
	_, reachable := ground.standAt(edge, room)
	if !reachable && !start.isOurs() && len(b.rules.Things) < limit.Things {
		for x := edge; x >= b.rules.Start.X+shortestWay && ground.work < mostWork; x -= searchStep {
			if feet, ok := ground.standAt(x, room); ok {
				b.rules.Things = append(b.rules.Things, world.Thing{Class: world.Exit, Area: physics.Rect{Min: feet, Max: feet}})
				b.places.things = append(b.places.things, b.source.Place)
				say(&b.report.Guessed, "No exit is marked and there is nowhere to stand at the right edge, so the exit is at %.6g,%.6g, on the rightmost ground.", feet.X, feet.Y)
				return
			}
		}
	}
	say(&b.report.Guessed, "No exit is marked, so the level is won at its right edge.")
	if !reachable {
		say(&b.report.Guessed, "There is nowhere to stand at that edge, so it may be out of reach.")
	}
}
