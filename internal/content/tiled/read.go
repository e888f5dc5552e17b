package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"kniferunner/internal/fileio"
)

// A ReadFile returns the bytes of a file, whose path has forward slashes. Its
// errors should begin with the path.
type ReadFile func(path string) ([]byte, error)

// Read reads the map at a path with forward slashes, and the files it refers to.
// A missing image is a warning; any other fault is an error.
func Read(file string, read ReadFile) (*Map, error) { return Limits{}.Read(file, read) }

// Read is the function of that name, within these limits.
func (l Limits) Read(file string, read ReadFile) (*Map, error) {
	r := &reader{
		read: read, budgets: newBudgets(l), variety: variety{},
		tilesets: map[string]*Tileset{}, templates: map[string]*Object{}, images: map[imageKey]*Image{},
	}
	data, err := r.load(file)
	if err != nil {
		return nil, err
	}
	root := r.parse(file, data, "map")
	if root == nil {
		return nil, r.err
	}
	m := r.readMap(root)
	if r.err != nil {
		return nil, r.err
	}
	m.Warnings = r.warnings
	m.Files = r.used
	return m, nil
}

// ReadProperties reads only a map's own properties. It opens no other file, and of a
// TMX file it parses nothing that comes after them.
func ReadProperties(file string, read ReadFile) (Properties, error) {
	r := &reader{read: read, budgets: newBudgets(Limits{}), headOnly: true}
	data, err := r.load(file)
	if err != nil {
		return Properties{}, err
	}
	root := r.parse(file, data, "map")
	if root == nil {
		return Properties{}, r.err
	}
	return readProperties(root), nil
}

// A reader keeps the first error and from then on takes no more memory, so the
// code that walks a file need not check each value.
type reader struct {
	read ReadFile
	budgets
	variety  variety
	inflater inflater
	err      error
	warnings []string
	used     []string
	headOnly bool

	tilesets  map[string]*Tileset
	templates map[string]*Object
	unfolding []string // the templates being read, outermost first
	images    map[imageKey]*Image
}

func (r *reader) fail(at Place, format string, args ...any) {
	if r.err == nil {
		r.err = at.Errorf(format, args...)
	}
}

// afford reports whether reading may go on with n more of something.
func (r *reader) afford(b *budget, n int64, at Place) bool {
	if err := b.spend(n); err != nil {
		r.fail(at, "%w", err)
	}
	return r.err == nil
}

func (r *reader) load(file string) ([]byte, error) {
	data, err := r.read(file)
	if err != nil {
		return nil, err
	}
	if err := r.bytes.spend(int64(len(data))); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	r.used = append(r.used, file)
	return data, nil
}

// follow parses the tileset or template that another file names at a place.
func (r *reader) follow(file, kind string, from Place) *node {
	if r.err != nil {
		return nil
	}
	data, err := r.load(file)
	if errors.Is(err, fs.ErrNotExist) {
		r.fail(from, "the %s %s is missing", kind, file)
		return nil
	} else if err != nil {
		r.fail(from, "cannot read the %s %w", kind, err)
		return nil
	}
	return r.parse(file, data, kind)
}

// parse tells XML from JSON by the content, as people name files freely.
func (r *reader) parse(file string, data []byte, kind string) *node {
	text := bytes.TrimRight(fileio.Decode(data), "\x00\x1A \t\n") // old tools pad with NUL or Ctrl-Z
	doc, start := &document{file: file, budgets: &r.budgets}, Place{file, 1}
	var root *node
	switch body := bytes.TrimSpace(text); {
	case len(body) == 0:
		r.fail(start, "the file is empty; expected a Tiled %s", kind)
	case bytes.ContainsRune(body[:min(len(body), 2)], 0): // half of a UTF-16 "<" or "{"
		r.fail(start, "expected a Tiled %s, but %w", kind, fileio.ErrNotText)
	case body[0] == '<':
		root, r.err = doc.parseXML(text, data, r.headOnly)
	case body[0] == '{':
		root, r.err = doc.parseJSON(text, kind)
	default:
		r.fail(start, "this is not a Tiled %s: it is neither XML nor JSON", kind)
	}
	if r.err == nil && root.name != kind {
		switch root.name {
		case "map", "tileset", "template":
			r.fail(root.place(), "this is a %s, not a %s", root.name, kind)
		default:
			r.fail(root.place(), "this is not a Tiled %s", kind)
		}
	}
	if r.err != nil {
		return nil
	}
	return root
}

// Resolve returns the path that ref means in the given file.
func Resolve(file, ref string) string {
	ref = strings.ReplaceAll(ref, `\`, "/")
	if hasDrive := len(ref) > 1 && ref[1] == ':'; hasDrive || path.IsAbs(ref) {
		return path.Clean(ref)
	}
	joined := path.Join(path.Dir(file), ref)
	if strings.HasPrefix(file, "//") { // a Windows share, whose first slash Join drops
		return "/" + joined
	}
	return joined
}
