package solve

import "math/rand/v2"

// choose returns the nodes for a round to begin from. It picks a room first, so that one with many
// cells gets no more than its share.
//
// Each pick favours promise, and what has seldom been tried. The odds fall off as powers, and not
// exponentially, so a search that is stuck at a dead end goes ever farther back.
func (a *archive) choose(rng *rand.Rand) []*node {
	var rooms, cells lottery
	for _, r := range a.rooms {
		rooms.add(r.odds(a.nearest.promise))
	}
	nodes := make([]*node, roundSize)
	for i := range nodes {
		r := a.rooms[rooms.draw(rng)]
		cells = cells[:0]
		for _, c := range r.cells {
			cells.add(c.odds(r.promise))
		}
		c := r.cells[cells.draw(rng)]
		r.tries++
		c.tries++
		nodes[i] = c.node
	}
	return nodes
}

func (r *room) odds(bestPromise float64) float64 {
	const (
		lag     = 10 // A room that is this many metres behind the best has an eighth of the odds.
		fatigue = 10 // One that has been tried this often has half.
	)
	behind := 1 + (bestPromise-r.promise)/lag
	return 1 / (behind * behind * behind * (1 + r.tries/fatigue))
}

var oddsOfKind = [...]float64{placeCell: 1, knifeCell: 0.5, keyCell: 0.5, stanceCell: 0.5, moverCell: 0.3}

func (c *cell) odds(bestPromise float64) float64 {
	const lag = 8 // A cell that is this many metres behind the best in its room has a quarter of the odds.
	behind := 1 + (bestPromise-c.promise)/lag
	return oddsOfKind[c.kind] / (behind * behind * (1 + c.tries))
}
