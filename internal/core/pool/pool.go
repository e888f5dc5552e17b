// Package pool recycles things that are dear to build: bullets, enemies,
// particles and ground. Fill a pool while loading, and play allocates nothing.
package pool

import (
	"slices"

	"kniferunner/internal/snapshot"
)

// A Handle names one use of one item. Once the item is freed the handle is
// stale, even if the item has been obtained again. The zero Handle is stale.
type Handle struct {
	index int
	use   uint64
}

// Index returns the place of the item among those built; see [Pool.At].
func (h Handle) Index() int { return h.index }

// A Pool holds items, each either live or free.
type Pool[T any] struct {
	state
	build func() (T, error)
	items []T      // After a restore, there may be more than count as built.
	uses  []uint64 // Each is that of an item's handle, or 0 while the item is free.
	free  []int32  // These have been given back. It is a stack, so that the same few items stay warm.

	// It is never put back, so a handle from after a snapshot stays stale once that is restored.
	lastUse uint64
	freeAll func(*snapshot.Snapshot)
}

// state is plain data.
type state struct {
	built int
	fresh int // No item from here on has ever been out.
	top   int // No item from here on is live.
	peak  int
	late  int
}

// New returns an empty pool that makes its items with build.
func New[T any](build func() (T, error)) *Pool[T] {
	p := &Pool[T]{build: build}
	p.freeAll = func(*snapshot.Snapshot) { clear(p.uses[:p.top]) }
	return p
}

// Fill builds items until there are at least n.
func (p *Pool[T]) Fill(n int) error {
	for p.built < n {
		item, err := p.build()
		if err != nil {
			return err
		}
		if p.built == len(p.items) {
			p.items = append(p.items, item)
			p.uses = append(p.uses, 0)
			p.free = slices.Grow(p.free, len(p.items)-len(p.free))
		}
		p.items[p.built] = item
		p.built++
	}
	return nil
}

// Obtain hands out a free item as it was left, and builds one only if there is none.
func (p *Pool[T]) Obtain() (item T, h Handle, err error) {
	if p.Live() == p.built {
		if err := p.Fill(p.built + 1); err != nil {
			return item, h, err
		}
		p.late++
	}
	i := p.fresh
	if last := len(p.free) - 1; last >= 0 {
		i = int(p.free[last])
		p.free = p.free[:last]
	} else {
		p.fresh++
	}
	p.lastUse++
	p.uses[i] = p.lastUse
	p.peak = max(p.peak, p.Live())
	p.top = max(p.top, i+1)
	return p.items[i], Handle{i, p.lastUse}, nil
}

// Get returns a handle's item, unless the handle is stale.
func (p *Pool[T]) Get(h Handle) (item T, ok bool) {
	if h.use == 0 || h.index >= len(p.uses) || p.uses[h.index] != h.use {
		return item, false
	}
	return p.items[h.index], true
}

// Free takes an item back. A stale handle does nothing, and gives false.
func (p *Pool[T]) Free(h Handle) bool {
	if _, ok := p.Get(h); !ok {
		return false
	}
	p.uses[h.index] = 0
	p.free = append(p.free, int32(h.index))
	for p.top > 0 && p.uses[p.top-1] == 0 {
		p.top--
	}
	return true
}

// All yields the live items in the order that they were built. Items may be
// freed along the way.
func (p *Pool[T]) All(yield func(Handle, T) bool) {
	for i := 0; i < p.top; i++ { //nolint:intrange // top changes as items are freed or cleared
		if use := p.uses[i]; use != 0 && !yield(Handle{i, use}, p.items[i]) {
			return
		}
	}
}

// At returns the i'th item built, live or free.
func (p *Pool[T]) At(i int) T { return p.items[i] }

// Span returns how many items there are up to the last that is live.
func (p *Pool[T]) Span() int { return p.top }

// Clear forgets every item. All handles turn stale.
func (p *Pool[T]) Clear() {
	p.state = state{late: p.late}
	p.items = nil
	p.uses = nil
	p.free = nil
}

// Save adds to a snapshot which items are out, and under what handles. The items are their owner's
// to save. Those that are built later count as unbuilt after a restore, and build is called for
// each again. If it then gives other items, call [Pool.SaveItems] too.
func (p *Pool[T]) Save(s *snapshot.Snapshot) {
	snapshot.OnRestore(s, p.freeAll)
	snapshot.Value(s, &p.state)
	snapshot.Head(s, &p.uses, p.top)
	snapshot.Slice(s, &p.free)
}

// SaveItems adds which item is in each place.
func (p *Pool[T]) SaveItems(s *snapshot.Snapshot) { snapshot.Head(s, &p.items, p.built) }

// Built returns how many items exist.
func (p *Pool[T]) Built() int { return p.built }

// Live returns how many items are out.
func (p *Pool[T]) Live() int { return p.fresh - len(p.free) }

// Peak returns the most items that have been out at once.
func (p *Pool[T]) Peak() int { return p.peak }

// Late returns how many items Obtain had to build because Fill had not.
func (p *Pool[T]) Late() int { return p.late }
