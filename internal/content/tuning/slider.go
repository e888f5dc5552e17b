package tuning

import (
	"math"
	"slices"

	"kniferunner/internal/core/param"
	"kniferunner/weapon"
)

// A Slider shows and changes one parameter, be it a number or a choice. Its
// methods allocate nothing and keep the value in its range. Weapons can still
// be unplayable together, so [Validate] a change before using it.
type Slider struct {
	Param
	words    []string         // its stops, if it is not numeric
	patterns []weapon.Pattern // one to each stop, if it chooses a pattern
}

// Sliders returns a slider for each parameter. One that names a weapon goes through
// the given ones.
func Sliders(weapons []weapon.Weapon) []Slider {
	var sliders []Slider
	for _, p := range Params() {
		s := Slider{Param: p, words: p.Choices}
		if p.namesWeapon() {
			s.words = append([]string{""}, namesOf(weapons)...)
		}
		if p.takes == aPattern {
			s.patterns = patternsOf(weapons)
			for _, each := range s.patterns {
				s.words = append(s.words, each.Name)
			}
		}
		sliders = append(sliders, s)
	}
	return sliders
}

// Fraction returns the place of the knob, from 0 to 1. A value beyond the
// slider's range shows at its end.
func (s *Slider) Fraction(w *weapon.Weapon) float64 {
	if !s.numeric() {
		return float64(s.chosen(w)) / float64(max(1, len(s.words)-1))
	}
	return param.Range{Max: 1}.Clamp((s.amount(w) - s.Slider.Min) / (s.Slider.Max - s.Slider.Min))
}

// SetFraction moves the knob to the step nearest to a place from 0 to 1.
func (s *Slider) SetFraction(w *weapon.Weapon, fraction float64) {
	if math.IsNaN(fraction) {
		return
	}
	fraction = param.Range{Max: 1}.Clamp(fraction)
	if !s.numeric() {
		s.choose(w, int(math.Round(fraction*float64(len(s.words)-1))))
		return
	}
	s.setSteps(w, math.Round((s.Slider.Min+fraction*(s.Slider.Max-s.Slider.Min))/s.Step))
}

// Nudge moves the value up by a number of steps, or down if it is negative. A
// number can go past the slider's ends, as far as its range allows; a choice
// wraps round.
func (s *Slider) Nudge(w *weapon.Weapon, steps int) {
	if !s.numeric() {
		n := len(s.words)
		s.choose(w, ((s.chosen(w)+steps)%n+n)%n)
		return
	}
	// From between two steps, the first move is to the one on that side.
	switch at := tidy(s.amount(w) / s.Step); {
	case steps > 0:
		s.setSteps(w, math.Floor(at)+float64(steps))
	case steps < 0:
		s.setSteps(w, math.Ceil(at)+float64(steps))
	}
}

func (s *Slider) setSteps(w *weapon.Weapon, steps float64) {
	s.setAmount(w, s.Game.Clamp(tidy(steps*s.Step)))
}

func (s *Slider) choose(w *weapon.Weapon, stop int) {
	if s.takes == aPattern {
		w.Pattern = s.patterns[stop]
	} else {
		s.setWord(w, s.words[stop])
	}
}

func (s *Slider) chosen(w *weapon.Weapon) int { return max(0, slices.Index(s.words, s.word(w))) }

// tidy rounds to nine decimal places, so that three steps of 0.1 make 0.3.
func tidy(v float64) float64 { return math.Round(v*1e9) / 1e9 }
