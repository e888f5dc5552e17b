// Package level turns a Tiled map into something to play and to draw, also when
// the map was made for another game.
//
// Call [Load] with a built-in name or a path. The [Level] holds the rules for
// package world, the [Art] for a window or a preview, and a [Report] of what was
// found and guessed. [Campaign] and [Folder] list levels without building them.
// [WriteTemplate] gives a newcomer a map to start from.
//
// How maps mark ground, start and the rest is one table, in conventions.go.
package level

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/assets"
	"kniferunner/internal/content/tiled"
	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/world"
)

// A Level is a loaded map.
type Level struct {
	Card
	// Layout differs between two maps unless the same things are in the same places. Records
	// and ghosts belong to it.
	Layout string
	Scale  float64 // the map's pixels to the metre
	Rules  *world.Level
	Art    *Art
	Report Report
	Files  []string // that the level was read from or found missing; none for a built-in one

	places places
}

// Options override what a map says or what would be guessed.
type Options struct {
	Start *physics.Vec // the player's feet, in metres from the bottom left
	Scale float64      // pixels per metre; 0 leaves it to the map

	// From holds the map and all that it names. The default is [fileio.Disk].
	From fs.FS
}

// An UnknownError is a name that is neither a built-in level nor a file.
type UnknownError struct{ Name string }

// Error lists the built-in levels.
func (e *UnknownError) Error() string {
	return fmt.Sprintf("there is no level or file named %s; the built-in levels are %s", suggest.Quote(e.Name), strings.Join(Names(), ", "))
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

// These are the names of the two built-in levels that are played outside the campaign.
const (
	Endless = "endless"
	Range   = "range"
)

// Names lists the built-in levels in alphabetical order.
func Names() []string {
	names, _ := fs.Glob(assets.Levels(), "*"+builtInExtension) // only a malformed pattern fails
	for i, file := range names {
		names[i] = strings.TrimSuffix(file, builtInExtension)
	}
	return names
}

// Load reads a built-in level or a map file. A bare word that is neither gives
// an [*UnknownError].
func Load(nameOrPath string, options Options) (*Level, error) {
	if slices.Contains(Names(), nameOrPath) {
		l, err := load(nameOrPath+builtInExtension, readBuiltIn, options)
		if err != nil {
			return nil, err
		}
		l.Source = nameOrPath
		l.Next = nextBuiltIn(nameOrPath)
		return l, nil
	}
	from := cmp.Or(options.From, fileio.Disk)
	if from == fileio.Disk && !strings.ContainsAny(nameOrPath, `./\`) {
		if info, err := os.Stat(nameOrPath); err != nil || info.IsDir() {
			return nil, &UnknownError{nameOrPath}
		}
	}
	var files []string
	l, err := load(filepath.ToSlash(nameOrPath), func(file string) ([]byte, error) {
		files = append(files, filepath.FromSlash(file))
		if len(files) == 1 { // the map itself may come from a pipe
			return fileio.Read(from, files[0])
		}
		return fileio.ReadOrdinary(from, file)
	}, options)
	if err != nil {
		return nil, &FileError{err, files}
	}
	l.Files = files
	l.Card = link(from, nameOrPath, l.Card, &l.Report.Warnings)
	return l, nil
}

func readBuiltIn(file string) ([]byte, error) { return fs.ReadFile(assets.Levels(), file) }

func load(file string, read tiled.ReadFile, options Options) (*Level, error) {
	m, err := tiled.Read(file, read)
	if err != nil {
		return nil, err
	}
	l, err := build(m, options)
	if err != nil {
		return nil, err
	}
	l.Card = readCard(file, m.Properties, &l.Report.Warnings)
	l.Layout = layoutOf(m)
	return l, nil
}
