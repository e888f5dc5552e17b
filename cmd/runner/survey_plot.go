package main

import (
	"fmt"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/plot"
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
	ttk, hit := plot.Heat{Title: "ttk (s)", LowIsStrong: true}, plot.Heat{Title: "hit"}
	dps, reach := plot.Heat{Title: "damage/s"}, plot.Heat{Title: "range (m)"}
	for _, r := range s.rows {
		dps.Cells = append(dps.Cells, plot.Cell{Value: r.DPS, Text: fmt.Sprintf("%.1f", r.DPS)})
		reach.Cells = append(reach.Cells, plot.Cell{Value: r.Range, Text: fmt.Sprintf("%.1f", r.Range)})
		if !s.hasTarget() {
			continue
		}
		kill := plot.Cell{Text: r.ttkText(), Missing: r.TTK == nil}
		if !kill.Missing {
			kill.Value = *r.TTK
		}
		ttk.Cells = append(ttk.Cells, kill)
		hit.Cells = append(hit.Cells, plot.Cell{Value: r.Hit, Text: r.hitText()})
	}
	title, maps := s.rows[0].Name, []plot.Heat{dps, reach}
	if target := s.options.Target; s.hasTarget() {
		title = fmt.Sprintf("%s against a %s at %g m", title, target.Class, target.Distance)
		maps = []plot.Heat{ttk, hit, dps, reach}
	}
	return plot.HeatMaps(title, s.scale(s.grid[0]), s.scale(s.grid[1]), maps)
}

func (s *survey) scale(sweep tuning.Sweep) plot.Scale {
	scale := plot.Scale{Title: sweep.Param.Name}
	if unit := sweep.Param.Unit; unit != "" {
		scale.Title += " (" + unit + ")"
	}
	for _, w := range sweep.Weapons(s.rows[0].weapon) {
		scale.Labels = append(scale.Labels, sweep.Param.Text(&w))
	}
	return scale
}
