package pattern

import (
	"cmp"

	"kniferunner/bullet"
	"kniferunner/internal/core/hash"
	"kniferunner/physics"
)

// A Host is what a running pattern needs of a game. Only Launch must be given.
type Host struct {
	// Launch launches one bullet, as [bullet.Manager.Launch] does. [bullet.ErrFull]
	// leaves the bullet out; any other error is a fault.
	Launch func(bullet.Shot) (bullet.Handle, error)
	// Target returns what to aim at from a place, for a shot with a tag. With no
	// target, a pattern aims along its shot.
	Target func(from physics.Vec, tag int) (at physics.Vec, found bool)
	// Rand gives each $rand, from 0 up to 1. If nil, they are the same in every run.
	Rand func() float64
	// Rank is $rank, the difficulty, from 0 to 1.
	Rank float64
}

// A Runner plays one pattern, any number of times at once.
type Runner struct{ machine *machine }

// NewRunner returns a runner with nothing started.
func NewRunner(p *Pattern, host Host) *Runner {
	return &Runner{newMachine(p, &bodies{host}, host.Rank, host.Rand)}
}

// Reserve takes the memory for so many starts in progress, and so many bullets in the
// air, so that play takes none. A runner that needs more takes it then.
func (r *Runner) Reserve(starts, bullets int) {
	if !r.machine.scripted {
		bullets = 0
	}
	r.machine.reserve(starts, bullets+1) // one with no script borrows a place while it is launched
}

// Start sets an emitter at a shot's position, with the pattern's "down" along its aim.
// Each bullet is launched as a copy of that shot, at the pattern's velocity. The emitter
// stops if the shot's shooter turns inactive, and after some ticks neither it nor its
// bullets fire any more.
func (r *Runner) Start(shot bullet.Shot, ticks int) {
	a := r.machine.start(ticks)
	a.shot = shot
	a.down = cmp.Or(shot.Aim.Unit(), physics.Vec{X: 1})
}

// Step runs every script for a tick. Call it before the physics step. Its error is an
// [*Error] that lasts until the next call; all that was started is then stopped.
func (r *Runner) Step() error { return r.machine.step() }

// Stop ends every emitter and script. Bullets in the air fly straight on.
func (r *Runner) Stop() { r.machine.clear() }

// Running reports whether any emitter or script has more to do.
func (r *Runner) Running() bool { return len(r.machine.live) > 0 }

// Emitters returns how many starts are in progress, for a game that sets a limit to them.
func (r *Runner) Emitters() int { return r.machine.emitters - len(r.machine.spareEmitters) }

// Hash returns a hash of all that the runner remembers. Two runs that have
// diverged almost surely differ in it.
func (r *Runner) Hash() uint64 {
	h, now := hash.Empty, r.machine.now
	for _, a := range r.machine.live {
		h.Floats(a.motion[:]...)
		h.Vecs(a.down, a.sent)
		h.Bools(a.emitter, a.steered, a.vanished, a.lost, a.tooFast, a.nudged)
		h.Ints(a.until - now)
		hashShot(&h, &a.shot)
		for _, s := range a.scripts {
			s.hash(&h, now)
		}
	}
	return uint64(h)
}

func hashShot(h *hash.Sum, s *bullet.Shot) {
	h.Vecs(s.Position, s.Aim, s.Carry, s.Barrel)
	h.Floats(s.Power, s.Speed, s.Damage, s.Weight)
	h.Bools(s.Exact, s.Steered, s.TopDown)
	h.Bodies(s.Shooter, s.Source)
	h.Ints(int(s.Layer), int(s.Ignores), int(s.Seeks), int(s.Cuts), int(s.Ledge), s.Tag)
}

func (s *script) hash(h *hash.Sum, now int) {
	h.Ints(s.pc, s.due-now, s.base, int(s.changing))
	h.Floats(s.last[:]...)
	h.Bools(s.hasLast[:]...)
	h.Floats(s.stack...)
	for q, c := range s.changes {
		if s.changing&(1<<q) != 0 {
			h.Floats(float64(c.end-now), c.rate, c.to)
		}
	}
}
