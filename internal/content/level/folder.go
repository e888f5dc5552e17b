package level

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
)

// mostInFolder bounds the maps that are listed in a folder, or followed through next.
const mostInFolder = 200

// mapExtensions are those that Tiled gives a map, in the order that next tries them.
var mapExtensions = []string{".tmx", ".tmj", ".json"}

// Folder returns the maps in a folder as a campaign: each that no other leads to, by
// name, followed by those that it leads to. It warns of the maps that it cannot read,
// and of a next that is missing or loops.
func Folder(from fs.FS, dir string) (cards []Card, warnings []string, err error) {
	names, err := fileio.List(from, dir)
	if err != nil {
		return nil, nil, err
	}
	s := newShelf(from, &warnings)
	var files []string
	tried := 0
	for _, name := range names {
		extension := strings.ToLower(filepath.Ext(name))
		if !slices.Contains(mapExtensions, extension) {
			continue
		}
		tried++
		if tried > mostInFolder {
			say(&warnings, "%s: only the first %d maps are listed", dir, mostInFolder)
			break
		}
		file := filepath.Join(dir, name)
		if err := s.read(file); err == nil {
			files = append(files, file)
		} else if extension != ".json" { // which may be a tileset, or anything else
			say(&warnings, "%v", err)
		}
	}

	led := map[string]bool{}
	for _, file := range files {
		led[s.maps[file].Next] = true
	}
	firsts := slices.DeleteFunc(slices.Clone(files), func(file string) bool { return led[file] })
	listed := map[string]bool{}
	for _, first := range slices.Concat(firsts, files) { // a loop has no first
		if listed[first] {
			continue
		}
		for _, file := range s.follow(first) {
			if !listed[file] {
				listed[file] = true
				cards = append(cards, s.maps[file])
			}
		}
	}
	return cards, warnings, nil
}

// A shelf holds the cards of users' maps, by their clean paths, so that each is read once.
type shelf struct {
	from     fs.FS
	maps     map[string]Card
	warnings *[]string
}

func newShelf(from fs.FS, warnings *[]string) shelf {
	return shelf{from, map[string]Card{}, warnings}
}

func (s shelf) read(file string) error {
	if _, known := s.maps[file]; known {
		return nil
	}
	properties, err := tiled.ReadProperties(filepath.ToSlash(file), fileio.OrdinaryReader(s.from))
	if err == nil {
		s.add(file, readCard(filepath.ToSlash(file), properties, s.warnings))
	}
	return err
}

// add gives a card its Source and its Next, and keeps it.
func (s shelf) add(file string, c Card) {
	name := strings.TrimSpace(c.next.Value)
	c.Source = asPath(file)
	if name != "" {
		c.Next = s.findNext(file, name)
	}
	s.maps[file] = c
	if name != "" && c.Next == "" {
		s.fault(file, "next is %s, which is ignored; there is no such map beside this one", suggest.Quote(name))
	}
}

// fault warns of what is wrong with a map's next, and writes it on the card.
func (s shelf) fault(file, format string, args ...any) {
	c := s.maps[file]
	c.Trouble = fmt.Sprintf(format, args...)
	s.maps[file] = c
	say(s.warnings, "%s: %s", c.next.Place, c.Trouble)
}

// follow returns a map that has been read and the files that it leads to, each once.
func (s shelf) follow(first string) []string {
	chain := []string{first}
	for len(chain) < mostInFolder {
		file := chain[len(chain)-1]
		last := s.maps[file]
		if last.Next == "" || slices.Contains(Names(), last.Next) {
			break
		}
		next := filepath.Clean(last.Next)
		if slices.Contains(chain, next) {
			s.fault(file, "next leads back to %s, so the campaign never ends", suggest.Quote(filepath.Base(next)))
			break
		}
		if err := s.read(next); err != nil {
			s.fault(file, "next cannot be played: %v", err)
			break
		}
		chain = append(chain, next)
	}
	return chain
}

// link completes the card of a map that has been loaded, and warns of any fault in
// the levels that it leads to.
func link(from fs.FS, file string, c Card, warnings *[]string) Card {
	s, file := newShelf(from, warnings), filepath.Clean(file)
	s.add(file, c)
	s.follow(file)
	return s.maps[file]
}

// findNext returns the Source that a map's next names, in any letter case and with or
// without its extension: a file beside the map, or else a built-in level, or else "".
func (s shelf) findNext(from, name string) string {
	wanted := filepath.Join(filepath.Dir(from), filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")))
	dir, base := filepath.Split(wanted)
	names, _ := fileio.List(s.from, filepath.Clean(dir)) // a folder that cannot be read has no such map
	for _, extension := range slices.Concat([]string{"", filepath.Ext(from)}, mapExtensions) {
		for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, fileio.SameName} {
			if i := slices.IndexFunc(names, func(name string) bool { return same(name, base+extension) }); i >= 0 {
				return asPath(filepath.Join(dir, names[i]))
			}
		}
	}
	name = strings.ToLower(name)
	if slices.Contains(Names(), name) {
		return name
	}
	return ""
}

// asPath keeps a file that has a built-in level's name from being taken for that.
func asPath(file string) string {
	if IsBuiltIn(file) {
		return "." + string(filepath.Separator) + file
	}
	return file
}

// ReadCard returns the card of a map file, and what is wrong with its properties.
func ReadCard(from fs.FS, file string) (c Card, warnings []string, err error) {
	s := newShelf(from, &warnings)
	err = s.read(file)
	return s.maps[file], warnings, err
}
