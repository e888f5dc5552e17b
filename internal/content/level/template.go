package level

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"kniferunner/internal/content/tiled"
)

// The files of the template that its user opens.
const (
	TemplateMap     = "template.tmx"
	TemplateProject = "kniferunner.tiled-project"
)

// WriteTemplate writes a map with every kind of object into a folder, with its
// art and a Tiled project that defines the classes. If any of those files is
// there already, it writes nothing.
func WriteTemplate(dir string) error {
	names := []string{TemplateProject}
	_, err := tiled.Read(TemplateMap, func(file string) ([]byte, error) {
		names = append(names, file)
		return readBuiltIn(file)
	})
	if err != nil {
		return err
	}
	for _, name := range names {
		target := filepath.Join(dir, name)
		if _, err := os.Lstat(target); err == nil {
			return fmt.Errorf("%s: %w; choose another folder", target, fs.ErrExist)
		}
	}
	for i, name := range names {
		if err := copyBuiltIn(name, filepath.Join(dir, name)); err != nil {
			for _, written := range names[:i] { // so that a second try is not refused
				err = errors.Join(err, os.Remove(filepath.Join(dir, written)))
			}
			return err
		}
	}
	return nil
}

func copyBuiltIn(name, target string) error {
	data, err := readBuiltIn(name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	f, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Close()); err != nil {
		return errors.Join(err, os.Remove(target))
	}
	return nil
}
