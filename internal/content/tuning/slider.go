package tuning

import (
	"math"
	"slices"

	"kniferunner/weapon"
)

// A Slider shows and changes one parameter, be it a number or a choice. Its
// methods allocate nothing and keep the value in its range. Weapons can still
// be unplayable together, so [Validate] a change before using it.
type Slider struct{ Param }

// Sliders returns a slider for each parameter. The impact slider goes through
// the given weapons.
func Sliders(weapons []weapon.Weapon) []Slider {
	var sliders []Slider
	for _, p := range Params() {
		if p.other != nil {
			p.choices = append([]string{""}, namesOf(weapons)...)
		}
		sliders = append(sliders, Slider{p})
	}
	return sliders
}

// AppendText appends w's value, as [Param.Text] gives it, to text.
func (s *Slider) AppendText(text []byte, w *weapon.Weapon) []byte { return s.appendText(text, w) }

// Fraction returns the place of the knob, from 0 to 1. A value beyond the
// slider's range shows at its end.
func (s *Slider) Fraction(w *weapon.Weapon) float64 {
	if !s.numeric() {
		return float64(s.chosen(w)) / float64(max(1, len(s.choices)-1))
	}
	return span{0, 1}.clamp((s.amount(w) - s.slider.min) / (s.slider.max - s.slider.min))
}

// SetFraction moves the knob to the step nearest to a place from 0 to 1.
func (s *Slider) SetFraction(w *weapon.Weapon, fraction float64) {
	if math.IsNaN(fraction) {
		return
	}
	fraction = span{0, 1}.clamp(fraction)
	if !s.numeric() {
		*s.name(w) = s.choices[int(math.Round(fraction*float64(len(s.choices)-1)))]
		return
	}
	s.setSteps(w, math.Round((s.slider.min+fraction*(s.slider.max-s.slider.min))/s.step))
}

// Nudge moves the value up by a number of steps, or down if it is negative. A
// number can go past the slider's ends, as far as its range allows; a choice
// wraps round.
func (s *Slider) Nudge(w *weapon.Weapon, steps int) {
	if !s.numeric() {
		n := len(s.choices)
		*s.name(w) = s.choices[((s.chosen(w)+steps)%n+n)%n]
		return
	}
	// From between two steps, the first move is to the one on that side.
	switch at := tidy(s.amount(w) / s.step); {
	case steps > 0:
		s.setSteps(w, math.Floor(at)+float64(steps))
	case steps < 0:
		s.setSteps(w, math.Ceil(at)+float64(steps))
	}
}

func (s *Slider) setSteps(w *weapon.Weapon, steps float64) {
	s.setAmount(w, s.allowed.clamp(tidy(steps*s.step)))
}

func (s *Slider) name(w *weapon.Weapon) *string {
	if s.other != nil {
		return s.other(w)
	}
	return s.choice(w)
}

func (s *Slider) chosen(w *weapon.Weapon) int { return max(0, slices.Index(s.choices, *s.name(w))) }

func (s span) clamp(v float64) float64 { return min(max(v, s.min), s.max) }

// tidy rounds to nine decimal places, so that three steps of 0.1 make 0.3.
func tidy(v float64) float64 { return math.Round(v*1e9) / 1e9 }
