package fileio

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAMissingOrHugeFileIsRefusedByName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.tmx")
	if _, err := Read(Disk, path); !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), path+": ") {
		t.Errorf("missing: got %v", err)
	}
	if err := errors.Join(os.WriteFile(path, nil, 0o644), os.Truncate(path, MaxSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(Disk, path); err == nil || err.Error() != path+": the file is larger than the limit of 64 MiB" {
		t.Errorf("huge: got %v", err)
	}
}
