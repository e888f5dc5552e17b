package main

import (
	"fmt"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/plot"
	"kniferunner/weapon"
)

func (s *survey) plotsHeat() bool { return len(s.grid) == 2 }

// plot draws the measured rows: two sweeps as heat maps, and anything else as paths.
func (s *survey) plot() []byte {
	if s.plotsHeat() {
		return s.heatMaps()
	}
	var series []plot.Series
	for _, r := range s.rows {
		series = append(series, plot.Series{Name: r.label, Paths: r.paths})
	}
	return plot.SVG(series)
}

func (s *survey) heatMaps() []byte {
	title := s.rows[0].Name
	var maps []plot.Heat
	for i, target := range s.options.Targets {
		ttk, hit := s.fightMaps(i)
		if s.isMatrix() {
			ttk.Title += ", " + describeTarget(target)
			hit.Title += ", " + describeTarget(target)
		} else {
			title += " against a " + describeTarget(target)
		}
		maps = append(maps, ttk, hit)
	}
	dps, reach := plot.Heat{Title: "damage/s"}, plot.Heat{Title: "range (m)"}
	for _, r := range s.rows {
		dps.Cells = append(dps.Cells, plot.Cell{Value: r.DPS, Text: fmt.Sprintf("%.1f", r.DPS)})
		reach.Cells = append(reach.Cells, plot.Cell{Value: r.Range, Text: fmt.Sprintf("%.1f", r.Range)})
	}
	return plot.HeatMaps(title, scaleOf(s.grid[0]), scaleOf(s.grid[1]), append(maps, dps, reach))
}

// fightMaps returns the maps of the i'th target.
func (s *survey) fightMaps(i int) (ttk, hit plot.Heat) {
	ttk = plot.Heat{Title: "ttk (s)", LowIsStrong: true}
	hit = plot.Heat{Title: "hit"}
	for _, r := range s.rows {
		fight := newFightRow(r.fights[i], false)
		kill := plot.Cell{Text: fight.ttkText(), Missing: fight.TTK == nil}
		if !kill.Missing {
			kill.Value = *fight.TTK
		}
		ttk.Cells = append(ttk.Cells, kill)
		hit.Cells = append(hit.Cells, plot.Cell{Value: fight.Hit, Text: fight.hitText()})
	}
	return ttk, hit
}

func scaleOf(sweep tuning.Sweep) plot.Scale {
	scale := plot.Scale{Title: sweep.Name()}
	if unit := sweep.Param.Unit; unit != "" {
		scale.Title += " (" + unit + ")"
	}
	for _, w := range sweep.Weapons(weapon.Weapon{}) {
		scale.Labels = append(scale.Labels, sweep.Param.Text(&w))
	}
	return scale
}
