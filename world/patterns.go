package world

import (
	"slices"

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
	ticks  int             // that a start may fire for
}

func patterned(w *weapon.Weapon) bool { return w.Pattern != weapon.Pattern{} }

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
		r, err := rehearse(each)
		if err != nil {
			return err
		}
		if player.runner == nil {
			player.runner = pattern.NewRunner(r.pattern, pattern.Host{
				Launch: func(shot bullet.Shot) (bullet.Handle, error) { return w.launch(each.Name, shot) },
				Target: w.nearestFoe, Rand: w.chance, Rank: pattern.MiddleRank,
			})
		}
		player.ticks = r.ticks
		player.runner.Reserve(r.starts(each, pool.Size()), pool.Size())
	}
	return nil
}

func (w *World) startPattern(of *weapon.Weapon, shot bullet.Shot) bool {
	player := &w.patterns.players[slices.Index(w.weapons.all, of)]
	if player.runner != nil {
		player.runner.Start(shot, player.ticks)
	}
	return player.runner != nil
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
	view := w.View()
	for _, e := range w.stage.active {
		if e.Health <= 0 || e.kind.traits.Solid || !view.Contains(e.Position) {
			continue
		}
		if !found || e.Position.Sub(from).Len() < at.Sub(from).Len() {
			at, found = e.Position, true
		}
	}
	return at, found
}

// chance returns a seeded number from 0 up to 1.
func (w *World) chance() float64 {
	const bits = 53 // of a float's fraction
	return float64(w.dice.Uint64()>>(64-bits)) / (1 << bits)
}
