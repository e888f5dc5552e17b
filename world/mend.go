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

// mendPuzzles takes back what has been done to the puzzles since the player's flag was
// reached. Going back twice in a row takes them back to how they began, in case something
// that is needed was lost before the flag.
func (w *World) mendPuzzles() {
	const inARow = 3 * physics.TicksPerSecond
	p := &w.player
	afresh := p.checkpoint == w.level.Start || w.outcome != Died && w.clock-p.mendedAt < inARow
	p.mendedAt = w.clock
	for each := range w.stage.spawns {
		switch {
		case each.leads():
			w.mend(each.machine.parts, afresh)
		case each.machine == nil && each.isPuzzle():
			w.mend([]*spawn{each}, afresh)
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

// mend deals with one thing, or the parts of one machine. What had turned a signal on is
// never taken back farther than the flag, as the player may have no way back to it. What
// lies behind the flag is left as it is, but for a trigger, which may shut the way.
func (w *World) mend(parts []*spawn, afresh bool) {
	setsASignal := slices.ContainsFunc(parts, func(p *spawn) bool { return p.atFlag.setsASignal })
	switch {
	case afresh && !setsASignal:
		for _, p := range parts {
			p.reset()
		}
	case setsASignal, parts[0].kind.traits.Hidden, slices.ContainsFunc(parts, w.player.faces):
		for _, p := range parts {
			w.restoreProgress(p)
		}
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
