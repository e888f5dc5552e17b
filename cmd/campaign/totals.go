package main

import (
	"errors"
	"fmt"
)

// A total is a figure of the whole campaign, and the least that it may be.
type total struct {
	what       string
	got, least int
}

func (t total) met() bool { return t.got >= t.least }

func (t total) String() string { return fmt.Sprintf("%s: %d (at least %d)", t.what, t.got, t.least) }

// checkTotals prints them all, and returns an error for those that are not met.
func checkTotals(campaign []row) error {
	var faults []error
	for _, t := range totals(campaign) {
		fmt.Println(t)
		if !t.met() {
			faults = append(faults, errors.New("FAIL the campaign falls short in "+t.what))
		}
	}
	return errors.Join(faults...)
}

func totals(rows []row) []total {
	count := func(holds func(row) bool) (n int) {
		for _, r := range rows {
			if holds(r) {
				n++
			}
		}
		return n
	}
	length := 0.0
	for _, r := range rows {
		length += r.quickest
	}
	return []total{
		{"levels", len(rows), 15},
		{"seconds of play", int(length), 15 * 60},
		{"levels that need hints", count(func(r row) bool { return r.needsHints }), 10},
		{"levels that need knives to stick", count(func(r row) bool { return r.needsStick }), 6},
		{"levels that need the dash", count(func(r row) bool { return r.needsDash }), 10},
		{"levels with a dash or a recall every six seconds", count(func(r row) bool { return r.pace <= 6 }), 8},
		{"levels whose expert medal is a third quicker", count(func(r row) bool { return r.expert > 0 && r.expert <= 2.0/3 }), 10},
		{"levels whose gold is won", count(func(r row) bool { return r.gold }), 15},
		{"levels whose medal for throws is won", count(func(r row) bool { return r.thrifty }), 15},
		{"levels with 500 bullets in the air", count(func(r row) bool { return r.bullets >= stormBullets }), 4},
		{"levels with 5,000", count(func(r row) bool { return r.bullets >= 5000 }), 1},
	}
}
