package replay

import (
	"errors"
	"strings"

	"kniferunner/weapon"
)

// A storedPattern belongs to the weapon in the record before it. It has no text if that
// is as the last of its name had it, so a slider does not write the file out in each tick.
type storedPattern struct {
	Name string  `json:"name"`
	Text *string `json:"text,omitempty"`
}

// patternTexts holds the latest text under each name.
type patternTexts map[string]string

// store leaves out the folders of the pattern's file, as a replay is made to be shared.
func (known patternTexts) store(p weapon.Pattern) storedPattern {
	p.Name = p.Name[strings.LastIndexAny(p.Name, `/\`)+1:]
	if text, ok := known[p.Name]; ok && text == p.Text {
		return storedPattern{Name: p.Name}
	}
	known[p.Name] = p.Text
	return storedPattern{p.Name, &p.Text}
}

// restore gives the pattern to the last of some weapons.
func (known patternTexts) restore(s storedPattern, weapons []weapon.Weapon) error {
	if s.Text != nil {
		known[s.Name] = *s.Text
	}
	text, ok := known[s.Name]
	if !ok || len(weapons) == 0 {
		return errors.New("a pattern must follow a weapon, and have a text unless an earlier one has its name")
	}
	weapons[len(weapons)-1].Pattern = weapon.Pattern{Name: s.Name, Text: text}
	return nil
}
