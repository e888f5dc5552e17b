package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/lab/measure"
	"kniferunner/internal/lab/plot"
	"kniferunner/internal/play/run"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

// A weaponRow is a line of runner weapons.
type weaponRow struct {
	Name   string  `json:"name"`
	Rate   float64 `json:"rate"`
	DPS    float64 `json:"dps"`
	Range  float64 `json:"range"`
	Flight float64 `json:"flight"`
	Pool   int     `json:"pool"`
	End    string  `json:"end"`
	Param  string  `json:"param,omitempty"` // that -sweep varies
	Value  string  `json:"value,omitempty"` // as its flag takes it

	weapon weapon.Weapon
}

func weapons(args []string) error {
	set := newFlagSet("weapons")
	tunes := tuning.NewFlags(set)
	asJSON := set.Bool("json", false, "print the figures as JSON")
	asTOML := set.Bool("toml", false, "print the settings in force as a commented weapon file, and measure nothing")
	sweep := set.String("sweep", "", "measure the weapon in hand once for each value of `param=first:last:step`")
	only := set.String("only", "", "measure only the weapons with these `names`, such as knife,spear")
	plotPath := set.String("plot", "", "draw the bullets' paths in an SVG `file`")
	if err := parse(set, args); err != nil {
		return err
	}
	switch {
	case *asTOML && (*asJSON || *sweep != "" || *only != "" || *plotPath != ""):
		return usagef("-toml measures nothing, so it cannot go with -json, -sweep, -only or -plot")
	case *sweep != "" && *only != "":
		return usagef("-sweep measures only the weapon that -weapon names, so it cannot go with -only")
	}
	all, inHand, err := tunes.Resolve()
	if err != nil {
		return err
	}
	warn(messages(tuning.Warnings(tunes.Configs...))...)
	if *asTOML {
		_, err := os.Stdout.Write(tuning.TOML(all))
		return err
	}

	rows, err := chosenRows(all, *only)
	if *sweep != "" {
		rows, err = sweptRows(all, inHand, *sweep)
	}
	if err != nil {
		return err
	}
	if err := run.CheckOutput("-plot", *plotPath, tunes.Configs); err != nil {
		return err
	}
	if flag := tunes.ForHand(); flag != "" && !anyFires(rows, all, inHand) {
		warn(fmt.Sprintf("%s tunes %s, the weapon in hand, which -only leaves out; add -weapon %s to tune that", flag, inHand, rows[0].Name))
	}
	if *asJSON {
		if err := measureRows(rows, all, *plotPath, func(*weaponRow) error { return nil }); err != nil {
			return err
		}
		return printJSON(rows)
	}
	printRow, err := beginTable(rows)
	if err != nil {
		return err
	}
	return measureRows(rows, all, *plotPath, printRow)
}

// anyFires reports whether one of the rows is the named weapon, or fires it on impact.
func anyFires(rows []weaponRow, all []weapon.Weapon, name string) bool {
	return slices.ContainsFunc(rows, func(r weaponRow) bool {
		return slices.ContainsFunc(measure.Chain(r.weapon, all), func(w weapon.Weapon) bool { return w.Name == name })
	})
}

func chosenRows(all []weapon.Weapon, only string) ([]weaponRow, error) {
	var rows, chosen []weaponRow
	var names []string
	for _, w := range all {
		rows, names = append(rows, weaponRow{Name: w.Name, weapon: w}), append(names, w.Name)
	}
	if only == "" {
		return rows, nil
	}
	for name := range strings.SplitSeq(only, ",") {
		i := slices.Index(names, strings.ToLower(strings.TrimSpace(name)))
		if i < 0 {
			return nil, usagef("-only: there is no weapon %s; %s", suggest.Quote(name), suggest.Mend(name, names))
		}
		chosen = append(chosen, rows[i])
	}
	return chosen, nil
}

func sweptRows(all []weapon.Weapon, inHand, text string) ([]weaponRow, error) {
	sweep, err := tuning.ParseSweep(text)
	if err != nil {
		return nil, err
	}
	var rows []weaponRow
	tried, i := slices.Clone(all), slices.IndexFunc(all, func(w weapon.Weapon) bool { return w.Name == inHand })
	for _, w := range sweep.Weapons(all[i]) {
		row := weaponRow{Name: w.Name, Param: sweep.Param.Name, Value: sweep.Param.Text(&w), weapon: w}
		tried[i] = w
		if err := tuning.Validate(tried); err != nil {
			return nil, usagef("-sweep: at %s=%s, %v", row.Param, row.Value, err)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// measureRows fills in each row's figures and hands it on at once, as one can take
// minutes. If there is a path, it then draws the plot.
func measureRows(rows []weaponRow, all []weapon.Weapon, plotPath string, done func(*weaponRow) error) error {
	const precision = 1e4
	round := func(n float64) float64 { return math.Round(n*precision)/precision + 0 } // adding 0 turns −0 into 0
	var series []plot.Series
	for i := range rows {
		r := &rows[i]
		show, finish := showProgress(fmt.Sprintf("%s, %d of %d", r.label(), i+1, len(rows)))
		f, err := measure.Weapon(r.weapon, all, show)
		if finish(); err != nil {
			return err
		}
		r.Rate, r.DPS, r.Range, r.Flight = round(f.Rate), round(f.DPS), round(f.Range), round(f.Flight)
		r.Pool, r.End = f.Pool, f.End.String()
		if err := done(r); err != nil {
			return err
		}
		if plotPath != "" {
			series = append(series, plot.Series{Name: r.label(), Paths: f.Paths})
		}
	}
	if plotPath == "" {
		return nil
	}
	return fileio.Write(plotPath, plot.SVG(series))
}

func (r *weaponRow) label() string {
	if r.Param == "" {
		return r.Name
	}
	return r.Name + " " + r.Param + "=" + r.Value
}

// beginTable prints the table's heading, and returns what prints a row beneath it.
func beginTable(rows []weaponRow) (printRow func(*weaponRow) error, err error) {
	const first = "weapon"
	width := len(first)
	for _, r := range rows {
		width = max(width, utf8.RuneCountInString(r.label()))
	}
	_, err = fmt.Printf("%-*s  shots/s  damage/s  range (m)  flight (s)  pool  end\n", width, first)
	return func(r *weaponRow) error {
		_, err := fmt.Printf("%-*s  %7.2f  %8.1f  %9.1f  %10.2f  %4d  %s\n", width, r.label(), r.Rate, r.DPS, r.Range, r.Flight, r.Pool, r.End)
		return err
	}, err
}
