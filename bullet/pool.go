package bullet

import (
	"cmp"
	"errors"
	"fmt"

	"kniferunner/internal/core/pool"
	"kniferunner/internal/room"
	"kniferunner/physics"
)

// WhenFull is what a pool does when asked for a bullet while all of its own fly.
type WhenFull string

// The rules for a full pool.
const (
	Grow    WhenFull = "grow"    // build another, up to MaxBodies in all pools
	Refuse  WhenFull = "refuse"  // launch nothing
	Recycle WhenFull = "recycle" // take back the oldest at once, in mid-flight
	Thin    WhenFull = "thin"    // launch fewer as it fills, which deal the damage of all; see [Pool.Admit]
)

// Check returns an error unless the rule is one of those.
func (rule WhenFull) Check() error {
	if rule != Grow && rule != Refuse && rule != Recycle && rule != Thin {
		return fmt.Errorf("the rule for a full pool is %q; it must be grow, refuse, recycle or thin", rule)
	}
	return nil
}

// ErrFull is the error of a launch that a full pool refused.
var ErrFull = errors.New("bullet: the pool is full")

// Counts says how a pool, or all of them, has been used. Fired is always Live plus
// all that were reclaimed.
type Counts struct {
	Built   int // bodies that exist
	Late    int // bodies built at a launch, because filling had not provided enough
	Fired   int
	Live    int
	Stuck   int // of the live
	Peak    int // the most live at once
	Refused int
	Thinned int // left out, with their damage passed on to others

	// Reclaimed, by reason.
	Collision, Offscreen, Expired, Recycled, Caught int
}

// A Pool holds the bodies of one name, flying and parked. A new one is empty and
// grows on demand.
type Pool struct {
	factory  *Factory
	name     string
	maker    *Manufacturer
	size     physics.Vec // of its shape
	bullets  *pool.Pool[*Bullet]
	bodies   []*Bullet // It has all that exist. After a restore, the last of them may not count as built.
	limit    int
	whenFull WhenFull
	queue    launchQueue // It is kept only while the rule is Recycle.
	debts    []debt      // It is kept only while the rule is Thin.

	held    []*Bullet // stuck or returning, in the order that they stuck
	reviews []int     // for each body, the step from which the reclaim system looks at it

	hasGuidance bool   // Some of its bullets may.
	blank       memory // If none may, they share this, which stays zero.
	tally
}

// A tally is plain data.
type tally struct {
	fired, refused int
	reclaimed      [Caught + 1]int
	guided         int // flying bullets that need attention in every tick
	fragile        int // live bullets that can be cut
	cutting        int // live bullets that cut some layer
	parrying       int // live bullets that cut any
	pulling        int // live bullets that pull
	thinning
}

// Name returns the name that the pool's manufacturer was registered under.
func (p *Pool) Name() string { return p.name }

// Fill builds bodies ahead until there are size, so that play builds none, and
// sets what happens when that many are flying.
func (p *Pool) Fill(size int, whenFull WhenFull) error {
	if err := whenFull.Check(); err != nil {
		return fmt.Errorf("bullet: %s: %w", p.name, err)
	}
	if most := MaxBodies - p.factory.bodies + p.bullets.Built(); size < 0 || size > most {
		return fmt.Errorf("bullet: %s: a pool of %d bodies is outside the limit of %d in all pools", p.name, size, MaxBodies)
	}
	p.factory.restocks++
	p.limit = size
	p.whenFull = whenFull
	p.factory.Reserve(size - len(p.bodies))
	err := p.bullets.Fill(size)
	if whenFull == Recycle {
		p.queue.reset(p)
	}
	if whenFull == Thin {
		const tags = 8
		p.debts = room.For(p.debts, tags)
	}
	return err
}

// Size returns the size that the pool was last filled to.
func (p *Pool) Size() int { return p.limit }

// All yields the pool's live bullets, as [Manager.All] does.
func (p *Pool) All(yield func(*Bullet) bool) {
	last := p.factory.launches
	for _, b := range p.bullets.All {
		if b.serial <= last && !yield(b) {
			return
		}
	}
}

// Clear destroys the pool's bodies. Any that are flying count as recycled.
func (p *Pool) Clear() {
	for _, b := range p.bullets.All {
		p.recycle(b)
	}
	f := p.factory
	for _, b := range p.bodies {
		f.bullets[b.body.Index()] = nil
		b.body.Destroy()
	}
	f.bodies -= p.bullets.Built()
	f.restocks++
	p.bullets.Clear()
	p.bodies = nil
	p.reviews = nil
}

// Counts returns the pool's figures.
func (p *Pool) Counts() Counts {
	stuck := 0
	for _, b := range p.held {
		if b.state == Stuck {
			stuck++
		}
	}
	return Counts{
		Built: p.bullets.Built(), Late: p.bullets.Late(), Fired: p.fired,
		Live: p.bullets.Live(), Peak: p.bullets.Peak(), Refused: p.refused, Thinned: p.thinned,
		Collision: p.reclaimed[Collision], Offscreen: p.reclaimed[Offscreen],
		Expired: p.reclaimed[Expired], Recycled: p.reclaimed[Recycled], Caught: p.reclaimed[Caught], Stuck: stuck,
	}
}

// State returns what the pool's i'th body, of Counts().Built, is doing.
func (p *Pool) State(i int) State {
	if i < 0 || i >= p.bullets.Built() || !p.bullets.At(i).body.Flying() {
		return Parked
	}
	return p.bullets.At(i).state
}

// obtain hands out a parked bullet, and builds one only when there is none.
func (p *Pool) obtain() (*Bullet, error) {
	if p.full() {
		return nil, ErrFull
	}
	b, handle, err := p.bullets.Obtain()
	if err == nil {
		b.handle = handle
	}
	return b, err
}

func (p *Pool) full() bool { return p.whenFull != Grow && p.bullets.Live() >= p.limit }

// free deactivates a flying bullet and keeps its body for the next launch.
func (p *Pool) free(b *Bullet, why Reason) {
	if !p.bullets.Free(b.handle) {
		return
	}
	b.body.Park()
	b.ended = cmp.Or(b.ended, why)
	b.freed = p.factory.aged
	b.reviewAt(never)
	p.reclaimed[why]++
	p.count(b, -1)
	if b.state != Flying {
		p.letGo(b)
	}
}

// count adds a bullet to the tallies of what needs attention, or with −1 takes it off them.
func (p *Pool) count(b *Bullet, change int) {
	if b.guided() {
		p.guided += change
	}
	if b.maker.Flight.Fragile {
		p.fragile += change
	}
	if b.cuts != 0 {
		p.cutting += change
	}
	if b.maker.Flight.Parry {
		p.parrying += change
	}
	if b.maker.Flight.Pull != 0 {
		p.pulling += change
	}
}
