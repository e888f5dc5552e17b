package tuning

import (
	"slices"
	"strings"

	"kniferunner/internal/fileio"
	"kniferunner/weapon"
)

// CommandLineOf returns the flags, quoted for a POSIX shell, that give a loadout's weapons and the one in hand: each
// -config that was given, -weapon, and a flag for each weapon, card and value that the built-in weapons and
// those files lack. It is "" if an actor has a picture that no file gives, or a file has a weapon too many.
func (f *Flags) CommandLineOf(l Loadout) string {
	if _, pictures := portableActors(f.kept.Actors); len(pictures) > 0 {
		return ""
	}
	var words []string
	before := arsenal{from: fileio.Disk, weapons: Builtin()}
	for _, path := range f.Configs {
		words = append(words, "-"+configFlag, path)
	}
	if before.applyFiles(f) != nil && f.filed != nil {
		before.weapons = f.filed // a file is in the middle of an edit
	}
	if slices.ContainsFunc(before.weapons, func(w weapon.Weapon) bool { return indexOf(l.Weapons, w.Name) < 0 }) {
		return ""
	}
	for _, b := range before.builds { // No flag takes a file's card off, so such a weapon is given by its values.
		l.Builds = l.withoutBuild(b.Plain.Name)
	}
	words = append(words, "-weapon", l.InHand)
	added, steps := l.stepsFrom(Loadout{Weapons: before.weapons, OwnCards: before.deck})
	for _, name := range added {
		words = append(words, "-"+newWeaponFlag, name)
	}
	params := Params()
	for _, d := range steps {
		words = append(words, d.words(params, l.InHand)...)
	}
	for _, s := range f.unfiledActors() {
		words = append(words, "-"+setFlag, s.String())
	}
	for i, word := range words {
		words[i] = shellQuote(word)
	}
	return strings.Join(words, " ")
}

// words returns the flag that gives a weapon's value or card.
func (d Difference) words(params []Param, inHand string) []string {
	if d.IsCard() {
		return []string{"-" + cardFlag, d.CardFlag(inHand)}
	}
	if p, _ := findParam(params, d.Param); d.Of == inHand && p.takes != aSwitch { // A switch's flag takes no second word.
		return []string{"-" + d.Param, d.Value}
	}
	return []string{"-" + setFlag, d.Of + "." + d.Param + "=" + d.Value}
}

// differences returns the parameters whose values are not the same in a and b.
func differences(params []Param, a, b *weapon.Weapon) []Param {
	var differ []Param
	for _, p := range params {
		if p.Text(a) != p.Text(b) || p.takes == aPattern && a.Pattern != b.Pattern {
			differ = append(differ, p)
		}
	}
	return differ
}

const bareCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

func shellQuote(word string) string {
	if word != "" && word[0] != '=' && strings.Trim(word, bareCharacters+"./=+:") == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
