package fileio

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTextDecodesToCleanUTF8(t *testing.T) {
	for name, c := range map[string]struct{ saved, want string }{
		"a byte-order mark":      {"\uFEFFa", "a"},
		"mixed line ends":        {"a\r\nb\rc\n\r\r\n\n", "a\nb\nc\n\n\n\n"},
		"PowerShell's UTF-16":    {"\xFF\xFEa\x00\xE9\x00\r\x00\n\x00", "aé\n"},
		"big-endian, no mark":    {"\x00a\x20\xAC", "a€"},
		"a surrogate pair":       {"a\x00\x3D\xD8\xE1\xDDb\x00", "a\U0001F5E1b"},
		"half a pair":            {"a\x00\x3D\xD8b\x00\x3D\xD8", "a\uFFFDb\uFFFD"},
		"UTF-16 that is cut off": {"a\x00b", "a"},
	} {
		if got := string(Decode([]byte(c.saved))); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAMissingOrHugeFileIsRefusedByName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.tmx")
	if _, err := Read(path); !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), path+": ") {
		t.Errorf("missing: got %v", err)
	}
	if err := errors.Join(os.WriteFile(path, nil, 0o644), os.Truncate(path, MaxSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path); err == nil || err.Error() != path+": the file is larger than the limit of 64 MiB" {
		t.Errorf("huge: got %v", err)
	}
}
