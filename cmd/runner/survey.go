package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/lab/measure"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// A survey is the work of runner weapons: some rows, and how to measure them.
type survey struct {
	weapons  []weapon.Weapon // all that are in force
	grid     tuning.Grid
	options  measure.Options
	plotPath string
	rows     []weaponRow
}

// A weaponRow is a line of runner weapons.
type weaponRow struct {
	Name   string  `json:"name"`
	Rate   float64 `json:"rate"`
	DPS    float64 `json:"dps"`
	Range  float64 `json:"range"`
	Flight float64 `json:"flight"`
	Pool   int     `json:"pool"`
	End    string  `json:"end"`
	*fightRow
	Param  string            `json:"param,omitempty"`  // that the first -sweep varies
	Value  string            `json:"value,omitempty"`  // as its flag takes it
	Values map[string]string `json:"values,omitempty"` // the same, of every -sweep

	label  string
	weapon weapon.Weapon
	paths  [][]physics.Vec
}

// A fightRow is what -target adds.
type fightRow struct {
	Hit float64  `json:"hit"`
	TTK *float64 `json:"ttk"` // nil if there was no kill
}

// choose makes a row of each weapon in a list with commas, or if it is empty of all
// but the stock patterns.
func (s *survey) choose(only string) error {
	var rows []weaponRow
	var names []string
	for _, w := range s.weapons {
		rows = append(rows, weaponRow{Name: w.Name, label: w.Name, weapon: w})
		names = append(names, w.Name)
	}
	if only == "" {
		s.rows = slices.DeleteFunc(rows, func(r weaponRow) bool { return tuning.IsStockPattern(r.weapon) })
		return nil
	}
	for name := range strings.SplitSeq(only, ",") {
		i := slices.Index(names, strings.ToLower(strings.TrimSpace(name)))
		if i < 0 {
			return usagef("-only: there is no weapon %s; %s", suggest.Quote(name), suggest.Fix(name, names))
		}
		s.rows = append(s.rows, rows[i])
	}
	return nil
}

// sweep makes a row of one weapon for each point of the grid.
func (s *survey) sweep(name string) error {
	tried, i := slices.Clone(s.weapons), slices.IndexFunc(s.weapons, func(w weapon.Weapon) bool { return w.Name == name })
	points, log := s.grid.Weapons(s.weapons[i]), newProgressLog()
	const label = "checking the grid"
	show, finish := showProgress(label)
	defer finish()
	for n, w := range points {
		share := float64(n) / float64(len(points))
		show(share)
		log.note(label, share)
		first, settings := s.grid[0].Param, ""
		row := weaponRow{Name: name, Param: first.Name, Value: first.Text(&w), Values: map[string]string{}, weapon: w}
		for _, each := range s.grid {
			row.Values[each.Param.Name] = each.Param.Text(&w)
			settings += " " + each.Param.Name + "=" + each.Param.Text(&w)
		}
		row.label = name + settings
		tried[i] = w
		if err := tuning.CheckTogether(tried); err != nil {
			return usagef("-sweep: at%s, %v", settings, err)
		}
		s.rows = append(s.rows, row)
	}
	return nil
}

// fires reports whether one of the rows is the named weapon, or sets it off.
func (s *survey) fires(name string) bool {
	return slices.ContainsFunc(s.rows, func(r weaponRow) bool {
		return slices.ContainsFunc(weapon.Chain(r.weapon, s.weapons), func(w weapon.Weapon) bool { return w.Name == name })
	})
}

func (s *survey) hasTarget() bool { return s.options.Target != measure.Target{} }

// measure fills in each row's figures and hands it on at once, as one can take
// minutes. If there is a path, it then draws the plot.
func (s *survey) measure(done func(*weaponRow) error) error {
	log := newProgressLog()
	for i := range s.rows {
		r := &s.rows[i]
		label := fmt.Sprintf("%s, %d of %d", r.label, i+1, len(s.rows))
		show, finish := showProgress(label)
		f, err := measure.Weapon(r.weapon, s.weapons, s.options, func(share float64) {
			show(share)
			log.note(label, (float64(i)+share)/float64(len(s.rows)))
		})
		finish()
		if err != nil {
			return err
		}
		r.fill(f)
		if s.plotPath != "" && !s.plotsHeat() {
			r.paths = f.Paths
		}
		if err := done(r); err != nil {
			return err
		}
	}
	if s.plotPath == "" {
		return nil
	}
	return fileio.Write(s.plotPath, s.plot())
}

func (r *weaponRow) fill(f measure.Figures) {
	const precision = 1e4
	round := func(n float64) float64 { return math.Round(n*precision)/precision + 0 } // adding 0 turns −0 into 0
	r.Rate = round(f.Rate)
	r.DPS = round(f.DPS)
	r.Range = round(f.Range)
	r.Flight = round(f.Flight)
	r.Pool = f.Pool
	r.End = f.End.String()
	if f.Fight != nil {
		r.fightRow = (&fightRow{Hit: round(f.Fight.Hit)})
		if f.Fight.Killed {
			r.TTK = new(round(f.Fight.Seconds))
		}
	}
}
