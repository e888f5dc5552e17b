package scenes

import (
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"
)

// WriteTable prints results for people. Under the table it explains each failure, or every scene if asked to.
func WriteTable(w io.Writer, results []Result, settings Settings, explainAll bool) error {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "topic\tscene\texpected\tmeasured\terror\ttolerance\tunit\tverdict")
	passed, lastTopic := 0, ""
	for _, r := range results {
		topic := r.Scene.Topic().Name
		heading := topic
		if topic == lastTopic {
			heading = ""
		}
		lastTopic = topic
		expected, measured, miss, tolerance := r.Figures()
		fmt.Fprintln(table, strings.Join([]string{heading, r.Scene.Name, expected, measured, miss, tolerance, r.Claim.Unit, r.Verdict()}, "\t"))
		if r.OK() {
			passed++
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, r := range results {
		if explainAll || !r.OK() {
			fmt.Fprintf(&text, "\n%s: %s\n  Measured:  %s, at %.2f s\n  Formula:   %s\n  Tolerance: %s\n",
				r.Scene.Name, r.Scene.Shows, r.Claim.Quantity, r.Seconds(), r.Claim.Formula, r.Claim.Tolerance.Reason)
		}
	}
	fmt.Fprintf(&text, "\n%d of %d passed, with gravity %v m/s² and the %s engine.\n", passed, len(results), settings.Gravity, settings.Engine)
	if !explainAll {
		text.WriteString("Name a scene or a topic to read its formula, or add -watch to see it.\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// A Record is a result as JSON.
type Record struct {
	Name      string   `json:"name"`
	Expected  float64  `json:"expected"`
	Measured  *float64 `json:"measured"` // It is null if it is not a number, which JSON cannot hold.
	Tolerance float64  `json:"tolerance"`
	Unit      string   `json:"unit"`
	OK        bool     `json:"ok"`

	Topic    string  `json:"topic"`
	Shows    string  `json:"shows"`
	Quantity string  `json:"quantity"`
	Seconds  float64 `json:"seconds"`
	Formula  string  `json:"formula"`
	Reason   string  `json:"reason"`
}

// Records returns results in the form for JSON.
func Records(results []Result) (records []Record) {
	for _, r := range results {
		c := r.Claim
		record := Record{
			Name: r.Scene.Name, Expected: r.Expected, Tolerance: c.Tolerance.Size, Unit: c.Unit, OK: r.OK(),
			Topic: r.Scene.Topic().Name, Shows: r.Scene.Shows, Quantity: c.Quantity, Seconds: r.Seconds(), Formula: c.Formula, Reason: c.Tolerance.Reason,
		}
		if math.Abs(r.Measured) <= math.MaxFloat64 {
			record.Measured = &r.Measured
		}
		records = append(records, record)
	}
	return records
}
