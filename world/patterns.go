package world

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"kniferunner/bullet"
	"kniferunner/bullet/pattern"
	"kniferunner/internal/core/fingerprint"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// patternSet plays the patterns of the weapons that have one.
type patternSet struct {
	players []patternPlayer // one to each weapon
	fault   error           // the first since a pattern was last changed
}

type patternPlayer struct {
	source weapon.Pattern
	runner *pattern.Runner // nil with no pattern
}

func patterned(w *weapon.Weapon) bool { return w.Pattern != weapon.Pattern{} }

// firingTicks is how long a shot's pattern may fire for: as long as a bullet may fly.
func firingTicks(w *weapon.Weapon) int {
	return max(1, int((w.Lifetime*physics.TicksPerSecond+time.Second/2)/time.Second))
}

// rehearse compiles a weapon's pattern, if it has one, and returns the most bullets
// that one start of it is seen to fire.
func rehearse(w *weapon.Weapon) (p *pattern.Pattern, bullets int, err error) {
	if !patterned(w) {
		return nil, 1, nil
	}
	if p, err = pattern.Parse(w.Pattern.Name, w.Pattern.Text); err != nil {
		return nil, 0, err
	}
	dice, rolled := rand.New(rand.NewPCG(1, 1)), false
	bullets, err = p.Count(firingTicks(w), pattern.MiddleRank, func() float64 {
		rolled = true
		return dice.Float64()
	})
	if rolled && err == nil {
		for _, extreme := range []float64{0.001, 0.999} {
			// Luck like this is too rare to refuse a pattern for.
			if n, err := p.Count(firingTicks(w), pattern.MiddleRank, func() float64 { return extreme }); err == nil {
				bullets = max(bullets, n)
			}
		}
	}
	return p, max(1, bullets), err
}

func checkPattern(w *weapon.Weapon) error {
	_, _, err := rehearse(w)
	return err
}

// asFans returns weapons that need as many bodies as these, and have no patterns. Each
// of a pattern's bullets comes a set time after the shot, so it counts as one more of a
// fan that may stay in view for its whole life.
func asFans(weapons []weapon.Weapon) []weapon.Weapon {
	fans := slices.Clone(weapons)
	for i := range fans {
		if w := &fans[i]; patterned(w) {
			_, bullets, _ := rehearse(w) // [manufacturers] has reported any error
			w.Count, w.Speed, w.Pattern = max(1, w.Count)*bullets, 0, weapon.Pattern{}
		}
	}
	return fans
}

// loadPatterns follows the weapons and their pools. A pattern that has changed stops.
func (w *World) loadPatterns() error {
	set := &w.patterns
	set.players = append(set.players, make([]patternPlayer, len(w.weapons.all)-len(set.players))...)
	for i, each := range w.weapons.all {
		player, pool := &set.players[i], w.weapons.factory.Pool(each.Name)
		if player.source != each.Pattern {
			*player, set.fault = patternPlayer{source: each.Pattern}, nil
		}
		if !patterned(each) || pool == nil {
			continue
		}
		p, bullets, err := rehearse(each)
		if err != nil {
			return err
		}
		if player.runner == nil {
			player.runner = pattern.NewRunner(p, pattern.Host{
				Launch: func(shot bullet.Shot) (bullet.Handle, error) { return w.launch(each.Name, shot) },
				Target: w.nearestFoe, Rand: w.chance, Rank: pattern.MiddleRank,
			})
		}
		// A pool that was given its size says nothing of how many shots overlap.
		overlapping := max(1, each.Count) * int(each.Lifetime/max(each.Delay, time.Second/physics.TicksPerSecond)+2)
		player.runner.Reserve(max(pool.Size()/bullets, min(overlapping, pool.Size())), pool.Size())
	}
	return nil
}

func (w *World) startPattern(of *weapon.Weapon, shot bullet.Shot) bool {
	runner := w.patterns.players[slices.Index(w.weapons.all, of)].runner
	if runner != nil {
		runner.Start(shot, firingTicks(of))
	}
	return runner != nil
}

// runPatterns gives every script its tick. One that fails stops its weapon's pattern
// until the next shot.
func (w *World) runPatterns() {
	for runner := range w.patterns.runners {
		if err := runner.Step(); err != nil && w.patterns.fault == nil {
			if fault, ok := err.(*pattern.Error); ok { //nolint:errorlint // it is never wrapped, and is reused
				err = new(*fault)
			}
			w.patterns.fault = err
		}
	}
}

func (s *patternSet) runners(yield func(*pattern.Runner) bool) {
	for i := range s.players {
		if runner := s.players[i].runner; runner != nil && !yield(runner) {
			return
		}
	}
}

func (s *patternSet) stop() {
	for runner := range s.runners {
		runner.Stop()
	}
}

func (s *patternSet) hash(h *fingerprint.Sum) {
	for runner := range s.runners {
		h.Mix(runner.Hash())
	}
}

// Patterning reports whether a pattern is being played, and so may yet fire.
func (w *World) Patterning() bool {
	for runner := range w.patterns.runners {
		if runner.Running() {
			return true
		}
	}
	return false
}

// nearestFoe returns what a side's pattern aims at: the player, or else the nearest
// enemy or dummy in view.
func (w *World) nearestFoe(from physics.Vec, side int) (at physics.Vec, found bool) {
	if side == enemySide {
		return w.player.Position, true
	}
	view, least := w.View(), math.Inf(1)
	for _, e := range w.stage.active {
		if e.Health <= 0 || e.kind.traits.Solid || !view.Contains(e.Position) {
			continue
		}
		if distance := e.Position.Sub(from).Len(); distance < least {
			at, found, least = e.Position, true, distance
		}
	}
	return at, found
}

// chance returns a seeded number from 0 up to 1.
func (w *World) chance() float64 {
	const bits = 53 // of a float's fraction
	return float64(w.dice.Uint64()>>(64-bits)) / (1 << bits)
}
