package bench

import (
	"fmt"
	"strconv"

	"kniferunner/internal/lab/plot"
)

// Chart returns an SVG picture of the time and allocations in a scene.
func Chart(scene Scene, results []Result) []byte {
	times, allocs := plot.Panel{Title: "CPU time a tick"}, plot.Panel{Title: "Allocations a tick"}
	_, missiles := scene.Missiles()
	for _, r := range results {
		name := fmt.Sprintf("%s, %d %s", r.Engine, r.Bullets, missiles)
		times.Bars = append(times.Bars, plot.Bar{Name: name, Value: r.CPU, Text: fmt.Sprintf("%.3g ms", r.CPU)})
		allocs.Bars = append(allocs.Bars, plot.Bar{Name: name, Value: float64(r.Allocs), Text: strconv.FormatUint(r.Allocs, 10)})
	}
	return plot.Bars(fmt.Sprintf("What a tick of the %s costs", scene), []plot.Panel{times, allocs})
}
