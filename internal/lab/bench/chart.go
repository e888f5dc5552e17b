package bench

import (
	"fmt"
	"strconv"

	"kniferunner/internal/lab/plot"
)

// Chart returns an SVG picture of the results' time and allocations.
func Chart(results []Result) []byte {
	times, allocs := plot.Panel{Title: "CPU time a tick"}, plot.Panel{Title: "Allocations a tick"}
	for _, r := range results {
		name := fmt.Sprintf("%s, %d knives", r.Engine, r.Bullets)
		times.Bars = append(times.Bars, plot.Bar{Name: name, Value: r.CPU, Text: fmt.Sprintf("%.3g ms", r.CPU)})
		allocs.Bars = append(allocs.Bars, plot.Bar{Name: name, Value: float64(r.Allocs), Text: strconv.FormatUint(r.Allocs, 10)})
	}
	return plot.Bars("What a tick of the storm costs", []plot.Panel{times, allocs})
}
