package release

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"
)

const (
	pageFolder = "cmd/web/page"
	iconPath   = "assets/art/icon.png"

	// The page's files that are templates.
	indexName, workerName = "index.html", "worker.js"
)

// pageFiles returns all that is in the page's folder, and what that borrows.
func (s *Source) pageFiles() ([]file, error) {
	entries, err := os.ReadDir(filepath.Join(s.root, pageFolder))
	if err != nil {
		return nil, err
	}
	paths := []string{
		filepath.Join(s.goRoot, "lib/wasm/wasm_exec.js"),
		filepath.Join(s.root, "assets/art/logo.png"),
		filepath.Join(s.root, iconPath),
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(s.root, pageFolder, entry.Name()))
		}
	}
	files, err := s.largeIcons()
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: filepath.Base(path), data: data})
	}
	return files, nil
}

// largeIcons returns the icon at the sizes that an installed page needs, with its pixels sharp.
func (s *Source) largeIcons() (icons []file, err error) {
	data, err := os.ReadFile(filepath.Join(s.root, iconPath))
	if err != nil {
		return nil, err
	}
	small, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", iconPath, err)
	}
	for _, side := range []int{192, 512} {
		large, size := image.NewNRGBA(image.Rect(0, 0, side, side)), small.Bounds().Size()
		for y := range side {
			for x := range side {
				large.Set(x, y, small.At(x*size.X/side, y*size.Y/side))
			}
		}
		var packed bytes.Buffer
		if err := png.Encode(&packed, large); err != nil {
			return nil, err
		}
		icons = append(icons, file{name: fmt.Sprintf("icon-%d.png", side), data: packed.Bytes()})
	}
	return icons, nil
}

// templateValues are what the page's templates may name. None needs escaping, as [Open] has
// checked the version.
type templateValues struct {
	Version, Stamp string
	Size           int    // of the game, unpacked
	Hashes         string // is a JSON object of every file that the worker keeps.
}

// fillIn completes the templates among the files. The page's links carry a stamp of
// the whole build, so that no cache pairs a new page with an old game.
func (s *Source) fillIn(files []file, wasm, packed []byte) error {
	const stampBytes = 6
	hash := sha256.New()
	for _, f := range files {
		hash.Write(f.data) // README.txt has the version
	}
	values := templateValues{Version: s.Version, Stamp: fmt.Sprintf("%x", hash.Sum(nil)[:stampBytes]), Size: len(wasm)}
	if err := fillInFile(files, indexName, values); err != nil {
		return err
	}

	hashes := map[string]string{}
	for _, f := range files {
		hashes[f.name] = integrity(f.data)
		if bytes.Equal(f.data, packed) { // A host may have the browser unpack the game.
			hashes[f.name] += " " + integrity(wasm)
		}
	}
	delete(hashes, workerName)
	object, err := json.Marshal(hashes)
	if err != nil {
		return err
	}
	values.Hashes = string(object)
	return fillInFile(files, workerName, values)
}

func fillInFile(files []file, name string, values templateValues) error {
	i := slices.IndexFunc(files, func(f file) bool { return f.name == name })
	if i < 0 {
		return fmt.Errorf("%s has no %s", pageFolder, name)
	}
	form, err := template.New(name).Parse(string(files[i].data))
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := form.Execute(&text, values); err != nil {
		return err
	}
	files[i].data = text.Bytes()
	return nil
}

// integrity returns a hash in the form that a browser checks a download against.
func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
