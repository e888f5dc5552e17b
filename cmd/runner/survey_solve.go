package main

import (
	"fmt"
	"math"
	"slices"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/measure"
	"kniferunner/weapon"
)

// solve makes one row, of the weapon that meets the goal.
func (s *survey) solve(l tuning.Loadout, tunes *tuning.Flags) error {
	if s.isMatrix() {
		return usagef("-solve takes one -target at one -distance, and these make %d", len(s.options.Targets))
	}
	span := s.goal.span
	i, err := span.Index("-vary", s.weapons, l.InHand)
	if err != nil {
		return err
	}
	name := s.measuredFor(l.InHand, tunes)
	tried := slices.Clone(s.weapons)
	varied := &tried[i]
	if !hasWeapon(chainOf(name, tried), varied.Name) {
		return neverFires("-vary", chainOf(name, tried), varied.Name)
	}

	start, _ := span.Amount(varied)
	log, tries := newProgressLog(), 0
	solution, err := measure.Solve(measure.Problem{
		Min: span.Min, Max: span.Max, Start: start, Grain: span.Grain(), Goal: s.goal.figure, Within: s.goal.tolerance(),
		Figure: func(value float64) (float64, error) {
			span.Set(varied, value)
			tries++
			return s.figureOf(chainOf(name, tried), fmt.Sprintf("%s=%s, try %d", span.Name(), span.Param.Text(varied), tries), log)
		},
	})
	if err != nil {
		return err
	}
	span.Set(varied, solution.Value)
	l.Weapons = tried
	l.InHand = name
	flags := tunes.CommandLineOf(l)
	if !solution.Met {
		return s.unmet(solution, flags)
	}
	row := newWeaponRow(chainOf(name, tried))
	row.vary(span.Subject, varied)
	row.Flags = flags
	s.rows = []weaponRow{row}
	return nil
}

// figureOf measures the goal's column. It is NaN for weapons that cannot be played.
func (s *survey) figureOf(chain []weapon.Weapon, label string, log *progressLog) (float64, error) {
	if playable := tuning.CheckTogether(chain) == nil; !playable {
		return math.NaN(), nil
	}
	options := s.options
	if !s.goal.column.ofFight {
		options.Targets = nil
	}
	show, finish := showProgress(label)
	defer finish()
	f, err := measure.Weapon(chain[0], chain, options, func(share float64) {
		show(share)
		log.note(label, share)
	})
	if err != nil {
		return 0, err
	}
	return s.goal.column.of(f), nil
}

func (s *survey) unmet(nearest measure.Solution, flags string) error {
	g := s.goal
	failure := fmt.Sprintf("no %s from %s gives %s=%s", g.span.Name(), g.span.Limits(), g.column.key, number(g.figure))
	if g.column.ofFight {
		failure += " against a " + describeTarget(s.options.Targets[0])
	}
	switch {
	case math.IsNaN(nearest.Figure):
		return fmt.Errorf("%s; all %d values tried need too many bodies", failure, nearest.Tries)
	case math.IsInf(nearest.Figure, 0) && !s.options.BestAim:
		return fmt.Errorf("%s; none of the %d values tried kills it, but one might with -aim best", failure, nearest.Tries)
	case math.IsInf(nearest.Figure, 0):
		return fmt.Errorf("%s; none of the %d values tried kills it", failure, nearest.Tries)
	}
	return fmt.Errorf("%s; the nearest of %d values tried gives %s: %s", failure, nearest.Tries, decimal(nearest.Figure), flags)
}
