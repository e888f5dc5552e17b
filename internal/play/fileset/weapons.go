package fileset

import (
	"cmp"
	"fmt"
	"path/filepath"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
)

// Loadout returns what a set's weapon files make of the built-in weapons, as -config
// does. If they name none for the hand, it keeps its weapon or else takes one that they tune.
// A pattern is instead given to the weapon that the player has in hand, as by -pattern.
func (s Set) Loadout(present tuning.Loadout) (l tuning.Loadout, warnings []error, err error) {
	flags := &tuning.Flags{From: s.From, Configs: s.Weapons}
	if s.Pattern != "" {
		flags.SetPattern(s.Pattern)
		l, err = flags.Over(present)
		if err != nil {
			return l, nil, fmt.Errorf("%s cannot be the %s's pattern: %w", filepath.Base(s.Pattern), present.InHand, err)
		}
		return l.Holding(append(l.Owned, l.InHand)), nil, nil
	}
	l, err = flags.Over(tuning.Stock())
	if err == nil {
		l, err = l.Issued()
	}
	l.InHand = cmp.Or(flags.FiledHand(), l.Wielding(present.InHand).InHand)
	return l, flags.Warnings(), err
}

// PackWeapons returns a file that gives a loadout's weapons and actors, and needs no other: a weapon
// file, or if they have patterns or pictures of their own, a zip of one with those.
func PackWeapons(l tuning.Loadout) (name string, data []byte, err error) {
	const stem = "tuned-weapons"
	l, patterns, pictures := l.Portable()
	if len(patterns)+len(pictures) == 0 {
		return stem + ".toml", l.WeaponFile(), nil
	}
	files := fileio.Memory{stem + ".toml": l.WeaponFile()}
	for _, p := range patterns {
		files[p.Name] = tuning.PatternFile(p.Text)
	}
	for _, p := range pictures {
		files[p.Name] = []byte(p.PNG)
	}
	data, err = archive.Zip(files)
	return stem + ".zip", data, err
}
