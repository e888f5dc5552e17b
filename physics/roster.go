package physics

import "math/bits"

// A roster is the set of flying projectiles. Each has a seat for life, and they
// are visited in the order of their seats, which is the order of their bodies in
// memory. That lets the processor fetch ahead.
type roster struct {
	seats  []*Projectile
	vacant []int
	flying []uint64 // a bit to each seat
	count  int
	batch  [wordBits]*Projectile
}

func (r *roster) enrol(p *Projectile) {
	if n := len(r.vacant); n > 0 {
		p.seat, r.vacant = r.vacant[n-1], r.vacant[:n-1]
		r.seats[p.seat] = p
		return
	}
	p.seat, r.seats = len(r.seats), append(r.seats, p)
	if p.seat%wordBits == 0 {
		r.flying = append(r.flying, 0)
	}
}

func (r *roster) release(p *Projectile) {
	r.seats[p.seat], r.vacant = nil, append(r.vacant, p.seat)
}

func (r *roster) add(p *Projectile) {
	r.flying[p.seat/wordBits] |= 1 << (p.seat % wordBits)
	r.count++
}

func (r *roster) remove(p *Projectile) {
	r.flying[p.seat/wordBits] &^= 1 << (p.seat % wordBits)
	r.count--
}

// batches yields those that fly, up to 64 at a time. It stops at the last of them,
// however many parked ones follow.
func (r *roster) batches(yield func([]*Projectile) bool) {
	for i, left := 0, r.count; left > 0; i++ {
		batch := r.batch[:0]
		for word := r.flying[i]; word != 0; word &= word - 1 {
			batch = append(batch, r.seats[i*wordBits+bits.TrailingZeros64(word)])
		}
		if left -= len(batch); len(batch) > 0 && !yield(batch) {
			return
		}
	}
}
