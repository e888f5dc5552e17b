package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func (s *survey) printJSON() error {
	if err := s.measure(func(*weaponRow) error { return nil }); err != nil {
		return err
	}
	return printJSON(s.rows)
}

func (s *survey) printTable() error {
	const first = "weapon"
	width, fight := len(first), ""
	for _, r := range s.rows {
		width = max(width, utf8.RuneCountInString(r.label))
	}
	if s.hasTarget() {
		fight = "         hit  ttk (s)"
	}
	if _, err := fmt.Printf("%-*s  shots/s  damage/s  range (m)  flight (s)  pool  end%s\n", width, first, fight); err != nil {
		return err
	}
	return s.measure(func(r *weaponRow) error {
		last := r.End
		if s.hasTarget() {
			last = fmt.Sprintf("%-9s  %4s  %7s", r.End, r.hitText(), r.ttkText())
		}
		_, err := fmt.Printf("%-*s  %7.2f  %8.1f  %9.1f  %10.2f  %4d  %s\n", width, r.label, r.Rate, r.DPS, r.Range, r.Flight, r.Pool, last)
		return err
	})
}

// hitText keeps 0% for none, and 100% for all.
func (r *fightRow) hitText() string {
	percent := 100 * r.Hit
	if percent > 0 && percent < 100 {
		percent = min(max(percent, 1), 99)
	}
	return fmt.Sprintf("%.0f%%", percent)
}

func (r *fightRow) ttkText() string {
	if r.TTK == nil {
		return "none"
	}
	return fmt.Sprintf("%.2f", *r.TTK)
}

func (s *survey) printCSV() error {
	out := csv.NewWriter(os.Stdout)
	if err := out.WriteAll([][]string{s.csvHeader()}); err != nil {
		return err
	}
	return s.measure(func(r *weaponRow) error { return out.WriteAll([][]string{s.csvRecord(r)}) })
}

// csvHeader has the keys of the JSON, and a column for each sweep after the name.
func (s *survey) csvHeader() []string {
	header, figures := []string{"name"}, []string{"rate", "dps", "range", "flight", "pool", "end"}
	if s.hasTarget() {
		figures = append(figures, "hit", "ttk")
	}
	for _, sweep := range s.grid {
		name := sweep.Param.Name
		if slices.Contains(figures, name) {
			name += "-setting"
		}
		header = append(header, name)
	}
	return append(header, figures...)
}

func (s *survey) csvRecord(r *weaponRow) []string {
	number := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	record := []string{spreadsheetText(r.Name)}
	for _, sweep := range s.grid {
		record = append(record, number(sweep.Amount(&r.weapon)))
	}
	record = append(record, number(r.Rate), number(r.DPS), number(r.Range), number(r.Flight), strconv.Itoa(r.Pool), r.End)
	switch {
	case !s.hasTarget():
		return record
	case r.TTK == nil:
		return append(record, number(r.Hit), "")
	}
	return append(record, number(r.Hit), number(*r.TTK))
}

// spreadsheetText puts an apostrophe before a text that does not begin with a letter, so
// that it is not taken for a formula or a number. It does so after a semicolon too, which
// begins a new cell in much of the world.
func spreadsheetText(text string) string {
	cells := strings.Split(text, ";")
	for i, cell := range cells {
		if first, _ := utf8.DecodeRuneInString(cell); cell != "" && !unicode.IsLetter(first) {
			cells[i] = "'" + cell
		}
	}
	return strings.Join(cells, ";")
}
