package pattern_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/bullet/pattern"
	"kniferunner/physics"
)

const (
	forEver = 1 << 30 // ticks
	// pace is a speed of one pixel a tick, in m/s.
	pace = float64(physics.TicksPerSecond) / pattern.PixelsPerMetre
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t testing.TB, text string) *pattern.Pattern {
	t.Helper()
	p, err := pattern.Parse("p.xml", text)
	must(t, err)
	return p
}

// top returns a file whose first line opens a top action. Each command is a line of it.
func top(commands ...string) string {
	return "<bulletml><action label='top'>\n" + strings.Join(commands, "\n") + "\n</action></bulletml>"
}

// fire is a bullet at an absolute direction, with a speed and some commands.
func fire(direction, speed string, commands ...string) string {
	return "<fire><direction type='absolute'>" + direction + "</direction><speed>" + speed + "</speed>" +
		"<bullet><action>" + strings.Join(commands, "") + "</action></bullet></fire>"
}

func repeat(times string, commands ...string) string {
	return "<repeat><times>" + times + "</times><action>" + strings.Join(commands, "") + "</action></repeat>"
}

// A rig is a world with one pool of knives, and a runner that fires them.
type rig struct {
	*pattern.Runner
	t       testing.TB
	space   *physics.World
	pool    *bullet.Pool
	bullets *bullet.Manager
	target  *physics.Vec // nil for none
	hits    int
}

func newRig(t testing.TB, text string, size int, change func(*bullet.Flight)) *rig {
	space, err := physics.NewWorld(physics.WorldDef{Gravity: physics.Vec{Y: -30}, Engine: physics.Swept})
	must(t, err)
	factory, knife := bullet.NewFactory(space), bullet.Knife()
	knife.Flight.Lifetime = time.Minute
	if change != nil {
		change(&knife.Flight)
	}
	r := &rig{t: t, space: space, bullets: bullet.NewManager(factory)}
	r.pool, err = factory.Register("knife", knife)
	must(t, err)
	must(t, r.pool.Fill(size, bullet.Refuse))
	r.Runner = pattern.NewRunner(parse(t, text), pattern.Host{Launch: r.launch, Target: r.aim, Rank: pattern.MiddleRank})
	r.Reserve(1, size)
	return r
}

func (r *rig) launch(s bullet.Shot) (bullet.Handle, error) { return r.bullets.Launch("knife", s) }

func (r *rig) aim(physics.Vec, int) (at physics.Vec, found bool) {
	if r.target == nil {
		return at, false
	}
	return *r.target, true
}

func (r *rig) tick() error {
	err := r.Step()
	r.space.Step()
	for _, hit := range r.bullets.Update() {
		if hit.Effect == bullet.Struck {
			r.hits++
		}
	}
	r.bullets.Reclaim(physics.Rect{}.Grow(500))
	return err
}

func (r *rig) play(ticks int) {
	r.t.Helper()
	for range ticks {
		must(r.t, r.tick())
	}
}

// want fails unless the bullets in the air have these velocities, in pixels a tick with y up.
func (r *rig) want(what string, velocities ...physics.Vec) {
	r.t.Helper()
	var got []physics.Vec
	for b := range r.pool.All {
		got = append(got, b.Velocity().Scale(1/pace))
	}
	if !slices.EqualFunc(got, velocities, func(a, b physics.Vec) bool { return a.Sub(b).Len() < 1e-9 }) {
		r.t.Errorf("%s: the velocities are %v, want %v", what, got, velocities)
	}
}
