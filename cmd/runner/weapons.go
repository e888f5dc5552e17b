package main

import (
	"fmt"
	"os"
	"slices"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/measure"
	"kniferunner/internal/play/run"
	"kniferunner/world"
)

func weapons(args []string) error {
	set, flags := newFlagSet("weapons"), &weaponsFlags{}
	tunes := tuning.NewFlags(set)
	flags.define(set)
	if err := parse(set, args); err != nil {
		return err
	}
	s, err := flags.survey(set)
	if err != nil {
		return err
	}
	l, err := tunes.Over(tuning.Stock())
	if err != nil {
		return err
	}
	s.weapons = l.Weapons
	s.options.Actors = l.TunedActors()
	s.options.Targets, err = parseTargets(flags.target, flags.distance, s.options.Actors)
	if err != nil {
		return err
	}
	if len(s.subjects()) > 0 { // Another value may give an effect to one that has none by itself.
		warn(messages(tunes.MistypedTables(tuning.Stock()))...)
	} else {
		warn(messages(tunes.Warnings())...)
	}
	warn(messages(tuning.PatternWarnings(l.Weapons))...)
	if flags.toml {
		_, err := os.Stdout.Write(l.FullFile())
		return err
	}
	if err := run.CheckOutput("-plot", flags.plot, tunes.Configs); err != nil {
		return err
	}
	if slices.ContainsFunc(s.options.Targets, func(t measure.Target) bool { return t.Distance > world.ViewWidth }) {
		warn(fmt.Sprintf("-distance puts the target out of view, and bullets are reclaimed after about %g m", world.ViewWidth))
	}

	switch {
	case s.goal != nil:
		err = s.solve(l, tunes)
	case len(s.grid) > 0:
		err = s.sweep(l.InHand, tunes)
	default:
		err = s.choose(flags.only)
	}
	if err != nil {
		return err
	}
	if flag := tunes.ForHand(); flag != "" && !s.fires(l.InHand) {
		warn(fmt.Sprintf("%s tunes %s, the weapon in hand, which %s; add -weapon %s to tune that", flag, l.InHand, flags.leftOutBy(), s.rows[0].Name))
	}
	if fights := len(s.rows) * len(s.options.Targets); fights > maxFights {
		return usagef("-target and -distance make %d fights for these %d rows; the most is %d", fights, len(s.rows), maxFights)
	}
	switch {
	case flags.json:
		return s.printJSON()
	case flags.csv:
		return s.printCSV()
	case s.isMatrix():
		return s.printMatrix()
	}
	return s.printTable()
}
