package physics

import "math"

const (
	// A projectile's proxy covers its path this far ahead, whichever is less. A long
	// one is moved less often, and only makes box2d's own queries offer more candidates.
	aheadTicks  = 48
	aheadMetres = 12
	// In a crowd a straight one may be longer still, if it is nearly level or upright, and
	// so has a box of little area.
	thinTicks  = 120
	thinMetres = 48
	thinArea   = 24 // m²
	// turningRoom lets a projectile curve a little without leaving its proxy.
	turningRoom = 0.1
	// A steered one has this share of its path ahead as room on every side.
	steeringRoom = 0.4
	// In a crowd, the room of one that curves is rounded out to this grid, in metres, so that it
	// lasts, and its proxy finds a neighbour.
	curvingGrid = 8

	// A proxy slides on this many times, keeping its place in box2d's tree, before it
	// is given a better one. That costs as much as a hundred ticks of flight.
	maxSlides = 5
	// usualCrowd is how many projectiles may fly before they are a crowd.
	usualCrowd = 2048
	// blockSide is the grid, in metres, to which a proxy's box is rounded out to find its block.
	blockSide = 2
	// Where that block has no other proxy, one of this side may.
	wideBlockSide = 16
	// In a crowd a proxy slides only while the box above it stays within this area, in m².
	maxSlideArea = 200
)

func (s *sweeper) crowded() bool { return s.world.flying.count > s.crowd }

// curves reports whether a projectile's path is not likely to be straight.
func (p *Projectile) curves() bool { return p.gravity != 0 || p.steered || p.deflected }

// keepRoom keeps the proxy of a projectile that was placed or turned by hand round its shape.
func (p *Projectile) keepRoom(boundsBefore Rect) {
	p.room.Min = p.room.Min.Add(boundsBefore.Min).Sub(p.bounds.Min)
	p.room.Max = p.room.Max.Add(boundsBefore.Max).Sub(p.bounds.Max)
	if !p.room.Contains(p.at) {
		p.world.swept.makeRoom(p)
	}
}

// makeRoom gives a projectile that has left its room a new one.
func (s *sweeper) makeRoom(p *Projectile) {
	if box := s.planRoom(p); s.crowded() && p.curves() || !s.slide(p, box) {
		s.extract(p)
		s.insert(p, box)
	}
}

// planRoom sets the room that p needs for the flight ahead, and returns the box
// for its proxy.
func (s *sweeper) planRoom(p *Projectile) Rect {
	at, v := p.at, p.Velocity()
	t := min(aheadTicks*Tick, aheadMetres/v.Len())
	switch {
	case s.crowded() && !p.curves():
		t = max(t, min(thinTicks*Tick, thinMetres/v.Len(), math.Sqrt(thinArea/math.Abs(v.X*v.Y))))
	case !s.crowded() && p.gravity != 0:
		t /= 4 // a box round a long arc is mostly empty
	}
	drift := v.Scale(t)
	fall := s.world.Gravity().Scale(p.gravity * t * t / 2).Limit(aheadMetres)
	p.room = span(at, at.Add(drift).Add(fall)).Grow(turningRoom)
	if p.steered || p.deflected {
		p.room = p.room.Grow(steeringRoom * drift.Len())
	}
	if s.crowded() && p.curves() {
		p.room = p.room.Grow(p.model.reach).roundedOut(curvingGrid)
	}
	return Rect{p.room.Min.Add(p.bounds.Min), p.room.Max.Add(p.bounds.Max)}
}

// insert puts a projectile's proxy into box2d's tree.
func (s *sweeper) insert(p *Projectile, box Rect) {
	w := s.world
	p.slides = 0
	if s.crowded() && (s.insertBesideNeighbour(p, box, blockSide) || s.insertBesideNeighbour(p, box, wideBlockSide)) {
		return
	}
	w.insertProxy(p.node(), box)
}

// insertBesideNeighbour reports false if no proxy is known whose box rounds out to the same block.
func (s *sweeper) insertBesideNeighbour(p *Projectile, box Rect, side float64) bool {
	w, block := s.world, box.roundedOut(side)
	other := s.neighbours.meet(p.node(), block)
	if theirs, isLeaf := w.leafBox(other); !isLeaf || other == p.node() || theirs.roundedOut(side) != block {
		return false
	}
	w.insertBeside(p.node(), other)
	w.slideProxy(p.node(), box, blockOf(box))
	return true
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
		if size := above.Union(s.world.boxAbove(p.node())).Size(); size.X*size.Y > maxSlideArea {
			return false
		}
	}
	s.world.slideProxy(p.node(), box, above)
	return true
}

// moveProxy gives a body's proxy another box. Among a crowd of projectiles it keeps its place, as a
// better one is dear to find there, and searches go by the index.
func (w *World) moveProxy(leaf int, box Rect) {
	if w.swept != nil && w.swept.crowded() {
		w.slideProxy(leaf, box, blockOf(box))
		return
	}
	w.tree().RemoveLeaf(leaf)
	w.insertProxy(leaf, box)
}

// extract takes the proxy out of the tree.
func (s *sweeper) extract(p *Projectile) {
	if s.crowded() {
		s.world.cutOut(p.node())
	} else {
		s.world.tree().RemoveLeaf(p.node())
	}
}

// neighbours remembers, for each block, the node of the proxy that was last put in it.
//
// box2d looks for a new proxy's best place from the top of its tree, and rebalances
// on the way back, which in a crowd is most of a projectile's cost. There a proxy
// goes straight in beside such a neighbour, and comes straight out.
type neighbours [1 << neighbourBits]int32

const neighbourBits = 13

// blockOf returns the box, rounded out, that a proxy shares with its neighbours. Once the
// boxes above one of them hold it, none has to grow for the next.
func blockOf(box Rect) Rect { return box.roundedOut(blockSide) }

// meet notes that a leaf is to be in a block, and returns the node that was before. That may be anything by now.
func (n *neighbours) meet(leaf int, block Rect) (other int) {
	const mix = 0x9E3779B97F4A7C15 // 2⁶⁴ over the golden ratio
	hash := uint64(1)
	for _, edge := range [...]float64{block.Min.X, block.Min.Y, block.Max.X, block.Max.Y} {
		hash = (hash + uint64(int64(edge))) * mix
	}
	last := &n[hash>>(64-neighbourBits)]
	other = int(*last)
	*last = int32(leaf)
	return other
}
