package signal

import (
	"time"

	"kniferunner/physics"
)

// A Group is things that a level has tied together by name. Its members are those that have health.
type Group struct {
	Wave *Node     // It holds back the group's enemies, and may be nil.
	When Condition // The wave waits for this.

	id    ID
	size  int
	state groupState
}

type groupState struct {
	destroyed int

	waveBegun bool
	waveClock int
	restTicks int // A wave that comes again has been cleared for this long.

	stalledTicks int // The player has waited on the group for this long, and hurt none of it.
	stalledAt    int // This is the latest tick that was counted.
}

// resetWave makes the group's wave one that is still to come.
func (g *Group) resetWave() { g.state = groupState{destroyed: g.state.destroyed} }

// Left returns how many members are still to be destroyed.
func (g *Group) Left() int { return g.size - g.state.destroyed }

// Cleared reports whether the group has members, and all are destroyed.
func (g *Group) Cleared() bool { return g.size > 0 && g.Left() == 0 }

// CountDestroyed changes the count of destroyed members by one, either way.
func (g *Group) CountDestroyed(change int) { g.state.destroyed += change }

// Begun reports whether the group's wave has.
func (g *Group) Begun() bool { return g.state.waveBegun }

// Begin starts the wave.
func (g *Group) Begin(clock int) {
	g.state.waveBegun = true
	g.state.waveClock = clock
	g.state.restTicks = 0
}

// Rest counts a tick since the wave was cleared, and reports whether that makes some time. The
// first never does, as the last member to be destroyed is still in play until that tick ends.
func (g *Group) Rest(length time.Duration) bool {
	g.state.restTicks++
	return g.state.restTicks > 1 && float64(g.state.restTicks)*physics.Tick >= length.Seconds()
}

// Due reports whether the wave began at least so long ago.
func (g *Group) Due(clock int, delay time.Duration) bool {
	return g.state.waveBegun && float64(clock-g.state.waveClock)*physics.Tick >= delay.Seconds()
}

// Stall counts a tick in which the player waits on the group, and returns how many there have
// been in a row. A tick counts once, however many doors the group has.
func (g *Group) Stall(tick int) int {
	if g.state.stalledAt != tick {
		g.state.stalledAt = tick
		g.state.stalledTicks++
	}
	return g.state.stalledTicks
}

// NoteProgress starts that count again.
func (g *Group) NoteProgress() { g.state.stalledTicks = 0 }
