package tuning

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"
)

// A Config is the files that belong to a level, as they were read. A player's own tuning is
// laid over it by [Flags.Over].
type Config struct {
	// Loadout is what the files make of the built-in weapons and actors. It owns the weapon that they put in hand.
	Loadout
	Files    []string // These were read or found missing, and include the patterns and pictures.
	Warnings []error
	// Digest changes with any value or pattern, but not with a comment or a file's name. It is
	// empty if there are no files. Players' saves depend on it.
	Digest string
}

// ReadConfig applies some files to the built-in weapons and actors, in order. The error is as that of
// [Flags.Resolve], and comes with the Files that were tried.
func ReadConfig(from fs.FS, paths []string) (Config, error) {
	if len(paths) == 0 {
		return Config{Loadout: Stock()}, nil
	}
	f := &Flags{From: from, Configs: paths}
	l, err := f.Over(Stock())
	c := Config{Loadout: l, Files: slices.Concat(paths, f.named)}
	if err != nil {
		return c, err
	}
	if f.filedHand != "" {
		c.Owned = []string{f.filedHand}
	}
	c.Warnings = f.Warnings()
	c.Digest = f.digest(l)
	return c, nil
}

// digest hashes the values as the files give them, so that it owes nothing to the built-in ones.
func (f *Flags) digest(l Loadout) string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q\n", f.filedHand)
	for _, path := range f.Configs {
		data, _ := f.readConfig(path) // It has just been read.
		d := parseDocument(path, data)
		for _, s := range d.actors {
			fmt.Fprintf(sum, "%q\n", s.String())
		}
		for _, t := range d.tables {
			for _, e := range t.entries {
				if e.key == "pattern" {
					e.value = cmp.Or(l.Weapons[indexOf(l.Weapons, t.name)].Pattern.Text, noWeapon)
				}
				fmt.Fprintf(sum, "%q %q %q\n", t.name, e.key, e.value)
			}
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
