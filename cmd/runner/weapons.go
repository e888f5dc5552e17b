package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/measure"
	"kniferunner/internal/play/run"
	"kniferunner/internal/suggest"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// weaponsFlags are those of runner weapons, besides the tuning flags.
type weaponsFlags struct {
	json, csv, toml  bool
	sweeps           []string
	only, plot       string
	target, distance string
	seed             uint64
}

func (f *weaponsFlags) define(set *flag.FlagSet) {
	set.BoolVar(&f.json, "json", false, "print the figures as JSON")
	set.BoolVar(&f.csv, "csv", false, "print the figures as CSV, for a spreadsheet")
	set.BoolVar(&f.toml, "toml", false, "print the settings in force as a commented weapon file, and measure nothing")
	set.Func("sweep", "measure the weapon in hand once for each value of `param=first:last:step`; several make a grid", func(text string) error {
		f.sweeps = append(f.sweeps, text)
		return nil
	})
	set.StringVar(&f.only, "only", "", "measure only the weapons with these `names`, such as knife,spear")
	set.StringVar(&f.plot, "plot", "", "draw the bullets' paths in an SVG `file`, or heat maps of two sweeps")
	set.StringVar(&f.target, "target", "", "add the share of bullets that hit a thing of this `class`, and the time to kill it:\n"+suggest.List(append(targetNames(), "an actor of your own")))
	set.StringVar(&f.distance, "distance", "10", fmt.Sprintf("`metres` from the muzzle to the target, 0 to %d", measure.MaxDistance))
	set.Uint64Var(&f.seed, "seed", 1, "`number` that scatter and a target's choices follow from")
}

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
	all, inHand := l.Weapons, l.InHand
	s.options.Actors = l.TunedActors()
	if flags.target != "" {
		s.options.Target, err = parseTarget(flags.target, flags.distance, s.options.Actors)
		if err != nil {
			return err
		}
	}
	if len(s.grid) > 0 { // A sweep may give an effect to a value that has none by itself.
		warn(messages(tunes.MistypedTables(tuning.Stock()))...)
	} else {
		warn(messages(tunes.Warnings())...)
	}
	warn(messages(tuning.PatternWarnings(all))...)
	if flags.toml {
		_, err := os.Stdout.Write(append(tuning.TOML(all), l.ActorTables()...))
		return err
	}

	s.weapons = all
	if len(s.grid) > 0 {
		err = s.sweep(inHand)
	} else {
		err = s.choose(flags.only)
	}
	if err != nil {
		return err
	}
	if err := run.CheckOutput("-plot", flags.plot, tunes.Configs); err != nil {
		return err
	}
	if flag := tunes.ForHand(); flag != "" && !s.fires(inHand) {
		warn(fmt.Sprintf("%s tunes %s, the weapon in hand, which -only leaves out; add -weapon %s to tune that", flag, inHand, s.rows[0].Name))
	}
	if s.options.Target.Distance > world.ViewWidth {
		warn(fmt.Sprintf("-distance puts the target out of view, and bullets are reclaimed after about %g m", world.ViewWidth))
	}
	switch {
	case flags.json:
		return s.printJSON()
	case flags.csv:
		return s.printCSV()
	}
	return s.printTable()
}

// survey returns what the flags ask for, as yet with no weapons.
func (f *weaponsFlags) survey(set *flag.FlagSet) (*survey, error) {
	given := map[string]bool{}
	set.Visit(func(each *flag.Flag) { given[each.Name] = true })
	switch {
	case f.toml && (f.json || f.csv || f.sweeps != nil || f.only != "" || f.plot != "" || f.target != "" || given["seed"]):
		return nil, usagef("-toml measures nothing, so it cannot go with -json, -csv, -sweep, -only, -plot, -target or -seed")
	case f.json && f.csv:
		return nil, usagef("give -json or -csv, not both")
	case f.sweeps != nil && f.only != "":
		return nil, usagef("-sweep measures only the weapon that -weapon names, so it cannot go with -only")
	case given["distance"] && f.target == "":
		return nil, usagef("-distance needs a -target: %s", suggest.List(targetNames()))
	}
	grid, err := tuning.ParseGrid(f.sweeps)
	if err != nil {
		return nil, err
	}
	if f.plot != "" && len(grid) > 2 {
		return nil, usagef("-plot draws one sweep as paths or two as heat maps, and there are %d; fix one with its own flag", len(grid))
	}
	return &survey{grid: grid, plotPath: f.plot, options: measure.Options{Seed: f.seed}}, nil
}

func parseTarget(name, distance string, actors []actor.Type) (measure.Target, error) {
	metres, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(distance, "m")), 64)
	if err != nil || !(metres >= 0 && metres <= measure.MaxDistance) {
		return measure.Target{}, usagef("-distance is %s; give metres from 0 to %d, such as 12.5", suggest.Quote(distance), measure.MaxDistance)
	}
	class, err := findTarget(name, actors)
	return measure.Target{Class: class, Distance: metres}, err
}

func findTarget(name string, actors []actor.Type) (world.Class, error) {
	switch class := world.Class(strings.ToLower(strings.TrimSpace(name))); {
	case slices.Contains(measure.Targets(actors...), class):
		return class, nil
	case slices.Contains(world.Classes(), class):
		return "", usagef("-target: bullets alone cannot destroy the class %s; choose %s", class, suggest.List(targetNames(actors...)))
	}
	return "", usagef("-target: there is no class %s; %s", suggest.Quote(name), suggest.Fix(name, targetNames(actors...)))
}

func targetNames(actors ...actor.Type) (names []string) {
	for _, class := range measure.Targets(actors...) {
		names = append(names, string(class))
	}
	return names
}
