package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/content/level"
)

func win(stretches ...int) *trial {
	t := &trial{won: true, bullets: 600}
	for _, s := range stretches {
		t.ticks, t.stretches = t.ticks+s*60, append(t.stretches, s*60)
	}
	return t
}

func bossWin(stretches ...int) *trial {
	t := win(stretches...)
	t.endsInBoss = true
	return t
}

func idleWin(still, all int) *trial {
	t := win(all)
	t.still = still * 60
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
		{"meadow", bossWin(10, 60), win(90), ""},
		{"meadow", bossWin(31, 10), win(90), "a death could cost 31.0 s"},
		{"meadow", bossWin(10, 31, 60), win(90), "a death could cost 31.0 s"},
		{"orchard", idleWin(9, 27), win(90), ""},
		{"orchard", idleWin(10, 25), win(90), "stood still for 40%"},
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
		rows[i] = row{quickest: 60, gold: true, thrifty: true, needsHints: i < 10, needsStick: i < 6, needsDash: i < 10, pace: 6.1, expert: 0.67, bullets: 499}
		if i < 8 {
			rows[i].pace = 6
		}
		if i < 10 {
			rows[i].expert = 0.66
		}
	}
	rows[0].bullets, rows[1].bullets, rows[2].bullets, rows[3].bullets = 5000, 4999, 500, 500
	if got := totals(rows); slices.ContainsFunc(got, func(t total) bool { return !t.met() }) {
		t.Errorf("got %v", got)
	}
	if got := totals(rows[1:]); slices.ContainsFunc(got, total.met) {
		t.Errorf("without the first level, got %v", got)
	}
}

func TestOnlyAStormLevelMustKillTheBlindPilot(t *testing.T) {
	for _, c := range []struct {
		bullets, faults int
		blind           trial
	}{{499, 0, trial{won: true}}, {500, 1, trial{won: true}}, {500, 1, trial{}}, {500, 0, trial{died: true}}} {
		r := row{bullets: c.bullets}
		r.judgeBlind(&c.blind)
		if len(r.faults) != c.faults {
			t.Errorf("%+v: got %q", c, r.faults)
		}
	}
}

func TestAnExpertMedalFollowsFromARunThatAPersonCouldPlay(t *testing.T) {
	ghost := []byte{1}
	for _, c := range []struct {
		run   expertRun
		fault string
	}{
		{expertRun{true, 20, 6, ghost}, "<nil>"},
		{expertRun{false, 20, 6, ghost}, "does not win"},
		{expertRun{true, 20, 6.1, ghost}, "6.1 buttons"},
		{expertRun{true, 20, 6, nil}, "the ghost"},
		{expertRun{true, 22, 6, ghost}, "from 23.1 to 26.4"},
		{expertRun{true, 18, 6, ghost}, "from 18.9 to 21.6"},
	} {
		if got := fmt.Sprint(c.run.check(level.Card{Expert: 23 * time.Second}, ghost)); !strings.Contains(got, c.fault) {
			t.Errorf("%+v: got %q, want %q", c.run, got, c.fault)
		}
	}
}
