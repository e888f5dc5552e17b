package main

import (
	"encoding/csv"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func (s *survey) printCSV() error {
	out := csv.NewWriter(os.Stdout)
	if err := out.WriteAll([][]string{s.csvHeader()}); err != nil {
		return err
	}
	return s.measure(func(r *weaponRow) error { return out.WriteAll(s.csvRecords(r)) })
}

// csvHeader has the keys of the JSON, and a column for each sweep after the name.
func (s *survey) csvHeader() []string {
	figures := []string{"rate", "dps", "range", "flight", "pool", "end"}
	if s.hasTarget() {
		figures = append(figures, "hit", "ttk")
	}
	if s.showsAim {
		figures = append(figures, "aim")
	}
	if s.isMatrix() {
		figures = append(figures, "target", "distance", "best", "wins", "beaten_by")
	}
	if s.goal != nil {
		figures = append(figures, "flags")
	}
	header := []string{"name"}
	for _, subject := range s.subjects() {
		name := spreadsheetText(subject.Name())
		if slices.Contains(figures, name) {
			name += "-setting"
		}
		header = append(header, name)
	}
	return append(header, figures...)
}

// csvRecords returns one, or in a matrix one for each fight.
func (s *survey) csvRecords(r *weaponRow) (records [][]string) {
	record := append([]string{spreadsheetText(r.Name)}, r.amounts...)
	record = append(record, number(r.Rate), number(r.DPS), number(r.Range), number(r.Flight), strconv.Itoa(r.Pool), r.End)
	if s.isMatrix() {
		for _, cell := range r.Fights {
			marks := []string{spreadsheetText(cell.Target), number(cell.Distance), strconv.FormatBool(cell.Best), strconv.Itoa(r.Wins), spreadsheetText(r.beatenText())}
			records = append(records, slices.Concat(record, cell.csvCells(), marks))
		}
		return records
	}
	if s.hasTarget() {
		record = append(record, r.csvCells()...)
	}
	if s.goal != nil {
		record = append(record, spreadsheetText(r.Flags))
	}
	return [][]string{record}
}

func (r *fightRow) csvCells() []string {
	cells := []string{number(r.Hit), ""}
	if r.TTK != nil {
		cells[1] = number(*r.TTK)
	}
	if r.Aim != "" {
		cells = append(cells, r.Aim)
	}
	return cells
}

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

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
