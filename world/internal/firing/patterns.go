package firing

import (
	"kniferunner/bullet"
	"kniferunner/bullet/pattern"
	"kniferunner/physics"
	"kniferunner/weapon"
)

type patternPlayer struct {
	source     weapon.Pattern
	runner     *pattern.Runner // It is nil with no pattern.
	ticks      int             // A start may fire for this long.
	bullets    int             // One start fires at most this many.
	mostStarts int             // No more may be in progress at once.
	capacity   int
	fired      tally
}

func patterned(w *weapon.Weapon) bool { return w.Pattern != weapon.Pattern{} }

// loadPatterns follows the weapons and their pools. A pattern that has changed stops.
func (s *Set) loadPatterns() error {
	s.players = append(s.players, make([]patternPlayer, len(s.All)-len(s.players))...)
	for i, each := range s.All {
		player, pool := &s.players[i], s.Factory.Pool(each.Name)
		if player.source != each.Pattern {
			*player = patternPlayer{source: each.Pattern}
			s.PatternErr = nil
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
				Launch: func(shot bullet.Shot) (bullet.Handle, error) { return s.launchForPattern(i, shot) },
				Target: s.nearestTarget, Rand: s.random, Rank: pattern.MiddleRank,
			})
		}
		player.ticks = r.ticks
		player.bullets = r.bullets
		player.capacity = capacity(each, pool)
		player.mostStarts = r.mostStarts(each, player.capacity)
		player.runner.Reserve(min(r.starts(each, pool.Size()), player.mostStarts), pool.Size())
	}
	return nil
}

// launchForPattern launches a bullet of the i'th weapon, unless its pool has overflowed in this tick.
func (s *Set) launchForPattern(i int, shot bullet.Shot) (bullet.Handle, error) {
	player := &s.players[i]
	if !thins(s.All[i]) && !player.fired.allows(s.space.Steps(), player.capacity) {
		return bullet.Handle{}, bullet.ErrFull
	}
	handle, err := s.launch(s.All[i].Name, shot)
	player.fired.tried++
	if err == nil {
		player.fired.launched++
	}
	return handle, err
}

func (s *Set) startPattern(of *weapon.Weapon, shot bullet.Shot) bool {
	player := &s.players[s.byName[of.Name]]
	switch {
	case player.runner == nil:
		return false
	case player.runner.Emitters() < player.mostStarts:
		player.runner.Start(shot, player.ticks)
	case thins(of):
		s.Factory.Pool(of.Name).LeaveOut(&shot, player.bullets)
	default:
		return false
	}
	return true
}

// RunPatterns gives every script its tick. One that fails sets PatternErr, and stops its
// weapon's pattern until the next shot.
func (s *Set) RunPatterns() {
	for runner := range s.Runners {
		if err := runner.Step(); err != nil && s.PatternErr == nil {
			if fault, ok := err.(*pattern.Error); ok { //nolint:errorlint // it is never wrapped, and is reused
				err = new(*fault)
			}
			s.PatternErr = err
		}
	}
}

// Runners yields the runner of each weapon that has a pattern and a pool.
func (s *Set) Runners(yield func(*pattern.Runner) bool) {
	for i := range s.players {
		if runner := s.players[i].runner; runner != nil && !yield(runner) {
			return
		}
	}
}

// StopPatterns ends all that have been started. Their bullets fly straight on.
func (s *Set) StopPatterns() {
	for runner := range s.Runners {
		runner.Stop()
	}
}

// Patterning reports whether a pattern is being played, and so may yet fire.
func (s *Set) Patterning() bool {
	for runner := range s.Runners {
		if runner.Running() {
			return true
		}
	}
	return false
}

// nearestTarget returns what a side's pattern aims at.
func (s *Set) nearestTarget(from physics.Vec, tag int) (at physics.Vec, found bool) {
	const sight = 100 // m
	side := &s.Sides[tag]
	if side.Targets == nil && side.Shot.Seeks != 0 {
		if near := s.space.Near(from, sight, side.Shot.Seeks); len(near) > 0 {
			return near[0].Middle, true
		}
	}
	for _, target := range side.Targets {
		if !found || target.Sub(from).Len() < at.Sub(from).Len() {
			at = target
			found = true
		}
	}
	return at, found
}

// random returns a seeded number from 0 up to 1.
func (s *Set) random() float64 {
	const fractionBits = 53
	return float64(s.rng.Uint64()>>(64-fractionBits)) / (1 << fractionBits)
}
