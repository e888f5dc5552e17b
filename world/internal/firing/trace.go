package firing

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/bullet/pattern"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// A pattern that passes any of these is not traced, as that would slow a load more than it could help.
const (
	mostTraced  = 10_000 // bullets
	mostSteered = 500    // bullets with scripts
	longestLife = 20 * physics.TicksPerSecond
	farthest    = 1000 // m that a bullet with a script goes
)

// tracer names the pool of a trace's bodies.
const tracer = "tracer"

// A trace is the flights of one start of a pattern, aimed down, with nothing in their way. Only
// bullets with scripts are given bodies, as the rest fly straight.
type trace struct {
	flights []flight
	reach   float64 // No bullet gets more metres away.
	volley  int     // This many are launched in the busiest tick.
	steered int     // This many have scripts.

	life, now int // ticks
	bullets   *bullet.Manager
	followed  []followed
	unsure    bool // The pattern aims, rolls or is too large, so the trace is of no use.
}

// A followed is a bullet with a script that is in the air, and the index of its flight.
type followed struct {
	handle bullet.Handle
	flight int
}

// tracePattern plays a weapon's pattern once. It is false if another start might go otherwise.
func tracePattern(w *weapon.Weapon) (*trace, bool) {
	t := &trace{life: LifeTicks(w) + 1}
	r, err := rehearse(w)
	if err != nil || r.bullets > mostTraced || t.life > longestLife {
		return nil, false
	}
	space, err := physics.NewWorld(physics.WorldDef{})
	if err != nil {
		return nil, false
	}
	factory, maker := bullet.NewFactory(space), bullet.Knife()
	maker.Flight.Lifetime = w.Lifetime
	if _, err := factory.Register(tracer, maker); err != nil {
		return nil, false
	}
	t.bullets = bullet.NewManager(factory)
	runner := pattern.NewRunner(r.pattern, pattern.Host{Launch: t.launch, Target: t.aim, Rand: t.roll, Rank: pattern.MiddleRank})
	runner.Start(bullet.Shot{Aim: physics.Vec{Y: -1}}, r.ticks)
	for ; !t.unsure && (runner.Running() || len(t.followed) > 0); t.now++ {
		before := len(t.flights)
		if runner.Step() != nil {
			return nil, false
		}
		t.volley = max(t.volley, len(t.flights)-before)
		if len(t.followed) > 0 {
			space.Step()
			t.follow()
		}
	}
	for i := range t.flights {
		t.reach = max(t.reach, t.flights[i].reach())
	}
	return t, !t.unsure
}

func (t *trace) aim(physics.Vec, int) (at physics.Vec, found bool) {
	t.unsure = true
	return at, false
}

func (t *trace) roll() float64 {
	t.unsure = true
	return 0
}

func (t *trace) launch(shot bullet.Shot) (bullet.Handle, error) {
	f := flight{area: physics.Rect{Min: shot.Position, Max: shot.Position}, born: t.now, ended: t.now + t.life}
	if !shot.Steered {
		f.velocity = shot.Carry.Limit(physics.MaxSpeed)
		t.flights = append(t.flights, f)
		return bullet.Handle{}, bullet.ErrFull
	}
	t.steered++
	if t.steered > mostSteered {
		t.unsure = true
		return bullet.Handle{}, bullet.ErrFull
	}
	handle, err := t.bullets.Launch(tracer, shot)
	t.followed = append(t.followed, followed{handle, len(t.flights)})
	t.flights = append(t.flights, f)
	return handle, err
}

// follow widens each such bullet's area to where a step has taken it, and notes those that have ended.
func (t *trace) follow() {
	t.bullets.Update()
	for _, each := range t.followed {
		if b, f := each.handle.Bullet(), &t.flights[each.flight]; b != nil {
			f.area = f.area.Union(physics.Rect{Min: b.Position(), Max: b.Position()})
			f.ended = t.now + 1
		}
	}
	for _, gone := range t.bullets.Reclaim(physics.Rect{}.Grow(farthest)) {
		t.unsure = t.unsure || gone.Reason == bullet.Offscreen
	}
	t.followed = slices.DeleteFunc(t.followed, func(each followed) bool { return each.handle.Bullet() == nil })
}
