package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"kniferunner/internal/test/testenv"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// moduleWith returns a module whose files hold their own names.
func moduleWith(t *testing.T, names ...string) module {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("<" + name + ">")}
	}
	m := module{Path: "example.com/lib", Version: "v1.0.0", Dir: t.TempDir()}
	check(t, os.CopyFS(m.Dir, files))
	return m
}

func TestNoticesCoverLinkedCodeAndNoOther(t *testing.T) {
	wanted := map[string]bool{
		"LICENSE.md": true, "NOTICE": true, "codec/COPYING": true, "codec/hash/LICENSE-hash": true,
		"examples/LICENSE": false, "codec/hash/license.go": false, "README": false,
	}
	var names []string
	for name := range wanted {
		names = append(names, name)
	}
	m := moduleWith(t, names...)
	text, err := gatherNotices(map[module][]string{m: {m.Dir + "/codec/hash"}})
	check(t, err)
	for name, want := range wanted {
		if got := bytes.Contains(text, []byte("<"+name+">")); got != want {
			t.Errorf("%s is in the notices: %t, want %t", name, got, want)
		}
	}
}

func TestATextThatTwoModulesShareIsGivenOnce(t *testing.T) {
	a, b := moduleWith(t, "LICENSE"), moduleWith(t, "LICENSE")
	b.Path = a.Path + "2"
	text, err := gatherNotices(map[module][]string{a: {a.Dir}, b: {b.Dir}})
	check(t, err)
	if bytes.Count(text, []byte("<LICENSE>")) != 1 || !bytes.Contains(text, []byte(b.Path)) || !bytes.Contains(text, []byte("same as that of "+a.Path+" ")) {
		t.Errorf("got\n%s", text)
	}
}

func TestAModuleWithNoLicenceOfItsOwnStopsTheRelease(t *testing.T) {
	m := moduleWith(t, "NOTICE", "copied/LICENSE")
	if _, err := gatherNotices(map[module][]string{m: {m.Dir + "/copied"}}); err == nil || !strings.Contains(err.Error(), m.Path) {
		t.Errorf("got %v, want an error that names the module", err)
	}
}

func TestEachTargetHasTheNoticesOfWhatItLinks(t *testing.T) {
	testenv.Program(t, "go")
	s, err := Open(t.Context(), "v1.0.0")
	check(t, err)
	for name, wanted := range map[string]map[string]bool{
		"linux-arm64":   {"\nGo go1": true, "box2d": true, "NOTICE.md": true, "xxhash/LICENSE.txt": true, "jfreymuth/pulse": true, "chromedp": false},
		"windows-amd64": {"hideconsole": true, "jfreymuth/pulse": false},
	} {
		targets, err := TargetsNamed(name)
		check(t, err)
		text, err := s.notices(t.Context(), targets[0])
		check(t, err)
		for word, want := range wanted {
			if got := bytes.Contains(text, []byte(word)); got != want {
				t.Errorf("%q is in the notices for %s: %t, want %t", word, name, got, want)
			}
		}
	}
}

func TestAnUnpackedGameCanBeRun(t *testing.T) {
	files := []file{{name: "runner", data: []byte("game"), executable: true}}
	packed, err := packTar("top", files)
	check(t, err)
	stream, err := gzip.NewReader(bytes.NewReader(packed.data))
	check(t, err)
	archive := tar.NewReader(stream)
	header, err := archive.Next()
	check(t, err)
	if data, _ := io.ReadAll(archive); header.Name != "top/runner" || header.Mode != 0o755 || string(data) != "game" {
		t.Errorf("the tar has %s, mode %o, holding %q", header.Name, header.Mode, data)
	}

	packed, err = packZip("top", files)
	check(t, err)
	folder, err := zip.NewReader(bytes.NewReader(packed.data), int64(len(packed.data)))
	check(t, err)
	if data, err := fs.ReadFile(folder, "top/runner"); string(data) != "game" {
		t.Errorf("the zip holds %q, %v", data, err)
	}
}

func TestADownloadOfSixAndAHalfMegabytesIsRefused(t *testing.T) {
	files := []file{{data: make([]byte, 6_499_999)}}
	check(t, checkDownload(files))
	if checkDownload(append(files, file{data: []byte{0}})) == nil {
		t.Error("it was allowed")
	}
}

func TestABadVersionOrTargetIsRefused(t *testing.T) {
	testenv.Program(t, "go")
	for _, version := range []string{"../v1", "v1 beta", "-X"} {
		if _, err := Open(t.Context(), version); err == nil || !strings.Contains(err.Error(), version) {
			t.Errorf("version %q gives %v", version, err)
		}
	}
	if _, err := TargetsNamed("web,linux-amd46"); err == nil || !strings.Contains(err.Error(), "linux-amd64") {
		t.Errorf("got %v, want the nearest name", err)
	}
}
