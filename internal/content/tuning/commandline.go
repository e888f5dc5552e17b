package tuning

import (
	"strings"

	"kniferunner/internal/fileio"
	"kniferunner/weapon"
)

// CommandLine returns the flags, quoted for a POSIX shell, that give these
// weapons with inHand in hand: each -config that was given, -weapon, and a flag for
// each value that differs from the built-in weapons and those files. It is "" if an actor has a
// picture that no file gives.
func (f *Flags) CommandLine(weapons []weapon.Weapon, inHand string) string {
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
	words = append(words, "-weapon", inHand)
	params := Params()
	for i := range weapons {
		w := &weapons[i]
		old := indexOf(before.weapons, w.Name)
		if old < 0 {
			continue // only a file can add a weapon
		}
		for _, p := range differences(params, &before.weapons[old], w) {
			if w.Name == inHand && p.takes != aSwitch { // whose flag takes no second word
				words = append(words, "-"+p.Name, p.Text(w))
			} else {
				words = append(words, "-"+setFlag, w.Name+"."+p.Name+"="+p.Text(w))
			}
		}
	}
	for _, s := range f.unfiledActors() {
		words = append(words, "-"+setFlag, s.String())
	}
	for i, word := range words {
		words[i] = shellQuote(word)
	}
	return strings.Join(words, " ")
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
