package main

import (
	"fmt"
	"math"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/measure"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// A weaponRow is a line of runner weapons.
type weaponRow struct {
	Name   string  `json:"name"`
	Rate   float64 `json:"rate"`
	DPS    float64 `json:"dps"`
	Range  float64 `json:"range"`
	Flight float64 `json:"flight"`
	Pool   int     `json:"pool"`
	End    string  `json:"end"`
	*fightRow
	*matrixRow
	Param  string            `json:"param,omitempty"`  // that the first -sweep varies, or -vary
	Value  string            `json:"value,omitempty"`  // as its flag takes it
	Values map[string]string `json:"values,omitempty"` // the same, of every -sweep
	Flags  string            `json:"flags,omitempty"`  // that give the weapon which -solve found

	label   string
	chain   []weapon.Weapon // the weapon, and all that it sets off
	amounts []string        // the values as a spreadsheet takes them
	fights  []measure.Fight
	paths   [][]physics.Vec
}

// A fightRow is what one target adds.
type fightRow struct {
	Hit float64  `json:"hit"`
	TTK *float64 `json:"ttk"`           // nil if there was no kill
	Aim string   `json:"aim,omitempty"` // as its flag takes it
}

func newWeaponRow(chain []weapon.Weapon) weaponRow {
	return weaponRow{Name: chain[0].Name, label: chain[0].Name, chain: chain}
}

// vary notes the value that w has for a subject.
func (r *weaponRow) vary(subject tuning.Subject, w *weapon.Weapon) {
	text := subject.Param.Text(w)
	if r.Values == nil {
		r.Param = subject.Name()
		r.Value = text
		r.Values = map[string]string{}
	}
	r.Values[subject.Name()] = text
	r.label += " " + subject.Name() + "=" + text
	if amount, ok := subject.Amount(w); ok {
		r.amounts = append(r.amounts, number(amount))
	} else {
		r.amounts = append(r.amounts, spreadsheetText(text))
	}
}

func (r *weaponRow) fill(f measure.Figures, withAim bool) {
	r.Rate = roundFigure(f.Rate)
	r.DPS = roundFigure(f.DPS)
	r.Range = roundFigure(f.Range)
	r.Flight = roundFigure(f.Flight)
	r.Pool = f.Pool
	r.End = f.End.String()
	r.fights = f.Fights
	if len(f.Fights) == 1 {
		r.fightRow = new(newFightRow(f.Fights[0], withAim))
	}
}

func newFightRow(f measure.Fight, withAim bool) fightRow {
	r := fightRow{Hit: roundFigure(f.Hit)}
	if f.Killed {
		r.TTK = new(roundFigure(f.Seconds))
	}
	if withAim {
		r.Aim = aimText(f.Aim)
	}
	return r
}

func roundFigure(n float64) float64 {
	const precision = 1e4
	return math.Round(n*precision)/precision + 0 // Adding 0 turns −0 into 0.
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
