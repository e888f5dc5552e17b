//go:build !js

package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"kniferunner/internal/fileio"
)

const (
	settle = 50 * time.Millisecond  // of quiet, after which a save is taken to be whole
	retry  = 250 * time.Millisecond // between looks for a folder that is missing

	// On Windows, adding a folder waits for the goroutine that sends events, so
	// that one must have room to send while none are being received.
	backlog = 4096
)

// A Watcher follows a set of files. A nil one follows none.
type Watcher struct {
	system  *fsnotify.Watcher
	changed atomic.Bool
	stopped chan struct{}
	seek    chan struct{} // asks listen to look for the folders of paths that are astray

	mu      sync.Mutex
	paths   []string            // as given, made absolute
	files   map[string]bool     // those, and the files that they link to
	folders map[string][]string // and the paths that depend on each
	astray  map[string]bool     // paths whose folder is missing, or has just been replaced
}

// New starts to watch the files, as [Watcher.Watch] does. Even with an error, the
// Watcher that it returns follows all that it can, and is to be closed.
func New(paths ...string) (*Watcher, error) {
	system, err := fsnotify.NewBufferedWatcher(backlog)
	if err != nil {
		return nil, fmt.Errorf("cannot watch files: %w", err)
	}
	w := &Watcher{system: system, stopped: make(chan struct{}), seek: make(chan struct{}, 1)}
	go w.listen()
	return w, w.Watch(paths...)
}

// Watch replaces the set of files. Neither they nor their folders need exist yet,
// and an empty path is skipped. If it cannot watch one, it still watches the others.
func (w *Watcher) Watch(paths ...string) error {
	if w == nil {
		return nil
	}
	var absolute []string
	for _, path := range paths {
		if path == "" {
			continue
		}
		path, err := filepath.Abs(path)
		if err != nil {
			return fmt.Errorf("cannot watch files: %w", err)
		}
		absolute = append(absolute, path)
	}
	w.mu.Lock()
	w.paths = absolute
	w.mu.Unlock()
	astray, err := w.attach()
	if astray {
		signal(w.seek)
	}
	return err
}

// Changed reports whether a file has been saved since it last said so. It never
// waits and allocates nothing. Deleting a file is not saving it.
func (w *Watcher) Changed() bool { return w != nil && w.changed.Swap(false) }

// Close stops watching.
func (w *Watcher) Close() error {
	if w == nil {
		return nil
	}
	err := w.system.Close()
	<-w.stopped
	return err
}

// attach watches the folders that the paths lead to now, and reports whether any
// is astray. A file that has come with its folder counts as saved.
func (w *Watcher) attach() (astray bool, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	var failures []error
	before, sought := w.folders, w.astray
	w.files, w.folders, w.astray = map[string]bool{}, map[string][]string{}, map[string]bool{}
	for _, path := range w.paths {
		if err := w.add(path); err != nil {
			if w.astray[path] = true; !errors.Is(err, fs.ErrNotExist) {
				failures = append(failures, fmt.Errorf("cannot watch %s: %w", path, err))
			}
		} else if _, err := os.Stat(path); err == nil && sought[path] {
			w.changed.Store(true)
		}
	}
	for folder := range before {
		if w.folders[folder] == nil {
			_ = w.system.Remove(folder) // fails only if the folder has gone already
		}
	}
	return len(w.astray) > 0, errors.Join(failures...)
}

// add watches both ends of a symbolic link: an editor may write through the
// link or replace it.
func (w *Watcher) add(path string) error {
	folder, err := filepath.EvalSymlinks(filepath.Dir(path))
	if err != nil {
		return err
	}
	target, err := fileio.Target(path)
	if err != nil {
		return err
	}
	for _, file := range []string{filepath.Join(folder, filepath.Base(path)), target} {
		folder := filepath.Dir(file)
		if err := w.system.Add(folder); err != nil {
			return err
		}
		w.files[fileKey(file)], w.folders[folder] = true, append(w.folders[folder], path)
	}
	return nil
}

// fileKey folds letter case where the usual file system does.
func fileKey(path string) string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(path)
	}
	return path
}

func (w *Watcher) listen() {
	defer close(w.stopped)
	var quiet <-chan time.Time // nil until something happens
	saved := false
	faults := make(chan struct{}, 1)
	go w.drainErrors(faults)
	for {
		select {
		case event, open := <-w.system.Events:
			if !open {
				return
			}
			switch file, folder := w.follows(event.Name); {
			case file:
				saved = saved || event.Has(fsnotify.Create|fsnotify.Write)
				quiet = time.After(settle)
			case folder && event.Has(fsnotify.Remove|fsnotify.Rename):
				w.lose(event.Name)
				quiet = time.After(settle)
			}
		case <-w.seek:
			quiet = time.After(settle)
		case <-faults:
			saved, quiet = true, time.After(settle) // events were lost, and one may have been a save
		case <-quiet:
			// A save may have pointed a link elsewhere, or replaced a whole folder.
			quiet = nil
			if astray, _ := w.attach(); astray { // Watch has told of any error
				quiet = time.After(retry)
			}
			if saved {
				w.changed.Store(true)
			}
			saved = false
		}
	}
}

// drainErrors has a goroutine of its own, because fsnotify sends errors with no
// buffer and can add no folder until they are taken. Were listen to take them,
// it could wait for ever in attach.
func (w *Watcher) drainErrors(faults chan<- struct{}) {
	for range w.system.Errors {
		signal(faults)
	}
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default: // one is waiting already
	}
}

// lose notes that a folder has gone, as another may take its place at once.
func (w *Watcher) lose(folder string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, path := range w.folders[filepath.Clean(folder)] {
		w.astray[path] = true
	}
}

// follows says whether path is a watched file or a watched folder.
func (w *Watcher) follows(path string) (file, folder bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	path = filepath.Clean(path)
	return w.files[fileKey(path)], w.folders[path] != nil
}
