package fileset

import (
	"io/fs"
	"os"
)

// A locatedEntry knows its place on the disk, as those of ebiten.DroppedFiles do.
type locatedEntry interface{ AbsPath() string }

// DroppedPaths returns the files and folders that were dropped on a window. Ebitengine
// also lists made-up folders that lead to them, and those are left out.
func DroppedPaths(dropped fs.FS) (paths []string, err error) {
	err = fs.WalkDir(dropped, ".", func(_ string, entry fs.DirEntry, err error) error {
		located, isLocated := entry.(locatedEntry)
		if err != nil || !isLocated {
			return err
		}
		onDisk, err := os.Stat(located.AbsPath())
		if err != nil {
			return err
		}
		listed, err := entry.Info()
		if err != nil || !os.SameFile(listed, onDisk) {
			return err
		}
		paths = append(paths, located.AbsPath())
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return paths, err
}
