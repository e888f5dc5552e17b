// Package field plays a pattern on real pooled bodies with nothing to hit, so that it
// can be measured, drawn, and compared with what other interpreters make of it.
//
// Places are the pattern's own: pixels from where the emitter starts, with y down.
package field

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"kniferunner/bullet"
	"kniferunner/bullet/pattern"
	"kniferunner/physics"
)

const (
	// Edge is how many pixels a bullet may go from the middle, either way.
	Edge = 320
	// MaxTicks is the longest that a field can be played: an hour.
	MaxTicks = 60 * 60 * physics.TicksPerSecond
	// MaxBullets is the most that may fly at once.
	MaxBullets = 100_000
)

var errCrowded = fmt.Errorf("this bullet makes more than the limit of %d in the air at once", MaxBullets)

// Target returns the place that is aimed at.
func Target() physics.Vec { return physics.Vec{X: 30, Y: 200} }

// Options are what a pattern's variables follow from.
type Options struct {
	Rank float64
	Rand *float64 // every $rand; if nil, they follow Seed
	Seed uint64
}

// A Field is a pattern being played.
type Field struct {
	space   *physics.World
	pool    *bullet.Pool
	bullets *bullet.Manager
	runner  *pattern.Runner
	births  []int // by body: how many bullets were fired before its present one
	fired   int
	live    int
}

// New starts a pattern.
func New(p *pattern.Pattern, o Options) (*Field, error) {
	space, err := physics.NewWorld(physics.WorldDef{Engine: physics.Swept})
	if err != nil {
		return nil, err
	}
	factory, ball := bullet.NewFactory(space), bullet.Ball()
	ball.Flight = bullet.Flight{Lifetime: 2 * MaxTicks * time.Second / physics.TicksPerSecond}
	f := &Field{space: space, bullets: bullet.NewManager(factory)}
	if f.pool, err = factory.Register("ball", ball); err != nil {
		return nil, err
	}
	host := pattern.Host{
		Launch: f.launch, Rank: o.Rank, Rand: rand.New(rand.NewPCG(o.Seed, 0)).Float64,
		Target: func(physics.Vec, int) (physics.Vec, bool) { return Metres(Target()), true },
	}
	if o.Rand != nil {
		host.Rand = func() float64 { return *o.Rand }
	}
	f.runner = pattern.NewRunner(p, host)
	f.runner.Start(bullet.Shot{Aim: physics.Vec{Y: -1}, Ignores: physics.AllLayers}, MaxTicks)
	return f, nil
}

// Metres turns a place of the pattern's into one of the bodies'.
func Metres(pixels physics.Vec) physics.Vec {
	return physics.Vec{X: pixels.X / pattern.PixelsPerMetre, Y: -pixels.Y / pattern.PixelsPerMetre}
}

func (f *Field) launch(shot bullet.Shot) (bullet.Handle, error) {
	if f.live == MaxBullets {
		return bullet.Handle{}, errCrowded
	}
	h, err := f.bullets.Launch(f.pool.Name(), shot)
	if err != nil {
		return h, err
	}
	body := h.Bullet().Identity().Body
	if body == len(f.births) {
		f.births = append(f.births, 0)
	}
	f.births[body] = f.fired
	f.fired++
	f.live++
	return h, nil
}

// Step runs every script, moves every bullet, and reclaims those beyond the edge. Its
// error is a [*pattern.Error].
func (f *Field) Step() error {
	const rounding = 1e-9 // m; so that a bullet that lands just on the edge is not beyond it
	const reach = Edge/pattern.PixelsPerMetre - bullet.Margin + rounding
	err := f.runner.Step()
	f.space.Step()
	f.bullets.Update()
	f.live -= len(f.bullets.Reclaim(physics.Rect{}.Grow(reach)))
	return err
}

// Over reports whether nothing flies and nothing more will be fired.
func (f *Field) Over() bool { return f.live == 0 && !f.runner.Running() }

// Ticks returns how many steps have been taken.
func (f *Field) Ticks() int { return f.space.Steps() }

// Pool returns the bullets and their counts, to be read only.
func (f *Field) Pool() *bullet.Pool { return f.pool }

// All yields each bullet in the air: how many were fired before it, and its place.
func (f *Field) All(yield func(birth int, at physics.Vec) bool) {
	for b := range f.pool.All {
		at := b.Position().Scale(pattern.PixelsPerMetre)
		if !yield(f.births[b.Identity().Body], physics.Vec{X: at.X, Y: -at.Y}) {
			return
		}
	}
}

// Places returns where the bullets in the air are, in the order that they were fired.
func (f *Field) Places() []physics.Vec {
	type flier struct {
		birth int
		at    physics.Vec
	}
	var fliers []flier
	for birth, at := range f.All {
		fliers = append(fliers, flier{birth, at})
	}
	slices.SortFunc(fliers, func(a, b flier) int { return cmp.Compare(a.birth, b.birth) })
	places := make([]physics.Vec, len(fliers))
	for i, each := range fliers {
		places[i] = each.at
	}
	return places
}
