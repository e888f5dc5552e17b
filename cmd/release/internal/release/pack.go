package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"
	"time"

	"kniferunner/internal/fileio"
)

const (
	folderMode     fs.FileMode = 0o755
	executableMode fs.FileMode = 0o755
	plainMode      fs.FileMode = 0o644
)

// A file is part of a release, held in memory until all of it is known to be good.
type file struct {
	name       string
	data       []byte
	executable bool
}

func (f file) writeIn(dir string) error { return fileio.Write(filepath.Join(dir, f.name), f.data) }

func (f file) mode() fs.FileMode {
	if f.executable {
		return executableMode
	}
	return plainMode
}

// packedAt dates everything in an archive, so that the same source gives the same checksum.
func packedAt() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }

func packTar(folder string, files []file) (file, error) {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	for _, f := range files {
		header := tar.Header{Name: folder + "/" + f.name, Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: packedAt()}
		if err := w.WriteHeader(&header); err != nil {
			return file{}, err
		}
		if _, err := w.Write(f.data); err != nil {
			return file{}, err
		}
	}
	if err := w.Close(); err != nil {
		return file{}, err
	}
	data, err := gzipped(archive.Bytes())
	return file{name: folder + ".tar.gz", data: data}, err
}

func packZip(folder string, files []file) (file, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, f := range files {
		header := zip.FileHeader{Name: folder + "/" + f.name, Method: zip.Deflate, Modified: packedAt()}
		header.SetMode(f.mode())
		entry, err := w.CreateHeader(&header)
		if err != nil {
			return file{}, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := w.Close()
	return file{name: folder + ".zip", data: archive.Bytes()}, err
}
