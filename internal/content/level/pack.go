package level

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/assets"
	"kniferunner/internal/fileio"
	"kniferunner/world"
)

// A Package is all the files of some levels, to be sent to another computer. Their paths stay
// within one folder.
type Package struct {
	Files fileio.Memory
	First string // This is the map to play first.
}

// LoadChain loads a level as anyone else would get it, and then the maps that it leads to. It
// refuses a level that cannot be played with only its own config.
func LoadChain(source string, b Bundle) (chain []*Level, err error) {
	for len(chain) < mostInFolder {
		l, err := Load(source, Options{Bundle: b})
		if err != nil {
			return nil, err
		}
		if _, err := world.New(l.Rules, world.Settings{Weapons: l.Loadout.Weapons, Weapon: l.Loadout.InHand}); err != nil {
			return nil, l.Locate(err, l.Loadout.Weapons)
		}
		chain = append(chain, l)
		isLoop := slices.ContainsFunc(chain, func(earlier *Level) bool { return earlier.Source == l.Next })
		if l.Next == "" || slices.Contains(Names(), l.Next) || isLoop {
			break
		}
		source = l.Next
		b = l.bundle
	}
	return chain, nil
}

// Pack gathers the files of some levels that are not built in. It leaves out whatever a map
// names and could not use.
func Pack(levels ...*Level) (Package, error) {
	var sources []string
	for _, l := range levels {
		sources = append(sources, l.used...)
	}
	places := placeInOneFolder(sources)
	p := Package{Files: fileio.Memory{}, First: places[0]}
	for i, source := range sources {
		if p.Files.Has(places[i]) {
			continue
		}
		data, err := fileio.ReadOrdinary(levels[0].bundle.FS(), source)
		if err != nil {
			return Package{}, err
		}
		p.Files[places[i]] = data
	}
	again, err := ReadLayout(InMemory(p.Files), asPath(p.First))
	if err != nil || again != levels[0].Layout {
		return Package{}, fmt.Errorf("%s: it would not be the same level elsewhere; put its files in its own folder, and name them without one", sources[0])
	}
	return p, nil
}

// placeInOneFolder returns a path for each file that keeps its place beside the first. The
// folders above that one get a made-up name, so as to tell nothing of the computer.
func placeInOneFolder(files []string) []string {
	const up = "../"
	places, depth := make([]string, len(files)), 0
	for i, file := range files {
		relative, err := filepath.Rel(filepath.Dir(files[0]), file)
		if err != nil { // It has an absolute path, and will be found by its name.
			relative = filepath.Base(file)
		}
		places[i] = filepath.ToSlash(relative)
		for strings.HasPrefix(places[i], strings.Repeat(up, depth+1)) {
			depth++
		}
	}
	for i := range places {
		places[i] = path.Join(strings.Repeat("maps/", depth), places[i])
	}
	return places
}

// WithoutArt returns the package less its copies of the built-in tilesets and pictures. One stays
// if another file has its name, as [AddArt] relies on names alone.
func (p Package) WithoutArt() Package {
	uses := map[string]int{}
	for file := range p.Files {
		uses[path.Base(file)]++
	}
	lean := Package{Files: fileio.Memory{}, First: p.First}
	for file, data := range p.Files {
		name := path.Base(file)
		builtIn, err := readBuiltIn(name)
		if err != nil || !isArt(name) || uses[name] > 1 || !bytes.Equal(data, builtIn) {
			lean.Files[file] = data
		}
	}
	return lean
}

// AddArt puts back what [Package.WithoutArt] may have left out, where it is found by name.
func AddArt(files fileio.Memory) {
	taken := map[string]bool{}
	for file := range files {
		taken[path.Base(file)] = true
	}
	entries, _ := fs.ReadDir(assets.Levels(), ".") // They are embedded.
	for _, entry := range entries {
		if name := entry.Name(); isArt(name) && !taken[name] {
			files["built-in/"+name], _ = readBuiltIn(name)
		}
	}
}

func isArt(name string) bool { return extensionOf(name) == ".tsx" || extensionOf(name) == ".png" }
