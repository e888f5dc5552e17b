package tuning

import (
	"bytes"
	"cmp"
	"errors"

	"github.com/pelletier/go-toml/v2/unstable"

	"kniferunner/internal/fileio"
)

// inHandKey names the weapon that a file puts in the player's hand. It stands above any table.
const inHandKey = "in-hand"

func inHandLine(name string) string { return inHandKey + " = " + quote(name) + "\n" }

func (d *document) readInHand(n *unstable.Node, line int) {
	switch value := n.Value(); {
	case value.Kind != unstable.String:
		d.fail(line, "%s is the name of a weapon in quotes, such as \"spear\"", inHandKey)
	case d.inHand != nil:
		d.fail(line, "%s is already set on line %d; remove one of the two", inHandKey, d.inHand.line)
	default:
		d.inHand = &entry{key: inHandKey, value: fold(string(value.Data)), line: line, start: d.start(value), end: d.end(n)}
	}
}

// takeInHand notes the weapon that a file names, once its tables have been applied.
func (a *arsenal) takeInHand(d *document) {
	switch e := d.inHand; {
	case e == nil:
	case indexOf(a.weapons, e.value) < 0:
		d.fail(e.line, "%s: %s", inHandKey, a.unknownWeapon(e.value))
	default:
		a.inHand = e.value
	}
}

// hand returns the weapon that -weapon names, or else the files, or else the usual one. The
// files' choice is the one that they made when first read, so that saving one never turns
// a flag such as -speed on another weapon.
func (f *Flags) hand(a *arsenal, usual string) string {
	if f.filed == nil || indexOf(a.weapons, f.filedHand) < 0 && f.filedHand != "" {
		f.filedHand = a.inHand
	}
	return cmp.Or(fold(f.Weapon), f.filedHand, usual)
}

// FiledHand returns the weapon that the files put in hand, or "", once they have been resolved.
func (f *Flags) FiledHand() string { return f.filedHand }

// SaveInHand is [Save] for the weapon in hand, which the files must already give.
func SaveInHand(path, name string, beneath ...string) error {
	a := arsenal{from: fileio.Disk, weapons: Builtin(), inHand: builtin()[0].Name}
	if err := a.applyFiles(&Flags{Configs: beneath}); err != nil {
		return err
	}
	data, err := fileio.Read(fileio.Disk, path)
	if err != nil {
		return err
	}
	d := parseDocument(path, data)
	if err := errors.Join(a.apply(d)...); err != nil || a.inHand == name {
		return err
	}
	return fileio.Write(path, splice(data, []edit{d.editForInHand(name)}))
}

// editForInHand puts a new key at the top, where it parts no table from its comment.
func (d *document) editForInHand(name string) edit {
	if e := d.inHand; e != nil {
		return edit{e.start, e.end, quote(name)}
	}
	top := len(d.text) - len(bytes.TrimPrefix(d.text, []byte(newFileHeader)))
	return edit{top, top, inHandLine(name)}
}
