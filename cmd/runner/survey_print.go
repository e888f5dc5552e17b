package main

import (
	"fmt"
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
	if s.showsAim {
		fight += "  aim"
	}
	if _, err := fmt.Printf("%-*s  shots/s  damage/s  range (m)  flight (s)  pool  end%s\n", width, first, fight); err != nil {
		return err
	}
	return s.measure(func(r *weaponRow) error {
		last := r.End
		if s.hasTarget() {
			last = fmt.Sprintf("%-9s  %4s  %7s", r.End, r.hitText(), r.ttkText())
		}
		if s.showsAim {
			last += "  " + r.Aim
		}
		if r.Flags != "" {
			last += "\n" + r.Flags
		}
		_, err := fmt.Printf("%-*s  %7.2f  %8.1f  %9.1f  %10.2f  %4d  %s\n", width, r.label, r.Rate, r.DPS, r.Range, r.Flight, r.Pool, last)
		return err
	})
}
