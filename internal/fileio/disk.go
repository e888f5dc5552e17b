package fileio

import (
	"io/fs"
	"os"
)

// Disk is the system's files. Unlike [os.DirFS] it has no root, so it takes any path that a
// user may write: an absolute one, or one that begins with "..".
var Disk fs.FS = disk{}

type disk struct{}

func (disk) Open(path string) (fs.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat and ReadDir keep package fs from opening a pipe to look at it, which could block for ever.
func (disk) Stat(path string) (fs.FileInfo, error)      { return os.Stat(path) }
func (disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }
