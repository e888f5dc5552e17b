// Package load reads the game's levels and weapons, built in or from files, as the game
// itself does.
//
// To play a level with no screen, hand what [World] returns to [world.New]. To fire the
// weapons in a game of your own, hand them to package world/arsenal.
package load

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"kniferunner/bullet"
	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/weapon"
	"kniferunner/world"
)

// Level reads a built-in level, such as "meadow", or the Tiled map or zip at a path. The warnings
// tell of what is probably a mistake in the map, with file and line. Its pictures are left out.
// It has the actors of its own config, whose weapons only [World] gives.
func Level(nameOrPath string) (rules *world.Level, warnings []string, err error) {
	l, err := level.Load(nameOrPath, level.Options{})
	if err != nil {
		return nil, nil, err
	}
	return l.Rules, l.Report.Warnings, nil
}

// World is [Level] together with the settings that the game would play it with: the weapons of
// the map's own config, and the one in hand. Any further weapon or actor files are laid over the level's.
func World(nameOrPath string, paths ...string) (rules *world.Level, settings world.Settings, warnings []string, err error) {
	files := &tuning.Flags{Configs: paths}
	tune := func(config tuning.Config) (tuning.Loadout, error) { return files.Over(config.Loadout) }
	l, err := level.Load(nameOrPath, level.Options{Tune: tune})
	if err != nil {
		return nil, world.Settings{}, nil, err
	}
	l.Rules.Arsenal = append(l.Rules.Arsenal, l.Loadout.Owned...)
	return l.Rules, world.Settings{Weapons: l.Loadout.Weapons, Weapon: l.Loadout.InHand}, l.Report.Warnings, nil
}

// Weapons returns the built-in weapons, the knife first, as changed and added to by some
// weapon files in order. The error has a line, with its place, for each of a file's mistakes.
//
// Kinds may be nil, or hold kinds of bullet of your own for the files to name, in lower
// case. A new weapon starts with the flight of its kind. Hand the same kinds to whatever
// fires the weapons.
func Weapons(kinds map[string]bullet.Manufacturer, paths ...string) ([]weapon.Weapon, error) {
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		if name == "" || name != strings.ToLower(strings.TrimSpace(name)) {
			return nil, fmt.Errorf("load: no file could name the kind %q; give it a name in lower case, with no space round it", name)
		}
	}
	return tuning.Load(kinds, paths...)
}
