// Package pool recycles things that are dear to build: bullets, enemies,
// particles and ground. Fill a pool while loading, and play allocates nothing.
package pool

import "slices"

// A Handle names one use of one item. Once the item is freed the handle is
// stale, even if the item has been obtained again. The zero Handle is stale.
type Handle struct {
	index int
	use   uint64
}

// Index returns the place of the item among those built; see [Pool.At].
func (h Handle) Index() int { return h.index }

type slot[T any] struct {
	item T
	use  uint64 // counts up through the whole pool; 0 while the item is free
}

// A Pool holds items, each either live or free.
type Pool[T any] struct {
	build func() (T, error)
	slots []slot[T]
	free  []int // a stack, so that the same few items stay warm
	top   int   // no slot from here on is live
	uses  uint64
	peak  int
	late  int
}

// New returns an empty pool that makes its items with build.
func New[T any](build func() (T, error)) *Pool[T] { return &Pool[T]{build: build} }

// Fill builds items until there are at least n.
func (p *Pool[T]) Fill(n int) (err error) {
	first := len(p.slots)
	for len(p.slots) < n {
		var item T
		if item, err = p.build(); err != nil {
			break
		}
		p.slots = append(p.slots, slot[T]{item: item})
	}
	// The new items go beneath those already free, with the first of them uppermost.
	added := len(p.slots) - first
	p.free = slices.Grow(p.free, len(p.slots)-len(p.free))[:len(p.free)+added]
	copy(p.free[added:], p.free)
	for i := range added {
		p.free[i] = len(p.slots) - 1 - i
	}
	return err
}

// Obtain hands out a free item as it was left, and builds one only if there is none.
func (p *Pool[T]) Obtain() (item T, h Handle, err error) {
	if len(p.free) == 0 {
		if err := p.Fill(len(p.slots) + 1); err != nil {
			return item, h, err
		}
		p.late++
	}
	i := p.free[len(p.free)-1]
	p.free = p.free[:len(p.free)-1]
	p.uses++
	p.slots[i].use = p.uses
	p.peak = max(p.peak, p.Live())
	p.top = max(p.top, i+1)
	return p.slots[i].item, Handle{i, p.uses}, nil
}

// Get returns a handle's item, unless the handle is stale.
func (p *Pool[T]) Get(h Handle) (item T, ok bool) {
	if h.use == 0 || h.index >= len(p.slots) || p.slots[h.index].use != h.use {
		return item, false
	}
	return p.slots[h.index].item, true
}

// Free takes an item back. A stale handle does nothing, and gives false.
func (p *Pool[T]) Free(h Handle) bool {
	if _, ok := p.Get(h); !ok {
		return false
	}
	p.slots[h.index].use = 0
	p.free = append(p.free, h.index)
	for p.top > 0 && p.slots[p.top-1].use == 0 {
		p.top--
	}
	return true
}

// All yields the live items in the order that they were built. Items may be
// freed along the way.
func (p *Pool[T]) All(yield func(Handle, T) bool) {
	for i := 0; i < p.top; i++ { //nolint:intrange // top changes as items are freed or cleared
		if s := &p.slots[i]; s.use != 0 && !yield(Handle{i, s.use}, s.item) {
			return
		}
	}
}

// At returns the i'th item built, live or free.
func (p *Pool[T]) At(i int) T { return p.slots[i].item }

// Span returns how many items there are up to the last that is live.
func (p *Pool[T]) Span() int { return p.top }

// Clear destroys every item. All handles turn stale.
func (p *Pool[T]) Clear(destroy func(T)) {
	for _, s := range p.slots {
		destroy(s.item)
	}
	p.slots = nil
	p.free = nil
	p.top = 0
	p.peak = 0
}

// Built returns how many items exist.
func (p *Pool[T]) Built() int { return len(p.slots) }

// Live returns how many items are out.
func (p *Pool[T]) Live() int { return len(p.slots) - len(p.free) }

// Peak returns the most items that have been out at once.
func (p *Pool[T]) Peak() int { return p.peak }

// Late returns how many items Obtain had to build because Fill had not.
func (p *Pool[T]) Late() int { return p.late }
