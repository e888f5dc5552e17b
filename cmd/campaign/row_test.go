package main

import (
	"slices"
	"strings"
	"testing"
)

func win(stretches ...int) *trial {
	t := &trial{won: true, bullets: 600}
	for _, s := range stretches {
		t.ticks, t.stretches = t.ticks+s*60, append(t.stretches, s*60)
	}
	return t
}

func TestJudgesALevel(t *testing.T) {
	for _, c := range []struct {
		name               string
		plain, handicapped *trial
		fault              string
	}{
		{"orchard", win(29, 29), win(90), ""},
		{"orchard", win(10, 30, 10), win(90), "a death could cost 30.0 s"},
		{"meadow", win(10, 60), win(90), ""},
		{"meadow", win(31, 10), win(90), "a death could cost 31.0 s"},
		{"orchard", &trial{deaths: 1}, win(90), "1 deaths"},
		{"orchard", win(10), &trial{deaths: 11}, "11 deaths"},
	} {
		faults := strings.Join(judge(c.name, []*trial{win(5), c.plain}, []*trial{c.handicapped}).faults, "\n")
		if !strings.Contains(faults, c.fault) || c.fault == "" && faults != "" {
			t.Errorf("%s: got %q, want %q", c.name, faults, c.fault)
		}
	}
}

func TestEveryTotalIsJustMet(t *testing.T) {
	rows := make([]row, 15)
	for i := range rows {
		rows[i] = row{quickest: 60, gold: true, thrifty: true, needsHints: i < 10, needsStick: i < 6, bullets: 499}
	}
	rows[0].bullets, rows[1].bullets, rows[2].bullets, rows[3].bullets = 5000, 4999, 500, 500
	if got := totals(rows); slices.ContainsFunc(got, func(t total) bool { return !t.met() }) {
		t.Errorf("got %v", got)
	}
	if got := totals(rows[1:]); slices.ContainsFunc(got, total.met) {
		t.Errorf("without the first level, got %v", got)
	}
}
