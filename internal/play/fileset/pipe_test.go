//go:build unix

package fileset

import (
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

func TestAPipeInAFolderIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "w.toml")
	check(t, os.WriteFile(file, nil, 0o600))
	for _, name := range []string{"a.toml", "a.tmx", "a.replay"} {
		check(t, syscall.Mkfifo(filepath.Join(dir, name), 0o600))
	}
	if p, err := FromDisk(dir); err != nil || !slices.Equal(p.Weapons, []string{file}) || p.Level != "" || p.Unused != nil {
		t.Errorf("got %+v, %v", p, err)
	}
}
