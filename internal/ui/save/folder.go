//go:build !js

package save

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"kniferunner/internal/fileio"
)

const (
	homeVariable = "KNIFERUNNER_HOME"
	lockRetry    = 2 * time.Millisecond
	lockWait     = 3 * time.Second // A copy that holds the lock for longer has been suspended.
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

func (f folder) read() ([]byte, error) { return fileio.Read(fileio.Disk, f.String()) }

func (f folder) write(data []byte) error { return fileio.Write(f.String(), data) }

// lock takes the system's lock on an empty file beside the save. The system lets go of it
// when the game ends, even by a crash. The file stays, as another copy may be waiting on it.
func (f folder) lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(f.String()+".lock", flock.SetPermissions(fileio.NewFileMode))
	_, err = lock.TryLockContext(ctx, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("another copy of the game has it locked")
	}
	if err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil // If that fails, the next save reports the lock.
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
