package main

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"kniferunner/internal/lab/measure"
)

// A matrixRow is what several targets or distances add.
type matrixRow struct {
	Fights   []matrixCell `json:"fights"`
	Wins     int          `json:"wins"`
	BeatenBy *string      `json:"beaten_by"` // nil if no row beats it everywhere
}

type matrixCell struct {
	Target   string  `json:"target"`
	Distance float64 `json:"distance"`
	fightRow
	Best bool `json:"best"`
}

// rank compares the rows, once all are measured.
func (s *survey) rank() {
	var fights [][]measure.Fight
	for _, r := range s.rows {
		fights = append(fights, r.fights)
	}
	for i, standing := range measure.Rank(fights) {
		m := &matrixRow{}
		for j, target := range s.options.Targets {
			m.Fights = append(m.Fights, matrixCell{targetName(target), target.Distance, newFightRow(fights[i][j], s.showsAim), standing.Best[j]})
			if standing.Best[j] {
				m.Wins++
			}
		}
		if standing.BeatenBy >= 0 {
			m.BeatenBy = &s.rows[standing.BeatenBy].label
		}
		s.rows[i].matrixRow = m
	}
}

func (r *matrixRow) beatenText() string {
	if r.BeatenBy == nil {
		return ""
	}
	return *r.BeatenBy
}

// printMatrix gives each weapon a column. The labels of a grid are long, so each has a line.
func (s *survey) printMatrix() error {
	heading := []string{"ttk (s)"}
	for _, target := range s.options.Targets {
		heading = append(heading, describeTarget(target))
	}
	lines := [][]string{append(heading, "wins", "beaten by")}
	err := s.measure(func(r *weaponRow) error {
		line := []string{r.label}
		for _, cell := range r.Fights {
			line = append(line, cell.text())
		}
		lines = append(lines, append(line, strconv.Itoa(r.Wins), cmp.Or(r.beatenText(), "-")))
		return nil
	})
	if err != nil {
		return err
	}
	if len(s.grid) == 0 {
		lines = transposed(lines)
	}
	_, err = os.Stdout.WriteString(aligned(lines))
	return err
}

func (c matrixCell) text() string {
	if c.Best {
		return "*" + c.ttkText()
	}
	return c.ttkText()
}

func transposed(lines [][]string) [][]string {
	turned := make([][]string, len(lines[0]))
	for _, line := range lines {
		for i, cell := range line {
			turned[i] = append(turned[i], cell)
		}
	}
	return turned
}

// aligned sets the first column to the left, and the others to the right.
func aligned(lines [][]string) string {
	widths := make([]int, len(lines[0]))
	for _, line := range lines {
		for i, cell := range line {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var text strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&text, "%-*s", widths[0], line[0])
		for i := 1; i < len(line); i++ {
			fmt.Fprintf(&text, "  %*s", widths[i], line[i])
		}
		text.WriteByte('\n')
	}
	return text.String()
}
