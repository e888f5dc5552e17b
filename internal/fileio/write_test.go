package fileio

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectContents(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestWriteCreatesThenReplacesAndLeavesNothingElse(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, text := range []string{"a long first text", "short"} {
		must(t, Write("file", []byte(text)))
		expectContents(t, "file", text)
	}
	if files, _ := os.ReadDir("."); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestTheOldContentsAreNeverWrittenOver(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("file", []byte("old")))
	if err := os.Link("file", "witness"); err != nil {
		t.Skipf("this system makes no links: %v", err)
	}
	must(t, Write("file", []byte("new")))
	expectContents(t, "witness", "old")
}

func TestPermissionsAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	path := filepath.Join(t.TempDir(), "file")
	must(t, Write(path, nil))
	must(t, os.Chmod(path, 0o760))
	must(t, Write(path, []byte("new")))
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o760 {
		t.Errorf("got %v, %v; want mode 760", info, err)
	}
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, []byte("old"), 0o444))
	if err := Write(path, []byte("new")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v, want a refusal", err)
	}
	expectContents(t, path, "old")
}

func TestALinkStaysALinkEvenToAFileThatIsNotThereYet(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("links", 0o755))
	link := filepath.Join("links", "link")
	if err := os.Symlink(filepath.Join("..", "file"), link); err != nil {
		t.Skipf("this system makes no links: %v", err)
	}
	for _, text := range []string{"first", "second"} {
		must(t, Write(link, []byte(text)))
		expectContents(t, "file", text)
	}
}

func TestAnErrorNamesTheUsersPathAlone(t *testing.T) {
	dir := t.TempDir()
	for _, path := range []string{dir, filepath.Join(dir, "nowhere", "file")} {
		err := Write(path, nil)
		if err == nil || !strings.HasPrefix(err.Error(), path+": ") || strings.Count(err.Error(), dir) != 1 {
			t.Errorf("got %v, want an error that names %s once", err, path)
		}
	}
}

func TestANewFileHasTheUsualPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("usual", nil, 0o666))
	must(t, Write("file", nil))
	usual, err := os.Stat("usual")
	must(t, err)
	if info, err := os.Stat("file"); err != nil || info.Mode() != usual.Mode() {
		t.Errorf("got %v, %v; want mode %v", info, err, usual.Mode())
	}
}
