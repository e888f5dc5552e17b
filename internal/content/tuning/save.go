package tuning

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"kniferunner/internal/fileio"
	"kniferunner/weapon"
)

const newFileHeader = "# Weapons for Knife Runner. Play them with `runner -config FILE`.\n"

// Save changes the weapon file at path so that it gives the named one of the
// weapons as it is now. It writes only the values that differ, and any weapon
// fired by its bullets that the file lacks; the rest of the text stays as it was. It
// creates a missing file, and leaves alone one that has mistakes. Beneath are the
// files that apply before it.
func Save(path string, weapons []weapon.Weapon, name string, beneath ...string) error {
	base := arsenal{from: fileio.Disk, weapons: Builtin()}
	if err := base.applyFiles(&Flags{Configs: beneath}); err != nil {
		return err
	}
	data, err := fileio.Read(fileio.Disk, path)
	if errors.Is(err, fs.ErrNotExist) {
		data = []byte(newFileHeader)
	} else if err != nil {
		return err
	}
	if data, err = merge(path, data, base.weapons, weapons, name); err != nil {
		return err
	}
	return fileio.Write(path, data)
}

func merge(path string, data []byte, base, weapons []weapon.Weapon, name string) ([]byte, error) {
	i := indexOf(weapons, name)
	if i < 0 {
		return nil, errors.New(unknownWeapon(name, namesOf(weapons)))
	}
	// A new kind moves the values that a table takes from its kind, so a second
	// pass puts those back, and a third reads the result.
	const passes = 3
	for pass := range passes {
		d, a := parseDocument(path, data), arsenal{from: fileio.Disk, weapons: slices.Clone(base)}
		err := errors.Join(a.apply(d)...)
		if err == nil && pass == passes-1 {
			err = a.check()
		}
		if err != nil {
			if pass > 0 {
				err = fmt.Errorf("%s is unchanged, as it would no longer load: %w", path, err)
			}
			return nil, err
		}
		edits := d.editsFor(&weapons[i], a.weapons)
		known := append(slices.Clip(a.weapons), weapons[i])
		// What the file has already is left as it is, and so leads nowhere.
		lacking := slices.DeleteFunc(slices.Clone(weapons), func(w weapon.Weapon) bool { return indexOf(known, w.Name) >= 0 })
		for _, next := range weapon.Chain(weapons[i], lacking)[1:] {
			edits = append(edits, d.editsFor(&next, known)...)
		}
		data = splice(data, edits)
	}
	return data, nil
}

// editsFor returns the edits that make the document give w, when it now gives
// the weapons in before.
func (d *document) editsFor(w *weapon.Weapon, before []weapon.Weapon) []edit {
	changed := keysFor(d.params, w, before)
	w = d.asWritten(*w)
	t := d.byName[w.Name]
	if t == nil {
		if len(changed) == 0 {
			return nil
		}
		text := newTable(w, changed)
		if end := len(d.text); end > 0 && d.text[end-1] != '\n' {
			text = "\n" + text
		}
		return []edit{{len(d.text), len(d.text), text}}
	}
	var edits []edit
	empty := len(t.entries) == 0
	for _, p := range changed {
		edits = append(edits, d.editFor(t, p, w, empty))
		empty = false
	}
	return edits
}

// keysFor returns the parameters that w's table must have, on top of the weapons in before.
func keysFor(params []Param, w *weapon.Weapon, before []weapon.Weapon) []Param {
	if i := indexOf(before, w.Name); i >= 0 {
		return differences(params, &before[i], w)
	}
	kind, _ := findParam(params, "kind")
	fresh := newWeapon(params, w.Name, w.Kind)
	return append([]Param{kind}, differences(params, &fresh, w)...)
}

func newTable(w *weapon.Weapon, keys []Param) string {
	text := "\n[" + tomlKey(w.Name) + "]\n"
	for _, p := range keys {
		text += p.Name + " = " + p.tomlValue(w) + "\n"
	}
	return text
}

// editFor replaces a value in t, or adds it after the last one in t's own form.
func (d *document) editFor(t *table, p Param, w *weapon.Weapon, first bool) edit {
	if e, ok := t.entry(p.Name); ok {
		return edit{e.start, e.end, p.tomlValue(w)}
	}
	pair, at := p.Name+" = "+p.tomlValue(w), d.lineEnd(t.end)
	switch {
	case t.form == headed:
		return edit{at, at, "\n" + pair}
	case t.form == dotted:
		return edit{at, at, "\n" + tomlKey(t.written) + "." + pair}
	case first:
		return edit{t.end, t.end, pair}
	}
	return edit{t.end, t.end, ", " + pair}
}
