// Package level turns a Tiled map into something to play and to draw, also when
// the map was made for another game.
//
// Call [Load] with a built-in name, or the path of a map or a zip. The [Level] holds the rules for
// package world, the [Art] for a window or a preview, and a [Report] of what was
// found and guessed. [Campaign] and [Folder] list levels without building them.
// [WriteTemplate] gives a newcomer a map to start from.
//
// How maps mark ground, start and the rest is one table, in conventions.go.
package level

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/assets"
	"kniferunner/internal/content/spawn"
	"kniferunner/internal/content/tiled"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/world"
)

// A Level is a loaded map.
type Level struct {
	Card
	// Layout differs between two maps unless the same things are in the same places, and
	// their configs give the same values. Records and ghosts belong to it.
	Layout string
	Scale  float64 // the map's pixels to the metre
	Rules  *world.Level
	Art    *Art
	Report Report
	Files  []string // that the level was read from or found missing; none for a built-in one

	Config  tuning.Config  // These are the level's own weapons and actors, with the numbers of the player's object.
	Loadout tuning.Loadout // This is what [Options.Tune] has made of them.

	places places
	bundle Bundle
	used   []string // These are the files of the bundle that it is made of, the map first.
}

// Options override what a map says or what would be guessed.
type Options struct {
	Start *physics.Vec // the player's feet, in metres from the bottom left
	Scale float64      // pixels per metre; 0 leaves it to the map

	// Bundle is what came with the map.
	Bundle
	// Tune, if set, lays the player's own tuning over the level's config.
	Tune func(tuning.Config) (tuning.Loadout, error)

	// Budget fills the map's spawners. With none, they get what is usual in its world, by the Seed.
	Budget *spawn.Budget
	Seed   uint64

	builtIn bool
}

// An UnknownError is a name that is neither a built-in level nor a file.
type UnknownError struct{ Name string }

// Error lists the built-in levels.
func (e *UnknownError) Error() string {
	return fmt.Sprintf("there is no level or file named %s; the built-in levels are %s", suggest.Quote(e.Name), strings.Join(Playable(), ", "))
}

// A FileError is why a level on disk could not be loaded.
type FileError struct {
	Err   error
	Files []string // that were read or found missing so far; saving one may fix it
}

func (e *FileError) Error() string { return e.Err.Error() }

func (e *FileError) Unwrap() error { return e.Err }

// ErrOption is wrapped by the error for [Options] that are out of range.
var ErrOption = errors.New("bad flag value")

const builtInExtension = ".tmx"

// These are the names of the built-in levels that are played outside the campaign.
const (
	Trial   = "trial"
	Endless = "endless"
	Range   = "range"
)

// TitleScene names the built-in map that plays behind the title. It is in no list of levels.
const TitleScene = "title/scene"

// Names lists the built-in levels in alphabetical order.
func Names() []string { return namesIn("") }

// Load reads a built-in level, a map file, or a map in a zip as [OpenZip] finds it. A bare word
// that is none of those gives an [*UnknownError].
func Load(nameOrPath string, options Options) (*Level, error) {
	if isBuiltInMap(nameOrPath) {
		return loadBuiltIn(nameOrPath, options)
	}
	if nameOrPath == Gauntlet {
		return nil, fmt.Errorf("the Gauntlet is many maps; name one of its rooms, such as %s", RoomNames()[0])
	}
	if !options.OnDisk() {
		return loadFile(nameOrPath, options)
	}
	if !strings.ContainsAny(nameOrPath, `./\`) {
		if info, err := os.Stat(nameOrPath); err != nil || info.IsDir() {
			return nil, &UnknownError{nameOrPath}
		}
	}
	if zip := zipOf(nameOrPath); zip != "" {
		l, err := loadZipped(nameOrPath, options)
		if err != nil {
			return nil, &FileError{err, []string{zip}}
		}
		l.Files = []string{zip}
		return l, nil
	}
	return loadFile(nameOrPath, options)
}

func loadBuiltIn(name string, options Options) (*Level, error) {
	options.Bundle = Bundle{From: assets.Levels()}
	options.builtIn = true
	l, _, err := load(name+builtInExtension, readBuiltIn, options)
	if err != nil {
		return nil, err
	}
	l.Name = name // That of a room has its folder too.
	l.Source = name
	l.Next = nextBuiltIn(name)
	return l, nil
}

func readBuiltIn(file string) ([]byte, error) { return fs.ReadFile(assets.Levels(), file) }

func loadZipped(source string, options Options) (*Level, error) {
	bundle, file, err := OpenZip(source)
	if err != nil {
		return nil, err
	}
	options.Bundle = bundle
	return loadFile(file, options)
}

func loadFile(path string, options Options) (*Level, error) {
	from := options.FS()
	var files []string
	l, configFiles, err := load(filepath.ToSlash(path), func(file string) ([]byte, error) {
		files = append(files, filepath.FromSlash(file))
		if len(files) == 1 { // the map itself may come from a pipe
			return fileio.Read(from, files[0])
		}
		return fileio.ReadOrdinary(from, file)
	}, options)
	files = append(files, configFiles...)
	if err != nil {
		return nil, &FileError{err, files}
	}
	l.Files = files
	l.Card = link(from, path, l.Card, &l.Report.Warnings)
	return l, nil
}

// load returns the files of the map's config with an error too, as saving one may fix it.
func load(file string, read tiled.ReadFile, options Options) (l *Level, configFiles []string, err error) {
	m, err := options.Limits.Read(file, read)
	if err != nil {
		return nil, nil, err
	}
	config, err := options.readConfig(m)
	if err == nil {
		l, err = assemble(m, config, options)
	}
	return l, config.Files, err
}

func assemble(m *tiled.Map, config tuning.Config, options Options) (*Level, error) {
	l, err := build(m, config, options)
	if err != nil {
		return nil, err
	}
	l.Card = readCard(m.Place.File, m.Properties, &l.Report.Warnings)
	l.Layout = layoutOf(m, config)
	l.bundle = options.Bundle
	l.used = slices.Concat(m.Files, config.Files)
	l.reportConfig()
	if err := l.fillSpawners(options); err != nil {
		return nil, err
	}
	return l, nil
}
