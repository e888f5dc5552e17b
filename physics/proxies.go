package physics

const (
	// A proxy slides on this many times, keeping its place in box2d's tree, before it
	// is given a better one. That costs as much as a hundred ticks of flight.
	maxSlides = 5
	// usualCrowd is how many projectiles may fly before they are a crowd.
	usualCrowd = 2048
	// blockSide is the grid, in metres, to which a proxy's box is rounded out to find its block.
	blockSide = 2
	// In a crowd a proxy slides only while the box above it stays within this area, in m².
	maxSlideArea = 200
)

func (s *sweeper) crowded() bool { return s.world.flying.count > s.crowd }

// insert puts a projectile's proxy into box2d's tree.
func (s *sweeper) insert(p *Projectile, box Rect) {
	w := s.world
	p.slides = 0
	p.block = 0
	if s.crowded() {
		block := blockOf(box)
		if other := s.neighbours.meet(p, block); other != nil {
			w.insertBeside(p.leaf, other.leaf)
			w.slideProxy(p.leaf, box, block)
			return
		}
	}
	w.insertProxy(p.leaf, box)
}

// slide gives the proxy another box in the same place, unless it needs a better place.
func (s *sweeper) slide(p *Projectile, box Rect) bool {
	p.slides++
	if p.slides > maxSlides {
		return false
	}
	above := box
	if s.crowded() {
		above = blockOf(box)
		if size := above.Union(s.world.boxAbove(p.leaf)).Size(); size.X*size.Y > maxSlideArea {
			return false
		}
	}
	s.world.slideProxy(p.leaf, box, above)
	return true
}

// extract takes the proxy out of the tree.
func (s *sweeper) extract(p *Projectile) {
	if s.crowded() {
		s.world.cutOut(p.leaf)
	} else {
		s.world.tree().RemoveLeaf(p.leaf)
	}
}

// neighbours remembers, for each block, the projectile whose proxy was last put in it.
//
// box2d looks for a new proxy's best place from the top of its tree, and rebalances
// on the way back, which in a crowd is most of a projectile's cost. There a proxy
// goes straight in beside such a neighbour, and comes straight out.
type neighbours [1 << neighbourBits]*Projectile

const neighbourBits = 13

// blockOf returns the box, rounded out, that a proxy shares with its neighbours. Once the
// boxes above one of them hold it, none has to grow for the next.
func blockOf(box Rect) Rect { return box.roundedOut(blockSide) }

// meet notes that p's proxy is to be in a block, and returns a neighbour for it, or nil.
func (n *neighbours) meet(p *Projectile, block Rect) *Projectile {
	const mix = 0x9E3779B97F4A7C15 // 2⁶⁴ over the golden ratio
	p.block = 1
	for _, edge := range [...]float64{block.Min.X, block.Min.Y, block.Max.X, block.Max.Y} {
		p.block = (p.block + uint64(int64(edge))) * mix
	}
	last := &n[p.block>>(64-neighbourBits)]
	other := *last
	*last = p
	if other == nil || other == p || !other.flying || other.block != p.block {
		return nil
	}
	return other
}
