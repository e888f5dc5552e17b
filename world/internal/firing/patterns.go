package firing

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/bullet/pattern"
	"kniferunner/weapon"
)

type patternPlayer struct {
	source     weapon.Pattern
	runner     *pattern.Runner // nil with no pattern
	ticks      int             // that a start may fire for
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
			*player, s.Fault = patternPlayer{source: each.Pattern}, nil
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
				Target: s.host.Target, Rand: s.host.Rand, Rank: pattern.MiddleRank,
			})
		}
		player.ticks = r.ticks
		player.capacity = capacity(each, pool)
		player.mostStarts = r.mostStarts(each, player.capacity)
		player.runner.Reserve(min(r.starts(each, pool.Size()), player.mostStarts), pool.Size())
	}
	return nil
}

// launchForPattern launches a bullet of the i'th weapon, unless its pool has overflowed in this tick.
func (s *Set) launchForPattern(i int, shot bullet.Shot) (bullet.Handle, error) {
	player := &s.players[i]
	if !player.fired.allows(s.space.Steps(), player.capacity) {
		return bullet.Handle{}, bullet.ErrFull
	}
	handle, err := s.host.Launch(s.All[i].Name, shot)
	player.fired.tried++
	if err == nil {
		player.fired.launched++
	}
	return handle, err
}

func (s *Set) startPattern(of *weapon.Weapon, shot bullet.Shot) bool {
	player := &s.players[slices.Index(s.All, of)]
	if player.runner == nil || player.runner.Emitters() >= player.mostStarts {
		return false
	}
	player.runner.Start(shot, player.ticks)
	return true
}

// RunPatterns gives every script its tick. One that fails sets Fault, and stops its
// weapon's pattern until the next shot.
func (s *Set) RunPatterns() {
	for runner := range s.Runners {
		if err := runner.Step(); err != nil && s.Fault == nil {
			if fault, ok := err.(*pattern.Error); ok { //nolint:errorlint // it is never wrapped, and is reused
				err = new(*fault)
			}
			s.Fault = err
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
