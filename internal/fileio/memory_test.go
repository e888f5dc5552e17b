package fileio

import (
	"errors"
	"io/fs"
	"slices"
	"testing"
)

func TestMemoryFindsAFileAsAUserMayNameIt(t *testing.T) {
	files := Memory{"a/map.tmx": []byte("a"), "b/map.tmx": []byte("b"), "\u00e9p\u00e9e.png": []byte("sword")}
	for path, want := range map[string]string{
		"a/map.tmx":                   "a",
		"./a/../B/MAP.tmx":            "b",
		"../art/E\u0301pe\u0301e.png": "sword",
	} {
		if got, err := ReadOrdinary(files, path); err != nil || string(got) != want {
			t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
		}
	}
	for _, path := range []string{"map.tmx", "memory.go"} { // One could be either file, and one is on the disk.
		if _, err := Read(files, path); !errors.Is(err, fs.ErrNotExist) || err.Error() != path+": file does not exist" {
			t.Errorf("%s: got %v, want it to be missing", path, err)
		}
	}
}

func TestAFolderInMemoryListsItsOwnFilesInOrder(t *testing.T) {
	files := Memory{"a/2": nil, "a/1": nil, "a/deeper/3": nil, "4": nil}
	if names, err := List(files, "./a"); err != nil || !slices.Equal(names, []string{"1", "2"}) {
		t.Errorf("got %q, %v", names, err)
	}
}
