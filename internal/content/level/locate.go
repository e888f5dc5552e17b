package level

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
	"kniferunner/world"
)

// places says where a level's rules stand in its files.
type places struct {
	file    string
	arsenal tiled.Place
	things  []tiled.Place // of each of Rules.Things
}

// Locate begins an error of [world.New] with the level's file and, where it can,
// the line. The world knows no files, and names a thing by its class and area.
// A name that is none of the weapons gets a suggestion.
func (l *Level) Locate(err error, weapons []weapon.Weapon) error {
	unknown, isUnknown := errors.AsType[*world.UnknownWeaponError](err)
	advice := ""
	if isUnknown {
		advice = adviceFor(unknown.Name, weapons)
	}
	if about, ok := errors.AsType[*world.ThingError](err); ok {
		for i, at := range l.places.things {
			if t := &l.Rules.Things[i]; t.Class == about.Class && t.Area == about.Area {
				return at.Errorf("%w%s", err, advice)
			}
		}
	}
	if isUnknown && slices.Contains(l.Rules.Arsenal, unknown.Name) {
		return l.places.arsenal.Errorf("%w%s", err, advice)
	}
	return fmt.Errorf("%s: %w", l.places.file, err)
}

// adviceFor returns what to add to a message about a name that is none of the weapons.
func adviceFor(name string, weapons []weapon.Weapon) string {
	if len(weapons) == 0 {
		return ""
	}
	var names []string
	for _, w := range weapons {
		names = append(names, w.Name)
	}
	return fmt.Sprintf("; %s To add it, put a table [%s] in a weapon file, and name that in the map's property config", suggest.Alike(name, names), tableName(name))
}

// tableName returns a weapon's name as TOML needs it in a table's header.
func tableName(name string) string {
	if strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") == "" {
		return name
	}
	return suggest.Quote(name)
}
