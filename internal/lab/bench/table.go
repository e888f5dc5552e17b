package bench

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"kniferunner/internal/lab/storm"
)

// WriteTable prints results for people, each beside the pooled engine's if that was run.
func WriteTable(w io.Writer, results []Result) error {
	t := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(t, "engine\tbullets\tCPU ms\tmedian ms\t99th ms\tallocs\tbytes\tcollections\thits\toff screen\tvs pooled\t")
	for _, r := range results {
		speed := "-"
		if i := slices.IndexFunc(results, func(p Result) bool { return p.Engine == storm.Pooled && p.Bullets == r.Bullets }); i >= 0 && r.CPU > 0 {
			speed = fmt.Sprintf("%.1fx", results[i].CPU/r.CPU)
		}
		fmt.Fprintf(t, "%s\t%d\t%.3f\t%.3f\t%.3f\t%d\t%d\t%d\t%d\t%d\t%s\t\n",
			r.Engine, r.Bullets, r.CPU, r.Median, r.P99, r.Allocs, r.Bytes, r.Collections, r.Hits, r.Offscreen, speed)
	}
	if err := t.Flush(); err != nil || len(results) == 0 {
		return err
	}
	_, err := fmt.Fprintf(w, "\nTimes, allocations and bytes are per tick; the counts are over %d ticks. A frame is 16.7 ms.\n", results[0].Ticks)
	return err
}
