package physics

import "math"

const (
	// usualCrowd is how many projectiles may fly before they are a crowd.
	usualCrowd = 2048
	// blockSide is the grid, in metres, to which a proxy's box is rounded out to find its block.
	blockSide = 2
)

// SetCrowd sets how many projectiles may fly before the [Swept] engine takes less care over
// their places in box2d's tree, which makes them far cheaper. It is 2,048 at first. They hit
// the same things either way, but bodies that touch may be solved in another order, so a
// recording must be played with the number that it was made with.
func (w *World) SetCrowd(projectiles int) {
	if w.swept != nil {
		w.swept.crowd = max(1, projectiles)
	}
}

// neighbours remembers, for each block, the projectile whose proxy was last put in it.
//
// box2d looks for a new proxy's best place from the top of its tree, and rebalances
// on the way back, which in a crowd is most of a projectile's cost. There a proxy
// goes straight in beside such a neighbour, and comes straight out.
type neighbours [1 << neighbourBits]*Projectile

const neighbourBits = 13

// blockOf returns the box, rounded out, that a proxy shares with its neighbours.
func blockOf(box Rect) Rect {
	down := func(x float64) float64 { return math.Floor(x/blockSide) * blockSide }
	return Rect{Vec{down(box.Min.X), down(box.Min.Y)}, Vec{down(box.Max.X) + blockSide, down(box.Max.Y) + blockSide}}
}

// meet notes that p's proxy is to be in a block, and returns a neighbour for it, or nil.
func (n *neighbours) meet(p *Projectile, block Rect) *Projectile {
	const mix = 0x9E3779B97F4A7C15 // 2⁶⁴ over the golden ratio
	p.block = 1
	for _, edge := range [...]float64{block.Min.X, block.Min.Y, block.Max.X, block.Max.Y} {
		p.block = (p.block + uint64(int64(edge))) * mix
	}
	last := &n[p.block>>(64-neighbourBits)]
	other := *last
	if *last = p; other == nil || other == p || !other.flying || other.block != p.block {
		return nil
	}
	return other
}
