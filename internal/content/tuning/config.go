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
	if err := f.checkTotals(); err != nil {
		return Config{Files: paths}, err
	}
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

// checkTotals holds the files together to the limits of one, as a level may come from anyone.
func (f *Flags) checkTotals() error {
	size, weapons := 0, 0
	for _, path := range f.Configs {
		data, _ := f.readConfig(path) // Applying it reports any error.
		size += len(data)
		if size > maxFileSize {
			return &FileError{Path: path, Cause: fmt.Sprintf("a level's config is larger than the limit of %d MiB in all", maxFileSize>>20)}
		}
		weapons += len(parseDocument(path, data).tables)
		if weapons > maxWeapons {
			return &FileError{Path: path, Cause: fmt.Sprintf("a level's config has too many weapons in all; the most is %d", maxWeapons)}
		}
	}
	return nil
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
		for _, e := range slices.Concat(d.stacked.entries, d.afterCards.entries) {
			fmt.Fprintf(sum, "%q %q\n", e.key, e.value)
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
