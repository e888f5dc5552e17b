package world

import (
	"math"
	"slices"

	"kniferunner/physics"
)

// isPuzzle reports whether a thing may be a part of a puzzle.
func (p *spawn) isPuzzle() bool {
	is := &p.kind.traits
	return is.Solid || is.Signals || is.Throws || p.machine != nil
}

// mendPuzzles puts the machines beyond the flag back as they began, and leaves those
// that the player has passed as they are. Going back twice in a row mends them too, in
// case one of them was needed.
func (w *World) mendPuzzles() {
	const inARow = 3 * physics.TicksPerSecond
	p := &w.player
	all := p.checkpoint == w.level.Start || w.outcome != Died && w.clock-p.mendedAt < inARow
	p.mendedAt = w.clock
	for _, s := range w.stage.sections {
		for i := range s.spawns {
			switch each := &s.spawns[i]; {
			case !each.isPuzzle():
			case each.machine == nil:
				if all || p.faces(each) {
					each.reset()
				}
			case each.leads() && (all || slices.ContainsFunc(each.machine.parts, p.faces)):
				for _, part := range each.machine.parts {
					part.reset()
				}
			}
		}
	}
	for _, g := range w.wiring.groups {
		left := 0
		for _, member := range g.spawns {
			if member.state != gone {
				left++
			}
		}
		g.setLeft(left)
	}
}

// faces reports whether the level places a thing beyond the player's flag, as seen from
// the flag before it: along the level, or up or down it if that is how it runs there.
func (p *player) faces(thing *spawn) bool {
	const steep = 2 // times as far up or down as along
	way, area := p.checkpoint.Sub(p.lastCheckpoint), thing.sweep.Shift(p.checkpoint.Scale(-1))
	if math.Abs(way.Y) > steep*math.Abs(way.X) {
		return max(area.Min.Y*way.Y, area.Max.Y*way.Y) >= 0
	}
	return max(area.Min.X*way.X, area.Max.X*way.X) >= 0
}
