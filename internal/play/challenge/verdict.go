package challenge

import "kniferunner/internal/play/gauntlet"

// A Measure is what a race was decided by.
type Measure int

// These are the measures.
const (
	ByTicks Measure = iota
	ByMetres
	ByRooms
	ByFoes
)

// A Verdict says who won, and by how much.
type Verdict struct {
	Lead int // It is above 0 if the receiver won, below 0 if the sender did, and 0 for a tie.
	By   Measure
}

// Judge compares the receiver's score with the sender's.
func (c *Challenge) Judge(own Score) Verdict {
	switch theirs := c.Score; {
	case c.Contest == Distance:
		return Verdict{own.Metres - theirs.Metres, ByMetres}
	case c.Contest == Rooms && own.Rooms != theirs.Rooms:
		return Verdict{own.Rooms - theirs.Rooms, ByRooms}
	case c.Contest == Rooms && own.Rooms < gauntlet.Length: // By time, dying sooner would win.
		return Verdict{own.Foes - theirs.Foes, ByFoes}
	default:
		return Verdict{theirs.Ticks - own.Ticks, ByTicks}
	}
}
