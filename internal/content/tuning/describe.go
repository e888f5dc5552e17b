package tuning

import (
	"fmt"
	"slices"
	"strings"

	"kniferunner/weapon"
)

// Examples is the part of -h that shows the tuning flags in use.
const Examples = `  runner -weapon spear -speed 30 -delay 150ms
  runner -count 7 -spread 40 -bounces 3
  runner -card fan -card lightning
  runner -set grenade.blast=6 -set wasp.homing=90
  runner -config my-weapons.toml
`

// usage is the parameter's text in -h. The flag package shows the word in
// backquotes after the flag's name.
func (p Param) usage() string {
	sort := "a `number` from "
	switch {
	case p.takes == aCount:
		sort = "a whole `number` from "
	case p.takes == aDuration:
		sort = "a `duration` from "
	case p.takes == aSwitch:
		return fmt.Sprintf("%s\nturn it off with -%s=false", p.Help, p.Name)
	case p.takes == aPattern:
		return fmt.Sprintf("%s\n%s (example: -%s %s)", p.Help, strings.Replace(p.limits(), "file", "`file`", 1), p.Name, p.Example)
	case p.Choices != nil:
		sort = "a `name`: "
	case p.namesWeapon():
		return fmt.Sprintf("%s\na weapon's `name`, or %s (example: -%s %s)", p.Help, noWeapon, p.Name, p.Example)
	}
	return fmt.Sprintf("%s\n%s%s (example: -%s %s)", p.Help, sort, p.limits(), p.Name, p.Example)
}

// Markdown returns the manual's tables of parameters, one to each group.
func Markdown() string {
	var b strings.Builder
	knife, group := Builtin()[0], ""
	for _, p := range Params() {
		if p.Group != group {
			group = p.Group
			fmt.Fprintf(&b, "\n### %s\n\n| Parameter | Meaning | Values | Knife |\n|---|---|---|---|\n", group)
		}
		fmt.Fprintf(&b, "| `%s` | %s | %s | %s |\n", p.Name, p.Help, p.limits(), p.Text(&knife))
	}
	return b.String()
}

// FullFile returns [TOML] with the rest of a loadout: any weapon in hand but the usual one, and the tuned actors.
func (l Loadout) FullFile() []byte {
	var inHand []byte
	if l.InHand != builtin()[0].Name {
		inHand = []byte(inHandLine(l.InHand) + "\n")
	}
	return slices.Concat(inHand, TOML(l.Weapons), []byte(l.ActorTables()))
}

// TOML returns a commented weapon file with every value of every weapon, which
// reads back to exactly the same settings.
func TOML(weapons []weapon.Weapon) []byte {
	const commentColumn = 24
	params := Params()
	text := []byte(newFileHeader +
		"# A line that you remove goes back to its built-in value. A table with a new\n" +
		"# name is a new weapon, and `base = \"spear\"` starts it as a copy.\n")
	for i := range weapons {
		w := &weapons[i]
		text = fmt.Appendf(text, "\n[%s]\n", tomlKey(w.Name))
		for j, p := range params {
			if i == 0 && (j == 0 || p.Group != params[j-1].Group) {
				text = fmt.Appendf(text, "# %s\n", p.Group)
			}
			comment := p.Help + " (" + p.limits() + ")"
			if i > 0 {
				comment = p.Unit // the first table has explained it
			}
			line := p.Name + " = " + p.tomlValue(w)
			if comment != "" {
				line = fmt.Sprintf("%-*s # %s", commentColumn, line, comment)
			}
			text = append(append(text, line...), '\n')
		}
	}
	return text
}

func (p Param) tomlValue(w *weapon.Weapon) string {
	if p.takes != aName && p.takes != aDuration && p.takes != aPattern {
		return p.Text(w)
	}
	return quote(p.Text(w))
}

func tomlKey(name string) string {
	if name != "" && strings.Trim(name, bareCharacters) == "" {
		return name
	}
	return quote(name)
}

// quote writes a TOML string in ASCII alone, which suits a file in any encoding.
func quote(text string) string {
	quoted := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"', r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case r >= ' ' && r <= '~':
			quoted = append(quoted, byte(r))
		case r <= 0xFFFF:
			quoted = fmt.Appendf(quoted, `\u%04X`, r)
		default:
			quoted = fmt.Appendf(quoted, `\U%08X`, r)
		}
	}
	return string(append(quoted, '"'))
}
