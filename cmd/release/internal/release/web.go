package release

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
)

const (
	pageFolder = "cmd/web/page"
	// mostDownload bounds the web folder as it is sent by a host that compresses nothing.
	mostDownload = 6_500_000 // bytes
)

// WriteWeb builds the folder for a web host, and returns its size in bytes. Other
// files in the folder are left alone.
func (s *Source) WriteWeb(ctx context.Context, dir string) (size int, err error) {
	if err := os.MkdirAll(dir, folderMode); err != nil {
		return 0, err
	}
	files, err := s.webFiles(ctx)
	if err != nil {
		return 0, err
	}
	for _, f := range files {
		if err := f.writeIn(dir); err != nil {
			return 0, err
		}
	}
	return sizeOf(files), nil
}

func (s *Source) webFiles(ctx context.Context) ([]file, error) {
	wasm, err := s.compile(ctx, webTarget())
	if err != nil {
		return nil, err
	}
	// The page unpacks the game itself, since many hosts do not compress WebAssembly.
	packed, err := gzipped(wasm)
	if err != nil {
		return nil, err
	}
	files, err := s.papers(ctx, webTarget())
	if err != nil {
		return nil, err
	}
	files = append(files, file{name: "game.wasm.gz", data: packed})
	for _, path := range []string{
		filepath.Join(s.goRoot, "lib/wasm/wasm_exec.js"),
		filepath.Join(s.root, pageFolder, "adapt.js"),
		filepath.Join(s.root, pageFolder, "page.js"),
		filepath.Join(s.root, pageFolder, "page.css"),
		filepath.Join(s.root, "assets/art/logo.png"),
		filepath.Join(s.root, "assets/art/icon.png"),
	} {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: filepath.Base(path), data: data})
	}
	index, err := s.index(files, len(wasm))
	if err != nil {
		return nil, err
	}
	files = append(files, index)
	return files, checkDownload(files)
}

// index fills in index.html. Its links carry a stamp of the other files, so that no
// cache pairs a new page with an old game.
func (s *Source) index(others []file, wasmSize int) (file, error) {
	const name, stampBytes = "index.html", 6
	page, err := template.ParseFiles(filepath.Join(s.root, pageFolder, name))
	if err != nil {
		return file{}, err
	}
	hash := sha256.New()
	for _, f := range others {
		hash.Write(f.data)
	}
	var text bytes.Buffer
	err = page.Execute(&text, struct {
		Version, Stamp string
		Size           int
	}{s.Version, fmt.Sprintf("%x", hash.Sum(nil)[:stampBytes]), wasmSize})
	return file{name: name, data: text.Bytes()}, err
}

func checkDownload(files []file) error {
	if size := sizeOf(files); size >= mostDownload {
		return fmt.Errorf("the web folder is %d bytes with the game gzipped; it must stay under %d", size, mostDownload)
	}
	return nil
}

func sizeOf(files []file) (size int) {
	for _, f := range files {
		size += len(f.data)
	}
	return size
}

func gzipped(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	err = w.Close()
	return packed.Bytes(), err
}
