package level

import (
	"fmt"
	"slices"
	"strconv"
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
// the line. The world knows no files, and names a thing by its class and position.
// A name that is none of the weapons gets a suggestion.
func (l *Level) Locate(err error, weapons []weapon.Weapon) error {
	message := err.Error()
	var names []string
	for _, w := range weapons {
		names = append(names, w.Name)
	}
	mend := func(name string) string {
		if len(names) == 0 || name == world.AllWeapons || slices.Contains(names, name) || !strings.Contains(message, "weapon "+strconv.Quote(name)) {
			return ""
		}
		return fmt.Sprintf("; %s To add it, put a table [%s] in a weapon file, and give that with the map", suggest.Alike(name, names), tableName(name))
	}
	for i, at := range l.places.things {
		t := &l.Rules.Things[i]
		if strings.Contains(message, string(t.Class)) &&
			strings.Contains(message, fmt.Sprintf("the %s at (%g, %g):", t.Class, t.Area.Min.X, t.Area.Min.Y)) {
			return at.Errorf("%w%s", err, mend(t.Weapon))
		}
	}
	for _, name := range l.Rules.Arsenal {
		if mend := mend(name); mend != "" {
			return l.places.arsenal.Errorf("%w%s", err, mend)
		}
	}
	return fmt.Errorf("%s: %w", l.places.file, err)
}

// tableName returns a weapon's name as TOML needs it in a table's header.
func tableName(name string) string {
	if strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") == "" {
		return name
	}
	return suggest.Quote(name)
}
