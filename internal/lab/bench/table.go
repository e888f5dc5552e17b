package bench

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"kniferunner/internal/lab/storm"
)

// WriteTable prints results for people. Each is compared with the pooled engine's and
// the flat array's, if those were run.
func WriteTable(w io.Writer, results []Result) error {
	withFlat := slices.ContainsFunc(results, func(r Result) bool { return r.Engine == storm.Flat })
	t := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(t, "engine\tbullets\tCPU ms\tmedian ms\t99th ms\tallocs\tbytes\tcollections\thits\toff screen\tvs pooled\t")
	if withFlat {
		fmt.Fprint(t, "cost vs flat\t")
	}
	fmt.Fprintln(t)
	for _, r := range results {
		fmt.Fprintf(t, "%s\t%d\t%.3f\t%.3f\t%.3f\t%d\t%d\t%d\t%d\t%d\t%s\t", r.Engine, r.Bullets, r.CPU, r.Median, r.P99,
			r.Allocs, r.Bytes, r.Collections, r.Hits, r.Offscreen, ratio(cpuOf(results, storm.Pooled, r.Bullets), r.CPU))
		if withFlat {
			fmt.Fprintf(t, "%s\t", ratio(r.CPU, cpuOf(results, storm.Flat, r.Bullets)))
		}
		fmt.Fprintln(t)
	}
	if err := t.Flush(); err != nil || len(results) == 0 {
		return err
	}
	_, err := fmt.Fprintf(w, "\nTimes, allocations and bytes are per tick; the counts are over %d ticks. A frame is 16.7 ms.\n", results[0].Ticks)
	return err
}

// cpuOf returns the time of an engine's tick, or 0 if it was not run with so many bullets.
func cpuOf(results []Result, engine storm.Engine, bullets int) float64 {
	if i := slices.IndexFunc(results, func(r Result) bool { return r.Engine == engine && r.Bullets == bullets }); i >= 0 {
		return results[i].CPU
	}
	return 0
}

func ratio(a, b float64) string {
	if a == 0 || b == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1fx", a/b)
}
