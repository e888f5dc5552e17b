package fileset

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A drop is as Ebitengine shows one: the paths that were dropped, and made-up folders
// that lead to them from the folder that they have in common.
type drop struct {
	root  string
	paths []string
}

func (d drop) Open(name string) (fs.File, error) { return os.DirFS(d.root).Open(name) }

func (d drop) ReadDir(dir string) (shown []fs.DirEntry, err error) {
	entries, err := os.ReadDir(filepath.Join(d.root, dir))
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		leadsThere := slices.ContainsFunc(d.paths, func(p string) bool { return strings.HasPrefix(p, name+"/") })
		if leadsThere || slices.Contains(d.paths, name) {
			shown = append(shown, dropEntry{entry, filepath.Join(d.root, name), leadsThere})
		}
	}
	return shown, err
}

type dropEntry struct {
	fs.DirEntry
	path   string
	madeUp bool
}

func (e dropEntry) AbsPath() string { return e.path }

func (e dropEntry) Info() (fs.FileInfo, error) {
	info, err := os.Stat(e.path)
	if e.madeUp {
		return struct{ fs.FileInfo }{info}, err
	}
	return info, err
}

func TestOnlyWhatWasDroppedIsOpened(t *testing.T) {
	root := t.TempDir()
	for _, file := range []string{"a/one.toml", "a/other.toml", "b/other.toml", "b/c/two.toml", "b/c/other.toml", "d/three.toml", "other.toml"} {
		check(t, os.MkdirAll(filepath.Join(root, path.Dir(file)), 0o700))
		check(t, os.WriteFile(filepath.Join(root, file), nil, 0o600))
	}
	for dropped, opened := range map[string]string{
		"other.toml":              "other.toml",
		"a/one.toml b/c/two.toml": "a/one.toml b/c/two.toml",
		"a/one.toml d":            "a/one.toml d/three.toml",
		"b/c d/three.toml":        "b/c/other.toml b/c/two.toml d/three.toml",
	} {
		paths, err := DroppedPaths(drop{root, strings.Fields(dropped)})
		check(t, err)
		p, err := FromDisk(paths...)
		check(t, err)
		var want []string
		for file := range strings.FieldsSeq(opened) {
			want = append(want, filepath.Join(root, file))
		}
		if !slices.Equal(p.Weapons, want) {
			t.Errorf("dropping %s opens %q", dropped, p.Weapons)
		}
	}
}

func TestAMapFromAnotherFolderIsNamedAsNotOpened(t *testing.T) {
	p, err := FromMemory(map[string][]byte{"a/1.tmx": aMap("2", "t.tsx"), "a/2.tmx": aMap("", "t.tsx"), "b/3.tmx": aMap("", "t.tsx")})
	check(t, err)
	if !slices.Equal(p.Unused, []string{"b/3.tmx"}) {
		t.Errorf("it opens %s, and leaves %q", p.Level, p.Unused)
	}
}
