package screens

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/internal/play/fileset"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/gui"
)

// pickFile asks which file to open.
func pickFile(a *app) {
	if !exchange.HasDisk {
		a.port.Pick()
		return
	}
	dir, err := filepath.Abs(cmp.Or(a.pickedIn, "."))
	if a.Notices.Succeeded("Not listed", err) {
		listFolder(a, dir)
	}
}

// listFolder offers the files that can be opened in a folder, and the folders round it.
func listFolder(a *app, dir string) {
	entries, err := os.ReadDir(dir)
	if !a.Notices.Succeeded("Not listed", err) {
		a.pickedIn = ""
		return
	}
	a.pickedIn = dir
	folderRow := func(name, path string) gui.Row {
		return gui.Row{Title: name + "/", Choose: func() { listFolder(a, path) }}
	}
	var up, files, folders []gui.Row
	if parent := filepath.Dir(dir); parent != dir {
		up = append(up, folderRow("..", parent))
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		info, err := os.Stat(path) // Unlike the entry, this follows a link.
		switch {
		case err != nil || strings.HasPrefix(entry.Name(), "."):
		case info.IsDir():
			folders = append(folders, folderRow(entry.Name(), path))
		case fileset.Offers(path):
			files = append(files, gui.Row{Title: entry.Name(), Choose: func() { a.Notices.Succeeded("Not opened", openPath(a, path)) }})
		}
	}
	showList(a, "Open a file", func() (string, []gui.Row) { return dir, slices.Concat(up, files, folders) })
}

func openPath(a *app, path string) error {
	files, err := fileset.FromDisk(path)
	if err != nil {
		return err
	}
	return openFiles(a, files)
}
