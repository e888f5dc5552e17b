// Package fileset sorts out the files that a player hands to a running game, on the disk, in
// memory or in a zip, and packs those that the game hands back. The usual readers read them.
package fileset

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/content/level"
	"kniferunner/internal/fileio"
)

// A Set is files that were opened together, by what they are for. It has a replay, a
// pattern, or else weapons, a level or both.
type Set struct {
	level.Bundle
	Weapons []string // If there is a level, they are not the player's.
	Level   string
	Replay  string
	Pattern string
	Unused  []string // are the replays, patterns and maps that had to give way.
}

// FromDisk sorts out files and folders.
func FromDisk(paths ...string) (Set, error) {
	var files []string
	for _, each := range paths {
		info, err := os.Stat(each)
		switch {
		case err != nil:
			return Set{}, fmt.Errorf("%s: %w", each, fileio.Cause(err))
		case info.IsDir():
			names, err := fileio.List(fileio.Disk, each)
			if err != nil {
				return Set{}, err
			}
			for _, name := range names {
				files = append(files, filepath.Join(each, name))
			}
		case !info.Mode().IsRegular():
			return Set{}, fmt.Errorf("%s: not an ordinary file", each)
		default:
			files = append(files, each)
		}
	}
	return open(fileio.Disk, paths, files)
}

// FromMemory sorts out files that have been read already.
func FromMemory(files fileio.Memory) (Set, error) {
	return open(files, files.Paths(), files.Paths())
}

// open sorts out files, which came as what is given.
func open(from fs.FS, given, files []string) (Set, error) {
	alone := len(given) == 1 && slices.Equal(given, files)
	if i := slices.IndexFunc(given, archive.IsZip); i >= 0 && len(given) > 1 {
		return Set{}, fmt.Errorf("%s: open a zip by itself", given[i])
	}
	if alone && archive.IsZip(files[0]) {
		data, err := fileio.Read(from, files[0])
		if err != nil {
			return Set{}, err
		}
		unzipped, err := archive.Unzip(filepath.Base(files[0]), data, archive.Budget{})
		if err != nil {
			return Set{}, err
		}
		from = unzipped
		files = unzipped.Paths()
		alone = false
	}
	byKind := map[Kind][]string{}
	for _, file := range files {
		if kind := KindOf(from, file); alone || kind != Level && isSurely(from, file, kind) {
			byKind[kind] = append(byKind[kind], file)
		}
	}
	s := Set{Bundle: level.Bundle{From: from, Files: files}, Weapons: byKind[Weapons]}
	if !alone {
		byKind[Level] = s.Maps()
	}
	s.Level = s.First(byKind[Level])
	switch replays, patterns := byKind[Replay], byKind[Pattern]; {
	case len(s.Weapons) > 0 || s.Level != "": // which may name the patterns
		s.Unused = slices.Concat(replays, outside(filepath.Dir(s.Level), byKind[Level]))
	case len(replays) > 0:
		s.Replay = replays[0]
		s.Unused = slices.Concat(replays[1:], patterns)
	case len(patterns) > 0:
		s.Pattern = patterns[0]
		s.Unused = patterns[1:]
	default:
		return Set{}, fmt.Errorf("%s: no weapon file, pattern, replay or level was found", strings.Join(given, ", "))
	}
	return s, nil
}

// outside returns the maps that are not in a folder, and so not on its world map.
func outside(dir string, maps []string) []string {
	return slices.DeleteFunc(slices.Clone(maps), func(file string) bool { return filepath.Dir(file) == dir })
}

func extension(file string) string { return strings.ToLower(filepath.Ext(file)) }

// Offers reports whether a file's name says that it may be opened.
func Offers(file string) bool {
	return slices.Contains([]string{".toml", ".xml", ".bml", ".bulletml", ".replay", ".tmx", ".tmj", ".json", ".zip"}, extension(file))
}

// isSurely tells a file of a kind from the tilesets, pictures and notes that lie beside it.
func isSurely(from fs.FS, file string, kind Kind) bool {
	isHidden := strings.HasPrefix(filepath.Base(file), ".")
	return kind != Script && Offers(file) && !archive.IsZip(file) && !fileio.IsSpecial(from, file) && !isHidden
}
