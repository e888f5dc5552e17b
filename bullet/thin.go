package bullet

import (
	"cmp"
	"slices"

	"kniferunner/internal/core/hash"
)

// A pool that thins has two limits: its size, and how fast it launches. Both are soft.
const (
	// ThinFrom is the share of a limit that can be used before any bullet is left out.
	ThinFrom = 0.75

	steadyLaunches = 100  // It can launch this many in every tick,
	mostRecent     = 2000 // and this many more in a burst.
)

// thinning is plain data.
type thinning struct {
	thinned  int
	recent   int    // These launches are over the steady rate.
	recentAt int    // That is as of this step.
	phase    uint32 // It picks the bullets to launch.
}

// A debt is the weight of the bullets of one tag that have been left out since one was launched.
type debt struct {
	tag    int
	weight float64
}

// Admit decides whether a volley of some bullets like shot is launched from a pool whose rule is [Thin].
// If so, it adds to the shot's Weight that of the bullets which were left out before. If not, the
// volley's own weight waits for the next. [Manager.Launch] asks about each bullet, so call this
// only to save the work of aiming a whole volley in vain.
//
// Past [ThinFrom] of a limit, the share that is admitted falls with the square of the room that is left.
func (p *Pool) Admit(shot *Shot, bullets int) bool {
	p.ageLaunches()
	share := min(shareAt(p.bullets.Live(), p.limit), shareAt(p.recent, mostRecent))
	// Steps of the golden ratio never fall in with the period of a fan, so all its angles are used.
	const golden, whole = 0x9E3779B9, 1 << 32
	if share < 1 {
		p.phase += golden
	}
	if float64(p.phase) >= share*whole {
		p.LeaveOut(shot, bullets)
		return false
	}
	owed := p.debtOf(shot.Tag)
	shot.Weight = cmp.Or(shot.Weight, 1) + owed.weight/float64(bullets)
	owed.weight = 0
	return true
}

// LeaveOut counts a volley as thinned, and passes its weight on to the next bullet of its tag.
func (p *Pool) LeaveOut(shot *Shot, bullets int) {
	p.thinned += bullets
	p.debtOf(shot.Tag).weight += cmp.Or(shot.Weight, 1) * float64(bullets)
}

func shareAt(used, limit int) float64 {
	if used >= limit {
		return 0
	}
	room := float64(limit-used) / ((1 - ThinFrom) * float64(limit))
	return min(1, room*room)
}

// ageLaunches brings the count of recent launches up to date. A pool that is empty after a pause forgets
// its debts, or the first bullet of the next fight would be a heavy one.
func (p *Pool) ageLaunches() {
	step := p.factory.space.Steps()
	p.recent = max(0, p.recent-steadyLaunches*(step-p.recentAt))
	const pause = 60 // ticks
	if step-p.recentAt > pause && p.bullets.Live() == 0 {
		p.debts = p.debts[:0]
	}
	p.recentAt = step
}

func (p *Pool) debtOf(tag int) *debt {
	i := slices.IndexFunc(p.debts, func(d debt) bool { return d.tag == tag })
	if i < 0 {
		i = len(p.debts)
		p.debts = append(p.debts, debt{tag: tag})
	}
	return &p.debts[i]
}

// Hash returns a hash of what the pool remembers about thinning.
func (p *Pool) Hash() uint64 {
	h := hash.Empty
	h.Ints(p.thinned, p.recent, p.recentAt, int(p.phase))
	for _, d := range p.debts {
		h.Ints(d.tag)
		h.Floats(d.weight)
	}
	return uint64(h)
}
