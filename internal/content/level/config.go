package level

import (
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
)

// configName is the property of a map that names its weapon and actor files.
const configName = "config"

const configExtension = ".toml"

// mostConfigs bounds the files that one map has.
const mostConfigs = 100

// readConfig reads the files that a map names. A map that names none has those that came in its
// bundle, unless another map there names its own. The Files come with an error too.
func (b Bundle) readConfig(m *tiled.Map) (tuning.Config, error) {
	property, _ := m.Properties.Get(configName)
	paths := configPaths(m.Place.File, property, &m.Warnings)
	if len(paths) == 0 {
		paths = b.unnamedConfig()
		property.Place = m.Place
	}
	if len(paths) > mostConfigs {
		return tuning.Config{}, property.Place.Errorf("the map has %d weapon and actor files; the limit is %d", len(paths), mostConfigs)
	}
	for _, path := range paths {
		if _, err := fileio.ReadOrdinary(b.FS(), path); err != nil { // A pipe could block the game for ever.
			return tuning.Config{Files: paths}, property.Place.Errorf("cannot read the config %w", err)
		}
	}
	return tuning.ReadConfig(b.FS(), paths)
}

// configPaths returns the files that a map's property names. It only warns of a name that is
// no TOML file's, as other games have a property of the same name.
func configPaths(mapFile string, property tiled.Property, warnings *[]string) (paths []string) {
	for name := range strings.SplitSeq(listed(property), ",") {
		name = strings.TrimSpace(name)
		switch {
		case name == "":
		case extensionOf(name) != configExtension:
			say(warnings, "%s: config names %s, which is ignored; give a file whose name ends in %s", property.Place, suggest.Quote(name), configExtension)
		default:
			paths = append(paths, filepath.FromSlash(tiled.Resolve(mapFile, name)))
		}
	}
	return paths
}

// unnamedConfig returns the bundle's TOML files, or nil if any of its maps names its own.
func (b Bundle) unnamedConfig() []string {
	paths := b.withExtension(configExtension)
	if len(paths) == 0 || slices.ContainsFunc(b.Maps(), b.namesConfig) {
		return nil
	}
	slices.Sort(paths)
	return paths
}

func (b Bundle) namesConfig(file string) bool {
	properties, _ := b.readProperties(file) // A map that cannot be read names nothing.
	property, _ := properties.Get(configName)
	return len(configPaths(file, property, new([]string))) > 0
}

func (l *Level) reportConfig() {
	if len(l.Config.Files) == 0 {
		return
	}
	names := make([]string, len(l.Config.Files))
	for i, file := range l.Config.Files {
		names[i] = filepath.Base(file)
	}
	say(&l.Report.Found, "Its own weapons and actors come from %s.", strings.Join(names, ", "))
	for _, warning := range l.Config.Warnings {
		say(&l.Report.Warnings, "%v", warning)
	}
}

// HasConfig reports whether a file that came with the level is part of its config. It goes by
// the name alone, as files that are picked one by one have lost their folders.
func (l *Level) HasConfig(file string) bool {
	return slices.ContainsFunc(l.Config.Files, func(own string) bool { return fileio.SameName(filepath.Base(own), filepath.Base(file)) })
}
