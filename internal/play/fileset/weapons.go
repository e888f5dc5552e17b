package fileset

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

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
		weapons, inHand, err := flags.Apply(present.Weapons, present.InHand)
		if err != nil {
			return l, nil, fmt.Errorf("%s cannot be the %s's pattern: %w", filepath.Base(s.Pattern), present.InHand, err)
		}
		return tuning.NewLoadout(weapons, inHand, append(slices.Clip(present.Owned), inHand)), nil, nil
	}
	weapons, _, err := flags.Resolve()
	if err == nil {
		l, err = tuning.LoadoutOf(weapons)
	}
	l.InHand = cmp.Or(flags.FiledHand(), l.Wielding(present.InHand).InHand)
	return l, flags.Warnings(), err
}

// PackWeapons returns a file that gives a loadout's weapons and needs no other: a weapon
// file, or if they have patterns of their own, a zip of one with those.
func PackWeapons(l tuning.Loadout) (name string, data []byte, err error) {
	const stem = "tuned-weapons"
	l, patterns := l.Portable()
	if len(patterns) == 0 {
		return stem + ".toml", l.WeaponFile(), nil
	}
	files := fileio.Memory{stem + ".toml": l.WeaponFile()}
	for _, p := range patterns {
		files[p.Name] = tuning.PatternFile(p.Text)
	}
	data, err = archive.Zip(files)
	return stem + ".zip", data, err
}
