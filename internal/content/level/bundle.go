package level

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/content/tiled"
	"kniferunner/internal/fileio"
)

// A Bundle is files that came together: in a zip, a link or a folder, or in one drop. The zero
// value is the disk, where each map stands alone.
type Bundle struct {
	From   fs.FS // It holds the files and all that they name. The default is [fileio.Disk].
	Files  []string
	Limits tiled.Limits // They hold for each of its maps.
}

// InMemory returns the bundle of all the files that are held.
func InMemory(files fileio.Memory) Bundle { return Bundle{From: files, Files: files.Paths()} }

// FS returns where the files are read from.
func (b Bundle) FS() fs.FS { return cmp.Or(b.From, fileio.Disk) }

// OnDisk reports whether the files have places on the disk.
func (b Bundle) OnDisk() bool { return b.FS() == fileio.Disk }

// For returns the bundle if a map is one of its files, and otherwise the zero one.
func (b Bundle) For(source string) Bundle {
	isSource := func(file string) bool { return filepath.Clean(file) == filepath.Clean(source) }
	if IsBuiltIn(source) || !slices.ContainsFunc(b.Files, isSource) {
		return Bundle{}
	}
	return b
}

// OpenZip takes a zip for a folder. Given the path of one, or a path such as "a.zip/b.tmx", it
// returns the zip's files and the map that is meant. Any other path comes back as it is, with
// the zero bundle.
func OpenZip(source string) (b Bundle, file string, err error) {
	zip := zipOf(source)
	if zip == "" {
		return Bundle{}, source, nil
	}
	data, err := fileio.ReadOrdinary(fileio.Disk, zip)
	if err != nil {
		return Bundle{}, "", err
	}
	files, err := archive.Unzip(zip, data, archive.Budget{})
	if err != nil {
		return Bundle{}, "", err
	}
	b = InMemory(files)
	if zip != filepath.Clean(source) {
		return b, source, nil
	}
	file = b.First(b.Maps())
	if file == "" {
		return Bundle{}, "", fmt.Errorf("%s: there is no map in it", source)
	}
	return b, file, nil
}

// zipOf returns the zip on the disk that a path leads to or through, or "".
func zipOf(source string) string {
	for at := filepath.Clean(source); at != filepath.Dir(at); at = filepath.Dir(at) {
		if info, err := fs.Stat(fileio.Disk, at); err == nil && !info.IsDir() && archive.IsZip(at) {
			return at
		}
	}
	return ""
}

// withExtension returns the bundle's ordinary files that have one of some extensions and are not hidden.
func (b Bundle) withExtension(extensions ...string) []string {
	return slices.DeleteFunc(slices.Clone(b.Files), func(file string) bool {
		return !slices.Contains(extensions, extensionOf(file)) || strings.HasPrefix(filepath.Base(file), ".") || fileio.IsSpecial(b.FS(), file)
	})
}

func extensionOf(file string) string { return strings.ToLower(filepath.Ext(file)) }

// Maps returns the bundle's maps. A JSON or XML file may be anything, and so is looked into.
func (b Bundle) Maps() []string {
	return slices.DeleteFunc(b.withExtension(".tmx", ".tmj", ".json", ".xml"), func(file string) bool {
		if extension := extensionOf(file); extension == ".tmx" || extension == ".tmj" {
			return false
		}
		_, err := b.readProperties(file)
		return err != nil
	})
}

func (b Bundle) readProperties(file string) (tiled.Properties, error) {
	return tiled.ReadProperties(filepath.ToSlash(file), fileio.OrdinaryReader(b.FS()))
}

// First returns, of the maps that lie least deep, the one that begins their campaign. It is ""
// if there are none.
func (b Bundle) First(maps []string) string {
	if len(maps) == 0 {
		return ""
	}
	depth := func(file string) int { return strings.Count(path.Clean(filepath.ToSlash(file)), "/") }
	first := slices.MinFunc(maps, func(a, b string) int { return cmp.Compare(depth(a), depth(b)) })
	if len(maps) > 1 {
		cards, _, _ := Folder(b.FS(), filepath.Dir(first)) // Loading the map tells of its faults.
		for _, card := range cards {
			if slices.Contains(maps, card.Source) || slices.Contains(maps, filepath.ToSlash(card.Source)) {
				return card.Source
			}
		}
	}
	return asPath(first)
}
