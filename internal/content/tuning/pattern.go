package tuning

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/assets"
	"kniferunner/bullet/pattern"
	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

const patternExtension = ".xml"

// mostPatterned bounds the bytes of all the weapons' pattern files together, at each use.
const mostPatterned = 16 * pattern.MaxSize

// An UnknownPatternError is a word that names neither a built-in pattern nor a file.
type UnknownPatternError struct{ Name string }

func (e *UnknownPatternError) Error() string {
	return fmt.Sprintf("there is no built-in pattern %s; %s", suggest.Quote(e.Name), suggest.Fix(fold(e.Name), PatternNames()))
}

// PatternNames returns the names of the built-in patterns, in alphabetical order.
func PatternNames() []string {
	names, _ := fs.Glob(assets.Patterns(), "*"+patternExtension) // only a malformed glob fails
	for i, file := range names {
		names[i] = strings.TrimSuffix(file, patternExtension)
	}
	return names
}

func builtinPattern(name string) (weapon.Pattern, bool) {
	text, err := fs.ReadFile(assets.Patterns(), fold(name)+patternExtension)
	return weapon.Pattern{Name: fold(name), Text: string(text)}, err == nil
}

// ReadPattern returns the built-in pattern of a name, or else the file at that path. It
// does not compile the text.
func ReadPattern(name string) (weapon.Pattern, error) {
	return readPattern(fileio.Read, fileio.Disk, name)
}

func readPattern(read func(fs.FS, string) ([]byte, error), from fs.FS, name string) (weapon.Pattern, error) {
	if p, ok := builtinPattern(name); ok {
		return p, nil
	}
	data, err := read(from, name)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		err = &UnknownPatternError{name}
	}
	if err != nil {
		return weapon.Pattern{}, err
	}
	text := string(fileio.DecodeXML(data))
	if strings.Contains(text, "\x00") {
		return weapon.Pattern{}, fmt.Errorf("%s:1: %w", name, fileio.ErrNotText)
	}
	return weapon.Pattern{Name: name, Text: text}, nil
}

// LoadPattern is [ReadPattern], and then compiles the text.
func LoadPattern(name string) (*pattern.Pattern, error) {
	source, err := ReadPattern(name)
	if err != nil {
		return nil, err
	}
	return pattern.Parse(source.Name, source.Text)
}

// PatternWarnings returns what was probably not meant in the weapons' pattern files.
func PatternWarnings(weapons []weapon.Weapon) (warnings []error) {
	for _, source := range patternsOf(weapons) {
		if !isPatternFile(source.Name) {
			continue
		}
		if p, err := pattern.Parse(source.Name, source.Text); err == nil {
			warnings = append(warnings, p.Warnings()...)
		}
	}
	return warnings
}

// namedPattern returns none or a built-in pattern whole, and a file with no text yet.
func namedPattern(name string) weapon.Pattern {
	if p, ok := builtinPattern(name); ok {
		return p
	}
	if fold(name) == "" || fold(name) == noWeapon {
		return weapon.Pattern{}
	}
	return weapon.Pattern{Name: strings.TrimSpace(name)}
}

func isPatternFile(name string) bool { return name != "" && namedPattern(name).Text == "" }

// readPattern reads the file that a change has just named, if it named one.
func (a *arsenal) readPattern(w *weapon.Weapon, c change) (err error) {
	path := w.Pattern.Name
	if !isPatternFile(path) {
		return nil
	}
	if a.forbids(path) {
		return c.fail((&UnknownPatternError{path}).Error() + "; a link cannot name a file")
	}
	if a.patterned > mostPatterned {
		return c.fail(fmt.Sprintf("%s.pattern: the patterns together are larger than the limit of %d MiB", w.Name, mostPatterned>>20))
	}
	path = a.locate(path, c)
	written := w.Pattern.Name
	w.Pattern, err = readPattern(fileio.ReadOrdinary, a.from, path) // A pipe could block the game for ever.
	a.patterned += len(w.Pattern.Text)
	if _, unknown := errors.AsType[*UnknownPatternError](err); unknown || errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(written, `./\`) {
		return c.fail((&UnknownPatternError{written}).Error())
	}
	if err != nil && c.flag == "" {
		return c.fail(fmt.Sprintf("%s.pattern: %v", w.Name, err))
	}
	return err
}

// forbids reports whether a link names a file that it does not hold.
func (a *arsenal) forbids(path string) bool {
	inLink, _ := a.from.(fileio.Memory)
	return a.noFiles && !inLink.Has(path)
}

// locate returns the path of a file that a change names, and notes it among those that are read.
func (a *arsenal) locate(path string, c change) string {
	if c.flag == "" && !filepath.IsAbs(path) { // a weapon file may have come from Windows
		path = asPath(filepath.Join(filepath.Dir(c.path), strings.ReplaceAll(path, `\`, "/")))
	}
	if !slices.Contains(a.named, path) {
		a.named = append(a.named, path)
	}
	return path
}

// asPath keeps a file from being taken for the built-in pattern of the same name.
func asPath(path string) string {
	if isPatternFile(namedPattern(path).Name) {
		return path
	}
	return "./" + path
}

// asWritten returns a weapon as the document would have to name its pattern.
func (d *document) asWritten(w weapon.Weapon) *weapon.Weapon {
	if path := w.Pattern.Name; isPatternFile(path) && !filepath.IsAbs(path) {
		folder, _ := filepath.Abs(filepath.Dir(d.path)) // a failure here fails Rel too
		path, _ = filepath.Abs(path)
		if relative, err := filepath.Rel(folder, path); err == nil {
			path = relative
		}
		w.Pattern.Name = asPath(filepath.ToSlash(path))
	}
	return &w
}

// patternsOf returns no pattern, the built-in ones, and any others that the weapons have.
func patternsOf(weapons []weapon.Weapon) []weapon.Pattern {
	patterns := []weapon.Pattern{{}}
	for _, name := range PatternNames() {
		patterns = append(patterns, namedPattern(name))
	}
	for i := range weapons {
		if p := weapons[i].Pattern; !slices.ContainsFunc(patterns, func(known weapon.Pattern) bool { return known.Name == p.Name }) {
			patterns = append(patterns, p)
		}
	}
	return patterns
}

// Files returns what the flags last read from the disk: the -config files, and the patterns and pictures.
func (f *Flags) Files() []string {
	if f.from() != fileio.Disk {
		return nil
	}
	return slices.Concat([]string(f.Configs), f.named)
}
