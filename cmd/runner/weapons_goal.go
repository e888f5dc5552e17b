package main

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/measure"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
)

// A column is a figure that can be solved for.
type column struct {
	key, heading string
	unit         string
	within       float64 // It is half of the table's last digit, or of a tick.
	ofFight      bool
	of           func(measure.Figures) float64
}

func columns() []column {
	return []column{
		{"rate", "shots/s", "", 0.005, false, func(f measure.Figures) float64 { return f.Rate }},
		{"dps", "damage/s", "", 0.05, false, func(f measure.Figures) float64 { return f.DPS }},
		{"range", "range", "m", 0.05, false, func(f measure.Figures) float64 { return f.Range }},
		{"flight", "flight", "s", physics.Tick / 2, false, func(f measure.Figures) float64 { return f.Flight }},
		{"pool", "pool", "", 0, false, func(f measure.Figures) float64 { return float64(f.Pool) }},
		{"hit", "hit", "", 0.005, true, func(f measure.Figures) float64 { return f.Fights[0].Hit }},
		{"ttk", "ttk", "s", physics.Tick / 2, true, func(f measure.Figures) float64 { return f.Fights[0].TimeToKill() }},
	}
}

func columnKeys() (keys []string) {
	for _, c := range columns() {
		keys = append(keys, c.key)
	}
	return keys
}

// A goal is what -solve and -vary ask for.
type goal struct {
	column column
	figure float64
	span   tuning.Span
}

func parseGoal(solve, vary string) (*goal, error) {
	key, text, found := strings.Cut(strings.ToLower(solve), "=")
	if !found {
		return nil, usagef("-solve is %s; write column=figure, such as ttk=0.97", suggest.Quote(solve))
	}
	key = strings.TrimSpace(key)
	i := slices.IndexFunc(columns(), func(c column) bool { return key == c.key || key == c.heading })
	if i < 0 {
		return nil, usagef("-solve: there is no column of numbers %s; %s", suggest.Quote(key), suggest.Fix(key, columnKeys()))
	}
	g := &goal{column: columns()[i]}
	var err error
	g.figure, err = g.column.parse(strings.TrimSpace(text))
	if err != nil {
		return nil, err
	}
	g.span, err = tuning.ParseSpan(vary)
	return g, err
}

func (c column) parse(text string) (float64, error) {
	digits, percent := strings.CutSuffix(text, "%")
	figure, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(digits, c.unit)), 64)
	if percent {
		figure /= 100
	}
	switch {
	case c.key == "hit" && (err != nil || !(figure >= 0 && figure <= 1)):
		return 0, usagef("-solve: hit is %s; give a share from 0 to 1, or from 0%% to 100%%", suggest.Quote(text))
	case c.key != "hit" && (err != nil || percent || !(figure >= 0) || math.IsInf(figure, 0)):
		return 0, usagef("-solve: %s is %s; give a number that is 0 or more, as the table prints it", c.key, suggest.Quote(text))
	}
	return figure, nil
}

// tolerance is never finer than the figures are measured.
func (g *goal) tolerance() float64 {
	const precision, noise = 1e-4, 1e-9
	return max(g.column.within, precision*g.figure) + noise
}
