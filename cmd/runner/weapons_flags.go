package main

import (
	"flag"
	"fmt"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/measure"
	"kniferunner/internal/suggest"
	"kniferunner/world"
)

// weaponsFlags are those of runner weapons, besides the tuning flags.
type weaponsFlags struct {
	json, csv, toml       bool
	sweeps                []string
	only, plot            string
	target, distance, aim string
	solve, vary           string
	seed                  uint64
}

func (f *weaponsFlags) define(set *flag.FlagSet) {
	set.BoolVar(&f.json, "json", false, "print the figures as JSON")
	set.BoolVar(&f.csv, "csv", false, "print the figures as CSV, for a spreadsheet")
	set.BoolVar(&f.toml, "toml", false, "print the settings in force as a commented weapon file, and measure nothing")
	set.Func("sweep", "measure the weapon in hand once for each value of `param=first:last:step`, or of a list; several make a grid\n"+
		"(examples: -sweep speed=10:60:10, -sweep kind=ball,spear, -sweep shard.count=3,7,15)", func(text string) error {
		f.sweeps = append(f.sweeps, text)
		return nil
	})
	set.StringVar(&f.only, "only", "", "measure only the weapons with these `names`, such as knife,spear")
	set.StringVar(&f.plot, "plot", "", "draw the bullets' paths in an SVG `file`, or heat maps of two sweeps")
	set.StringVar(&f.target, "target", "", "add the share of bullets that hit a thing of this `class`, and the time to kill it; a list gives a matrix:\n"+
		suggest.List(append(targetNames(), "an actor of your own")))
	set.StringVar(&f.distance, "distance", "10", fmt.Sprintf("`metres` from the muzzle to the target, 0 to %d; a list gives a matrix", measure.MaxDistance))
	set.StringVar(&f.aim, "aim", "", "the shooter's `aim` in a fight: best, degrees above the horizontal such as 20, or target+20 to follow the target")
	set.StringVar(&f.solve, "solve", "", "find the value of -vary that gives this `column=figure`, such as ttk=0.97, and print the flags:\n"+suggest.List(columnKeys()))
	set.StringVar(&f.vary, "vary", "", "the `param` that -solve changes (examples: -vary delay, -vary speed=10:60, -vary shard.count)")
	set.Uint64Var(&f.seed, "seed", 1, "`number` that scatter and a target's choices follow from")
}

// survey returns what the flags ask for, as yet with no weapons or targets.
func (f *weaponsFlags) survey(set *flag.FlagSet) (s *survey, err error) {
	given := map[string]bool{}
	set.Visit(func(each *flag.Flag) { given[each.Name] = true })
	if err := f.checkTogether(given); err != nil {
		return nil, err
	}
	s = &survey{plotPath: f.plot, showsAim: f.aim != "", options: measure.Options{Seed: f.seed}}
	s.grid, err = tuning.ParseGrid(f.sweeps)
	if err != nil {
		return nil, err
	}
	if f.plot != "" && len(s.grid) > 2 {
		return nil, usagef("-plot draws one sweep as paths or two as heat maps, and there are %d; fix one with its own flag", len(s.grid))
	}
	if f.aim != "" {
		s.options.Aim, s.options.BestAim, err = parseAim(f.aim)
	}
	if err == nil && f.solve != "" {
		s.goal, err = parseGoal(f.solve, f.vary)
	}
	if err != nil {
		return nil, err
	}
	if f.target == "" && (f.aim != "" || s.goal != nil && s.goal.column.ofFight) {
		f.target = string(world.Dummy)
		warn("there is no -target, so it is a " + f.target)
	}
	if given["distance"] && f.target == "" {
		return nil, usagef("-distance needs a -target: %s", suggest.List(targetNames()))
	}
	return s, nil
}

func (f *weaponsFlags) checkTogether(given map[string]bool) error {
	for _, name := range []string{"json", "csv", "sweep", "only", "plot", "target", "aim", "solve", "vary", "seed"} {
		if f.toml && given[name] {
			return usagef("-toml measures nothing, so it cannot go with -%s", name)
		}
	}
	switch {
	case f.json && f.csv:
		return usagef("give -json or -csv, not both")
	case f.sweeps != nil && f.only != "":
		return usagef("-sweep measures only the weapon that -weapon names, so it cannot go with -only")
	case f.solve != "" && f.only != "":
		return usagef("-solve measures only the weapon that -weapon names, so it cannot go with -only")
	case f.solve != "" && f.sweeps != nil:
		return usagef("give -solve or -sweep, not both")
	case f.solve != "" && f.vary == "":
		return usagef("-solve needs a parameter to change, such as -vary delay")
	case f.solve == "" && f.vary != "":
		return usagef("-vary needs a figure to reach, such as -solve ttk=0.97")
	}
	return nil
}

// leftOutBy says why a weapon has no row.
func (f *weaponsFlags) leftOutBy() string {
	if f.only != "" {
		return "-only leaves out"
	}
	return "is not measured"
}
