package gauntlet

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/weapon"
)

// A figure is one thing about a weapon that a player would want to know the change of.
type figure struct {
	label string
	of    func(*weapon.Weapon) float64
}

var ofTheGun = figure{"Throws/second", throwsASecond}

// ofTheBullets has what matters most first, as a card has room for only a few.
var ofTheBullets = []figure{
	{"At a time", func(w *weapon.Weapon) float64 { return float64(max(1, w.Count)) }},
	{"Damage each", func(w *weapon.Weapon) float64 { return w.Damage }},
	{"Homing", func(w *weapon.Weapon) float64 { return w.Homing }},
	{"Passes through", func(w *weapon.Weapon) float64 { return float64(w.Pierce) }},
	{"Blast", func(w *weapon.Weapon) float64 { return w.Blast }},
	{"Jumps", func(w *weapon.Weapon) float64 { return float64(w.Chain) }},
	{"Burn", func(w *weapon.Weapon) float64 { return w.Burn }},
	{"Bounces", func(w *weapon.Weapon) float64 { return float64(w.Bounces) }},
	{"Speed", func(w *weapon.Weapon) float64 { return w.Speed }},
}

// kick returns the m/s² at which held fire pushes the player back.
func kick(w *weapon.Weapon) float64 { return w.Recoil * throwsASecond(w) }

func throwsASecond(w *weapon.Weapon) float64 {
	const mostASecond = 60
	burst := float64(max(1, w.Burst))
	rest := w.Reload
	if rest == 0 {
		rest = w.Delay
	}
	return min(mostASecond, burst/((burst-1)*w.Delay.Seconds()+rest.Seconds()+w.Charge.Seconds()))
}

// changes says in a few words each what one more card does to a build.
func changes(before, after tuning.Loadout) (lines []string) {
	hand, focus := before.InHand, before.BuildOf(before.InHand).Focus
	changed := hand
	if named(before, focus) != named(after, focus) {
		changed = focus
	}
	if changed != hand {
		payload := strings.TrimRight(strings.TrimPrefix(focus, hand+"-"), "-0123456789")
		lines = append(lines, fmt.Sprintf("Goes on the %s", strings.ReplaceAll(payload, "-", " ")))
	}
	was, is := named(before, changed), named(after, changed)
	lines = ofTheBullets[0].describe(lines, was, is)
	lines = ofTheGun.describe(lines, inHand(before), inHand(after))
	for _, f := range ofTheBullets[1:] {
		lines = f.describe(lines, was, is)
	}
	return lines
}

// describe appends a line if the figure differs between two weapons, as it is shown.
func (f figure) describe(lines []string, was, is weapon.Weapon) []string {
	from, to := brief(f.of(&was)), brief(f.of(&is))
	if from == to {
		return lines
	}
	return append(lines, fmt.Sprintf("%s %s > %s", f.label, from, to))
}

// brief gives a number in two digits, or whole if it has more.
func brief(n float64) string {
	if n >= 10 {
		return strconv.FormatFloat(math.Round(n), 'f', 0, 64)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', 2, 64), 64) // It has just been written.
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
