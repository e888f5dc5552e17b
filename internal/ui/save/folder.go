//go:build !js

package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"kniferunner/internal/fileio"
)

const (
	homeVariable = "KNIFERUNNER_HOME"
	lockRetry    = 2 * time.Millisecond
	lockLife     = 3 * time.Second // a lock older than this was left by a crash
)

// A folder is the path of the folder that holds save.json.
type folder string

func usualMedium() (medium, error) {
	if home := os.Getenv(homeVariable); home != "" {
		return folder(home), nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("%w; set %s to a folder", err, homeVariable)
	}
	return folder(filepath.Join(config, "kniferunner")), nil
}

func (f folder) String() string { return f.path("save.json") }

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

func (f folder) levels() string { return f.path("levels") }

func (f folder) read() ([]byte, error) { return fileio.Read(f.String()) }

func (f folder) write(data []byte) error { return fileio.Write(f.String(), data) }

// lock makes a folder, which only one program can succeed in on any system.
func (f folder) lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	path := f.path("save.lock")
	for {
		err := os.Mkdir(path, 0o755)
		if err == nil {
			return func() { _ = os.Remove(path) }, nil // one that stays soon counts as stale
		}
		if !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
		if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()).Abs() > lockLife {
			if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
		}
		time.Sleep(lockRetry)
	}
}

func (f folder) setAside() (string, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("save.damaged-%d.json", n)
		switch _, err := os.Lstat(f.path(name)); {
		case errors.Is(err, fs.ErrNotExist):
			return name, os.Rename(f.String(), f.path(name))
		case err != nil:
			return "", err
		}
	}
}
